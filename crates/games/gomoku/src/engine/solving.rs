//! `solve`: a search until a win or a loss is proven.
//!
//! How soon a proof is found is partly luck, and another thread's entries in the hash table can make it a hundred
//! times later. So one thread searches just as it would alone, and races the rest, who share a table of their own.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use itsutsu_kit::Stop;
use itsutsu_kit::team::with_helpers;
use itsutsu_kit::thinker::{Analysis, Limits, Thinker};

use super::Searcher;
use super::network::BUILT_IN;
use super::selectivity::Selectivity;
use crate::{Gomoku, Move};

const HASH_BYTES: usize = 32 << 20;
const RACERS: NonZeroUsize = NonZeroUsize::new(2).unwrap();

pub(crate) fn prove(game: &Gomoku, threads: NonZeroUsize, stop: &Stop) -> Analysis<Move> {
    let callers_stop = stop.clone();
    let race_is_over = Stop::default().or_when(move || callers_stop.is_requested());
    let first_to_finish = OnceLock::new();
    let race = |selectivity, threads| {
        let mut searcher = Searcher { selectivity, ..Searcher::new(&BUILT_IN, HASH_BYTES) };
        let analysis =
            searcher.search(game, Limits::NONE.threads(threads), &race_is_over, &mut |_| {});
        let nodes = analysis.nodes;
        first_to_finish.set(analysis).ok();
        race_is_over.request();
        nodes
    };
    let alone = || race(Selectivity::PLAY, NonZeroUsize::MIN);
    let the_rest =
        |_| NonZeroUsize::new(threads.get() - 1).map_or(0, |rest| race(Selectivity::BROAD, rest));
    let (own_nodes, their_nodes) =
        with_helpers(threads.min(RACERS), the_rest, alone, || race_is_over.request());
    let analysis = first_to_finish.into_inner().expect("this thread has finished");
    Analysis { nodes: own_nodes + their_nodes, ..analysis }
}
