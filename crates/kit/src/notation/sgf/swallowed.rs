//! Noticing a value that has swallowed the next property. In Shift_JIS, GBK and Big5 the second byte of a
//! character can be `]` or `\`, so under a wrong encoding `PW[白];B[hh]` is read as one name that ends in `;B[hh`.

/// Those of SGF and GGF that are likely to follow a name or a comment.
const PROPERTIES: [&str; 33] = [
    "B", "W", "C", "AB", "AW", "AE", "PL", "SZ", "RU", "RE", "GM", "FF", "CA", "AP", "PB", "PW",
    "BR", "WR", "EV", "GN", "GC", "DT", "PC", "RO", "TM", "SO", "US", "LB", "BO", "TY", "TI", "RB",
    "RW",
];

/// Whether the text of a value, as it was written, ends in the middle of a property.
pub(super) fn ends_in_property(raw: &str) -> bool {
    let Some((before, last)) = raw.rsplit_once('[') else { return false };
    !last.contains(']') && without_name(before).is_some()
}

/// How much of `raw` comes before the first property in it, and before that property's node.
pub(super) fn own_length(raw: &str) -> Option<usize> {
    let own = raw.match_indices('[').find_map(|(at, _)| without_name(&raw[..at]))?;
    Some(own.trim_end_matches(|c: char| c.is_ascii_whitespace() || ";()".contains(c)).len())
}

/// `text` without the property's name that it ends in.
fn without_name(text: &str) -> Option<&str> {
    PROPERTIES.iter().rev().find_map(|name| {
        let before = text.strip_suffix(name)?;
        // A single capital could be the end of a word.
        let end = before.trim_end();
        let is_apart =
            end.ends_with(';') || ends_beyond_ascii(end.strip_suffix("\\]").unwrap_or(end));
        (name.len() > 1 || is_apart).then_some(before)
    })
}

/// Whether the `]` between `value` and `rest` is a character's second byte, so that the value goes on.
pub(super) fn is_false_end(value: &str, rest: &str) -> bool {
    ends_beyond_ascii(value) && rest.chars().find(|c| "[]［)".contains(*c)) == Some(']')
}

fn ends_beyond_ascii(text: &str) -> bool {
    text.ends_with(|c: char| !c.is_ascii())
}
