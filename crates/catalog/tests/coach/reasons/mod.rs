//! Reasons, given for pairs of lines from played positions, and read back from the rules.

mod gomoku;
mod hasami;
mod othello;

use std::collections::BTreeSet;

use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_kit::coach::duel::Duel;
use itsutsu_kit::coach::forced_wins::Prover;
use itsutsu_kit::conformance::record;
use itsutsu_kit::thinker::{Limits, Line, Score, Thinker};
use itsutsu_kit::{Formats, Game, Message, Named, Options, Record, Rng, Side, Stop};
use itsutsu_words::{Language, Words};

use crate::{after, argument, review, sparring};

/// A line, and the position after each number of its moves.
struct Course<G: Game> {
    moves: Vec<G::Move>,
    games: Vec<G>,
}

impl<G: Game> Course<G> {
    fn new(start: &G, moves: &[G::Move]) -> Self {
        let mut games = vec![start.clone()];
        for mv in moves {
            games.push(after(&games[games.len() - 1], mv));
        }
        Self { moves: moves.to_vec(), games }
    }

    /// Plies count from 1.
    fn name(&self, ply: usize) -> String {
        self.moves[ply - 1].to_string()
    }

    fn ply_of(&self, name: &str) -> Option<usize> {
        (1..=self.moves.len()).find(|&ply| self.name(ply) == name)
    }

    fn by(&self, plies: usize) -> &G {
        &self.games[plies.min(self.moves.len())]
    }
}

/// A sentence, and the two lines that it is about.
struct Claim<'a, G: Game> {
    motif: &'a str,
    says: &'a Message,
    start: &'a G,
    me: Side,
    played: &'a Course<G>,
    best: &'a Course<G>,
}

impl<G: Game> Claim<'_, G> {
    fn text(&self, name: &str) -> String {
        argument(self.says, name)
    }

    fn number(&self, name: &str) -> usize {
        self.text(name).parse().unwrap()
    }

    /// Whether `count` and `other` are what `measure` finds in the played line, and in the best.
    fn compares(&self, measure: impl Fn(&Course<G>) -> usize) -> bool {
        [self.played, self.best].map(measure) == ["count", "other"].map(|name| self.number(name))
    }

    /// Whether its four counts are what `measure` finds for each side, after its `ply` of each line.
    fn counts(&self, measure: impl Fn(&G, Side) -> usize) -> bool {
        let of = |course: &Course<G>| {
            [self.me, !self.me].map(|side| measure(&course.games[self.number("ply")], side))
        };
        [of(self.played), of(self.best)].concat()
            == ["own", "theirs", "other", "others"].map(|name| self.number(name))
    }
}

/// `mv`, and a quick search's best play after it.
fn line<G: Duel>(thinker: &mut dyn Thinker<G>, game: &G, mv: &G::Move) -> Line<G::Move> {
    let mut line = Line { moves: vec![mv.clone()], score: Score::Win(1) };
    let mut end = after(game, mv);
    while end.status().seat().is_some() && (line.moves.len() < 10 || end.is_solvable()) {
        let found = thinker
            .search(&end, Limits::NONE.nodes(400), &Stop::default(), &mut |_| {})
            .lines
            .remove(0);
        if line.moves.len() == 1 {
            line.score = match found.score {
                Score::Win(plies) => Score::Loss(plies + 1),
                Score::Loss(plies) => Score::Win(plies + 1),
                score => Score::Estimate(-score.value()),
            };
        }
        end = found.moves.iter().fold(end, |game, mv| after(&game, mv));
        line.moves.extend(found.moves);
    }
    line
}

/// Returns the motifs that came up. Each sentence must also read whole in both languages.
fn check<G: Duel + Formats>(
    options: &str,
    games: u64,
    is_true: impl Fn(&Claim<G>) -> bool,
) -> BTreeSet<String> {
    let (mut rng, mut seen) = (Rng::new(1), BTreeSet::new());
    let mut thinker = G::thinker(1 << 16).unwrap();
    let languages = Vec::from_iter(Language::ALL.iter().map(|&language| Words::new(language)));
    for seed in 0..games {
        let mut record = sparring::<G>(options, 2 + seed as usize % 3, seed);
        for step in 0..record.steps().len().min(60) {
            record.go_to(step);
            let start = record.game();
            let recorded = record.steps()[step].action.as_move().unwrap();
            let sound = G::think(start, G::LEVELS[3], &mut rng, &Stop::default()).unwrap();
            let other =
                if sound == *recorded { rng.pick(&start.legal_moves()).unwrap() } else { sound };
            let mut lines = [recorded, &other].map(|mv| line(thinker.as_mut(), start, mv));
            lines.sort_by(|a, b| a.score.value().total_cmp(&b.score.value()));
            let flaws =
                if other == *recorded { Vec::new() } else { start.flaws(&lines[0], &lines[1]) };
            let [played, best] = lines.each_ref().map(|line| Course::new(start, &line.moves));
            for reason in
                flaws.into_iter().map(|flaw| flaw.reason).chain(start.merit(&best.moves[0]))
            {
                let motif = reason.motif();
                let me = start.side_to_play().unwrap();
                let claim =
                    Claim { motif, says: &reason.says, start, me, played: &played, best: &best };
                assert!(is_true(&claim), "{}\n{lines:?}\n{reason:?}", G::diagram(start));
                assert!(
                    languages.iter().all(|words| !words.say(&reason.says).contains('{')),
                    "{reason:?}"
                );
                seen.insert(motif.to_owned());
            }
        }
    }
    seen
}

/// The same stones, with `side` to move.
fn turned<G: Game>(options: &Options, position: String, side: Side) -> Option<G> {
    let text = format!("{}{}", &position[..position.len() - 1], ["b", "w"][side as usize]);
    G::new(&G::parse_rules(options).unwrap(), &text.parse().unwrap()).ok()
}

/// The search finds these wins. The exhaustive prover, which shares none of its shortcuts, confirms them. A line
/// may not have the very longest defence, so it is given a move more.
fn check_forced_wins<G: Prover + Formats>(records: impl Iterator<Item = Record<G>>) {
    let mut confirmed = 0;
    for mut record in records {
        for judgement in review(&record).moves() {
            let Some(says) = judgement.reason.as_ref().map(|reason| &reason.says) else { continue };
            record.go_to(judgement.step);
            let (mv, is_allowed, moves) = match judgement.chances {
                [_, 100.0] if says.id.contains("misses") => {
                    (&judgement.best, false, judgement.best_line.len() / 2)
                }
                [0.0, _] => (&judgement.played, true, judgement.refutation.len().div_ceil(2)),
                _ => continue,
            };
            let moves = moves as u32;
            if (1..=3).contains(&moves) {
                let is_won =
                    after(record.game(), mv).is_won_within(is_allowed, moves + 1, &Stop::default());
                assert_eq!(is_won, Some(true), "{judgement:?}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed >= 1, "none was named in {}", G::NAME);
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_forced_win_is_named_only_where_there_is_one() {
    check_forced_wins([record::<Gomoku>("", "h8h9i8i9g8a1a15f8")].into_iter());
    check_forced_wins((0..2).map(|seed| sparring::<Hasami>("", 3, seed)));
}
