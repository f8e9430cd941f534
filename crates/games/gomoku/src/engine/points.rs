//! A set of the [board](super::board)'s points.

use super::board::POINTS;

const WORDS: usize = POINTS / 64;
/// The words that can hold a point of the largest board.
const FIRST_WORD: usize = 2;
const LAST_WORD: usize = 12;

/// As an iterator, it gives up its points in rising order.
#[derive(Clone)]
pub(super) struct Points {
    words: [u64; WORDS],
    word: usize,
}

impl Points {
    pub const NONE: Self = Self { words: [0; WORDS], word: FIRST_WORD };

    #[inline(always)]
    pub fn contains(&self, at: usize) -> bool {
        self.words[at / 64 % WORDS] >> (at % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn of_rows(rows: [u32; 2 * WORDS]) -> Self {
        let word = |word: usize| u64::from(rows[2 * word]) | u64::from(rows[2 * word + 1]) << 32;
        Self { words: std::array::from_fn(word), word: FIRST_WORD }
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, is_member: bool) {
        let word = &mut self.words[at / 64 % WORDS];
        *word = *word & !(1 << (at % 64)) | u64::from(is_member) << (at % 64);
    }
}

impl Iterator for Points {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word <= LAST_WORD {
            let word = &mut self.words[self.word];
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(64 * self.word + bit);
            }
            self.word += 1;
        }
        None
    }
}
