//! Dealing, counting, guessing and explaining. All of it reasons on [`knowledge::Knowledge`].

mod count;
mod density;
mod estimate;
mod generator;
mod grid;
mod guess;
mod hint;
mod knowledge;
mod odds;
mod patterns;
mod player;
mod puzzles;
mod review;
mod teacher;
#[cfg(feature = "training")]
pub mod training;
mod truth;

use itsutsu_kit::coach::{Report, Setter, Teacher};
use itsutsu_kit::{
    Advice, Aid, Autoplayer, Engine, Fault, Game, Options, Outlook, Record, Rng, Solver, Stop, say,
};

pub use self::odds::{Calculator, Odds};
use self::player::{Player, first_cell};
use crate::rules::Layout;
use crate::{Cell, Field, Look, Mines, Move, Rules, Start};

impl Engine for Mines {
    fn deal(rules: &Rules, _: &mut Rng) -> Result<Start, Fault> {
        density::check(rules).map(|()| Start::Undealt)
    }

    fn common_start(rules: &Rules, rng: &mut Rng, stop: &Stop) -> Result<Start, Fault> {
        let centre = Cell { x: rules.size.width() / 2, y: rules.size.height() / 2 };
        let layout = lay_mines(rules, centre, rng, stop)?;
        Ok(Start::Dealt { layout, first: Some(centre), flags: Vec::new() })
    }

    fn amount_to_clear(rules: &Rules) -> usize {
        rules.size.area() - rules.mines
    }

    fn left_to_clear(field: &Field) -> usize {
        field.safe_cells_left()
    }

    fn nearest_dealable(rules: &Rules) -> Option<(Fault, Vec<Rules>)> {
        density::check(rules).err().map(|fault| (fault, density::nearest(rules)))
    }

    fn deal_around(
        rules: &Rules,
        field: &Field,
        first: Move,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Result<Start, Fault> {
        let flagged = (0..rules.size.area()).filter(|&index| field.looks()[index] == Look::Flagged);
        let flags = flagged.map(|index| rules.size.cell(index)).collect();
        let layout = lay_mines(rules, first.cell(), rng, stop)?;
        Ok(Start::Dealt { layout, first: Some(first.cell()), flags })
    }
}

pub(crate) fn lay_mines(
    rules: &Rules,
    first: Cell,
    rng: &mut Rng,
    stop: &Stop,
) -> Result<Layout, Fault> {
    rules.size.index(first)?;
    density::check(rules)?;
    generator::lay_mines(rules, first, rng, stop).ok_or_else(|| density::too_dense(rules))
}

impl Solver for Mines {
    const AIDS: &'static [Aid] = &[Aid::Hint, Aid::Outlook, Aid::Watch];
    const AUTOPLAY_DEFAULTS: &'static str = "start=safe";
    const PUZZLES: Option<&'static dyn Setter<Self>> = Some(&puzzles::Deductions);
    const TEACHER: Option<&'static dyn Teacher<Self>> = Some(&teacher::MinesTeacher);

    fn hint(rules: &Rules, field: &Field, _: &Stop) -> Option<Advice<Move>> {
        hint::next_step(rules, field)
    }

    fn outlook(field: &Field, _: &Stop) -> Option<Outlook> {
        if !field.laid {
            return Some(Outlook {
                winnable: None,
                says: say!("mines-odds-undealt"),
                risks: Vec::new(),
                exact: true,
            });
        }
        let Odds { risks, exact } = Odds::of(field).ok()?;
        let says = if exact { say!("mines-odds-exact") } else { say!("mines-odds-estimated") };
        Some(Outlook { says, winnable: None, risks, exact })
    }

    fn hindsight(record: &Record<Self>, _: &Stop) -> Option<Advice<Move>> {
        hint::after_loss(Self::before_its_end(record).view(), record.game().view())
    }

    fn review(record: &Record<Self>, _: u64, stop: &Stop, report: Report<Move>) -> u64 {
        review::review(record, stop, report);
        0
    }

    fn autoplayer(options: &Options) -> Result<Autoplayer, Fault> {
        let rules = Self::parse_rules(options)?;
        let first = options.get("first").map_or(Ok(first_cell(&rules)), str::parse)?;
        rules.size.index(first)?;
        density::check(&rules)?;
        let mut player = Player::new(&rules, first);
        Ok(Box::new(move |rng| player.play(rng).ok_or_else(|| density::too_dense(&rules))))
    }
}
