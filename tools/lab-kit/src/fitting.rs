//! Gradient descent.

use itsutsu_kit::Rng;

/// Weights and the state of Adam with decoupled decay (Loshchilov and Hutter).
pub struct Adam {
    pub weights: Vec<f32>,
    /// Summed over a batch. A step clears them.
    pub gradients: Vec<f32>,
    moments: Vec<f32>,
    spreads: Vec<f32>,
    decay: f32,
}

impl Adam {
    pub fn new(weights: Vec<f32>, decay: f32) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self { weights, gradients: zeros.clone(), moments: zeros.clone(), spreads: zeros, decay }
    }

    pub fn step(&mut self, rate: f32) {
        let states = self.moments.iter_mut().zip(&mut self.spreads);
        for ((weight, gradient), (moment, spread)) in
            self.weights.iter_mut().zip(&mut self.gradients).zip(states)
        {
            let direction = adam_direction(std::mem::take(gradient), moment, spread);
            *weight -= rate * (direction + self.decay * *weight);
        }
    }
}

/// Updates the running means of a weight's gradient and of its square, and returns the step that they suggest.
#[inline(always)]
pub(crate) fn adam_direction(gradient: f32, moment: &mut f32, spread: &mut f32) -> f32 {
    // Without this floor the moments of an unused weight sink into slow denormal numbers.
    const TINY: f32 = 1e-15;
    // It keeps a weight that is seldom seen from taking whole steps on noise.
    const DAMPING: f32 = 0.05;
    let gradient = gradient + TINY;
    *moment += 0.1 * (gradient - *moment);
    *spread += 0.01 * (gradient * gradient - *spread);
    *moment / (spread.sqrt() + DAMPING)
}

/// Not by the system's `exp`, whose last bit may differ between machines.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// Evenly from -1 to 1.
pub fn noise(rng: &mut Rng) -> f32 {
    rng.below(2001) as f32 / 1000.0 - 1.0
}
