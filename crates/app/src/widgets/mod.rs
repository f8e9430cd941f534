//! The parts that screens are built of, in the app's own look. They are laid out by the toolkit, and know nothing of games.
//! Those that return a screen's own type do their work by number or through a box, so that it is compiled only once.

mod button;
mod button_row;
mod control;
pub mod dialog;
mod form;
pub mod menu;
pub mod page;
pub mod panel;
pub mod plot;
pub mod qr_code;
mod scroll;
mod stage;
mod strip;

pub use self::button::{Button, Style};
pub use self::button_row::ButtonRow;
pub use self::control::{Control, control, figure_row, focus_ring, list_row, text_row};
pub use self::form::{Form, text_field};
pub use self::scroll::scroll_area;
pub use self::stage::Stage;
pub use self::strip::Strip;
