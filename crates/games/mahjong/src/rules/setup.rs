//! What is chosen before a game: its layout, and how hard a deal.

use itsutsu_kit::text::inert_line;
use itsutsu_kit::{Fault, Message, Named, Options, named_enum, say};

use super::Layout;

const LONGEST_NAME: usize = 80;

named_enum! {
    /// How often a player who cannot see buried tiles wins. Every deal can be won.
    pub enum Difficulty {
        Any = "any",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub(crate) layout: Layout,
    pub(crate) difficulty: Difficulty,
    /// What a file or its maker called the layout. Empty if nothing.
    pub(crate) name: String,
}

impl Rules {
    pub fn named(layout: Layout, name: &str) -> Self {
        let name = inert_line(String::from_iter(name.trim().chars().take(LONGEST_NAME)).trim());
        Self { layout, difficulty: Difficulty::Any, name }
    }

    /// For a layout that is given: the options add only what it does not say.
    pub(crate) fn for_layout(layout: Layout, options: &Options) -> Result<Self, Fault> {
        let difficulty = options.choice("difficulty")?.unwrap_or(Difficulty::Any);
        Ok(Self { difficulty, ..Self::named(layout, options.get("name").unwrap_or_default()) })
    }

    pub(crate) fn name(&self) -> &str {
        if self.name.is_empty() { self.layout.stock_name().unwrap_or("custom") } else { &self.name }
    }

    pub(super) fn write(&self) -> Options {
        let mut options = Options::default().with("layout", &self.layout);
        if self.difficulty != Difficulty::Any {
            options.set("difficulty", self.difficulty.name());
        }
        if !self.name.is_empty() {
            options.set("name", &self.name);
        }
        options
    }

    pub(super) fn describe(&self) -> Message {
        let name = match self.name.is_empty() {
            true => Message::new(format!("mahjong-layout-{}", self.name())),
            false => say!("verbatim", text = self.name()),
        };
        let layout = say!(
            "pair",
            first = name,
            second = say!("mahjong-tiles", count = self.layout.slots().len())
        );
        match self.difficulty {
            Difficulty::Any => layout,
            rated => say!(
                "pair",
                first = layout,
                second = Message::new(format!("mahjong-difficulty-{}", rated.name()))
            ),
        }
    }
}
