//! The shape of a field. Cells are numbered row by row from the top left.

use std::fmt;
use std::str::FromStr;

use itsutsu_kit::text::{excerpt, number_pair};
use itsutsu_kit::{Fault, fault};

/// Column and row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: usize,
    pub y: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let cell = number_pair(text, &[',', ' ']).map(|(x, y)| Self { x, y });
        cell.ok_or_else(|| fault!("mines-not-a-cell", text = excerpt(text)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    pub const LONGEST_SIDE: usize = 256;

    pub fn new(width: usize, height: usize) -> Result<Self, Fault> {
        if width.min(height) == 0 {
            return Err(fault!("mines-no-cells", width = width, height = height));
        }
        if width.max(height) > Self::LONGEST_SIDE {
            return Err(fault!(
                "mines-too-large",
                width = width,
                height = height,
                most = Self::LONGEST_SIDE
            ));
        }
        Ok(Self { width, height })
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn index(self, cell: Cell) -> Result<usize, Fault> {
        match cell.x < self.width && cell.y < self.height {
            true => Ok(cell.y * self.width + cell.x),
            false => Err(fault!("off-the-board", place = cell.to_string())),
        }
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell { x: index % self.width, y: index / self.width }
    }

    pub(crate) fn neighbours(self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let Cell { x, y } = self.cell(index);
        let span = |middle: usize, length: usize| middle.saturating_sub(1)..length.min(middle + 2);
        let row = move |row| span(x, self.width).map(move |column| row * self.width + column);
        span(y, self.height).flat_map(row).filter(move |&other| other != index)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let pair = number_pair(text, &['x', 'X', '×']);
        let (width, height) =
            pair.ok_or_else(|| fault!("mines-not-a-size", text = excerpt(text)))?;
        Self::new(width, height)
    }
}
