//! The two questions that a table asks in the strip above its board: whether to resign, and whether to accept a draw.
//! The game goes on meanwhile, and a move answers no.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::{Game, Message, Seat, say};
use itsutsu_words::side_name;

use super::{Order, Table};
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env};
use crate::narrator::Voice;
use crate::shell::widgets::{Button, Style};
use crate::theme::{ON_SEAL, SEAL, sans};

pub(super) struct Question {
    text: Message,
    /// The IDs of the buttons' messages.
    yes: &'static str,
    no: &'static str,
}

impl<B: Board> Table<B> {
    pub(super) fn question(&self) -> Option<Question> {
        // Colours change from game to game, so a name is clearer.
        let side = |seat: Seat| match self.session.pairing().names[seat as usize].as_str() {
            "" => side_name(B::Game::NAME, self.session.record().game().side(seat)),
            name => say!("verbatim", text = name),
        };
        let (text, yes, no) = match (self.resigning, self.session.draw_offer()) {
            (Some(_), _) if B::Game::SOLITAIRE => {
                (say!("give-up-question"), "give-up-yes", "resign-no")
            }
            (Some(seat), _) => {
                (say!("resign-question", side = side(seat)), "resign-yes", "resign-no")
            }
            (None, Some(seat)) => (say!("draw-question", side = side(seat)), "draw-yes", "draw-no"),
            (None, None) => return None,
        };
        Some(Question { text, yes, no })
    }

    pub(super) fn show_question(
        &self,
        ui: &Ui,
        env: &Env,
        strip: Rect,
        question: Question,
    ) -> Option<Order<MoveOf<B>>> {
        let canvas = env.canvas(ui.painter()).voiced(Voice::Announced);
        let strip = strip.expand2(vec2(0.0, ((48.0 - strip.height()) / 2.0).max(0.0)));
        canvas.fill(strip, 10.0, SEAL);
        let mut inside = strip.shrink2(vec2(8.0, 0.0));
        let mut answer = None;
        for (id, is_yes) in [(question.no, false), (question.yes, true)] {
            let button = Button::new(env, id, Style::Paper);
            let place = inside.cut_right(button.width(ui, env), 6.0);
            if button.clicked(
                ui,
                env,
                Rect::from_center_size(place.center(), vec2(place.width(), 38.0)),
            ) {
                answer = Some(Order::Answer(is_yes));
            }
        }
        inside.cut_left(4.0, 0.0);
        canvas.paragraph(
            inside,
            Align2::LEFT_CENTER,
            &env.words.say(&question.text),
            sans(14.5),
            ON_SEAL,
        );
        answer
    }
}
