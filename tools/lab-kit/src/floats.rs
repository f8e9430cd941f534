//! Short vectors that the compiler turns into vector code. Sums have a fixed order, so that training gives the same
//! weights on every machine.

use std::ops::{Add, AddAssign, Mul};

/// `N` is a multiple of eight.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Floats<const N: usize>(pub [f32; N]);

impl<const N: usize> Floats<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        for lane in 0..N {
            self.0[lane] = change(self.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let mut parts = [0.0; 8];
        for chunk in self.0.as_chunks::<8>().0 {
            for lane in 0..8 {
                parts[lane] += chunk[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = parts;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    #[inline(always)]
    pub fn positive_part(self) -> Self {
        self.where_positive(self)
    }

    /// Zero in each lane where `test` is not positive.
    #[inline(always)]
    pub fn where_positive(self, test: Self) -> Self {
        self.zip(test, |value, test| if test > 0.0 { value } else { 0.0 })
    }

    /// To the nearest whole number, for numbers under four million.
    #[inline(always)]
    pub fn rounded(self) -> Self {
        // A sum this large has no bits left for a fraction.
        const SHIFT: f32 = 12_582_912.0;
        self.map(|value| value + SHIFT - SHIFT)
    }

    /// As they are stored in a file, where 1 is `one`.
    pub fn stored(self, one: f32) -> [i16; N] {
        (self * one).rounded().0.map(|value| value as i16)
    }
}

impl<const N: usize> Add for Floats<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl<const N: usize> AddAssign for Floats<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Mul for Floats<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl<const N: usize> Mul<f32> for Floats<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|value| value * factor)
    }
}
