//! A series of races: several people play one solitaire from a common start, each in a lane of their own.

use std::any::Any;
use std::time::Duration;

use itsutsu_kit::{Formats, Record, Save, Verdict};

use super::run::{self, Run};
use crate::{Act, Player, Refusal, Setup};

type Begin = fn(&Setup, &str) -> Result<Box<dyn Run>, Refusal>;

pub struct Race {
    begin: Begin,
    /// `None` until the first race.
    start: Option<Box<dyn Run>>,
    lanes: Vec<Lane>,
    /// Each racer's.
    wins: Vec<usize>,
    round: usize,
    /// The latest time that a deed has given, counted as theirs is from before the countdown.
    latest: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LaneState {
    Running,
    /// In this place, from 1.
    Finished(usize),
    Out,
}

pub struct Lane {
    run: Box<dyn Run>,
    state: LaneState,
    /// How much there was to clear.
    whole: usize,
    time: Duration,
    undos: u32,
    revision: usize,
}

impl Lane {
    fn new(start: &dyn Run) -> Self {
        let (run, whole) = (start.copy(), start.left_to_clear());
        Self { run, state: LaneState::Running, whole, time: Duration::ZERO, undos: 0, revision: 0 }
    }

    pub fn state(&self) -> LaneState {
        self.state
    }

    /// From 0 to 100.
    pub fn percent(&self) -> usize {
        match self.state {
            LaneState::Finished(_) => 100,
            _ => 100 * self.whole.saturating_sub(self.run.left_to_clear()) / self.whole.max(1),
        }
    }

    /// When its last move reached the server.
    pub fn time(&self) -> Duration {
        self.time
    }

    pub(super) fn record<G: Formats>(&self) -> Option<&Record<G>> {
        (self.run.as_ref() as &dyn Any).downcast_ref()
    }

    pub(super) fn revision(&self) -> usize {
        self.revision
    }

    pub(super) fn save(&self) -> Option<Save> {
        let mut save = (self.state != LaneState::Running).then(|| self.run.save())?;
        save.undos = self.undos;
        Some(save)
    }
}

impl Race {
    /// From the deed that starts a race until its first move may be made.
    pub const COUNTDOWN: Duration = Duration::from_secs(3);
    pub const MOST_RACERS: usize = 8;
    pub const MOST_MOVES_AT_ONCE: usize = 64;

    pub(super) fn new<G: Formats>() -> Self {
        let (lanes, wins) = Default::default();
        Self { begin: run::begin::<G>, start: None, lanes, wins, round: 0, latest: Duration::ZERO }
    }

    pub(super) fn round(&self) -> usize {
        self.round
    }

    /// `None` until the first race.
    pub fn lane(&self, player: Player) -> Option<&Lane> {
        self.lanes.get(player.index())
    }

    pub(super) fn winner(&self) -> Option<Player> {
        let index = self.lanes.iter().position(|lane| lane.state == LaneState::Finished(1))?;
        Some(Player(index as u8))
    }

    pub fn wins(&self, player: Player) -> usize {
        self.wins[player.index()]
    }

    /// The race has lasted at least this long, its countdown included.
    pub fn latest(&self) -> Duration {
        self.latest
    }

    /// The first race is the host's to start. Another may begin once nobody who `is_present` is still running.
    pub fn may_start(&self, player: Player, is_present: impl Fn(Player) -> bool) -> bool {
        let is_racing = |(index, lane): (usize, &Lane)| {
            lane.state == LaneState::Running && is_present(Player(index as u8))
        };
        self.wins.len() > 1
            && (self.round > 0 || player == Player::HOST)
            && !self.lanes.iter().enumerate().any(is_racing)
    }

    /// A latecomer joins the race that is on.
    pub(super) fn add_racer(&mut self) {
        self.wins.push(0);
        self.lanes.extend(self.start.as_deref().map(Lane::new));
    }

    /// `number` is the deed's. Returns whether a race has been started.
    pub(super) fn apply(
        &mut self,
        by: Player,
        act: &Act,
        at: Duration,
        setup: &Setup,
        number: usize,
    ) -> Result<bool, Refusal> {
        if let Act::Start(start) = act {
            return self.begin_again(by, start, setup).map(|()| true);
        }
        let place = 1 + self
            .lanes
            .iter()
            .filter(|lane| matches!(lane.state, LaneState::Finished(_)))
            .count();
        let lane = self.lanes.get_mut(by.index()).ok_or(Refusal::NotBegun)?;
        let time = at.checked_sub(Self::COUNTDOWN).ok_or(Refusal::NotBegun)?.max(lane.time);
        match act {
            _ if lane.state != LaneState::Running => return Err(Refusal::GameOver),
            Act::Run { kept, moves } => {
                let is_undo = *kept < lane.run.length();
                lane.run = lane.run.continued(*kept, moves, time)?;
                lane.undos += u32::from(is_undo);
                lane.state = match lane.run.verdict() {
                    None => LaneState::Running,
                    Some(Verdict::Solved) => LaneState::Finished(place),
                    Some(_) => LaneState::Out,
                };
            }
            Act::Resign => {
                lane.run.give_up(time);
                lane.state = LaneState::Out;
            }
            _ => return Err(Refusal::NotNow),
        }
        lane.time = time;
        lane.revision = number;
        self.wins[by.index()] += usize::from(lane.state == LaneState::Finished(1));
        self.latest = self.latest.max(at);
        Ok(false)
    }

    fn begin_again(&mut self, by: Player, start: &str, setup: &Setup) -> Result<(), Refusal> {
        // Only the server knows who else is there.
        if !self.may_start(by, |player| player == by) {
            return Err(Refusal::NotNow);
        }
        let start = (self.begin)(setup, start)?;
        self.lanes = self.wins.iter().map(|_| Lane::new(start.as_ref())).collect();
        self.start = Some(start);
        self.round += 1;
        self.latest = Duration::ZERO;
        Ok(())
    }
}
