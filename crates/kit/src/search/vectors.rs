//! The arithmetic of the engines' networks, 32 bytes at a time. The compiler's own vectorising is not dependable enough for it.
//!
//! AVX2 is chosen at run time. Its portable twin uses the vectors that every machine of the target has, in the browser too.
//! The two give the same results, bit for bit.

use wide::{f32x8, i8x16, i8x32, i16x8, i16x16, i32x8};

use crate::cpu::{Cpu, Portable};

/// Whole numbers wrap round, unless a method's name says otherwise.
pub trait Vectors: Cpu + sealed::Sealed {
    type Bytes: Copy;
    type Words: Copy;
    type Floats: Copy;

    fn bytes(self, lanes: &[i8; 32]) -> Self::Bytes;
    fn add_bytes_saturating(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn widen(self, bytes: Self::Bytes) -> [Self::Words; 2];

    fn words(self, lanes: &[i16; 16]) -> Self::Words;
    fn word_lanes(self, words: Self::Words) -> [i16; 16];
    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn add_saturating(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn subtract(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn multiply(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn max(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn shift_right(self, words: Self::Words, bits: i32) -> Self::Words;
    /// The sum of all 32 products, in 32 bits.
    fn dot(self, a: [Self::Words; 2], b: [Self::Words; 2]) -> i32;
    fn to_floats(self, words: Self::Words) -> [Self::Floats; 2];

    fn floats(self, lanes: &[f32; 8]) -> Self::Floats;
    fn float_lanes(self, floats: Self::Floats) -> [f32; 8];
    fn add_floats(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn multiply_floats(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn positive_floats(self, floats: Self::Floats) -> Self::Floats;

    #[inline(always)]
    fn positive(self, words: Self::Words) -> Self::Words {
        self.max(words, self.words(&[0; 16]))
    }

    /// `sum + a * b`, rounded twice.
    #[inline(always)]
    fn add_product(self, sum: Self::Floats, a: Self::Floats, b: &[f32; 8]) -> Self::Floats {
        self.add_floats(sum, self.multiply_floats(a, self.floats(b)))
    }

    #[inline(always)]
    fn total(self, floats: Self::Floats) -> f32 {
        let [a, b, c, d, e, f, g, h] = self.float_lanes(floats);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    /// A hidden layer of `8 * N` units, with a row of weights for each of 64 inputs. It returns `sum` plus each active
    /// unit's share of the output.
    #[inline(always)]
    fn hidden_layer<const N: usize>(
        self,
        inputs: &[[f32; 8]; 8],
        rows: &[[[f32; 8]; N]; 64],
        biases: [Self::Floats; N],
        output: &[[f32; 8]; N],
        mut sum: Self::Floats,
    ) -> Self::Floats {
        // Two running sums for each unit, so that an addition seldom waits for the one before.
        let mut even = biases;
        let mut odd = [self.floats(&[0.0; 8]); N];
        for (inputs, rows) in
            inputs.as_flattened().as_chunks::<2>().0.iter().zip(rows.as_chunks::<2>().0)
        {
            for part in 0..N {
                even[part] =
                    self.add_product(even[part], self.floats(&[inputs[0]; 8]), &rows[0][part]);
                odd[part] =
                    self.add_product(odd[part], self.floats(&[inputs[1]; 8]), &rows[1][part]);
            }
        }
        for part in 0..N {
            let active = self.positive_floats(self.add_floats(even[part], odd[part]));
            sum = self.add_product(sum, active, &output[part]);
        }
        sum
    }
}

/// Stored weights, in which 1 is `one`, as the lanes of `N` vectors.
pub fn in_floats<const N: usize>(stored: &[i16], one: f32) -> [[f32; 8]; N] {
    std::array::from_fn(|part| std::array::from_fn(|lane| f32::from(stored[8 * part + lane]) / one))
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for crate::cpu::Portable {}
    #[cfg(target_arch = "x86_64")]
    impl Sealed for crate::cpu::Avx2 {}
}

/// Methods that are one expression each, and are always inlined.
macro_rules! inlined {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty = $body:expr;)*) => {
        $(#[inline(always)]
        fn $name(self, $($argument: $kind),*) -> $result {
            $body
        })*
    };
}

impl Vectors for Portable {
    type Bytes = i8x32;
    type Words = i16x16;
    type Floats = f32x8;

    inlined! {
        fn bytes(lanes: &[i8; 32]) -> i8x32 = i8x32::from_array(*lanes);
        fn add_bytes_saturating(a: i8x32, b: i8x32) -> i8x32 = a.saturating_add(b);
        fn widen(bytes: i8x32) -> [i16x16; 2] = {
            let [low, high]: [i8x16; 2] = wide::bytemuck::cast(bytes);
            [i16x16::from_i8x16(low), i16x16::from_i8x16(high)]
        };
        fn words(lanes: &[i16; 16]) -> i16x16 = i16x16::from_array(*lanes);
        fn word_lanes(words: i16x16) -> [i16; 16] = words.to_array();
        fn add(a: i16x16, b: i16x16) -> i16x16 = a + b;
        fn add_saturating(a: i16x16, b: i16x16) -> i16x16 = a.saturating_add(b);
        fn subtract(a: i16x16, b: i16x16) -> i16x16 = a - b;
        fn multiply(a: i16x16, b: i16x16) -> i16x16 = a * b;
        fn max(a: i16x16, b: i16x16) -> i16x16 = a.max(b);
        fn shift_right(words: i16x16, bits: i32) -> i16x16 = words >> bits;
        fn dot(a: [i16x16; 2], b: [i16x16; 2]) -> i32 = (a[0].dot(b[0]) + a[1].dot(b[1])).reduce_add();
        fn to_floats(words: i16x16) -> [f32x8; 2] = {
            let [low, high]: [i16x8; 2] = wide::bytemuck::cast(words);
            [f32x8::from_i32x8(i32x8::from_i16x8(low)), f32x8::from_i32x8(i32x8::from_i16x8(high))]
        };
        fn floats(lanes: &[f32; 8]) -> f32x8 = f32x8::from_array(*lanes);
        fn float_lanes(floats: f32x8) -> [f32; 8] = floats.to_array();
        fn add_floats(a: f32x8, b: f32x8) -> f32x8 = a + b;
        fn multiply_floats(a: f32x8, b: f32x8) -> f32x8 = a * b;
        fn positive_floats(floats: f32x8) -> f32x8 = floats.fast_max(f32x8::ZERO);
    }
}

// SAFETY, of every block: an `Avx2` exists only where the processor has AVX2, and any 32 bytes are valid as a vector or
// as its lanes.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, clippy::missing_transmute_annotations)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    impl super::Vectors for crate::cpu::Avx2 {
        type Bytes = __m256i;
        type Words = __m256i;
        type Floats = __m256;

        inlined! {
            fn bytes(lanes: &[i8; 32]) -> __m256i = unsafe { transmute(*lanes) };
            fn add_bytes_saturating(a: __m256i, b: __m256i) -> __m256i = unsafe { _mm256_adds_epi8(a, b) };
            fn widen(bytes: __m256i) -> [__m256i; 2] = unsafe {
                let high = _mm256_extracti128_si256::<1>(bytes);
                [_mm256_cvtepi8_epi16(_mm256_castsi256_si128(bytes)), _mm256_cvtepi8_epi16(high)]
            };
            fn words(lanes: &[i16; 16]) -> __m256i = unsafe { transmute(*lanes) };
            fn word_lanes(words: __m256i) -> [i16; 16] = unsafe { transmute(words) };
            fn add(a: __m256i, b: __m256i) -> __m256i = unsafe { _mm256_add_epi16(a, b) };
            fn add_saturating(a: __m256i, b: __m256i) -> __m256i = unsafe { _mm256_adds_epi16(a, b) };
            fn subtract(a: __m256i, b: __m256i) -> __m256i = unsafe { _mm256_sub_epi16(a, b) };
            fn multiply(a: __m256i, b: __m256i) -> __m256i = unsafe { _mm256_mullo_epi16(a, b) };
            fn max(a: __m256i, b: __m256i) -> __m256i = unsafe { _mm256_max_epi16(a, b) };
            fn shift_right(words: __m256i, bits: i32) -> __m256i = unsafe {
                _mm256_sra_epi16(words, _mm_cvtsi32_si128(bits))
            };
            fn dot(a: [__m256i; 2], b: [__m256i; 2]) -> i32 = unsafe {
                let eight = _mm256_add_epi32(_mm256_madd_epi16(a[0], b[0]), _mm256_madd_epi16(a[1], b[1]));
                let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
                let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            };
            fn to_floats(words: __m256i) -> [__m256; 2] = unsafe {
                let low = _mm256_cvtepi16_epi32(_mm256_castsi256_si128(words));
                let high = _mm256_cvtepi16_epi32(_mm256_extracti128_si256::<1>(words));
                [_mm256_cvtepi32_ps(low), _mm256_cvtepi32_ps(high)]
            };
            fn floats(lanes: &[f32; 8]) -> __m256 = unsafe { transmute(*lanes) };
            fn float_lanes(floats: __m256) -> [f32; 8] = unsafe { transmute(floats) };
            fn add_floats(a: __m256, b: __m256) -> __m256 = unsafe { _mm256_add_ps(a, b) };
            fn multiply_floats(a: __m256, b: __m256) -> __m256 = unsafe { _mm256_mul_ps(a, b) };
            fn positive_floats(floats: __m256) -> __m256 = unsafe { _mm256_max_ps(floats, _mm256_setzero_ps()) };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::{Rng, on_best_cpu};

    fn agrees_with_plain_arithmetic<C: Vectors>(cpu: C, rng: &mut Rng) {
        let [a, b]: [[i8; 32]; 2] = from_fn(|_| from_fn(|_| rng.next_u64() as i8));
        let sums = cpu.widen(cpu.add_bytes_saturating(cpu.bytes(&a), cpu.bytes(&b)));
        let plain: [i16; 32] = from_fn(|lane| a[lane].saturating_add(b[lane]).into());
        assert_eq!(sums.map(|half| cpu.word_lanes(half)).as_flattened(), plain);
        let squares: i32 = plain.iter().map(|&lane| i32::from(lane).pow(2)).sum();
        assert_eq!(cpu.dot(sums, sums), squares);

        let [a, b]: [[i16; 16]; 2] = from_fn(|_| from_fn(|_| rng.next_u64() as i16));
        let (x, y) = (cpu.words(&a), cpu.words(&b));
        let check = |words, plain: fn(i16, i16) -> i16| {
            assert_eq!(cpu.word_lanes(words), from_fn(|lane| plain(a[lane], b[lane])));
        };
        check(cpu.add(x, y), i16::wrapping_add);
        check(cpu.add_saturating(x, y), i16::saturating_add);
        check(cpu.subtract(x, y), i16::wrapping_sub);
        check(cpu.multiply(x, y), i16::wrapping_mul);
        check(cpu.max(x, y), i16::max);
        check(cpu.shift_right(x, 5), |a, _| a >> 5);

        let [low, high] = cpu.to_floats(x);
        let result = cpu.positive_floats(cpu.add_product(low, high, &[0.3; 8]));
        let plain = from_fn(|lane| (f32::from(a[lane]) + f32::from(a[8 + lane]) * 0.3).max(0.0));
        assert_eq!(cpu.float_lanes(result), plain);
    }

    #[test]
    fn vector_code_and_its_portable_twin_agree_with_plain_arithmetic() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            agrees_with_plain_arithmetic(Portable, &mut rng);
            on_best_cpu!(|cpu| agrees_with_plain_arithmetic(cpu, &mut rng));
        }
    }
}
