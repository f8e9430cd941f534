//! What the window asks of a game's engine. A position travels as its record, at the cursor.

use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use itsutsu_kit::coach::Judgement;
use itsutsu_kit::thinker::{Analysis, Limits, Score, Thinker};
use itsutsu_kit::wire::Text;
use itsutsu_kit::{
    Advice, Answer, Fault, Formats, Job, Options, Outlook, Record, Rng, Solver, Stop,
};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::Work;

const ANALYSIS_HASH_BYTES: usize = 32 << 20;

/// The computer's move, or a deal.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Think<G: Solver> {
    pub job: Job<G>,
    /// For a move at full strength.
    pub time: Duration,
}

impl<G: Solver> Work for Think<G> {
    type Report = Answer<G>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        let began = Instant::now();
        let limit = self.job.time_limit(self.time);
        let stop = stop.or_when(move || limit.is_some_and(|limit| began.elapsed() >= limit));
        report(self.job.run_until(&stop).taking(began.elapsed()));
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Advise<G: Solver> {
    Hint(Record<G>),
    Hindsight(Record<G>),
}

/// With the best play that starts with its move, in a two-player game.
pub type Advised<M> = (Advice<M>, Vec<Text<M>>);

impl<G: Solver> Work for Advise<G> {
    type Report = Option<Advised<G::Move>>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(match self {
            Self::Hint(record) => G::hint_with_line(record.rules(), record.game().view(), stop)
                .map(|(advice, line)| (advice, line.into_iter().map(Text).collect())),
            Self::Hindsight(record) => {
                G::hindsight(&record, stop).map(|advice| (advice, Vec::new()))
            }
        });
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct LookAhead<G: Solver>(pub Record<G>);

impl<G: Solver> Work for LookAhead<G> {
    type Report = Option<Outlook>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(G::outlook(self.0.game().view(), stop));
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shuffle<G: Solver> {
    pub record: Record<G>,
    pub seed: u64,
}

impl<G: Solver> Work for Shuffle<G> {
    type Report = Result<Text<G::Move>, Fault>;

    fn run(self, _: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(G::shuffle(self.record.game().view(), &mut Rng::new(self.seed)).map(Text));
    }
}

/// A new game with a balanced opening.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DrawOpening<G: Solver> {
    pub rules_of: Record<G>,
    pub seed: u64,
}

impl<G: Solver> Work for DrawOpening<G> {
    type Report = Result<Record<G>, Fault>;

    fn run(self, _: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(Record::from_balanced_opening(
            self.rules_of.rules().clone(),
            &mut Rng::new(self.seed),
        ));
    }
}

/// A new game under the given rules.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deal<G> {
    rules: Options,
    seed: u64,
    game: PhantomData<fn() -> G>,
}

impl<G: Solver> Deal<G> {
    pub fn new(rules: &G::Rules, seed: u64) -> Self {
        Self { rules: G::write_rules(rules), seed, game: PhantomData }
    }

    pub fn make(self) -> Result<Record<G>, Fault> {
        let rules = G::parse_rules(&self.rules)?;
        let start = G::deal(&rules, &mut Rng::new(self.seed))?;
        Record::new(rules, start)
    }
}

impl<G: Solver> Work for Deal<G> {
    type Report = Result<Record<G>, Fault>;

    fn run(self, _: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(self.make());
    }
}

/// Reports a race's start, as text.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DealRace<G>(pub Deal<G>);

impl<G: Solver> Work for DealRace<G> {
    type Report = Result<String, Fault>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        let Self(Deal { rules, seed, .. }) = self;
        let start = G::parse_rules(&rules)
            .and_then(|rules| G::common_start(&rules, &mut Rng::new(seed), stop));
        report(start.map(|start| start.to_string()));
    }
}

pub type SharedThinker<G> = Arc<Mutex<Option<Box<dyn Thinker<G>>>>>;

/// Reports after each iteration.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Analyse<G: Solver> {
    pub record: Record<G>,
    /// How many moves must have a line and a score.
    pub least_lines: usize,
    /// Kept from one position to the next for what its table has learnt, where memory is shared.
    #[serde(skip)]
    pub thinker: SharedThinker<G>,
}

impl<G: Solver> Work for Analyse<G> {
    type Report = Analysis<G::Move>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        let mut thinker = self.thinker.lock().unwrap_or_else(PoisonError::into_inner);
        *thinker = thinker.take().or_else(|| G::thinker(ANALYSIS_HASH_BYTES));
        let Some((thinker, limits)) = thinker.as_mut().zip(G::ANALYSIS) else { return };
        let limits = limits.lines(limits.lines.max(self.least_lines));
        let limits =
            limits.threads(std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
        let last = thinker
            .search(self.record.game().view(), limits, stop, &mut |news| report(news.clone()));
        report(last);
    }
}

/// A score for each of some moves, and for the engine's own few. Each report has one move's line.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Weigh<G: Formats>(pub Record<G>, pub Vec<Text<G::Move>>);

impl<G: Formats> Work for Weigh<G> {
    type Report = (Text<G::Move>, Score);

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        const OWN_MOVES: usize = 5;
        const LIMITS: Limits = Limits::NONE.nodes(200_000);

        let Self(record, wanted) = self;
        let Some(mut thinker) = G::thinker(4 << 20) else { return };
        let mut search =
            |game: &G, limits| thinker.search(game.view(), limits, stop, &mut |_| {}).lines;
        let game = record.game();
        let mut moves: Vec<_> = wanted.into_iter().map(|Text(mv)| mv).collect();
        let shape = |mv: &G::Move| game.after(mv.clone()).map(|after| G::shape(after.view()));
        for mv in search(game, LIMITS.lines(OWN_MOVES))
            .into_iter()
            .filter_map(|line| line.moves.into_iter().next())
        {
            if moves.iter().all(|known| shape(known) != shape(&mv)) {
                moves.push(mv);
            }
        }
        for mv in moves.into_iter().take_while(|_| !stop.is_requested()) {
            let Some(after) = game.after(mv.clone()) else { continue };
            let Some(reply) = search(&after, LIMITS).pop() else { continue };
            let is_own = after.side_to_play() == game.side_to_play();
            report((Text(mv), if is_own { reply.score } else { reply.score.for_the_last_mover() }));
        }
    }
}

/// A review, a move at a time.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Judge<G: Solver>(pub Record<G>);

impl<G: Solver> Work for Judge<G> {
    type Report = Judgement<G::Move>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        G::review(&self.0, 1, stop, report);
    }
}
