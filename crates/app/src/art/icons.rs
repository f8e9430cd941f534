//! Line icons, drawn white so that they can be tinted, and the app's emblem.

use super::{Pen, Sprite, Typeface};

#[derive(Clone, Copy, Hash)]
pub enum Icon {
    Home,
    Help,
    Settings,
    Records,
    Undo,
    Redo,
    Pause,
    Play,
    Flag,
    First,
    Back,
    Forward,
    Last,
    Copy,
    Close,
    Plus,
    Minus,
    Again,
    Hint,
    Odds,
    Solver,
    Replay,
    Open,
    Save,
    Lamp,
    Rewind,
    Shuffle,
    Edit,
    Graph,
    More,
    Review,
    Puzzle,
    Bars,
    Check,
    Down,
    Return,
    Spade,
    Branch,
    Label,
    Book,
    People,
    Speech,
    Draw,
}

impl Sprite for Icon {
    const SPACE: [f32; 2] = [24.0, 24.0];

    fn draw(&self, pen: &mut Pen) {
        let path = match self {
            Self::Home => {
                "M2.5 11.5Q8.5 9.5 12 4Q15.5 9.5 21.5 11.5M5.5 11V20H18.5V11M10 20V14.5H14V20"
            }
            Self::Help => {
                "M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3M9.4 9.7C9.6 6.7 14.6 6.7 14.6 9.7C14.6 11.6 12 11.6 12 13.6M12 16.6V16.7"
            }
            Self::Settings => {
                "M4 7.5H12.5M17.5 7.5H20M15 5A2.5 2.5 0 0 0 15 10A2.5 2.5 0 0 0 15 5M4 16.5H6.5M11.5 16.5H20M9 14A2.5 2.5 0 0 0 9 19A2.5 2.5 0 0 0 9 14"
            }
            Self::Records => "M5 3.5H19V20.5H5ZM8.5 3.5V20.5M12 8H15.5M12 11.5H15.5",
            Self::Undo => "M8.5 5L4.5 9L8.5 13M5 9H14.5A5 5 0 0 1 14.5 19H9",
            Self::Redo => "M15.5 5L19.5 9L15.5 13M19 9H9.5A5 5 0 0 0 9.5 19H15",
            Self::Pause => "M9 5.5V18.5M15 5.5V18.5",
            Self::Play => "M8 5.5L18.5 12L8 18.5Z",
            Self::Flag => "M6 21V4M6 5C10 2.5 14 7.5 19 5V13C14 15.5 10 10.5 6 13",
            Self::First => "M7 6.5V17.5M17 6.5L11.5 12L17 17.5",
            Self::Back => "M14.5 6.5L9 12L14.5 17.5",
            Self::Forward => "M9.5 6.5L15 12L9.5 17.5",
            Self::Last => "M17 6.5V17.5M7 6.5L12.5 12L7 17.5",
            Self::Copy => "M9 9H19.5V19.5H9ZM5.5 15H4.5V4.5H15V5.5",
            Self::Close => "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5",
            Self::Plus => "M12 6V18M6 12H18",
            Self::Hint => {
                "M9 16C9 13.5 6 12.8 6 9.2A6 6 0 0 1 18 9.2C18 12.8 15 13.5 15 16ZM10 19.8H14"
            }
            Self::Odds => {
                "M17.5 5L6.5 19M7.5 5A2.4 2.4 0 0 0 7.5 9.8A2.4 2.4 0 0 0 7.5 5M16.5 14.2A2.4 2.4 0 0 0 16.5 19A2.4 2.4 0 0 0 16.5 14.2"
            }
            Self::Solver => "M4.5 6.5L11.5 12L4.5 17.5ZM13 6.5L20 12L13 17.5Z",
            Self::Replay => {
                "M12 3.5A8.5 8.5 0 0 0 12 20.5A8.5 8.5 0 0 0 12 3.5M10.3 8.8L15.3 12L10.3 15.2Z"
            }
            Self::Open => "M3.5 18.5V5.5H9.5L11.5 8H18.5V11M3.5 18.5L6.5 11H21L18 18.5Z",
            Self::Save => "M12 4V14.5M7.8 10.5L12 14.7L16.2 10.5M5 15V19.5H19V15",
            Self::Lamp => {
                "M9 6C4 9 4 15 9 18H15C20 15 20 9 15 6ZM9 6V3.5H15V6M9 18V20.5H15V18M5.8 10H18.2M5.8 14H18.2"
            }
            Self::Rewind => "M19.5 6.5L12.5 12L19.5 17.5ZM11 6.5L4 12L11 17.5Z",
            Self::Shuffle => {
                "M3.5 7.5C12 7.5 10 16.5 20 16.5M3.5 16.5C12 16.5 10 7.5 20 7.5M17.3 4.7L20.2 7.5L17.3 10.3M17.3 13.7L20.2 16.5L17.3 19.3"
            }
            Self::Edit => "M4.5 19.5L5.3 15.3L16 4.5L19.5 8L8.7 18.7ZM13.5 7L17 10.5",
            Self::Graph => "M4 4.5V19.5H20M7.5 15L11.5 10L14.5 13L19.5 6.5",
            Self::More => {
                "M5 12A.7 .7 0 1 0 5 11.99M11.3 12A.7 .7 0 1 0 11.3 11.99M17.6 12A.7 .7 0 1 0 17.6 11.99"
            }
            Self::Review => "M10.5 4A6.5 6.5 0 0 0 10.5 17A6.5 6.5 0 0 0 10.5 4M15.3 15.3L20 20",
            Self::Puzzle => {
                "M4.5 8H9C7 3 15 3 13 8H17.5V12C22.5 10 22.5 18 17.5 16V20H4.5V16C9 17.5 9 10.5 4.5 12Z"
            }
            Self::Branch => "M7 3.5V20.5M7 9C7 14 17 10 17 16V20.5",
            Self::Label => "M4.5 4.5H19.5V19.5H4.5ZM8.5 16L12 8L15.5 16M10 13.5H14",
            Self::Book => {
                "M12 7C10 5 6.5 4.5 3.5 5.5V18C6.5 17 10 17.5 12 19.5C14 17.5 17.5 17 20.5 18V5.5C17.5 4.5 14 5 12 7ZM12 7V19.5"
            }
            Self::People => {
                "M9 5A3.2 3.2 0 1 0 9 11.4A3.2 3.2 0 1 0 9 5M3 19.5C3 12.5 15 12.5 15 19.5M15.5 5.2C19.2 5.8 19.2 10.6 15.5 11.2M17.5 14.6C19.8 15.4 21 17 21 19.5"
            }
            Self::Speech => "M4 5H20V16H11L7 20V16H4ZM8 10.5H16",
            Self::Draw => "M5 9H19M5 15H19",
            Self::Bars => "M4 19.5H20M7 16.5V12M12 16.5V5M17 16.5V9",
            Self::Check => "M5.5 12.5L10 17L18.5 7.5",
            Self::Down => "M8 10.5L12 14.5L16 10.5",
            Self::Return => "M11 5.5L4.5 12L11 18.5M5 12H19.5",
            Self::Spade => {
                "M16.5 3.5L20.5 7.5M18.5 5.5L11 13M8 10L14 16L11.5 18.5C9.5 20.5 6 20.5 4 20C3.5 18 3.5 14.5 5.5 12.5Z"
            }
            Self::Minus => "M6 12H18",
            Self::Again => "M19 13A7 7 0 1 1 17 7.5M18 3.5V8.3H13.2",
        };
        pen.stroke(path, 1.7, 0xffffffff);
    }
}

/// A vermilion seal with 五 on it.
#[derive(Hash)]
pub struct Emblem;

impl Sprite for Emblem {
    fn draw(&self, pen: &mut Pen) {
        pen.slab(
            [2.0, 2.0, 98.0, 98.0],
            20.0,
            [(0.0, 0.0, 0xcf5238ff), (100.0, 100.0, 0xa93420ff)],
        );
        pen.stroke(
            "M24 10H76Q90 10 90 24V76Q90 90 76 90H24Q10 90 10 76V24Q10 10 24 10",
            1.6,
            0xfff6e699,
        );
        pen.glyph(Typeface::Brush, '五', (50.0, 49.0), [70.0, 76.0], 2.2, 0xfff8ecff);
    }
}
