//! The strip above the board once the game is over. Its colour says how that went for the player.

use eframe::egui::Color32;
use itsutsu_kit::{Game, Message, Outcome, Player, Verdict, say};
use itsutsu_words::{clear_time, how_it_ended, personal_headline, running_score, why_uncounted};

use super::{Table, TableAction};
use crate::art::icons::Icon;
use crate::boards::MoveOf;
use crate::canvas::Env;
use crate::screens::games::Playable;
use crate::theme::{LOSS, ON_SEAL, SEAL, WIN, serif};
use crate::widgets::{Button, Strip, Style};

/// In less than this, the panel's own buttons must do.
const NARROW: f32 = 480.0;

impl<B: Playable> Table<B> {
    pub(super) fn headline(&self, outcome: Outcome) -> Message {
        personal_headline(B::Game::NAME, outcome.verdict, self.session.players(), |seat| {
            self.session.record().game().side(seat)
        })
    }

    pub(super) fn result_strip(
        &self,
        env: &Env,
        outcome: Outcome,
        width: f32,
    ) -> Strip<'static, TableAction<MoveOf<B>>> {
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
        let title = env.words.say(&self.headline(outcome));
        let mut strip = Strip::on(self.result_colour(outcome)).title(
            title,
            serif(if width < NARROW { 20.0 } else { 26.0 }),
            ON_SEAL,
        );
        for text in [detail].into_iter().chain(footnote) {
            strip = strip.line(env.words.say(&text), ON_SEAL);
        }
        strip.buttons(self.result_buttons(env, width))
    }

    fn result_colour(&self, outcome: Outcome) -> Color32 {
        match (outcome.verdict, Player::lone_person(self.session.players())) {
            (Verdict::Solved, _) => WIN,
            (Verdict::Win(winner), Some(person)) if winner == person => WIN,
            (Verdict::Failed, _) | (Verdict::Win(_), Some(_)) => LOSS,
            _ => SEAL,
        }
    }

    fn result_buttons(&self, env: &Env, width: f32) -> Vec<(Button, TableAction<MoveOf<B>>)> {
        let button = |id| Button::new(env, id, Style::Paper);
        let mut buttons = Vec::new();
        if width >= NARROW && !self.session.record().steps().is_empty() {
            buttons.push((button("review").icon(Icon::Review), TableAction::Review));
        }
        match self.next_game() {
            _ if let Some(offer) = self.level_offer.flatten() => {
                let label = env.words.say(&say!("offer-level", level = offer.level));
                buttons.push((
                    Button::labelled("level", label, Style::Paper),
                    TableAction::Level(offer.level),
                ));
            }
            TableAction::Rematch => buttons.push((button("rematch"), TableAction::Rematch)),
            next if width >= NARROW => buttons.push((button("new-game").icon(Icon::Again), next)),
            _ => {}
        }
        buttons
    }

    /// Why a foul was one, or else what the game counts for, where that is worth saying.
    fn footnote(&self) -> Option<Message> {
        let session = &self.session;
        let record = self.session.record();
        if !record.is_main_line() {
            return Some(say!("in-variation"));
        }
        let refusal = record.foul().and_then(|foul| record.game().clone().play(foul.clone()).err());
        let has_score = session.has_running_score();
        (refusal.map(|fault| fault.message()))
            .or_else(|| why_uncounted(session.worth()))
            .or(self.level_offer.flatten().map(|offer| match offer.is_harder {
                true => say!("offer-harder"),
                false => say!("offer-easier"),
            }))
            .or_else(|| has_score.then(|| running_score(session.players(), &session.pairing())))
    }
}
