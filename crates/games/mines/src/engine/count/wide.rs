//! Numbers too large for an `f64`: a 256×256 field has some 10^16000 layouts.

use std::ops::{Add, Mul};

/// What the counts of regions are combined in.
pub(super) trait Number:
    Copy + From<f64> + Into<Wide> + Add<Output = Self> + Mul<Output = Self>
{
    /// `self / other`, which is 0 only if `self` is.
    fn over(self, other: Self) -> f64;
}

impl Number for f64 {
    fn over(self, other: Self) -> f64 {
        self / other
    }
}

/// `mantissa × 2^exponent`, never negative. Only exact operations and IEEE arithmetic are used, so
/// results are the same on every platform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    /// 0, or from 1 up to 2.
    mantissa: f64,
    exponent: i32,
}

impl Wide {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: i32::MIN / 4 };

    fn new(value: f64, exponent: i32) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let own = (value.to_bits() >> 52) as i32 - 1023;
        Self { mantissa: value * power_of_two(-own), exponent: exponent + own }
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// Within 0.09 of the logarithm to base 2.
    pub fn bits(self) -> f64 {
        f64::from(self.exponent) + self.mantissa - 1.0
    }

    pub fn ratio(self, other: Self) -> f64 {
        self.mantissa / other.mantissa * power_of_two(self.exponent - other.exponent)
    }

    pub fn divided_by(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}

/// Saturates well inside the range of an `f64`.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent.clamp(-1020, 1020) + 1023) as u64) << 52)
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        let aligned = small.mantissa * power_of_two(small.exponent - large.exponent);
        Self::new(large.mantissa + aligned, large.exponent)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Number for Wide {
    fn over(self, other: Self) -> f64 {
        self.ratio(other)
    }
}
