//! Where tiles lie, and which of them block which.

use std::fmt;
use std::sync::Arc;

use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, Message, Named, fault, named_enum, say};

/// The top left corner of a tile, in half tiles, and its layer. A tile covers 2×2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub x: u8,
    pub y: u8,
    pub z: u8,
}

impl Slot {
    pub(crate) fn new([x, y, z]: [usize; 3]) -> Result<Self, Fault> {
        let byte = |value: usize| {
            u8::try_from(value).map_err(|_| fault!("mahjong-too-far", value = value))
        };
        Ok(Self { x: byte(x)?, y: byte(y)?, z: byte(z)? })
    }

    /// Whether the two share any of the table, on whatever layers.
    pub fn overlaps(self, other: Self) -> bool {
        self.x.abs_diff(other.x) < 2 && self.y.abs_diff(other.y) < 2
    }

    fn is_left_of(self, other: Self) -> bool {
        self.z == other.z && self.y.abs_diff(other.y) < 2 && self.x.checked_add(2) == Some(other.x)
    }
}

named_enum! {
    pub enum StockLayout {
        Classic = "classic",
        Turtle = "turtle",
    }
}

impl StockLayout {
    /// Each row of tiles as its layer, its `y`, and the `x` of its first and last tile.
    #[rustfmt::skip]
    fn rows(self) -> &'static [[u8; 4]] {
        match self {
            Self::Classic => &[
                [0, 0, 0, 20], [0, 2, 4, 18], [0, 4, 4, 18], [0, 6, 2, 20], [0, 7, 0, 0], [0, 7, 22, 22],
                [0, 8, 2, 20], [0, 10, 4, 18], [0, 12, 4, 18], [0, 14, 2, 20],
                [1, 2, 6, 16], [1, 4, 6, 16], [1, 6, 4, 18], [1, 8, 4, 18], [1, 10, 6, 16], [1, 12, 6, 16],
                [2, 4, 8, 14], [2, 6, 8, 14], [2, 8, 8, 14], [2, 10, 8, 14],
                [3, 6, 10, 12], [3, 8, 10, 12],
                [4, 7, 11, 11],
            ],
            Self::Turtle => &[
                [0, 0, 2, 24], [0, 2, 6, 20], [0, 4, 4, 22], [0, 6, 2, 24], [0, 7, 0, 0], [0, 7, 26, 28],
                [0, 8, 2, 24], [0, 10, 4, 22], [0, 12, 6, 20], [0, 14, 2, 24],
                [1, 2, 8, 18], [1, 4, 8, 18], [1, 6, 8, 18], [1, 8, 8, 18], [1, 10, 8, 18], [1, 12, 8, 18],
                [2, 4, 10, 16], [2, 6, 10, 16], [2, 8, 10, 16], [2, 10, 10, 16],
                [3, 6, 12, 14], [3, 8, 12, 14],
                [4, 7, 13, 13],
            ],
        }
    }

    fn slots(self) -> Vec<Slot> {
        let row = |&[z, y, first, last]: &[u8; 4]| {
            (first..=last).step_by(2).map(move |x| Slot { x, y, z })
        };
        self.rows().iter().flat_map(row).collect()
    }
}

/// The tiles that lie on one tile, and those against each of its sides.
#[derive(Debug, PartialEq)]
struct Blockers {
    above: Vec<usize>,
    left: Vec<usize>,
    right: Vec<usize>,
}

/// A valid set of slots; cheap to clone. A tile is known by its slot's index.
///
/// Its text form is a stock layout's name, or two hexadecimal digits each for every `x`, `y`, `z`.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    stock: Option<StockLayout>,
    slots: Arc<[Slot]>,
    blockers: Arc<[Blockers]>,
}

impl Layout {
    pub(crate) const MOST_TILES: usize = 1024;

    pub(crate) fn new(slots: Vec<Slot>) -> Result<Self, Fault> {
        match slots.len() {
            0 => return Err(fault!("input-empty")),
            count if count > Self::MOST_TILES => {
                return Err(fault!("mahjong-too-many", count = count, most = Self::MOST_TILES));
            }
            count if count % 2 == 1 => return Err(fault!("mahjong-odd-count", count = count)),
            _ => {}
        }
        for (index, &slot) in slots.iter().enumerate() {
            if let Some(other) =
                slots[..index].iter().find(|other| other.z == slot.z && other.overlaps(slot))
            {
                let place = |slot: &Slot| format!("{} {} {}", slot.x, slot.y, slot.z);
                return Err(fault!("mahjong-overlap", first = place(other), second = place(&slot)));
            }
        }
        let those = |blocks: &dyn Fn(Slot) -> bool| {
            (0..slots.len()).filter(|&other| blocks(slots[other])).collect()
        };
        let blockers = slots.iter().map(|&slot| Blockers {
            above: those(&|other| other.z > slot.z && other.overlaps(slot)),
            left: those(&|other| other.is_left_of(slot)),
            right: those(&|other| slot.is_left_of(other)),
        });
        let stock = StockLayout::ALL.iter().copied().find(|stock| stock.slots() == slots);
        Ok(Self { stock, blockers: blockers.collect(), slots: slots.into() })
    }

    /// Reads the text form.
    pub(crate) fn parse(text: &str) -> Result<Self, Fault> {
        if let Some(stock) = StockLayout::from_name(text) {
            return Self::new(stock.slots());
        }
        let slot = |at: usize| {
            let [_, x, y, z] = u32::from_str_radix(text.get(at..at + 6)?, 16).ok()?.to_be_bytes();
            Some(Slot { x, y, z })
        };
        let slots = (0..text.len()).step_by(6).map(slot).collect::<Option<_>>();
        let unknown = || {
            fault!(
                "option-unknown",
                option = "layout",
                value = excerpt(text),
                known = "classic, turtle, FILE"
            )
        };
        Self::new(slots.ok_or_else(unknown)?)
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub(crate) fn name(&self) -> &'static str {
        self.stock.map_or("custom", Named::name)
    }

    pub(crate) fn describe(&self) -> Message {
        let name = Message::new(format!("mahjong-layout-{}", self.name()));
        say!("pair", first = name, second = say!("mahjong-tiles", count = self.slots.len()))
    }

    /// Whether `tile` is on the table, with nothing on it and a side open.
    pub(crate) fn is_free(&self, tile: usize, present: &[bool]) -> bool {
        let clear = |tiles: &[usize]| !tiles.iter().any(|&other| present[other]);
        let Blockers { above, left, right } = &self.blockers[tile];
        present[tile] && clear(above) && (clear(left) || clear(right))
    }

    /// Whether anything lies on any part of `tile`.
    pub(crate) fn is_buried(&self, tile: usize, present: &[bool]) -> bool {
        self.blockers[tile].above.iter().any(|&other| present[other])
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stock {
            Some(stock) => f.write_str(stock.name()),
            None => self
                .slots
                .iter()
                .try_for_each(|Slot { x, y, z }| write!(f, "{x:02x}{y:02x}{z:02x}")),
        }
    }
}
