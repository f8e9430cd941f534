//! The rules of Othello. A pass is a move, legal only where there is no other.

pub(crate) mod bitboard;
mod position;
pub(crate) mod vector;

use std::cmp::Ordering;

use itsutsu_kit::{Fault, Game, Message, Options, Side, Status, Verdict, fault, on_best_cpu, say};

pub use self::position::{Move, Position, Size, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Othello {
    position: Position,
    last: Option<Placement>,
}

/// A disc that was put down, and those that it turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub square: Square,
    flips: u64,
}

impl Placement {
    pub fn turned(&self, square: Square) -> bool {
        self.flips & square.bit() != 0
    }
}

impl Othello {
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The latest disc; a pass leaves it as it was.
    pub fn last_placement(&self) -> Option<Placement> {
        self.last
    }

    pub fn is_legal(&self, square: Square) -> bool {
        self.position.moves() & square.bit() != 0
    }
}

impl Game for Othello {
    const NAME: &'static str = "othello";
    const ALIASES: &'static [&'static str] = &["reversi"];
    const OPTIONS: &'static [&'static str] = &["size"];

    type Rules = Size;
    type Start = Position;
    type Move = Move;
    type View = Self;

    fn parse_rules(options: &Options) -> Result<Size, Fault> {
        let length = options.side_length("size")?.unwrap_or(8);
        let size = Size::ALL.into_iter().find(|size| usize::from(size.get()) == length);
        size.ok_or_else(|| fault!("othello-size", size = length))
    }

    fn write_rules(size: &Size) -> Options {
        Options::default().with("size", size.get())
    }

    fn describe_rules(size: &Size) -> Message {
        say!("square-board", size = size.get())
    }

    fn new(size: &Size, start: &Position) -> Result<Self, Fault> {
        if start.size != *size {
            return Err(fault!("board-other-size", found = start.size.get(), wanted = size.get()));
        }
        Ok(Self { position: *start, last: None })
    }

    fn status(&self) -> Status {
        let Position { discs, turn, .. } = self.position;
        if discs.moves() != 0 || discs.pass().moves() != 0 {
            return Status::Turn(turn.into());
        }
        match self.position.count(Side::Black).cmp(&self.position.count(Side::White)) {
            Ordering::Greater => Status::won(Side::Black, "end-more-discs"),
            Ordering::Less => Status::won(Side::White, "end-more-discs"),
            Ordering::Equal => Status::ended(Verdict::Draw, "end-equal-discs"),
        }
    }

    fn view(&self) -> &Self {
        self
    }

    fn legal_moves(&self) -> Vec<Move> {
        let squares = bitboard::each(self.position.discs.moves()).map(Square::from_bit);
        squares.map(Move::Place).chain(self.forced_pass()).collect()
    }

    /// A disc on an empty square where it turns nothing.
    fn is_foul(&self, mv: &Move) -> bool {
        self.clone().play(*mv).is_err_and(|fault| fault.cause.id == "othello-turns-nothing")
    }

    fn play(&mut self, mv: Move) -> Result<(), Fault> {
        let Position { size, discs, turn } = self.position;
        self.position.discs = match mv {
            Move::Pass if self.forced_pass().is_some() => discs.pass(),
            Move::Pass => return Err(fault!("cannot-pass")),
            Move::Place(square) if square.column.max(square.row) >= size.get() => {
                return Err(fault!("off-the-board", place = mv.to_string()));
            }
            Move::Place(square) if discs.empty & square.bit() == 0 => {
                return Err(fault!("place-taken", place = mv.to_string()));
            }
            Move::Place(square) if !self.is_legal(square) => {
                return Err(fault!("othello-turns-nothing", place = mv.to_string()));
            }
            Move::Place(square) => {
                self.last = Some(Placement { square, flips: discs.flips(square.bit()) });
                discs.place(square.bit())
            }
        };
        self.position.turn = !turn;
        Ok(())
    }

    fn forced_pass(&self) -> Option<Move> {
        let discs = self.position.discs;
        (discs.moves() == 0 && discs.pass().moves() != 0).then_some(Move::Pass)
    }

    fn perft(&self, depth: u32) -> u64 {
        on_best_cpu!(|cpu| vector::perft(cpu, self.position.discs, depth))
    }
}
