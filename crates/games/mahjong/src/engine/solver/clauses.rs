//! Which tile goes with which, as a problem of satisfiability: a variable for each possible pair, and
//! conflict-driven clause learning.
//!
//! | Term | Here |
//! |---|---|
//! | Literal | "These two tiles go together", or its denial |
//! | Clause | Literals of which one must hold. Two of them are *watched*, and it is looked at only when one of those fails |
//! | Trail | The literals that hold, in the order in which they came to |
//! | Level | How many pairs had been chosen by then. All else on the trail was forced |
//!
//! That a tile has at most one partner needs no clause: a pair rules out its *rivals* directly.

use std::ops::Range;

/// A variable is true when its two tiles are taken together.
pub(super) type Var = usize;

/// Learnt clauses are forgotten once all clauses hold this many literals, which bounds the memory.
const MOST_LITERALS: usize = 3_000_000;

#[derive(Clone, Copy, PartialEq)]
struct Literal(u32);

impl Literal {
    fn new(var: Var, holds: bool) -> Self {
        Self(2 * var as u32 + u32::from(!holds))
    }

    fn var(self) -> Var {
        self.0 as usize / 2
    }

    /// Whether it says that the pair is made.
    fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a variable has its value.
#[derive(Clone, Copy)]
enum Reason {
    Chosen,
    /// Another pair took one of its tiles.
    Rival(u32),
    Clause(u32),
}

#[derive(Clone, Copy)]
struct Variable {
    tiles: [u16; 2],
    value: Option<bool>,
    /// Whether the analysis of a conflict has met it.
    seen: bool,
    level: u16,
    reason: Reason,
}

/// No way of pairing is left.
pub(super) struct Refuted;

#[derive(Default)]
pub(super) struct Pairings {
    variables: Vec<Variable>,
    /// For each tile, a range of `partners`.
    ranges: Vec<Range<usize>>,
    partners: Vec<(u16, u32)>,
    /// Each clause is a range of `literals`, whose first two are watched.
    clauses: Vec<Range<u32>>,
    literals: Vec<Literal>,
    /// How many of the clauses are not learnt.
    given: usize,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<u32>>,
    trail: Vec<Literal>,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    /// Where each level starts in the trail.
    levels: Vec<usize>,
    /// The work done since it was last asked for.
    steps: usize,
}

impl Pairings {
    /// `groups` are the tiles of each kind, each an even number.
    pub fn new(tiles: usize, groups: &[Vec<usize>]) -> Self {
        let mut pairings = Self { ranges: vec![0..0; tiles], ..Self::default() };
        for group in groups {
            pairings.add_variables(group);
        }
        pairings.watches.resize(2 * pairings.variables.len(), Vec::new());
        for group in groups {
            // Every tile needs a partner. Among four or fewer, the first tile's settles the rest.
            for &tile in group.iter().take(if group.len() <= 4 { 1 } else { usize::MAX }) {
                let some_partner: Vec<_> =
                    pairings.partners(tile).map(|(_, var)| Literal::new(var, true)).collect();
                match some_partner[..] {
                    [only] => pairings.assign(only, Reason::Chosen),
                    _ => _ = pairings.add_clause(&some_partner),
                }
            }
        }
        pairings.given = pairings.clauses.len();
        pairings
    }

    /// In a group of four, one pair settles the other, so the two share a variable.
    fn add_variables(&mut self, group: &[usize]) {
        let first = self.variables.len();
        // Of the numbers 0 to 3, two have the same exclusive or as the other two. Otherwise pairs are counted as a triangle.
        let var = |low: usize, high: usize| {
            first + if group.len() == 4 { (low ^ high) - 1 } else { high * (high - 1) / 2 + low }
        };
        for (own, &tile) in group.iter().enumerate() {
            let start = self.partners.len();
            let others = group.iter().enumerate().filter(|&(other, _)| other != own);
            self.partners.extend(others.map(|(other, &partner)| {
                (partner as u16, var(own.min(other), own.max(other)) as u32)
            }));
            self.ranges[tile] = start..self.partners.len();
            for &lower in group[..own].iter().take(if group.len() == 4 { 1 } else { usize::MAX }) {
                let tiles = [lower as u16, tile as u16];
                self.variables.push(Variable {
                    tiles,
                    value: None,
                    seen: false,
                    level: 0,
                    reason: Reason::Chosen,
                });
            }
        }
    }

    pub fn partners(&self, tile: usize) -> impl Iterator<Item = (usize, Var)> + Clone {
        self.partners[self.ranges[tile].clone()]
            .iter()
            .map(|&(partner, var)| (partner.into(), var as Var))
    }

    pub fn len(&self) -> usize {
        self.variables.len()
    }

    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    pub fn value(&self, var: Var) -> Option<bool> {
        self.variables[var].value
    }

    /// How many choices it took to give it its value.
    fn level(&self, var: Var) -> usize {
        self.variables[var].level.into()
    }

    /// Makes a pair. Returns whether earlier choices had to be taken back.
    pub fn choose(&mut self, var: Var) -> Result<bool, Refuted> {
        self.levels.push(self.trail.len());
        self.assign(Literal::new(var, true), Reason::Chosen);
        let Some(conflict) = self.propagate() else { return Ok(false) };
        self.resolve(conflict)?;
        Ok(true)
    }

    /// Learns that one of `vars`, which are all false now, must be true.
    pub fn require_one_of(&mut self, vars: &[Var]) -> Result<(), Refuted> {
        let mut clause: Vec<_> = vars.iter().map(|&var| Literal::new(var, true)).collect();
        clause.sort_by_key(|literal| std::cmp::Reverse(self.level(literal.var())));
        self.go_back(self.level(clause.first().ok_or(Refuted)?.var()));
        // With only one literal of the latest level, it is itself the clause that will be learnt.
        if clause.get(1).is_some_and(|second| self.level(second.var()) == self.levels.len()) {
            self.add_clause(&clause);
        }
        self.resolve(clause)
    }

    fn holds(&self, literal: Literal) -> Option<bool> {
        self.value(literal.var()).map(|value| value == literal.is_positive())
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = &mut self.variables[literal.var()];
        variable.value = Some(literal.is_positive());
        variable.level = self.levels.len() as u16;
        variable.reason = reason;
        self.trail.push(literal);
        self.steps += 4;
    }

    fn add_clause(&mut self, clause: &[Literal]) -> u32 {
        let index = self.clauses.len() as u32;
        let start = self.literals.len() as u32;
        self.literals.extend(clause);
        self.clauses.push(start..self.literals.len() as u32);
        for literal in &clause[..2] {
            self.watches[literal.0 as usize].push(index);
        }
        index
    }

    fn span(&self, clause: u32) -> Range<usize> {
        let Range { start, end } = self.clauses[clause as usize];
        start as usize..end as usize
    }

    /// Takes back every choice, and keeps what has been learnt.
    pub fn restart(&mut self) {
        self.go_back(0);
    }

    /// The pairs that choices have ruled out, the latest first.
    pub fn ruled_out(&self) -> impl Iterator<Item = Var> {
        let chosen = &self.trail[self.levels.first().copied().unwrap_or(self.trail.len())..];
        chosen.iter().rev().filter(|literal| !literal.is_positive()).map(|literal| literal.var())
    }

    /// A tile of the pair.
    pub fn tile(&self, var: Var) -> usize {
        self.variables[var].tiles[0].into()
    }

    fn go_back(&mut self, level: usize) {
        if let Some(&start) = self.levels.get(level) {
            for literal in self.trail.drain(start..) {
                self.variables[literal.var()].value = None;
            }
            self.levels.truncate(level);
            self.propagated = start;
        }
    }

    /// Returns a clause that has become false, if there is one.
    fn propagate(&mut self) -> Option<Vec<Literal>> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let conflict =
                self.exclude_rivals(literal).or_else(|| self.visit_watchers(literal.negated()));
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    /// Rules out every other pair for the tiles of one that is made. Returns any conflict.
    fn exclude_rivals(&mut self, pair: Literal) -> Option<Vec<Literal>> {
        if !pair.is_positive() {
            return None;
        }
        for tile in self.variables[pair.var()].tiles {
            for index in self.ranges[usize::from(tile)].clone() {
                let rival = Literal::new(self.partners[index].1 as Var, false);
                match self.holds(rival) {
                    None => self.assign(rival, Reason::Rival(pair.var() as u32)),
                    Some(false) if rival.var() != pair.var() => {
                        return Some(vec![rival, pair.negated()]);
                    }
                    Some(_) => {}
                }
            }
        }
        None
    }

    /// Each clause that watched `falsified` finds another literal to watch, or else forces its other watched one. Returns a
    /// clause that can do neither.
    fn visit_watchers(&mut self, falsified: Literal) -> Option<Vec<Literal>> {
        let mut next = 0;
        while let Some(&clause) = self.watches[falsified.0 as usize].get(next) {
            let span = self.span(clause);
            self.steps += 4 + span.len() / 4;
            if self.literals[span.start] == falsified {
                self.literals.swap(span.start, span.start + 1);
            }
            let other = self.literals[span.start];
            if self.holds(other) != Some(true) {
                if let Some(spare) =
                    span.clone().skip(2).find(|&at| self.holds(self.literals[at]) != Some(false))
                {
                    self.literals.swap(span.start + 1, spare);
                    self.watches[self.literals[span.start + 1].0 as usize].push(clause);
                    self.watches[falsified.0 as usize].swap_remove(next);
                    continue;
                } else if self.holds(other) == Some(false) {
                    return Some(self.literals[span].to_vec());
                }
                self.assign(other, Reason::Clause(clause));
            }
            next += 1;
        }
        None
    }

    /// Learns from `conflict`, and from any that follow, until nothing is false.
    fn resolve(&mut self, conflict: Vec<Literal>) -> Result<(), Refuted> {
        let mut conflict = Some(conflict);
        while let Some(clause) = conflict {
            if self.levels.is_empty() {
                return Err(Refuted);
            }
            let learnt = self.analyse(clause);
            // Back to the earliest level at which the new clause forces its first literal.
            self.go_back(learnt.get(1).map_or(0, |second| self.level(second.var())));
            let reason = if learnt.len() > 1 {
                Reason::Clause(self.add_clause(&learnt))
            } else {
                Reason::Chosen
            };
            self.assign(learnt[0], reason);
            conflict = self.propagate();
        }
        if self.literals.len() > MOST_LITERALS {
            self.forget();
        }
        Ok(())
    }

    /// Walks back along the trail, putting each cause's own causes in its place, until only one of the latest level is `open`:
    /// the first unique implication point. That comes first in the clause, and the next latest second.
    fn analyse(&mut self, mut causes: Vec<Literal>) -> Vec<Literal> {
        let mut learnt = Vec::new();
        let mut open = 0;
        let mut at = self.trail.len();
        let turning_point = loop {
            for literal in causes.drain(..) {
                let variable = &mut self.variables[literal.var()];
                if variable.level > 0 && !std::mem::replace(&mut variable.seen, true) {
                    if usize::from(variable.level) == self.levels.len() {
                        open += 1
                    } else {
                        learnt.push(literal)
                    }
                }
            }
            at = (0..at)
                .rfind(|&at| self.variables[self.trail[at].var()].seen)
                .expect("a conflict has a cause");
            let literal = self.trail[at];
            self.variables[literal.var()].seen = false;
            open -= 1;
            match self.variables[literal.var()].reason {
                Reason::Rival(pair) if open > 0 => causes.push(Literal::new(pair as Var, false)),
                Reason::Clause(clause) if open > 0 => {
                    causes.extend(&self.literals[self.span(clause)][1..])
                }
                _ => break literal.negated(),
            }
        };
        for literal in &learnt {
            self.variables[literal.var()].seen = false;
        }
        learnt.sort_by_key(|literal| std::cmp::Reverse(self.level(literal.var())));
        learnt.insert(0, turning_point);
        learnt
    }

    /// Drops every learnt clause.
    fn forget(&mut self) {
        self.go_back(0);
        self.literals.truncate(self.clauses[self.given].start as usize);
        self.clauses.truncate(self.given);
        for clauses in &mut self.watches {
            clauses.retain(|&clause| (clause as usize) < self.given);
        }
    }
}
