//! What a problem asks for, and the text in which lessons write that.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::coach::Goal;
use crate::text::excerpt;
use crate::{Fault, fault};

/// Written `win-in 3`, `best c4 d3` or `capture 2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// Each move is put to the game's solver.
    Goal(Goal),
    /// One of these moves. They rest on a search that is too deep to repeat while the player waits.
    Best(Vec<String>),
    Feat(Feat),
}

/// Something to do that only one game has, such as turning three discs. Its [`Teacher`](super::Teacher) judges it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feat {
    pub name: String,
    /// A count or a place, if it takes one.
    pub detail: String,
}

impl Feat {
    pub fn count(&self) -> Option<u32> {
        self.detail.parse().ok()
    }

    #[must_use]
    pub fn with_count(&self, count: u32) -> Self {
        Self { name: self.name.clone(), detail: count.to_string() }
    }
}

impl FromStr for Aim {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let bad = || fault!("lesson-bad-aim", text = excerpt(text));
        let moves = |word: &str| word.parse().ok().filter(|&moves| moves > 0).ok_or_else(bad);
        let feat = |name: &str, detail: &str| Feat { name: name.into(), detail: detail.into() };
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["win"] => Self::Goal(Goal::Win),
            ["draw"] => Self::Goal(Goal::Draw),
            ["play-safe"] => Self::Goal(Goal::PlaySafe),
            ["win-in", count] => Self::Goal(Goal::WinIn(moves(count)?)),
            ["survive", count] => Self::Goal(Goal::Survive(moves(count)?)),
            ["best", ref answers @ ..] if !answers.is_empty() => {
                Self::Best(answers.iter().map(ToString::to_string).collect())
            }
            [name] => Self::Feat(feat(name, "")),
            [name, detail] => Self::Feat(feat(name, detail)),
            _ => return Err(bad()),
        })
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Goal(Goal::Win) => write!(output, "win"),
            Self::Goal(Goal::Draw) => write!(output, "draw"),
            Self::Goal(Goal::PlaySafe) => write!(output, "play-safe"),
            Self::Goal(Goal::WinIn(moves)) => write!(output, "win-in {moves}"),
            Self::Goal(Goal::Survive(moves)) => write!(output, "survive {moves}"),
            Self::Best(answers) => write!(output, "best {}", answers.join(" ")),
            Self::Feat(Feat { name, detail }) if detail.is_empty() => write!(output, "{name}"),
            Self::Feat(Feat { name, detail }) => write!(output, "{name} {detail}"),
        }
    }
}
