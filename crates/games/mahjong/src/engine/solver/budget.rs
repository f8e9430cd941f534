//! How much more the solver may do. It counts work, never time, so every machine gives the same answers.

use itsutsu_kit::Stop;

/// The steps that a turn gets for each tile of its length, where tiles are not counted.
const STEPS_PER_TILE: u64 = 64;

pub(in crate::engine) struct Budget<'a> {
    /// They take much the same time on any layout: a few hundred million make a second.
    steps: u64,
    /// Dealing also counts the tiles taken, and a seed's deal depends on just how these run out.
    tiles: Option<u64>,
    stop: &'a Stop,
}

impl<'a> Budget<'a> {
    pub fn new(steps: u64, stop: &'a Stop) -> Self {
        Self { steps, tiles: None, stop }
    }

    /// Lets the next solve take only so many tiles.
    pub fn with_tiles(&mut self, tiles: u64) -> &mut Self {
        self.tiles = Some(tiles);
        self
    }

    pub fn left(&self) -> u64 {
        self.steps
    }

    pub fn has_more(&self) -> bool {
        self.steps > 0 && self.tiles != Some(0) && !self.stop.is_requested()
    }

    /// Lets `job` use up to `most` of the steps.
    pub fn lend<T>(&mut self, most: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.steps.saturating_sub(most);
        self.steps -= kept;
        let done = job(self);
        self.steps += kept;
        done
    }

    /// Gives one of two searches a turn of so many tiles. [`Budget::end_round`] pays for both.
    pub(super) fn turn<T>(&mut self, length: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let Some(tiles) = self.tiles else { return self.lend(length * STEPS_PER_TILE, job) };
        let done = job(self.with_tiles(tiles.min(length)));
        self.tiles = Some(tiles);
        done
    }

    /// Returns whether to go on.
    pub(super) fn end_round(&mut self, turn_length: u64) -> bool {
        self.tiles = self.tiles.map(|tiles| tiles.saturating_sub(2 * turn_length));
        self.has_more()
    }

    /// For so many tiles, each a step too. Returns whether to go on.
    pub(super) fn spend(&mut self, count: usize) -> bool {
        self.tiles = self.tiles.map(|tiles| tiles.saturating_sub(count as u64));
        self.spend_steps(count) && self.has_more()
    }

    /// For an inner loop, where asking whether to stop would cost too much.
    pub(super) fn spend_steps(&mut self, steps: usize) -> bool {
        self.steps = self.steps.saturating_sub(steps as u64);
        self.steps > 0
    }
}
