//! The words above the review's board: how the game went, or what is said of the move on show.

use eframe::egui::{Align2, Rect, Ui};
use itsutsu_kit::coach::{Grade, Judgement};
use itsutsu_kit::{Game, Message, Named, Player, Seat, Side, say};
use itsutsu_words::{graded, player_name, summary};

use super::review::{Reviewer, ShownLine};
use super::say_in;
use crate::boards::marks::{paint_grade, shown_grade};
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env, square};
use crate::narrator::Voice;
use crate::shell::analyst;
use crate::theme::sans;

/// A title and a reason of two sentences must fit.
pub(super) fn least_height(width: f32) -> f32 {
    if width < 520.0 { 92.0 } else { 70.0 }
}

impl<B: Board> Reviewer<B> {
    /// The name in the game's file, or else who had the seat.
    pub(super) fn player(&self, side: Side) -> Message {
        let game = self.record.game();
        let seat = if game.side(Seat::One) == side { Seat::One } else { Seat::Two };
        match self
            .record
            .tags
            .get(side.name())
            .filter(|_| self.players[seat as usize] == Player::Person)
        {
            Some(name) => say!("verbatim", text = name),
            None => player_name(self.players, seat),
        }
    }

    pub(super) fn show_strip(&self, ui: &Ui, env: &Env, strip: Rect) {
        let says = match self.judgement() {
            _ if self.shows_summary => {
                let players = [Side::Black, Side::White].map(|side| Some(self.player(side)));
                summary(B::Game::NAME, &self.review, players, |mv| {
                    self.label(&mv.played, mv.side, env)
                })
            }
            Some(judgement) => return self.show_verdict(ui, env, strip, judgement),
            None => self.remark(env),
        };
        say_in(ui, env, strip, &says, 14.5, env.palette.ink);
    }

    fn label(&self, mv: &MoveOf<B>, side: Option<Side>, env: &Env) -> String {
        B::move_label(self.sandbox.record.game().view(), mv, side, env)
    }

    /// For a position in which no move is being judged.
    fn remark(&self, env: &Env) -> Message {
        let record = &self.sandbox.record;
        let analysis = self
            .analyst
            .latest
            .as_ref()
            .and_then(|found| analyst::summary::<B>(record, found, env));
        let outlook = self.outlook.as_ref().map(|outlook| outlook.says.clone());
        analysis.or(outlook).unwrap_or_else(|| match self.fork {
            Some(_) => say!("review-own-line"),
            None if self.working.is_some() => say!("review-working"),
            None if !self.was_stopped && self.turning_point().is_none() => self.without_errors(),
            None if record.at_end() => say!("review-final"),
            None => say!("review-explore"),
        })
    }

    fn without_errors(&self) -> Message {
        let is_undecided = self.review.moves().any(|mv| mv.grade == Grade::Unknown);
        if B::Game::SOLITAIRE && is_undecided {
            say!("review-undecided")
        } else {
            say!("review-flawless")
        }
    }

    fn show_verdict(&self, ui: &Ui, env: &Env, mut strip: Rect, judgement: &Judgement<MoveOf<B>>) {
        let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
        let verdict = graded(judgement, |mv| self.label(mv, judgement.side, env));
        let title = match self.line {
            Some((ShownLine::Played, _)) => say!(
                "review-after-played",
                played = self.label(&judgement.played, judgement.side, env)
            ),
            Some((ShownLine::Better, _)) => {
                say!("review-after-best", best = self.label(&judgement.best, judgement.side, env))
            }
            None if self.working.is_none() && self.turning_point() == Some(judgement.step) => {
                let first = say!("review-turning-point");
                say!("pair", first = first, second = verdict)
            }
            None => verdict,
        };
        let shows_better = matches!(self.line, Some((ShownLine::Better, _)));
        let grade = if shows_better { Grade::Best } else { shown_grade(judgement) };
        let (why, colour) = match &judgement.reason {
            Some(reason) if shows_better => (reason.says.clone(), palette.ink),
            Some(reason) if judgement.is_hopeless => (reason.says.clone(), palette.faint_ink),
            Some(reason) => (reason.says.clone(), palette.accent),
            None if judgement.grade.is_error() => {
                (say!("review-no-simple-reason"), palette.faint_ink)
            }
            None => (say!("review-explore"), palette.faint_ink),
        };
        let mut heading = strip.cut_top(28.0, 0.0);
        paint_grade(&canvas, square(heading.cut_left(24.0, 8.0).center(), 24.0), grade);
        say_in(ui, env, heading, &title, 16.0, palette.ink);
        canvas.voiced(Voice::Announced).paragraph(
            strip,
            Align2::LEFT_TOP,
            &env.words.say(&why),
            sans(14.0),
            colour,
        );
    }
}
