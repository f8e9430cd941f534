//! The strip above the board: notices on the left and the turn on the right, or the result. It is
//! always there, so that nothing ever covers the board or makes it jump.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use itsutsu_kit::{Command, Game, Message, say};
use itsutsu_words::{of_game, side_name};

use super::{Order, Table};
use crate::art::icons::Icon;
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env, square};
use crate::narrator::Voice;
use crate::shell::widgets::{Button, Style};
use crate::shell::{Request, analyst};
use crate::theme::{ON_SEAL, SEAL, rgb, sans, serif};

const LIT: Color32 = rgb(0x1d8a4a);

impl<B: Board> Table<B> {
    /// `room` is the most that it may take; it lines up with `board` where that is wide enough.
    pub(super) fn show_header(
        &self,
        ui: &Ui,
        env: &Env,
        room: Rect,
        board: Rect,
    ) -> Option<Order<MoveOf<B>>> {
        let width =
            board.width().max(if B::Game::SOLITAIRE { 760.0 } else { 600.0 }).min(room.width());
        let strip = room
            .shrink2(vec2((room.width() - width) / 2.0, 0.0))
            .translate(vec2(0.0, (board.top() - self.area.top()).max(0.0)));
        match self.session.record().status().outcome().filter(|_| self.dealing.is_none()) {
            Some(outcome) => self.show_result(ui, env, strip, outcome),
            None if let Some(question) = self.question() => {
                self.show_question(ui, env, strip, question)
            }
            None => self.show_status(ui, env, strip),
        }
    }

    /// The button that leaves a variation, or that enters one which begins here.
    fn variation_button(&self, env: &Env) -> Option<(Button, Order<MoveOf<B>>)> {
        let record = self.session.record();
        if !record.is_main_line() {
            return Some((Button::new(env, "review-return", Style::Card), Order::MainLine));
        }
        let mv = record.alternatives().next().filter(|_| self.session.is_between_people())?;
        let played = B::move_label(record.game().view(), mv, record.side_to_move(), env);
        let label = env.words.say(&say!("variation-from", played = played));
        Some((
            Button::labelled("variation", label, Style::Card),
            Order::Game(Command::Play(mv.clone())),
        ))
    }

    fn show_status(&self, ui: &Ui, env: &Env, mut strip: Rect) -> Option<Order<MoveOf<B>>> {
        let (canvas, palette, session) =
            (env.canvas(ui.painter()).voiced(Voice::Announced), env.palette, &self.session);
        let (record, left) = (session.record(), strip.left());
        let has_line = self.adviser.line.len() > 1 && !session.is_paused();
        if let Some(winnable) = self.adviser.outlook.as_ref().and_then(|outlook| outlook.winnable) {
            let lamp = square(strip.cut_right(40.0, 8.0).center(), 36.0);
            canvas.fill(lamp, 18.0, if winnable { LIT } else { SEAL });
            canvas.tinted(
                &if winnable { Icon::Lamp } else { Icon::Close },
                lamp.shrink(6.0),
                ON_SEAL,
            );
        }
        let mut order = None;
        let mut leads = |button: Button| {
            let place = strip.cut_left(button.width(ui, env).min(strip.width()), 10.0);
            button.clicked(ui, env, place.shrink2(vec2(0.0, (place.height() - 34.0) / 2.0)))
        };
        if let Some((button, wish)) = self.variation_button(env) {
            order = leads(button).then_some(wish);
        }
        if !record.at_end()
            && !session.awaits_person(self.now)
            && !session.is_paused()
            && session.replay_time(self.now).is_none()
        {
            let play_on = Button::new(env, "play-on", Style::Accent);
            order = leads(play_on).then_some(Order::Game(Command::PlayOn)).or(order);
        }
        if self.is_newcomer && !session.has_begun() && B::GUIDE.is_some() {
            let learn = Button::new(env, "guide-offer", Style::Accent).icon(Icon::Help);
            order = leads(learn).then_some(Order::Leave(Request::Guide)).or(order);
        }
        if has_line {
            let id = if self.hint_line.is_some() { "hint-hide-line" } else { "hint-show-line" };
            order = leads(Button::new(env, id, Style::Paper).key("hint-line"))
                .then_some(Order::HintLine)
                .or(order);
        }
        let prompt = B::prompt(record.game().view()).filter(|_| session.awaits_person(self.now));
        if let Some((_, Some((id, mv)))) = &prompt {
            let choice = Button::new(env, id, Style::Accent);
            order = leads(choice).then(|| Order::Game(Command::Play(mv.clone()))).or(order);
        }
        let message = self.status_message(env, prompt.map(|(question, _)| question));
        // Whoever asked for a hint knows whose turn it is, and the cards tell anyone else.
        let has_room = !has_line && strip.width() >= if message.is_some() { 420.0 } else { 160.0 };
        if let Some(mover) = record.side_to_move().filter(|_| !B::Game::SOLITAIRE && has_room) {
            let turn = env.words.say(&say!("turn", side = side_name(B::Game::NAME, mover)));
            let font = serif(if strip.width() < 420.0 { 15.0 } else { 19.0 });
            let text = strip.cut_right(canvas.text_width(&turn, font.clone()) + 1.0, 8.0);
            canvas.text(text, Align2::RIGHT_CENTER, &turn, font, palette.ink);
            B::token(mover, &canvas, square(strip.cut_right(26.0, 14.0).center(), 24.0));
        }
        let Some((message, colour)) = message else { return order };
        let align = if B::Game::SOLITAIRE && strip.left() == left {
            Align2::CENTER_CENTER
        } else {
            Align2::LEFT_CENTER
        };
        if strip.width() > 60.0 {
            // Analysis changes too often to be spoken unasked.
            let is_restless = message.id == "analysis";
            canvas.voiced(if is_restless { Voice::Read } else { Voice::Announced }).paragraph(
                strip.expand2(vec2(0.0, 4.0)),
                align,
                &env.words.say(&message),
                sans(14.5),
                colour,
            );
        }
        order
    }

    /// The most pressing thing that there is to say, and its colour. `question` is one that the rules ask.
    fn status_message(&self, env: &Env, question: Option<Message>) -> Option<(Message, Color32)> {
        let (palette, session, record) = (env.palette, &self.session, self.session.record());
        let side = |seat| record.game().side(seat);
        Some(match (&self.notice, session.passed_seat()) {
            _ if self.dealing.is_some() => (say!("dealing"), palette.faint_ink),
            (Some((notice, _)), _) => (notice.clone(), palette.accent),
            _ if let Some(instruction) = self.board.instruction() => (instruction, palette.ink),
            (None, Some(seat)) if self.adviser.advice.is_none() => {
                (say!("passed", side = side_name(B::Game::NAME, side(seat))), palette.accent)
            }
            _ if let Some(question) = question => (question, palette.ink),
            _ if let Some(advice) = self.adviser.message().filter(|_| !session.is_paused()) => {
                (advice, palette.ink)
            }
            _ if let Some(analysis) =
                self.analyst.latest.as_ref().filter(|_| !session.is_paused())
                && let Some(summary) = analyst::summary::<B>(record, analysis, env) =>
            {
                (summary, palette.ink)
            }
            _ if let Some(remark) = B::remark(record.game().view()) => (remark, palette.ink),
            _ if !record.is_main_line() => (say!("in-variation"), palette.faint_ink),
            _ if !record.at_end() => {
                let [cursor, count] =
                    [record.cursor(), usize::MAX].map(|steps| record.moves_among(steps));
                (say!("looking-back", cursor = cursor, count = count), palette.faint_ink)
            }
            _ if B::Game::SOLITAIRE && session.is_busy() => (say!("dealing"), palette.faint_ink),
            // The command line takes the term for any game, even one that has no fouls.
            _ if !session.has_begun()
                && session.terms().fouls_lose
                && B::has_marks(&B::Game::write_rules(record.rules())) =>
            {
                (of_game(B::Game::NAME, "fouls-about"), palette.ink)
            }
            _ if !session.has_begun() => (of_game(B::Game::NAME, "goal"), palette.faint_ink),
            _ => return None,
        })
    }
}
