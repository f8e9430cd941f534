//! `bench`: a fixed workload for each game. Its signature is the same on every machine, and changes
//! only when the engine's decisions do.

use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_kit::thinker::Limits;
use itsutsu_kit::{Fault, Formats, Options, Record, Rng, Stop, facts, say};

use crate::output::Output;
use crate::progress::timed;
use crate::unknown_game;

const HASH_BYTES: usize = 16 << 20;
const PLIES: usize = 40;
const DEALS: u64 = 1000;

pub fn bench(game: Option<&str>, output: &mut Output) -> Result<(), Fault> {
    game.as_ref()
        .map_or(NAMES, std::slice::from_ref)
        .iter()
        .try_for_each(|name| visit(name, Bench(output)).unwrap_or_else(|| Err(unknown_game(name))))
}

struct Bench<'a>(&'a mut Output);

impl Visitor for Bench<'_> {
    type Output = Result<(), Fault>;

    fn visit<G: Formats>(self) -> Self::Output {
        let (done, seconds) =
            timed(|| if G::SOLITAIRE { play_deals::<G>() } else { play_itself::<G>() });
        let (nodes, signature) = done?;
        let speed = (nodes as f64 / seconds).round();
        let facts = facts! { "game": G::NAME, "signature": signature, "nodes": nodes, "seconds": seconds, "speed": speed };
        self.0.result(facts, |words, _| {
            words.say(&say!(
                "bench-result",
                game = G::NAME,
                signature = signature.to_string(),
                seconds = format!("{seconds:.2}"),
                speed = speed.to_string(),
                unit = if G::SOLITAIRE { say!("bench-deals") } else { say!("bench-nodes") },
            ))
        });
        Ok(())
    }
}

/// The nodes of a game's first moves, which are the signature too.
fn play_itself<G: Formats>() -> Result<(u64, u64), Fault> {
    let (rules, mut rng, mut nodes) = (G::parse_rules(&Options::default())?, Rng::new(0), 0);
    let mut game = Record::<G>::from_balanced_opening(rules, &mut rng)?.game().clone();
    let mut thinker = G::thinker(HASH_BYTES);
    for _ in 0..PLIES {
        let Some(thinker) = thinker.as_mut() else { break };
        let analysis = thinker.search(
            game.view(),
            Limits::NONE.depth(G::BENCH_DEPTH),
            &Stop::default(),
            &mut |_| {},
        );
        nodes += analysis.nodes;
        analysis.best_move().map(|mv| game.play(mv)).transpose()?;
    }
    Ok((nodes, nodes))
}

/// The number of deals, and a digest of which were won.
fn play_deals<G: Formats>() -> Result<(u64, u64), Fault> {
    let mut play = G::autoplayer(&Options::from_words(G::AUTOPLAY_DEFAULTS))?;
    let digest = (0..DEALS).try_fold(0, |digest, deal| {
        play(&mut Rng::numbered(0, deal)).map(|won| (digest * 3 + u64::from(won)) % 1_000_000_007)
    });
    Ok((DEALS, digest?))
}
