//! What a player's finished games of one kind add up to. It is worked out afresh from their saves, so it
//! can never disagree with them.

use crate::{Engine, Player, Save, Verdict, Worth, named_enum};

/// How far one game moves a rating at most: far at first, so that a newcomer's level is soon found.
const FIRST_STEP: f32 = 400.0;
const SETTLED_STEP: f32 = 60.0;

named_enum! {
    /// How a game ended for the one person who played it.
    pub enum Fate {
        Won = "won",
        Drawn = "drawn",
        Lost = "lost",
    }
}

impl Fate {
    /// `None` for an unfinished game, an imported one, or one that was not a single person's.
    pub fn of(save: &Save) -> Option<Self> {
        match (save.verdict.filter(|_| !save.imported)?, Player::lone_person(save.players)) {
            (Verdict::Solved, _) => Some(Self::Won),
            (Verdict::Failed, _) => Some(Self::Lost),
            (_, None) => None,
            (Verdict::Draw, _) => Some(Self::Drawn),
            (Verdict::Win(seat), person) => {
                Some(if person == Some(seat) { Self::Won } else { Self::Lost })
            }
        }
    }
}

/// On the Elo scale of [`Engine::RATINGS`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Rating(pub f32);

impl Rating {
    /// The share of games that it should win.
    pub(crate) fn expects_against(self, opponent: f32) -> f32 {
        1.0 / (1.0 + 10_f32.powf((opponent - self.0) / 400.0))
    }

    /// After one more game, or puzzle.
    #[must_use]
    pub fn after(self, opponent: f32, fate: Fate, games_before: usize) -> Self {
        let expected = self.expects_against(opponent);
        let step = (FIRST_STEP / (1.0 + games_before as f32 / 3.0)).max(SETTLED_STEP);
        Self(self.0 + step * ([1.0, 0.5, 0.0][fate as usize] - expected))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    /// Each game that counts, the oldest first.
    pub fates: Vec<Fate>,
    /// Wins and draws that had help, and so count for nothing.
    pub assisted: usize,
    /// After each game against a level.
    pub ratings: Vec<Rating>,
}

impl Career {
    /// Takes in the next game to have ended. Returns its fate if it counts.
    pub fn add<G: Engine>(&mut self, save: &Save) -> Option<Fate> {
        let fate = Fate::of(save)?;
        if save.worth() != Worth::Counted {
            self.assisted += usize::from(save.worth() == Worth::Helped);
            return None;
        }
        self.fates.push(fate);
        let level_rating = |player| match player {
            Player::Computer(level) => G::RATINGS.get(usize::from(level).checked_sub(1)?),
            Player::Person => None,
        };
        if let Some(&opponent) = save.players.into_iter().find_map(level_rating) {
            self.ratings.push(self.rating::<G>().after(opponent, fate, self.ratings.len()));
        }
        Some(fate)
    }

    /// A newcomer starts level with the second level.
    pub fn rating<G: Engine>(&self) -> Rating {
        self.ratings.last().copied().unwrap_or(Rating(G::RATINGS.get(1).copied().unwrap_or(0.0)))
    }

    /// The level that is nearest to the player's rating.
    pub fn level<G: Engine>(&self) -> u8 {
        let gap = |rating: &f32| (rating - self.rating::<G>().0).abs();
        let nearest = G::RATINGS.iter().zip(1..).min_by(|a, b| gap(a.0).total_cmp(&gap(b.0)));
        nearest.map_or(1, |(_, level)| level)
    }

    pub fn count(&self, fate: Fate) -> usize {
        self.fates.iter().filter(|&&other| other == fate).count()
    }

    /// The wins in a row up to now, and the most that there have been.
    pub fn streaks(&self) -> [usize; 2] {
        let mut runs = self.fates.split(|&fate| fate != Fate::Won).map(<[Fate]>::len);
        [runs.clone().next_back(), runs.by_ref().max()].map(Option::unwrap_or_default)
    }
}

/// Another level for a player whose last two games went the same way against one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelOffer {
    pub level: u8,
    pub is_harder: bool,
}

impl LevelOffer {
    /// An opponent that adapts needs none.
    pub fn after<G: Engine>([earlier, last]: [&Save; 2]) -> Option<Self> {
        let result = |save: &Save| {
            let person = Player::lone_person(save.players)?;
            let Player::Computer(level) = save.players[person.other() as usize] else {
                return None;
            };
            Some((level, Fate::of(save)?)).filter(|_| save.worth() == Worth::Counted)
        };
        let (level, fate) = result(last).filter(|&last| result(earlier) == Some(last))?;
        let top = G::LEVELS.len() as u8;
        let level = match fate {
            Fate::Won => level.checked_add(1).filter(|&harder| harder <= top)?,
            Fate::Lost => Some(level.saturating_sub(1).min(top)).filter(|&easier| easier > 0)?,
            Fate::Drawn => return None,
        };
        (!last.adaptive).then_some(Self { level, is_harder: fate == Fate::Won })
    }
}
