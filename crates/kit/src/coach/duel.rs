//! Reviews and hints for any two-player game.
//!
//! A move is weighed by searching the position after it, and the best move by the same search of the
//! position after that. A first pass runs from the end of the game, so that the hash table knows how each
//! line came out. The rest of the budget goes to the moves that look worst.

use super::{Judgement, Reason, Report};
use crate::thinker::{Limits, Line, Score, Thinker};
use crate::{Action, Advice, Engine, Record, Side, Stop, Verdict, say};

const HASH_BYTES: usize = 32 << 20;
/// The first pass's share of the budget, in percent.
const FIRST_PASS: u64 = 35;
/// For each later round, how many moves it looks at again, and its share.
const ROUNDS: [(u64, u64); 2] = [(7, 30), (3, 35)];
/// A game of more moves than this gets a larger budget, or each search would be blind.
const USUAL_MOVES: u64 = 80;

pub trait Duel: Engine<View = Self> {
    /// What the searches of a whole review may cost, exact solves apart.
    const REVIEW_NODES: u64;
    /// The log-odds of winning for each unit of an estimate, fitted by `coach-lab curve`.
    const STEEPNESS: f32;

    /// Whether it is near enough to the end to be searched without a limit.
    fn is_solvable(&self) -> bool {
        false
    }

    /// False while an opening rule asks for something other than the best move.
    fn is_ordinary_play(&self) -> bool {
        true
    }

    /// In a game that is won by a margin: that of the side whose turn it would be, were this the end.
    fn margin(&self) -> Option<i32> {
        None
    }

    /// What is wrong with the first move of `played` that is not wrong with that of `best`.
    fn flaw(&self, played: &Line<Self::Move>, best: &Line<Self::Move>) -> Option<Reason>;

    /// What a move achieves at once.
    fn merit(&self, mv: &Self::Move) -> Option<Reason>;

    /// The index of the place where a move ends.
    fn place(&self, mv: &Self::Move) -> Option<usize>;
}

/// In percent. A proven result is all or nothing, and a draw is half.
pub fn chance<G: Duel>(score: Score) -> f32 {
    match score {
        Score::Estimate(value) => (100.0 / (1.0 + (-G::STEEPNESS * value).exp())).clamp(1.0, 99.0),
        Score::Exact(margin) => 50.0 + 50.0 * margin.signum() as f32,
        Score::Win(_) => 100.0,
        Score::Loss(_) => 0.0,
    }
}

fn is_proven(score: Score) -> bool {
    !matches!(score, Score::Estimate(_))
}

/// `mv`, then the opponent's best `reply`.
fn joined<M: Clone>(mv: &M, reply: &Line<M>) -> Line<M> {
    let score = match reply.score {
        Score::Estimate(value) => Score::Estimate(-value),
        Score::Exact(margin) => Score::Exact(-margin),
        Score::Win(plies) => Score::Loss(plies + 1),
        Score::Loss(plies) => Score::Win(plies + 1),
    };
    Line { moves: [mv].into_iter().chain(&reply.moves).cloned().collect(), score }
}

/// Each method gives `None` once it has been stopped.
struct Judge<'a, G: Duel> {
    thinker: Box<dyn Thinker<G>>,
    stop: &'a Stop,
    spent: u64,
}

impl<'a, G: Duel> Judge<'a, G> {
    fn new(stop: &'a Stop) -> Option<Self> {
        Some(Self { thinker: G::thinker(HASH_BYTES)?, stop, spent: 0 })
    }

    fn search(&mut self, game: &G, nodes: u64) -> Option<Line<G::Move>> {
        let limits = if game.is_solvable() { Limits::NONE } else { Limits::NONE.nodes(nodes) };
        let analysis = self.thinker.search(game, limits, self.stop, &mut |_| {});
        self.spent += analysis.nodes;
        analysis.lines.into_iter().next().filter(|_| !self.stop.is_requested())
    }

    fn weigh(&mut self, game: &G, mv: &G::Move, nodes: u64) -> Option<Line<G::Move>> {
        let after = game.after(mv.clone())?;
        let Some(outcome) = after.status().outcome() else {
            return Some(joined(mv, &self.search(&after, nodes)?));
        };
        let score = match (after.margin(), outcome.verdict) {
            (Some(margin), _) => Score::Exact(-margin),
            (_, Verdict::Win(seat)) if Some(seat) == game.status().seat() => Score::Win(1),
            (_, Verdict::Win(_)) => Score::Loss(1),
            _ => Score::Exact(0),
        };
        Some(Line { moves: vec![mv.clone()], score })
    }

    /// `root` is the search of the position, and `played` that of the move.
    fn compare(
        &mut self,
        turn: &Turn<G>,
        root: &Line<G::Move>,
        played: Line<G::Move>,
        nodes: u64,
    ) -> Option<Judgement<G::Move>> {
        let best = match &root.moves[0] {
            mv if *mv == turn.mv => played.clone(),
            _ if is_proven(root.score) => root.clone(),
            mv => self.weigh(&turn.game, mv, nodes)?,
        };
        Some(judgement(turn, played, best, is_proven(root.score)))
    }
}

struct Turn<G: Duel> {
    step: usize,
    game: G,
    side: Side,
    mv: G::Move,
    is_forced: bool,
    /// The mover's chance before the move and after it, as last searched.
    chances: [f32; 2],
    is_settled: bool,
}

fn judgement<G: Duel>(
    turn: &Turn<G>,
    mut played: Line<G::Move>,
    mut best: Line<G::Move>,
    is_best_proven: bool,
) -> Judgement<G::Move> {
    let is_solved = is_proven(played.score) && is_proven(best.score);
    // A known margin beside a guessed one goes on the same curve, or a disc would look like the game.
    for line in [&mut played, &mut best].into_iter().filter(|_| !is_solved) {
        if let Score::Exact(margin) = line.score {
            line.score = Score::Estimate(margin as f32);
        }
    }
    if played.score.value() >= best.score.value() {
        best = played.clone();
    }
    let chances = [&played, &best].map(|line| chance::<G>(line.score));
    let mut judgement = Judgement::new(turn.step, turn.mv.clone(), best.moves[0].clone(), chances);
    judgement.side = Some(turn.side);
    judgement.proven = is_solved && (is_best_proven || matches!(best.score, Score::Win(_)));
    judgement.lost_margin = turn.game.margin().map(|_| best.score.value() - played.score.value());
    if judgement.grade.is_error() {
        judgement.reason = explain(&turn.game, &played, &best);
    }
    judgement
}

/// The winner's moves in a line that starts with one.
fn winning_places<G: Duel>(game: &G, moves: &[G::Move]) -> Vec<usize> {
    moves.iter().step_by(2).filter_map(|mv| game.place(mv)).collect()
}

fn forced_win<G: Duel>(game: &G, line: &Line<G::Move>) -> Option<Reason> {
    let Score::Win(plies @ 2..) = line.score else { return None };
    let says = say!("why-forces-win", moves = plies.div_ceil(2));
    Some(Reason::new(says, winning_places(game, &line.moves).into_iter().skip(1)))
}

fn explain<G: Duel>(game: &G, played: &Line<G::Move>, best: &Line<G::Move>) -> Option<Reason> {
    let allows_win = || {
        let Score::Loss(plies @ 2..) = played.score else { return None };
        let says = say!("why-allows-win", moves = plies / 2);
        Some(Reason::new(says, winning_places(game, &played.moves[1..])))
    };
    let missed_merit = || {
        let own = game.merit(&played.moves[0]).map(|merit| merit.says.id);
        game.merit(&best.moves[0]).filter(|merit| Some(&merit.says.id) != own.as_ref())
    };
    game.flaw(played, best)
        .or_else(|| forced_win(game, best))
        .or_else(allows_win)
        .or_else(missed_merit)
}

fn turns<G: Duel>(record: &Record<G>) -> Vec<Turn<G>> {
    let mut game = record.opening().clone();
    let turn = |(step, taken): (usize, &crate::Step<G::Move>)| {
        let (mv, before) = (taken.action.as_move()?.clone(), game.clone());
        game.play(mv.clone()).ok()?;
        let (side, is_forced) = (before.side_to_play()?, matches!(taken.action, Action::Pass(_)));
        let is_settled = is_forced || !before.is_ordinary_play();
        Some(Turn { step, game: before, side, mv, is_forced, chances: [50.0; 2], is_settled })
    };
    record.steps().iter().enumerate().map_while(turn).collect()
}

/// Of the turns not yet `seen`, the one that looks worst once what came of it is known.
fn most_suspect<G: Duel>(turns: &[Turn<G>], seen: &[usize]) -> Option<usize> {
    let (mut opponents, mut worst) = (0.0_f32, None);
    for (index, turn) in turns.iter().enumerate().rev() {
        let after = turn.chances[1].min(100.0 - opponents);
        let suspicion = turn.chances[0] - after;
        opponents = if turn.is_forced { after } else { turn.chances[0].max(after) };
        let is_open = !turn.is_settled && !seen.contains(&index);
        if is_open && worst.is_none_or(|(most, _)| suspicion > most) {
            worst = Some((suspicion, index));
        }
    }
    worst.map(|(_, index)| index)
}

/// Judges every move of `record` with `effort` times the usual budget. Returns the nodes that it took.
pub fn review<G: Duel>(
    record: &Record<G>,
    effort: u64,
    stop: &Stop,
    report: Report<G::Move>,
) -> u64 {
    let Some(mut judge) = Judge::new(stop) else { return 0 };
    let mut turns = turns(record);
    let count = turns.len().max(1) as u64;
    let percent = effort * G::REVIEW_NODES / 100;
    let mut conclude = |turn: &mut Turn<G>, root: &Line<G::Move>, judgement: Judgement<G::Move>| {
        let [after, best] = judgement.chances;
        turn.chances = [best.max(chance::<G>(root.score)), after];
        turn.is_settled |= judgement.proven;
        match turn.game.is_ordinary_play() {
            _ if turn.is_forced => {}
            true => report(judgement),
            false => report(Judgement {
                side: Some(turn.side),
                ..Judgement::unknown(turn.step, turn.mv.clone())
            }),
        }
    };
    let mut work = || {
        let (nodes, mut reply) = (FIRST_PASS * percent / (2 * count.min(USUAL_MOVES)), None);
        for turn in turns.iter_mut().rev() {
            let played = match reply.take() {
                Some(reply) => joined(&turn.mv, &reply),
                None => judge.weigh(&turn.game, &turn.mv, nodes)?,
            };
            let root = judge.search(&turn.game, nodes)?;
            let judgement = judge.compare(turn, &root, played, nodes)?;
            conclude(turn, &root, judgement);
            reply = Some(root);
        }
        for (moves, share) in ROUNDS {
            let (deeper, mut seen) = (nodes.max(share * percent / (3 * moves)), Vec::new());
            for _ in 0..moves {
                let index = most_suspect(&turns, &seen)?;
                let turn = &mut turns[index];
                let played = judge.weigh(&turn.game, &turn.mv, deeper)?;
                let root = judge.search(&turn.game, deeper)?;
                let judgement = judge.compare(turn, &root, played, deeper)?;
                conclude(turn, &root, judgement);
                seen.push(index);
            }
        }
        Some(())
    };
    work();
    judge.spent
}

/// The best move, with the reason that a review would give for it.
pub fn hint<G: Duel>(game: &G, stop: &Stop) -> Option<Advice<G::Move>> {
    if !game.is_ordinary_play() {
        let choice = G::opening_choice(game, &mut crate::Rng::new(0), stop)?;
        return Some(Advice::new(say!("hint-opening-rule"), vec![choice]));
    }
    let best = Judge::new(stop)?.search(game, G::REVIEW_NODES / 2)?;
    let verdict = match best.score {
        Score::Exact(0) => say!("hint-draws"),
        Score::Exact(margin @ 1..) => say!("hint-wins-by", margin = margin.unsigned_abs()),
        Score::Exact(margin) => say!("hint-loses-by", margin = margin.unsigned_abs()),
        Score::Win(_) => say!("hint-wins"),
        Score::Loss(_) => say!("hint-resists"),
        score => say!("hint-estimate", chance = chance::<G>(score).round() as u32),
    };
    let reason = match forced_win(game, &best).or_else(|| game.merit(&best.moves[0])) {
        Some(Reason { says, evidence }) => {
            Reason { says: say!("sentences", first = says, second = verdict), evidence }
        }
        None => Reason::new(verdict, []),
    };
    Some(reason.recommending(vec![best.moves[0].clone()]))
}
