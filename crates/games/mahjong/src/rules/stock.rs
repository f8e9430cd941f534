//! The layouts that come with the game.

use std::sync::LazyLock;

use super::Slot;

/// Each row of tiles as its layer, its `y`, and the `x` of its first and last tile.
#[rustfmt::skip]
const CLASSIC: &[[u8; 4]] = &[
    [0, 0, 0, 20], [0, 2, 4, 18], [0, 4, 4, 18], [0, 6, 2, 20], [0, 7, 0, 0], [0, 7, 22, 22],
    [0, 8, 2, 20], [0, 10, 4, 18], [0, 12, 4, 18], [0, 14, 2, 20],
    [1, 2, 6, 16], [1, 4, 6, 16], [1, 6, 4, 18], [1, 8, 4, 18], [1, 10, 6, 16], [1, 12, 6, 16],
    [2, 4, 8, 14], [2, 6, 8, 14], [2, 8, 8, 14], [2, 10, 8, 14],
    [3, 6, 10, 12], [3, 8, 10, 12],
    [4, 7, 11, 11],
];
#[rustfmt::skip]
const TURTLE: &[[u8; 4]] = &[
    [0, 0, 2, 24], [0, 2, 6, 20], [0, 4, 4, 22], [0, 6, 2, 24], [0, 7, 0, 0], [0, 7, 26, 28],
    [0, 8, 2, 24], [0, 10, 4, 22], [0, 12, 6, 20], [0, 14, 2, 24],
    [1, 2, 8, 18], [1, 4, 8, 18], [1, 6, 8, 18], [1, 8, 8, 18], [1, 10, 8, 18], [1, 12, 8, 18],
    [2, 4, 10, 16], [2, 6, 10, 16], [2, 8, 10, 16], [2, 10, 10, 16],
    [3, 6, 12, 14], [3, 8, 12, 14],
    [4, 7, 13, 13],
];

pub(super) static STOCK: LazyLock<Vec<(&str, Vec<Slot>)>> = LazyLock::new(|| {
    let row =
        |&[z, y, first, last]: &[u8; 4]| (first..=last).step_by(2).map(move |x| Slot { x, y, z });
    let traditional = [("classic", CLASSIC), ("turtle", TURTLE)]
        .map(|(name, rows)| (name, rows.iter().flat_map(row).collect()));
    traditional
        .into_iter()
        .chain(include_str!("layouts.txt").split("\n= ").skip(1).map(design))
        .collect()
});

fn design(text: &str) -> (&str, Vec<Slot>) {
    let (mut lines, mut slots) = (text.lines(), Vec::new());
    let name = lines.next().unwrap_or_default();
    for (line, y) in lines.zip((0..).step_by(2)) {
        if let Some(numbers) = line.strip_prefix("+ ") {
            let numbers: Vec<u8> =
                numbers.split(' ').filter_map(|number| number.parse().ok()).collect();
            slots.push(Slot { x: numbers[0], y: numbers[1], z: numbers[2] });
        } else {
            let heights = line.chars().map(|digit| digit.to_digit(10).unwrap_or(0) as u8);
            slots.extend(
                heights
                    .zip((0..).step_by(2))
                    .flat_map(|(height, x)| (0..height).map(move |z| Slot { x, y, z })),
            );
        }
    }
    slots.sort();
    (name, slots)
}
