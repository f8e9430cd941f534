//! Seeded random numbers that are the same on every platform, 32-bit ones included.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One of many independent generators from one seed, so that threads can share out numbered work.
    pub fn numbered(seed: u64, number: u64) -> Self {
        let mut rng = Self::new(seed);
        rng.0.set_stream(number);
        rng
    }

    /// A seed that differs from run to run.
    pub fn fresh_seed() -> u64 {
        #[cfg(target_family = "wasm")]
        return getrandom::u64().expect("every browser has a source of random numbers");
        #[cfg(not(target_family = "wasm"))]
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
    }

    /// For a stored game. It is never seeded, so that neither two running copies nor two games from one seed
    /// share one; 63 bits, to suit SQLite.
    pub fn fresh_id() -> u64 {
        Self::fresh_seed() >> 1
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// An independent generator, to hand to a job.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    /// A number in `0..bound`. The bias is under `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, items.len());
    }

    /// Moves `count` items, chosen evenly, to the front and returns them.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_is_about_as_likely() {
        let mut rng = Rng::new(1);
        let mut counts = std::collections::HashMap::new();
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
