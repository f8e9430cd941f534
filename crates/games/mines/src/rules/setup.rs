//! What is chosen before a game: its size, its mines, and how forgiving it is.

use itsutsu_kit::{Fault, Message, Named, Options, fault, named_enum, say};

use super::Size;

named_enum! {
    pub enum Preset {
        Beginner = "beginner",
        Intermediate = "intermediate",
        Expert = "expert",
        SuperExpert = "super-expert",
        Maniac = "maniac",
    }
}

impl Preset {
    pub fn field(self) -> (Size, usize) {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::SuperExpert => (48, 24, 256),
            Self::Maniac => (64, 48, 777),
        };
        (Size::new(width, height).expect("presets are within the limits"), mines)
    }
}

named_enum! {
    /// What the deal promises about the first cell opened.
    pub enum FirstClick {
        /// It is a zero, and deduction alone clears the field from there.
        NoGuess = "no-guess",
        /// It is a zero.
        Opening = "opening",
        /// It is not a mine.
        Safe = "safe",
    }
}

named_enum! {
    pub enum Flags {
        /// A flag protects its cell and comes off again.
        Free = "free",
        /// A wrong flag loses, and flagging every mine wins.
        Strict = "strict",
    }
}

impl Size {
    /// A preset's count for its size. Other sizes follow a curve through the three standard presets.
    pub fn usual_mines(self) -> usize {
        let preset =
            Preset::ALL.iter().map(|preset| preset.field()).find(|(size, _)| *size == self);
        match (preset, self.area()) {
            (Some((_, mines)), _) => mines,
            (None, cells @ ..480) => (23 * cells * cells + 9_400 * cells + 89_400) / 100_000,
            (None, cells) => (2_615 * cells - 260_000) / 10_000,
        }
    }

    /// The most mines that leave room for an opening, wherever the first click is.
    pub(crate) fn room_beside_opening(self) -> usize {
        self.area() - self.width().min(3) * self.height().min(3)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) size: Size,
    pub(crate) mines: usize,
    pub(crate) first_click: FirstClick,
    pub(crate) flags: Flags,
}

impl Rules {
    pub(super) fn parse(options: &Options) -> Result<Self, Fault> {
        let (size, mines) = match (options.choice::<Preset>("preset")?, options.get("size")) {
            (Some(_), Some(_)) => {
                return Err(fault!("option-clash", first = "preset", second = "size"));
            }
            (None, Some(size)) => size.parse().map(|size: Size| (size, size.usual_mines()))?,
            (preset, None) => preset.unwrap_or(Preset::Beginner).field(),
        };
        let mines = options.number("mines")?.unwrap_or(mines);
        let rules = Self::for_layout(options, size, mines)?;
        if rules.first_click != options.choice("start")?.unwrap_or(FirstClick::NoGuess) {
            return Err(fault!(
                "mines-no-room-for-opening",
                mines = mines,
                most = size.room_beside_opening()
            ));
        }
        Ok(rules)
    }

    /// For mines that are already laid: the options give only what the layout does not.
    pub(crate) fn for_layout(options: &Options, size: Size, mines: usize) -> Result<Self, Fault> {
        if mines >= size.area() {
            return Err(fault!(
                "mines-too-many",
                mines = mines,
                size = size.to_string(),
                most = size.area() - 1
            ));
        }
        let wanted = options.choice("start")?.unwrap_or(FirstClick::NoGuess);
        let first_click =
            if mines > size.room_beside_opening() { FirstClick::Safe } else { wanted };
        Ok(Self {
            size,
            mines,
            first_click,
            flags: options.choice("flags")?.unwrap_or(Flags::Free),
        })
    }

    fn preset(&self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.field() == (self.size, self.mines))
    }

    pub(super) fn write(&self) -> Options {
        let options = Options::default()
            .with("start", self.first_click.name())
            .with("flags", self.flags.name());
        match self.preset() {
            Some(preset) => options.with("preset", preset.name()),
            None => options.with("size", self.size).with("mines", self.mines),
        }
    }

    pub(super) fn describe(&self) -> Message {
        let field = say!(
            "mines-field",
            width = self.size.width(),
            height = self.size.height(),
            mines = self.mines
        );
        match self.preset() {
            Some(preset) => say!(
                "pair",
                first = Message::new(format!("mines-preset-{}", preset.name())),
                second = field
            ),
            None => field,
        }
    }
}
