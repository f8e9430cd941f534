//! The file form of trained weights: a line such as `itsutsu-weights othello 2`, which names the layout and
//! its version, and then whole numbers, most of them small, as zigzag varints under deflate.

/// The bytes of a file of weights that is beside the calling source file. It is built in, but for the
/// browser, where it would slow the first visit: there it comes from [`FETCH`] when it is first needed,
/// which must be in a worker.
#[macro_export]
macro_rules! large_weights {
    ($file:literal) => {{
        #[cfg(target_family = "wasm")]
        let bytes = $crate::packing::FETCH.get().expect("the worker has started")($file);
        #[cfg(not(target_family = "wasm"))]
        let bytes = include_bytes!($file).to_vec();
        bytes
    }};
}

#[cfg(target_family = "wasm")]
pub static FETCH: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

const MAGIC: &str = "itsutsu-weights";

/// What a file's numbers mean. The version rises whenever their order or scale changes.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    name: &'static str,
    version: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadWeights {
    #[error("the weights do not begin with `{0}`")]
    Header(String),
    #[error("the weights are damaged after their header")]
    Damaged,
    #[error("there are {found} weights, where {wanted} are needed")]
    Count { found: usize, wanted: usize },
}

impl Layout {
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version }
    }

    fn header(self) -> String {
        format!("{MAGIC} {} {}", self.name, self.version)
    }

    pub fn write(self, numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
        [self.header().as_bytes(), b"\n", &pack(numbers)].concat()
    }

    pub fn read(self, file: &[u8], wanted: usize) -> Result<Vec<i16>, BadWeights> {
        let header = self.header();
        let body = file.strip_prefix(format!("{header}\n").as_bytes());
        let numbers = unpack(body.ok_or(BadWeights::Header(header))?).ok_or(BadWeights::Damaged)?;
        if numbers.len() != wanted {
            return Err(BadWeights::Count { found: numbers.len(), wanted });
        }
        Ok(numbers)
    }
}

/// The numbers alone, with no header.
pub fn pack(numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for number in numbers {
        let mut rest = ((number << 1) ^ (number >> 15)) as u16;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    miniz_oxide::deflate::compress_to_vec(&bytes, 9)
}

pub fn unpack(packed: &[u8]) -> Option<Vec<i16>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec(packed).ok()?;
    let number = |digits: &[u8]| {
        let zigzag = digits.iter().rfold(0, |high: u16, digit| high << 7 | u16::from(digit & 0x7f));
        (zigzag >> 1) as i16 ^ -((zigzag & 1) as i16)
    };
    Some(bytes.split_inclusive(|byte| *byte < 0x80).map(number).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_comes_back() {
        let numbers: Vec<_> = (i16::MIN..=i16::MAX).collect();
        assert_eq!(unpack(&pack(numbers.clone())), Some(numbers));
        assert_eq!(unpack(b"\xff"), None);
    }

    #[test]
    fn a_file_is_read_only_as_the_layout_and_version_that_wrote_it() {
        let layout = Layout::new("game", 1);
        let file = layout.write([1, -300]);
        assert_eq!(layout.read(&file, 2), Ok(vec![1, -300]));
        assert_eq!(layout.read(&file, 3), Err(BadWeights::Count { found: 2, wanted: 3 }));
        assert_eq!(layout.read(&file[..file.len() - 2], 2), Err(BadWeights::Damaged));
        let refusal = Layout::new("game", 12).read(&file, 2).unwrap_err().to_string();
        assert_eq!(refusal, "the weights do not begin with `itsutsu-weights game 12`");
    }
}
