//! The questions that a table asks in the strip above its board: whether to resign, to accept a draw, or to make a
//! move that the coach warns of. The game goes on meanwhile, and a move answers no.

use itsutsu_kit::{Game, Message, Seat, say};
use itsutsu_words::side_name;

use super::{Table, TableAction};
use crate::canvas::Env;
use crate::screens::games::Playable;
use crate::theme::{ON_SEAL, SEAL};
use crate::widgets::{Button, Strip, Style};

pub(super) struct Question {
    text: Message,
    /// The IDs of the buttons' messages.
    yes: &'static str,
    no: &'static str,
    can_explain: bool,
}

impl<B: Playable> Table<B> {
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
                let question = say!("resign-question", side = side(seat));
                let text = match self.session.record().at_end() {
                    true => question,
                    false => say!("resign-looking-back", question = question),
                };
                (text, "resign-yes", "resign-no")
            }
            (None, Some(seat)) => (say!("draw-question", side = side(seat)), "draw-yes", "draw-no"),
            (None, None) => (self.warning()?, "coach-play", "coach-take-back"),
        };
        Some(Question {
            text,
            yes,
            no,
            can_explain: self.resigning.is_none() && self.coach.can_explain(),
        })
    }
}

impl Question {
    pub(super) fn strip<M>(self, env: &Env) -> Strip<'static, TableAction<M>> {
        let answers = [(self.yes, true), (self.no, false)];
        let answers = answers
            .map(|(id, is_yes)| (Button::new(env, id, Style::Paper), TableAction::Answer(is_yes)));
        let why = self
            .can_explain
            .then(|| (Button::new(env, "coach-why", Style::Paper), TableAction::Why));
        Strip::on(SEAL).line(env.words.say(&self.text), ON_SEAL).buttons(answers).buttons(why)
    }
}
