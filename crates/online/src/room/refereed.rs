//! A game's referee with its types put away, so that a room is the same code for every game.

use std::any::Any;
use std::time::Duration;

use itsutsu_kit::referee::{Act, Referee, TimeLeft};
use itsutsu_kit::{
    Action, Formats, Pairing, Record, Rng, Save, Seat, Side, Terms, TimeControl, Verdict,
};

use crate::{Refusal, Setup};

pub(super) trait Refereed: Any + Send {
    fn mover(&self) -> Option<Seat>;
    fn side(&self, seat: Seat) -> Side;
    fn verdict(&self) -> Option<Verdict>;
    /// How many steps come before `seat`'s last move, if it has made one.
    fn before_last_move(&self, seat: Seat) -> Option<usize>;
    /// How long the present turn may take, if a clock is running against a limit.
    fn allowance(&self) -> Option<Duration>;
    fn time_left(&self, seat: Seat, spent: Duration) -> Option<TimeLeft>;
    fn draw_offer(&self) -> Option<Seat>;
    fn save(&self, pairing: Pairing) -> Save;

    /// A refused move changes nothing, not even a clock.
    fn play(&mut self, seat: Seat, text: &str, now: Duration) -> Result<(), Refusal>;
    /// For any act but a move.
    fn act(&mut self, seat: Seat, act: Act<()>, now: Duration) -> Result<(), Refusal>;
    fn tick(&mut self, now: Duration);
    fn take_back(&mut self, steps: usize);
}

/// At the start of a game, when the time is zero.
pub(super) fn begin<G: Formats>(setup: &Setup) -> Option<Box<dyn Refereed>> {
    let rules = G::parse_rules(&setup.rules).ok()?;
    let start = G::deal(&rules, &mut Rng::new(0)).ok()?;
    let mut record = Record::<G>::new(rules, start).ok()?;
    if let Some(clock) = setup.clock {
        record.tags.set(TimeControl::TAG, clock);
    }
    let mut terms = Terms::default();
    terms.clock = setup.clock;
    terms.fouls_lose = setup.fouls_lose;
    let mut referee = Referee::new(record, terms);
    referee.tick(Duration::ZERO);
    Some(Box::new(referee))
}

impl<G: Formats> Refereed for Referee<G> {
    fn mover(&self) -> Option<Seat> {
        self.record().status().seat()
    }

    fn side(&self, seat: Seat) -> Side {
        self.record().game().side(seat)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.record().ending().map(|outcome| outcome.verdict)
    }

    fn before_last_move(&self, seat: Seat) -> Option<usize> {
        let steps = self.record().steps();
        steps.iter().rposition(|step| step.seat == seat && matches!(step.action, Action::Move(_)))
    }

    fn allowance(&self) -> Option<Duration> {
        let (control, main) = self.main_time(self.running_clock()?)?;
        Some(main + control.byo_yomi())
    }

    fn time_left(&self, seat: Seat, spent: Duration) -> Option<TimeLeft> {
        self.time_left_after(seat, spent)
    }

    fn draw_offer(&self) -> Option<Seat> {
        Referee::draw_offer(self)
    }

    fn save(&self, pairing: Pairing) -> Save {
        Save::of_online(self, pairing)
    }

    fn play(&mut self, seat: Seat, text: &str, now: Duration) -> Result<(), Refusal> {
        let game = self.record().game();
        let mv: G::Move = text.parse().map_err(|_| Refusal::IllegalMove)?;
        if game.after(mv.clone()).is_none() && !self.is_losing_foul(game, &mv) {
            return Err(Refusal::IllegalMove);
        }
        Referee::act(self, seat, Act::Play(mv), now).map(drop).map_err(|_| Refusal::IllegalMove)
    }

    fn act(&mut self, seat: Seat, act: Act<()>, now: Duration) -> Result<(), Refusal> {
        let act = match act {
            Act::Resign => Act::Resign,
            Act::Forfeit => Act::Forfeit,
            Act::OfferDraw => Act::OfferDraw,
            Act::DeclineDraw => Act::DeclineDraw,
            _ => return Err(Refusal::NotNow),
        };
        Referee::act(self, seat, act, now).map(drop).map_err(|_| Refusal::NotNow)
    }

    fn tick(&mut self, now: Duration) {
        Referee::tick(self, now);
    }

    fn take_back(&mut self, steps: usize) {
        Referee::take_back(self, steps);
    }
}
