//! The strip above the board: notices and the turn, a question, a replay's controls or the result. It is always there,
//! so that nothing ever covers the board.

use eframe::egui::{Color32, RichText, Ui};
use itsutsu_kit::{Command, Game, Message, say};
use itsutsu_words::{of_game, side_name};

use super::{Table, TableAction, replay};
use crate::art::icons::Icon;
use crate::board_view::choice_buttons;
use crate::boards::{MoveOf, Prompt};
use crate::canvas::{Canvas, Env};
use crate::screens::analyst;
use crate::screens::games::Playable;
use crate::theme::{ON_SEAL, SEAL, rgb, serif};
use crate::widgets::{Button, Stage, Strip, Style};

const LIT: Color32 = rgb(0x1d8a4a);

impl<B: Playable> Table<B> {
    pub(super) fn show_header(
        &self,
        ui: &mut Ui,
        env: &Env,
        stage: &Stage,
    ) -> Option<TableAction<MoveOf<B>>> {
        if let Some(question) = self.question() {
            return stage.show_strip(ui, env, self.bounds, question.strip(env));
        }
        if let Some(replay) = self.session.replay(self.now) {
            Stage::reserve_for_strip(ui, 0.0);
            return replay::show(ui, env, stage.strip_place(self.bounds), replay);
        }
        match self.session.record().status().outcome().filter(|_| self.dealing.is_none()) {
            Some(outcome) => {
                let width = stage.strip_place(self.bounds).width();
                stage.show_strip(ui, env, self.bounds, self.result_strip(env, outcome, width))
            }
            None => self.show_status(ui, env, stage),
        }
    }

    /// The button that leaves a variation, or that enters one which begins here.
    fn variation_button(&self, env: &Env) -> Option<(Button, TableAction<MoveOf<B>>)> {
        let record = self.session.record();
        if !record.is_main_line() {
            return Some((Button::new(env, "review-return", Style::Card), TableAction::MainLine));
        }
        let mv = record.alternatives().next().filter(|_| self.session.is_between_people())?;
        let played = B::move_label(record.game().view(), mv, record.side_to_move(), env);
        let label = env.words.say(&say!("variation-from", played = played));
        Some((
            Button::labelled("variation", label, Style::Card),
            TableAction::Game(Command::Play(mv.clone())),
        ))
    }

    fn status_buttons(&self, env: &Env) -> Vec<(Button, TableAction<MoveOf<B>>)> {
        let session = &self.session;
        let mut buttons = Vec::from_iter(self.variation_button(env));
        if !session.record().at_end() && !session.awaits_person(self.now) && !session.is_paused() {
            let play_on = Button::new(env, "play-on", Style::Accent);
            buttons.push((play_on, TableAction::Game(Command::PlayOn)));
        }
        if self.asks_newcomer() {
            let answers =
                [("newcomer-teach", Style::Accent, false), ("newcomer-knows", Style::Card, true)];
            buttons.extend(answers.map(|(id, style, knows_the_game)| {
                (Button::new(env, id, style), TableAction::Welcome { knows_the_game })
            }));
        }
        if self.adviser.line.len() > 1 && !session.is_paused() {
            let id = if self.hint_line().is_some() { "hint-hide-line" } else { "hint-show-line" };
            buttons
                .push((Button::new(env, id, Style::Card).key("hint-line"), TableAction::HintLine));
        }
        let choices =
            choice_buttons(env, self.prompt().map(|(_, choices)| choices).unwrap_or_default());
        buttons.extend(choices.map(|(button, mv)| (button, TableAction::Game(Command::Play(mv)))));
        buttons
    }

    fn prompt(&self) -> Option<Prompt<MoveOf<B>>> {
        B::prompt(self.session.record().game().view())
            .filter(|_| self.session.awaits_person(self.now))
    }

    fn show_status(&self, ui: &mut Ui, env: &Env, stage: &Stage) -> Option<TableAction<MoveOf<B>>> {
        let buttons = self.status_buttons(env);
        let message = self.status_message(env);
        let is_bare = buttons.is_empty() && message.is_none();
        let opening = || Some((self.on_show().opening_name()?, env.palette.faint_ink));
        let message = message.or_else(opening);
        let mut strip = Strip::new().buttons(buttons);
        if let Some(winnable) = self.adviser.outlook.as_ref().and_then(|outlook| outlook.winnable) {
            strip = strip.sign(move |canvas, lamp| {
                canvas.fill(lamp, 13.0, if winnable { LIT } else { SEAL });
                canvas.tinted(
                    &if winnable { Icon::Lamp } else { Icon::Close },
                    lamp.shrink(4.0),
                    ON_SEAL,
                );
            });
        }
        // On a narrow screen the cards tell whose turn it is, whenever there is more to say.
        let has_room = is_bare || stage.strip_place(self.bounds).width() >= 560.0;
        let mover = self.on_show().side_to_move().filter(|_| !B::Game::SOLITAIRE);
        if let Some(mover) = mover.filter(|_| has_room) {
            let turn = env.words.say(&say!("turn", side = side_name(B::Game::NAME, mover)));
            let token = move |canvas: &Canvas, rect| B::token(mover, canvas, rect);
            strip = strip.aside(token, RichText::new(turn).font(serif(18.0)));
        }
        let Some((message, colour)) = message else {
            return stage.show_strip(ui, env, self.bounds, strip);
        };
        // Analysis changes too often to be spoken unasked.
        let is_analysis = message.id == "analysis";
        let strip = strip.line(env.words.say(&message), colour).announced(!is_analysis && !is_bare);
        if is_analysis
            || is_bare
            || message.id == "note"
            || self.notice.is_some()
            || self.view.board.instruction().is_some()
        {
            stage.show_passing_strip(ui, env, self.bounds, strip)
        } else {
            stage.show_strip(ui, env, self.bounds, strip)
        }
    }

    /// In a game for two, it begins with the move, unless its sentence names that.
    fn advice_message(&self, env: &Env) -> Option<Message> {
        let says = self.adviser.message()?;
        let record = self.session.record();
        let advice = self.adviser.advice.as_ref().filter(|_| !B::Game::SOLITAIRE);
        let unnamed = advice
            .and_then(|(advice, _)| advice.moves.first())
            .map(|mv| B::move_label(record.game().view(), mv, record.side_to_move(), env))
            .filter(|name| !env.words.say(&says).contains(name));
        Some(match unnamed {
            Some(name) => say!("pair", first = name, second = says),
            None => says,
        })
    }

    /// The most pressing thing that there is to say, and its colour.
    fn status_message(&self, env: &Env) -> Option<(Message, Color32)> {
        let palette = env.palette;
        let session = &self.session;
        let record = self.session.record();
        let side = |seat| record.game().side(seat);
        Some(match (&self.notice, session.passed_seat()) {
            _ if self.dealing.is_some() => (say!("dealing"), palette.faint_ink),
            (Some((notice, _)), _) => (notice.clone(), palette.accent),
            _ if let Some(instruction) = self.view.board.instruction() => {
                (instruction, palette.ink)
            }
            (None, Some(seat)) if self.adviser.advice.is_none() => {
                (say!("passed", side = side_name(B::Game::NAME, side(seat))), palette.accent)
            }
            _ if let Some((question, _)) = self.prompt() => (question, palette.ink),
            _ if let Some(advice) = self.advice_message(env).filter(|_| !session.is_paused()) => {
                (advice, palette.ink)
            }
            _ if let Some(analysis) =
                self.analyst.latest.as_ref().filter(|_| !session.is_paused())
                && let Some(summary) = analyst::summary::<B>(record, analysis, env) =>
            {
                (summary, palette.ink)
            }
            _ if let Some(note) =
                record.comment(record.cursor()).filter(|_| !B::Game::SOLITAIRE) =>
            {
                (say!("note", text = note.replace('\n', " ")), palette.ink)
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
            _ if self.asks_newcomer() => {
                (say!("newcomer-question", game = of_game(B::Game::NAME, "name")), palette.ink)
            }
            _ if !session.has_begun() && self.is_newcomer && session.is_adaptive() => {
                (say!("newcomer-adapts", goal = of_game(B::Game::NAME, "goal")), palette.ink)
            }
            _ if !session.has_begun() => (of_game(B::Game::NAME, "goal"), palette.faint_ink),
            _ => return None,
        })
    }
}
