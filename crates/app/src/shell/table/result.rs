//! The strip above the board once the game is over. Its colour says how that went for the player.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use itsutsu_kit::{Game, Message, Outcome, Player, Verdict, say};
use itsutsu_words::{clear_time, how_it_ended, personal_headline, running_score, why_uncounted};

use super::{Order, Table};
use crate::art::icons::Icon;
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env};
use crate::narrator::Voice;
use crate::shell::widgets::{Button, Style};
use crate::theme::{LOSS, ON_SEAL, SEAL, WIN, sans, serif};

/// In less than this, a footnote goes under the title.
const NARROW: f32 = 480.0;

impl<B: Board> Table<B> {
    pub(super) fn headline(&self, outcome: Outcome) -> Message {
        personal_headline(B::Game::NAME, outcome.verdict, self.session.players(), |seat| {
            self.session.record().game().side(seat)
        })
    }

    pub(super) fn show_result(
        &self,
        ui: &Ui,
        env: &Env,
        strip: Rect,
        outcome: Outcome,
    ) -> Option<Order<MoveOf<B>>> {
        let (canvas, words) = (env.canvas(ui.painter()).voiced(Voice::Announced), &env.words);
        let (has_failed, is_narrow) = (outcome.verdict == Verdict::Failed, strip.width() < NARROW);
        let notice = self.notice.as_ref().map(|(notice, _)| notice.clone());
        let (detail, footnote) = match (notice, outcome.verdict) {
            (notice, Verdict::Failed) => {
                (how_it_ended(self.session.record(), outcome), notice.or(self.adviser.message()))
            }
            (Some(notice), _) => (notice, None),
            (None, Verdict::Solved) => {
                (clear_time(self.session.record().time_played()), self.footnote())
            }
            (None, _) => (how_it_ended(self.session.record(), outcome), self.footnote()),
        };
        // Hindsight is a whole sentence, and comes a moment after the rest.
        let has_own_line = has_failed || (is_narrow && footnote.is_some());
        let strip = if has_own_line && is_narrow { strip.expand2(vec2(0.0, 6.0)) } else { strip };
        canvas.fill(strip, 10.0, self.result_colour(outcome));

        let mut inside = strip.shrink2(vec2(12.0, 2.0));
        // Where hindsight needs the room, the panel's own button is just below.
        let order = match has_failed && is_narrow {
            true => None,
            false => self.show_result_buttons(ui, env, &mut inside),
        };
        inside.cut_left(if is_narrow { 0.0 } else { 6.0 }, 0.0);
        let own_line = has_own_line.then(|| inside.cut_bottom(inside.height() * 0.5, 0.0));
        let title = words.say(&self.headline(outcome));
        let font = serif((inside.height() * 0.74).min(strip.height() * 0.52).round());
        let width = canvas.text_width(&title, font.clone()).min(inside.width() * 0.62);
        canvas.text(inside.cut_left(width + 1.0, 14.0), Align2::LEFT_CENTER, &title, font, ON_SEAL);
        let footnote = footnote.map(|footnote| {
            (footnote, own_line.unwrap_or_else(|| inside.cut_bottom(inside.height() * 0.5, 0.0)))
        });
        for (text, place) in [(detail, inside)].into_iter().chain(footnote) {
            canvas.paragraph(place, Align2::LEFT_CENTER, &words.say(&text), sans(14.0), ON_SEAL);
        }
        order
    }

    fn result_colour(&self, outcome: Outcome) -> Color32 {
        match (outcome.verdict, Player::lone_person(self.session.players())) {
            (Verdict::Solved, _) => WIN,
            (Verdict::Win(winner), Some(person)) if winner == person => WIN,
            (Verdict::Failed, _) | (Verdict::Win(_), Some(_)) => LOSS,
            _ => SEAL,
        }
    }

    /// Cuts them from the right of `room`.
    fn show_result_buttons(&self, ui: &Ui, env: &Env, room: &mut Rect) -> Option<Order<MoveOf<B>>> {
        let id = if matches!(self.next_game(), Order::Rematch) { "rematch" } else { "new-game" };
        let again = Button::new(env, id, Style::Paper).key("result-again");
        let review = Button::new(env, "review", Style::Paper).key("result-review");
        let buttons = match room.width() < NARROW {
            true => vec![(again, self.next_game())],
            false if self.session.record().steps().is_empty() => {
                vec![(again.icon(Icon::Again), self.next_game())]
            }
            false => vec![
                (again.icon(Icon::Again), self.next_game()),
                (review.icon(Icon::Review), Order::Review),
            ],
        };
        let mut order = None;
        for (button, wish) in buttons {
            let place = room.cut_right(button.width(ui, env), 6.0);
            let place = place.shrink2(vec2(0.0, (place.height() - 34.0).max(4.0) / 2.0));
            order = order.or(button.clicked(ui, env, place).then_some(wish));
        }
        order
    }

    /// Why a foul was one, or else what the game counts for, where that is worth saying.
    fn footnote(&self) -> Option<Message> {
        let (session, record) = (&self.session, self.session.record());
        if !record.is_main_line() {
            return Some(say!("in-variation"));
        }
        let refusal = record.foul().and_then(|foul| record.game().clone().play(foul.clone()).err());
        let has_score = session.is_between_people() && !session.is_imported();
        (refusal.map(|fault| fault.message()))
            .or_else(|| why_uncounted(session.worth()))
            .or_else(|| has_score.then(|| running_score(session.players(), &session.pairing())))
    }
}
