//! Files in and out, for the window and the command line alike. Every fault names its file.

mod encoding;
mod foreign;
mod input;
pub mod link;
mod losses;
mod output;

use std::path::Path;

pub use encoding::decode;
pub use input::{Input, MOST_MEBIBYTES, open};
pub use losses::Losses;
pub use output::{check_holds_many, encode, extensions, write, write_bytes};

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().to_ascii_lowercase())
}
