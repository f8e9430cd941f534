//! The network's innermost step, in AVX2 and in a portable twin.

use itsutsu_kit::cpu::{Cpu, Portable};

pub const LANES: usize = 16;

pub(super) type Lanes = [i16; LANES];

pub(super) trait Vectors: Cpu {
    /// Takes the positive part of `old`'s sum from `total`, and adds that of `new`'s.
    fn exchange(self, total: &mut Lanes, old: [&Lanes; 2], new: [&Lanes; 2]);
}

impl Vectors for Portable {
    #[inline(always)]
    fn exchange(self, total: &mut Lanes, old: [&Lanes; 2], new: [&Lanes; 2]) {
        let kept = |[a, b]: [&Lanes; 2]| -> Lanes {
            std::array::from_fn(|lane| a[lane].wrapping_add(b[lane]).max(0))
        };
        let (before, old, new) = (*total, kept(old), kept(new));
        *total = std::array::from_fn(|lane| {
            before[lane].wrapping_add(new[lane]).wrapping_sub(old[lane])
        });
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
impl Vectors for itsutsu_kit::cpu::Avx2 {
    #[inline(always)]
    fn exchange(self, total: &mut Lanes, old: [&Lanes; 2], new: [&Lanes; 2]) {
        use std::arch::x86_64::{
            __m256i, _mm256_add_epi16 as add, _mm256_max_epi16 as max,
            _mm256_setzero_si256 as zero, _mm256_sub_epi16 as sub,
        };
        use std::mem::transmute;
        // SAFETY: an `Avx2` exists only where the processor has AVX2, and any 32 bytes are valid as
        // either type.
        unsafe {
            let [a, b, c, d, before] =
                transmute::<[Lanes; 5], [__m256i; 5]>([*old[0], *old[1], *new[0], *new[1], *total]);
            let change = sub(max(add(c, d), zero()), max(add(a, b), zero()));
            *total = transmute::<__m256i, Lanes>(add(before, change));
        }
    }
}

#[cfg(test)]
mod tests {
    use itsutsu_kit::{Rng, on_best_cpu};

    use super::*;

    #[test]
    fn vector_code_agrees_with_its_portable_twin() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let [a, b, c, d, before]: [Lanes; 5] =
                [(); 5].map(|()| std::array::from_fn(|_| rng.next_u64() as i16));
            let (mut portable, mut best) = (before, before);
            Portable.exchange(&mut portable, [&a, &b], [&c, &d]);
            on_best_cpu!(|cpu| cpu.exchange(&mut best, [&a, &b], [&c, &d]));
            assert!(portable == best && best != before);
        }
    }
}
