//! From random weights, rounds of self-play and fitting. The result depends on the seed alone, not on the
//! number of threads.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Instant;

use itsutsu_gomoku::training::{Network, self_play};
use itsutsu_kit::Rng;
use rayon::prelude::*;

use crate::fit::Model;

/// How many rounds, the games in each, the nodes for a move, and how many of the latest rounds are
/// fitted to.
const STAGES: [(u32, u64, u64, usize); 4] =
    [(4, 1000, 200, 2), (6, 2000, 300, 3), (8, 3000, 500, 5), (6, 3000, 1000, 8)];
const RATES: [f32; 2] = [0.004, 0.0002];

/// Writes the weights to `out` after every round.
pub fn train(seed: u64, out: &Path) -> std::io::Result<()> {
    let (mut rng, began) = (Rng::new(seed), Instant::now());
    let (mut model, mut kept) = (Model::new(&mut rng), VecDeque::new());
    for (_, games, nodes, keep) in
        STAGES.into_iter().flat_map(|stage| (0..stage.0).map(move |_| stage))
    {
        let (network, round_seed) =
            (Network::unpack(&model.packed()).expect("the sizes agree"), rng.next_u64());
        let play = |game| self_play(&network, nodes, &mut Rng::numbered(round_seed, game));
        kept.push_front((0..games).into_par_iter().flat_map_iter(play).collect::<Vec<_>>());
        kept.truncate(keep);
        let (mut samples, played) =
            (kept.iter().flatten().collect::<Vec<_>>(), began.elapsed().as_secs_f64());
        rng.shuffle(&mut samples);
        let [value, policy] = model.fit(&samples, RATES);
        std::fs::write(out, model.packed())?;
        println!(
            "{played:5.0} s: {} positions at {nodes} nodes; value loss {value:.4}, policy loss {policy:.3}",
            kept[0].len()
        );
    }
    Ok(())
}
