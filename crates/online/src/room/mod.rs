//! A room's people and games, as its deeds make them. It has no clock of its own: time passes only by what deeds are
//! charged, so the same deeds give the same room anywhere.

mod duel;
mod race;
mod refereed;
mod run;
mod telling;

use std::time::Duration;

use itsutsu_catalog::{Visitor, visit};
use itsutsu_kit::{Formats, Message, Named, Record, Save, Verdict};

pub use self::duel::Duel;
pub use self::race::{Lane, LaneState, Race};
use crate::{Act, Deed, Offer, Player, Refusal, Setup};

/// Offers and greetings of one player between one move and the next, of each.
const MOST_REMARKS: u8 = 5;
/// As text. A race's start may be twice as long, and must fit in a request.
const LONGEST_RULES: usize = 3000;
/// About what a room's deeds take as text. Past this no new game begins, and past twice this one can only be ended.
const MOST_BYTES: usize = 1 << 20;
const BYTES_OF_A_DEED: usize = 64;

pub struct Room {
    setup: Setup,
    rules: Message,
    /// Of those who have sat down.
    names: Vec<String>,
    contest: Contest,
    /// Each player's greetings and offers.
    remarks: [[u8; 2]; Race::MOST_RACERS],
    deeds: usize,
    bytes: usize,
    /// The number of the last deed that changed the position for everyone.
    revision: usize,
}

enum Contest {
    Duel(Duel),
    Race(Race),
}

struct Open<'a>(&'a Setup);

impl Visitor for Open<'_> {
    type Output = Result<(Contest, Message), Refusal>;

    fn visit<G: Formats>(self) -> Self::Output {
        let Self(setup) = self;
        if setup.rules.to_json().len() > LONGEST_RULES {
            return Err(Refusal::TooLarge);
        }
        let rules = G::parse_rules(&setup.rules).ok().filter(|_| setup.game == G::NAME);
        let rules = rules.ok_or(Refusal::BadSetup)?;
        let contest = match G::SOLITAIRE {
            true if setup.clock.is_some() => return Err(Refusal::BadSetup),
            true if G::amount_to_clear(&rules) > run::MOST_TO_CLEAR => {
                return Err(Refusal::TooLarge);
            }
            true => Contest::Race(Race::new::<G>()),
            false => Contest::Duel(Duel::new::<G>(setup).ok_or(Refusal::BadSetup)?),
        };
        Ok((contest, G::describe_rules(&rules)))
    }
}

impl Room {
    /// In characters.
    pub const LONGEST_NAME: usize = 30;

    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        let (contest, rules) = visit(&setup.game, Open(&setup)).ok_or(Refusal::BadSetup)??;
        let remarks = Default::default();
        Ok(Self {
            setup,
            rules,
            names: Vec::new(),
            contest,
            remarks,
            deeds: 0,
            bytes: 0,
            revision: 0,
        })
    }

    /// Whether a person may go by it. Some characters would break a line, or turn the rest of it round.
    pub fn is_fit_name(name: &str) -> bool {
        let is_unfit = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        name.chars().count() <= Self::LONGEST_NAME && !name.contains(is_unfit)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// In a few words.
    pub fn rules(&self) -> &Message {
        &self.rules
    }

    /// Those who have sat down.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + use<> {
        (0..self.names.len() as u8).map(Player)
    }

    /// Who the next person to sit down will be, if a seat is free.
    pub fn free_seat(&self) -> Option<Player> {
        let seats = if self.race().is_some() { Race::MOST_RACERS } else { 2 };
        (self.names.len() < seats).then_some(Player(self.names.len() as u8))
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Contest::Duel(duel) = &self.contest { Some(duel) } else { None }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Contest::Race(race) = &self.contest { Some(race) } else { None }
    }

    /// The number of the present game or race. It is 0 until there has been one.
    pub fn round(&self) -> usize {
        match &self.contest {
            Contest::Duel(_) if self.free_seat().is_some() => 0,
            Contest::Duel(duel) => duel.round(),
            Contest::Race(race) => race.round(),
        }
    }

    /// Whether a game has begun, and not ended for everyone.
    pub fn is_in_play(&self) -> bool {
        self.players().any(|player| self.is_playing(player))
    }

    pub fn is_playing(&self, player: Player) -> bool {
        match &self.contest {
            Contest::Duel(duel) => self.round() > 0 && !duel.is_over(),
            Contest::Race(race) => {
                race.lane(player).is_some_and(|lane| lane.state() == LaneState::Running)
            }
        }
    }

    /// Whose turn it is, in a game for two.
    pub fn mover(&self) -> Option<Player> {
        self.duel().filter(|_| self.round() > 0)?.mover()
    }

    /// How long the present turn may take, if a clock is running against a limit.
    pub fn allowance(&self) -> Option<Duration> {
        self.mover().and(self.duel()?.allowance())
    }

    /// Whether the clock stands still for a player who has yet to move, and is not there. A host is often away,
    /// sending the link.
    pub fn awaits_absentee(&self, is_present: impl Fn(Player) -> bool) -> bool {
        let mover = self.mover().zip(self.duel());
        mover.is_some_and(|(mover, duel)| !is_present(mover) && !duel.has_moved(mover))
    }

    /// Of the present game or race.
    pub fn winner(&self) -> Option<Player> {
        match &self.contest {
            Contest::Duel(duel) => match duel.verdict()? {
                Verdict::Win(seat) => Some(duel.player(seat)),
                _ => None,
            },
            Contest::Race(race) => race.winner(),
        }
    }

    /// The one that waits for `player`'s answer.
    pub fn offer_to(&self, player: Player) -> Option<Offer> {
        let duel = self.duel()?;
        Offer::ALL.iter().copied().find(|&offer| duel.offered(offer) == Some(player.other()))
    }

    /// How many deeds there have been.
    pub fn deeds(&self) -> usize {
        self.deeds
    }

    /// Whether the last deed began a turn or a race.
    pub fn has_just_turned(&self) -> bool {
        self.revision == self.deeds
    }

    /// The number of the last deed that changed `player`'s position.
    pub fn revision(&self, player: Player) -> usize {
        let own = self.race().and_then(|race| race.lane(player)).map_or(0, Lane::revision);
        self.revision.max(own)
    }

    /// The present game, and in a race `player`'s. `None` before the first, or if the room's game is another.
    pub fn record<G: Formats>(&self, player: Player) -> Option<&Record<G>> {
        match &self.contest {
            Contest::Duel(duel) => duel.record().filter(|_| self.round() > 0),
            Contest::Race(race) => race.lane(player)?.record(),
        }
    }

    /// The present game for `player`'s records, once it has ended for them.
    pub fn save(&self, player: Player) -> Option<Save> {
        match &self.contest {
            Contest::Duel(duel) => duel.save(&self.names),
            Contest::Race(race) => race.lane(player)?.save(),
        }
    }

    /// A refused deed changes nothing.
    pub fn apply(&mut self, deed: &Deed) -> Result<(), Refusal> {
        let Deed { by, ref act, spent_ms } = *deed;
        if by.index() >= self.names.len() && !matches!(act, Act::Sit(_)) {
            return Err(Refusal::Spectator);
        }
        let is_remark = match *act {
            Act::Offer(offer) => {
                self.duel().is_none_or(|duel| duel.offered(offer) != Some(by.other()))
            }
            _ => matches!(act, Act::Greet(_)),
        };
        let kind = usize::from(matches!(act, Act::Offer(_)));
        let most_bytes = match act {
            Act::Flag | Act::Resign | Act::Abort | Act::Claim => usize::MAX,
            Act::Start(_) | Act::Offer(Offer::Rematch) => MOST_BYTES,
            _ => 2 * MOST_BYTES,
        };
        if self.bytes >= most_bytes || (is_remark && self.remarks[by.index()][kind] >= MOST_REMARKS)
        {
            return Err(Refusal::TooMany);
        }
        let has_turned = self.carry_out(by, act, Duration::from_millis(spent_ms.into()))?;
        self.deeds += 1;
        self.bytes += BYTES_OF_A_DEED + text_length(act);
        if has_turned {
            self.revision = self.deeds;
            self.remarks = Default::default();
        } else if is_remark {
            self.remarks[by.index()][kind] += 1;
        }
        Ok(())
    }

    /// Returns whether the position has changed for everyone.
    fn carry_out(&mut self, by: Player, act: &Act, spent: Duration) -> Result<bool, Refusal> {
        match (act, &mut self.contest) {
            (Act::Sit(name), _) => self.sit(by, name),
            _ if self.names.len() < 2 => Err(Refusal::NotBegun),
            (Act::Greet(_), _) => Ok(false),
            (_, Contest::Duel(duel)) => duel.apply(by, act, spent, &self.setup),
            (_, Contest::Race(race)) => race.apply(by, act, spent, &self.setup, self.deeds + 1),
        }
    }

    fn sit(&mut self, player: Player, name: &str) -> Result<bool, Refusal> {
        if !Self::is_fit_name(name) {
            return Err(Refusal::BadName);
        } else if self.free_seat() != Some(player) {
            return Err(Refusal::NotNow);
        }
        self.names.push(name.trim().to_owned());
        let Contest::Race(race) = &mut self.contest else { return Ok(true) };
        race.add_racer();
        Ok(false)
    }
}

/// The most that JSON can make of the text in it.
fn text_length(act: &Act) -> usize {
    let length =
        |text: &String| 3 + text.bytes().map(|byte| if byte < b' ' { 6 } else { 2 }).sum::<usize>();
    match act {
        Act::Sit(text) | Act::Move(text) | Act::Start(text) => length(text),
        Act::Run { moves, .. } => moves.iter().map(length).sum(),
        _ => 0,
    }
}
