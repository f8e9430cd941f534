//! A game in a link. It is all after the `#`, which a browser never sends to a server.

use itsutsu_kit::HEADER;

/// A link to the page at `address`, for a record or a game ID. How a header begins would only
/// make it longer.
pub fn to(address: &str, text: &str) -> String {
    let text = text.trim_end();
    let encoded: String =
        form_urlencoded::byte_serialize(text.strip_prefix(HEADER).unwrap_or(text).as_bytes())
            .collect();
    // These are common in game IDs and rules, and mean nothing in a fragment.
    format!("{address}#{}", encoded.replace("%3A", ":").replace("%2C", ",").replace("%3D", "="))
}

/// What a link holds. Any other text is returned as it is, and so is a link to a friend's room.
pub fn open(text: String) -> String {
    let is_address =
        |address: &str| address.starts_with("http") && !address.contains(char::is_whitespace);
    let Some((_, fragment)) = text
        .trim()
        .split_once('#')
        .filter(|(address, rest)| is_address(address) && !rest.starts_with("room="))
    else {
        return text;
    };
    let as_one_value = format!("={}", fragment.replace('&', "%26"));
    let inside: String =
        form_urlencoded::parse(as_one_value.as_bytes()).map(|(_, value)| value).collect();
    let is_id = inside.split_whitespace().next().is_some_and(|word| word.contains(':'));
    if is_id { inside } else { format!("{HEADER}{inside}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_and_a_game_id_come_back_from_their_links() {
        let page = "https://example.org/five/";
        for text in [
            "# itsutsu hasami rules=three\nstartpos moves 5i5e",
            "mines:3x3:0,0:04",
            "mahjong:五+&%3A#=",
        ] {
            assert_eq!(open(to(page, text)), text);
        }
        assert_eq!(
            to(page, "# itsutsu othello size=8\nf5d6\n"),
            format!("{page}#othello+size=8%0Af5d6")
        );
        assert_eq!(open("f5d6 # http".to_owned()), "f5d6 # http");
    }
}
