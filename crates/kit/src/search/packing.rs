//! The file form of trained weights: whole numbers, most of them small, as zigzag varints under
//! deflate.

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
}
