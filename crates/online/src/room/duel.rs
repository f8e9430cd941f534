//! A series of games between two people, with their offers and their score.

use std::any::Any;
use std::time::Duration;

use itsutsu_kit::referee::{self, Referee, TimeLeft};
use itsutsu_kit::{Formats, Pairing, Record, Save, Seat, Side, Verdict};

use super::refereed::{self, Refereed};
use crate::{Act, Offer, Player, Refusal, Setup};

pub struct Duel {
    game: Box<dyn Refereed>,
    begin: fn(&Setup) -> Option<Box<dyn Refereed>>,
    /// The two change seats with each game that is played.
    hosts_seat: Seat,
    round: usize,
    /// In the games before this one.
    half_points: [u32; 2],
    is_aborted: bool,
    /// A takeback or a rematch, and who has offered it. The referee keeps the offer of a draw.
    offer: Option<(Offer, Player)>,
    /// Whether the last offer that came to nothing was taken back by its own maker.
    was_withdrawn: bool,
    /// Whether the last move changed the players' colours, as an opening rule may.
    has_swapped: bool,
    /// The time that this game has been charged.
    now: Duration,
}

impl Duel {
    pub(super) fn new<G: Formats>(setup: &Setup) -> Option<Self> {
        Some(Self {
            game: refereed::begin::<G>(setup)?,
            begin: refereed::begin::<G>,
            hosts_seat: Seat::BOTH[usize::from(setup.host_is_white)],
            round: 1,
            half_points: [0; 2],
            is_aborted: false,
            offer: None,
            was_withdrawn: false,
            has_swapped: false,
            now: Duration::ZERO,
        })
    }

    pub(super) fn round(&self) -> usize {
        self.round
    }

    pub fn is_aborted(&self) -> bool {
        self.is_aborted
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.game.verdict()
    }

    pub fn is_over(&self) -> bool {
        self.is_aborted || self.verdict().is_some()
    }

    pub fn seat(&self, player: Player) -> Seat {
        if player == Player::HOST { self.hosts_seat } else { self.hosts_seat.other() }
    }

    pub fn player(&self, seat: Seat) -> Player {
        if seat == self.hosts_seat { Player::HOST } else { Player::GUEST }
    }

    /// The colour that `player` has now.
    pub fn side(&self, player: Player) -> Side {
        self.game.side(self.seat(player))
    }

    pub(super) fn mover(&self) -> Option<Player> {
        self.game.mover().filter(|_| !self.is_aborted).map(|seat| self.player(seat))
    }

    pub(super) fn allowance(&self) -> Option<Duration> {
        self.game.allowance()
    }

    /// In a timed game whose present turn has taken `spent`.
    pub fn time_left(&self, player: Player, spent: Duration) -> Option<TimeLeft> {
        self.game.time_left(self.seat(player), if self.is_aborted { Duration::ZERO } else { spent })
    }

    pub fn has_moved(&self, player: Player) -> bool {
        self.game.before_last_move(self.seat(player)).is_some()
    }

    /// Until both have moved, a game is called off and not claimed.
    pub fn can_be_aborted(&self) -> bool {
        !(self.is_over() || (self.has_moved(Player::HOST) && self.has_moved(Player::GUEST)))
    }

    /// Who has made an offer of this kind that still stands.
    pub fn offered(&self, offer: Offer) -> Option<Player> {
        match offer {
            Offer::Draw => {
                self.game.draw_offer().filter(|_| !self.is_over()).map(|seat| self.player(seat))
            }
            _ => self.offer.filter(|(own, _)| *own == offer).map(|(_, by)| by),
        }
    }

    pub(super) fn was_withdrawn(&self) -> bool {
        self.was_withdrawn
    }

    pub(super) fn has_swapped(&self) -> bool {
        self.has_swapped
    }

    /// With this game's result, if it has one.
    pub fn half_points(&self, player: Player) -> u32 {
        let gained = match self.verdict() {
            Some(Verdict::Win(seat)) => 2 * u32::from(seat == self.seat(player)),
            verdict => u32::from(verdict.is_some()),
        };
        self.half_points[player.index()] + gained
    }

    pub(super) fn record<G: Formats>(&self) -> Option<&Record<G>> {
        (self.game.as_ref() as &dyn Any).downcast_ref().map(Referee::record)
    }

    pub(super) fn save(&self, names: &[String]) -> Option<Save> {
        self.verdict()?;
        let seated = Seat::BOTH.map(|seat| self.player(seat).index());
        let mut pairing = Pairing::default();
        pairing.names = seated.map(|index| names[index].clone());
        pairing.half_points = seated.map(|index| self.half_points[index]);
        pairing.is_swapped = self.hosts_seat == Seat::Two;
        Some(self.game.save(pairing))
    }

    /// Returns whether the position has changed.
    pub(super) fn apply(
        &mut self,
        by: Player,
        act: &Act,
        spent: Duration,
        setup: &Setup,
    ) -> Result<bool, Refusal> {
        let (seat, now) = (self.seat(by), self.now + spent);
        match act {
            &Act::Offer(offer) => return self.offer(by, offer, now, setup),
            &Act::Decline(offer) => return self.decline(by, offer).map(|()| false),
            _ if self.is_over() => return Err(Refusal::GameOver),
            Act::Move(_) | Act::Flag if self.mover() != Some(by) => {
                return Err(Refusal::NotYourTurn);
            }
            Act::Move(text) => {
                let side = self.side(by);
                self.game.play(seat, text, now)?;
                self.now = now;
                self.has_swapped = self.side(by) != side;
            }
            Act::Flag if self.allowance().is_some_and(|allowed| spent >= allowed) => {
                self.game.tick(now);
            }
            Act::Resign => self.game.act(seat, referee::Act::Resign, now)?,
            Act::Abort if self.can_be_aborted() => self.is_aborted = true,
            Act::Claim if !self.can_be_aborted() => {
                self.game.act(seat.other(), referee::Act::Forfeit, now)?
            }
            _ => return Err(Refusal::NotNow),
        }
        self.offer = None;
        Ok(true)
    }

    /// Returns whether the position has changed, because it was the answer to the other's offer.
    fn offer(
        &mut self,
        by: Player,
        offer: Offer,
        now: Duration,
        setup: &Setup,
    ) -> Result<bool, Refusal> {
        let standing = self.offered(offer);
        let is_possible = match offer {
            Offer::Rematch => self.is_over(),
            _ if self.is_over() => return Err(Refusal::GameOver),
            Offer::Takeback => self.has_moved(standing.unwrap_or(by)),
            Offer::Draw => true,
        };
        if !is_possible || standing == Some(by) {
            return Err(Refusal::NotNow);
        }
        match (offer, standing) {
            (Offer::Draw, Some(_)) => self.game.act(self.seat(by), referee::Act::OfferDraw, now)?,
            // The turn goes on, and is charged when it ends.
            (Offer::Draw, None) => {
                self.game.act(self.seat(by), referee::Act::OfferDraw, self.now)?
            }
            (_, None) => self.offer = Some((offer, by)),
            (Offer::Takeback, Some(asker)) => {
                let steps = self.game.before_last_move(self.seat(asker)).ok_or(Refusal::NotNow)?;
                self.game.take_back(steps);
            }
            (Offer::Rematch, Some(_)) => self.begin_again(setup)?,
        }
        self.offer.take_if(|_| standing.is_some());
        Ok(standing.is_some())
    }

    fn decline(&mut self, by: Player, offer: Offer) -> Result<(), Refusal> {
        let maker = self.offered(offer).ok_or(Refusal::NotNow)?;
        match offer {
            Offer::Draw => self.game.act(self.seat(by), referee::Act::DeclineDraw, self.now)?,
            _ => self.offer = None,
        }
        self.was_withdrawn = maker == by;
        Ok(())
    }

    fn begin_again(&mut self, setup: &Setup) -> Result<(), Refusal> {
        let next = (self.begin)(setup).ok_or(Refusal::BadSetup)?;
        self.half_points = [Player::HOST, Player::GUEST].map(|player| self.half_points(player));
        if !std::mem::take(&mut self.is_aborted) {
            self.hosts_seat = self.hosts_seat.other();
        }
        self.game = next;
        self.round += 1;
        self.now = Duration::ZERO;
        Ok(())
    }
}
