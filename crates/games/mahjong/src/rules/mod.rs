//! The rules of Mahjong solitaire. A game's only rule option is its layout.

mod kind;
mod layout;
mod notation;

use itsutsu_kit::{Fault, Game, Message, Options, Seat, Status, Verdict, fault};

pub use self::kind::{Kind, Suit};
pub use self::layout::{Layout, Slot, StockLayout};
pub use self::notation::{Deal, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Mahjong {
    deal: Deal,
    present: Vec<bool>,
    last: Option<Move>,
    /// Every pair that can be taken now.
    pairs: Vec<Move>,
}

impl Mahjong {
    pub fn slots(&self) -> &[Slot] {
        self.deal.layout.slots()
    }

    pub fn kind(&self, tile: usize) -> Kind {
        self.deal.kinds[tile]
    }

    /// The tiles still on the table.
    pub fn tiles(&self) -> impl Iterator<Item = usize> {
        (0..self.present.len()).filter(|&tile| self.present[tile])
    }

    pub fn is_free(&self, tile: usize) -> bool {
        self.deal.layout.is_free(tile, &self.present)
    }

    pub fn pairs(&self) -> &[Move] {
        &self.pairs
    }

    pub fn last_pair(&self) -> Option<Move> {
        self.last
    }

    fn find_pairs(&mut self) {
        let free: Vec<_> = self.tiles().filter(|&tile| self.is_free(tile)).collect();
        let partners = |(place, &tile): (usize, &usize)| {
            free[place + 1..].iter().map(move |&other| Move::new(tile, other))
        };
        let matches = |mv: &Move| self.kind(mv.tiles()[0]) == self.kind(mv.tiles()[1]);
        self.pairs = free.iter().enumerate().flat_map(partners).filter(matches).collect();
    }
}

impl Game for Mahjong {
    const NAME: &'static str = "mahjong";
    const SOLITAIRE: bool = true;
    const OPTIONS: &'static [&'static str] = &["layout", "random"];

    type Rules = Layout;
    type Start = Deal;
    type Move = Move;
    /// Buried tiles are in it too: a player who has seen a deal once may remember them.
    type View = Self;

    fn parse_rules(options: &Options) -> Result<Layout, Fault> {
        Layout::parse(options.get("layout").unwrap_or("classic"))
    }

    fn write_rules(layout: &Layout) -> Options {
        Options::default().with("layout", layout)
    }

    fn describe_rules(layout: &Layout) -> Message {
        layout.describe()
    }

    fn new(layout: &Layout, deal: &Deal) -> Result<Self, Fault> {
        if deal.layout != *layout {
            return Err(fault!("start-against-rules"));
        }
        let mut game = Self {
            deal: deal.clone(),
            present: vec![true; deal.kinds.len()],
            last: None,
            pairs: Vec::new(),
        };
        game.find_pairs();
        Ok(game)
    }

    fn status(&self) -> Status {
        match (self.tiles().next(), self.pairs.first()) {
            (None, _) => Status::ended(Verdict::Solved, "end-all-pairs"),
            (_, None) => Status::ended(Verdict::Failed, "end-no-pairs"),
            _ => Status::Turn(Seat::One),
        }
    }

    fn view(&self) -> &Self {
        self
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.pairs.clone()
    }

    fn play(&mut self, mv: Move) -> Result<(), Fault> {
        let [one, other] = mv.tiles();
        for tile in [one, other] {
            if self.present.get(tile) != Some(&true) {
                return Err(fault!("mahjong-no-such-tile", tile = tile));
            }
            if self.deal.layout.is_buried(tile, &self.present) {
                return Err(fault!("mahjong-buried", tile = tile));
            }
            if !self.is_free(tile) {
                return Err(fault!("mahjong-hemmed-in", tile = tile));
            }
        }
        if !self.pairs.contains(&mv) {
            return Err(fault!("mahjong-not-a-pair", first = one, second = other));
        }
        (self.present[one], self.present[other]) = (false, false);
        self.last = Some(mv);
        self.find_pairs();
        Ok(())
    }
}
