//! How a board describes its pictures of how to play.

/// One picture of "how to play": a detail of a real position, drawn by the game's own board.
pub struct Picture {
    pub record: &'static str,
    /// Rules and preferences, as `key=value` words.
    pub options: &'static str,
    /// The centre and the width of the detail, as fractions of the whole board's square.
    pub detail: [f32; 3],
    /// Where to click first, in the same fractions.
    pub click: Option<[f32; 2]>,
    /// How many seconds after the last move to picture it.
    pub moment: Option<f32>,
}

impl Picture {
    pub const fn new(record: &'static str, detail: [f32; 3]) -> Self {
        Self { record, options: "", detail, click: None, moment: None }
    }
}
