//! Games between the levels, which stand in for people's.

use std::time::Duration;

use itsutsu_kit::{Engine, Options, Record, Rng, Stop};

pub fn usual_rules<G: Engine>() -> G::Rules {
    G::parse_rules(&Options::default()).expect("the default rules are valid")
}

/// From a balanced opening to the end. `levels` are the seats', counted from 1.
pub fn play<G: Engine>(levels: [usize; 2], rng: &mut Rng) -> Record<G> {
    let mut record = Record::from_balanced_opening(usual_rules::<G>(), rng).expect("it is legal");
    while let Some(seat) = record.status().seat() {
        let (game, level): (&G, _) = (record.game(), G::LEVELS[levels[seat as usize] - 1]);
        let mv = G::think(game.view(), level, rng, &Stop::default()).expect("the game goes on");
        record.play(mv, Duration::ZERO).expect("the engine plays legally");
    }
    record
}

/// Between two of the middle levels, at most one apart.
pub fn sample<G: Engine>(seed: u64, number: u64) -> Record<G> {
    let (mut rng, count) = (Rng::numbered(seed, number), G::LEVELS.len());
    let lower = 2 + rng.below(count - 4);
    play([(); 2].map(|()| lower + rng.below(2)), &mut rng)
}
