//! What every screen with a board has around it: the keyboard's focus, its name for a screen reader, and
//! the board's own buttons.

use eframe::egui::accesskit::Live;
use eframe::egui::{EventFilter, FocusDirection, Id, Key, Rect, Role, Sense, Ui, WidgetInfo};
use itsutsu_kit::{Message, say};

use super::menu;
use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::boards::{Extent, Tool, Tools, finger};
use crate::canvas::{Cut, Env};
use crate::pointer::Act;

const GAP: f32 = 6.0;

/// Gives the board the keyboard whenever nothing else has it. Returns whether it has it.
pub fn focus_board(ui: &Ui, env: &Env, area: Rect, listening: bool) -> bool {
    let board = ui.interact(area, Id::unique("board"), Sense::click());
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, env.words.get("board")));
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
        ..EventFilter::default()
    };
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let (escape, tab) = (pressed(Key::Escape), pressed(Key::Tab));
    let vacant = listening && ui.memory(|memory| memory.focused().is_none());
    if vacant {
        board.request_focus();
    }
    let has_focus = ui.memory(|memory| memory.has_focus(board.id));
    if has_focus && !tab {
        // The filter holds only from the frame after focus arrives, and an arrow may come first.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, filter));
    if vacant {
        env.ctx.request_repaint();
    }
    // An Escape that has just left a button should not also leave the game.
    has_focus && !(vacant && escape)
}

/// Names the board by what is under the keyboard's cursor, which a screen reader then follows.
pub fn name_board(env: &Env, cursor: impl FnOnce() -> Option<Message>) {
    if let Some(cursor) = env.is_heard().then(cursor).flatten() {
        let name = env.words.say(&say!("spoken-board", cursor = cursor));
        env.ctx.accesskit_node_builder(Id::unique("board"), |node| {
            node.set_label(name);
            node.set_live(Live::Polite);
        });
    }
}

/// Tells a screen reader how large the board is, and where its cells are.
pub fn describe_extent(ui: &Ui, env: &Env, extent: impl FnOnce() -> Extent) {
    if env.is_heard() {
        let Extent { rect, columns, rows } = extent();
        let name = env.words.say(&say!("spoken-extent", columns = columns, rows = rows));
        let cells = ui.interact(rect, Id::unique("extent"), Sense::hover());
        cells.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    }
}

/// What the player has done to the board in `area` in this frame. Under a dialog or a menu, nothing.
pub fn acts_on_board(env: &Env, area: Rect, listening: bool) -> Vec<Act> {
    if listening && !menu::is_open(&env.ctx) { env.pointer.acts_on(area) } else { Vec::new() }
}

/// A board's own buttons. They have a strip of its area to themselves, so they stay put whatever it shows.
pub struct ToolStrip {
    tools: Tools,
    rect: Rect,
}

impl ToolStrip {
    /// Takes the strip from under the board or, where height is scarcer, from beside it.
    pub fn cut(tools: Tools, area: &mut Rect) -> Self {
        let rect = if tools.switch.is_none() && !tools.zooms {
            Rect::NOTHING
        } else if area.width() > 1.25 * area.height() {
            area.cut_right(finger::TARGET + 8.0, GAP)
        } else {
            area.cut_bottom(finger::TARGET, GAP)
        };
        Self { tools, rect }
    }

    /// Returns the one that was clicked.
    pub fn show(self, ui: &Ui, env: &Env) -> Option<Tool> {
        let mut room = self.rect;
        let is_column = room.height() > room.width();
        let mut buttons = Vec::new();
        if self.tools.zooms {
            for (tool, id, icon) in
                [(Tool::ZoomOut, "zoom-out", Icon::Minus), (Tool::ZoomIn, "zoom-in", Icon::Plus)]
            {
                let rect = match is_column {
                    true => room.cut_bottom(finger::TARGET, GAP),
                    false => room.cut_left(finger::TARGET, GAP),
                };
                env.canvas(ui.painter()).surface(rect, 8.0, env.palette.paper);
                buttons.push((tool, Button::new(env, id, Style::Icon).icon(icon), rect));
            }
        }
        if let Some(chosen) = self.tools.switch {
            let width = ((room.width() - 3.0 * GAP) / 2.0).min(112.0);
            room = if is_column { room } else { room.with_min_x(room.right() - 2.0 * width - GAP) };
            for (tool, id, icon) in
                [(Tool::Dig, "tool-dig", Icon::Spade), (Tool::Flag, "tool-flag", Icon::Flag)]
            {
                let (rect, style) = match is_column {
                    true => (room.cut_top(finger::TARGET + 12.0, GAP), Style::Tool),
                    false => (room.cut_left(width, GAP), Style::Card),
                };
                env.canvas(ui.painter()).surface(rect, 8.0, env.palette.paper);
                let button = Button::new(env, id, style).icon(icon).switched(tool == chosen);
                buttons.push((tool, button, rect));
            }
        }
        let mut clicked = None;
        for (tool, button, rect) in buttons {
            if button.clicked(ui, env, rect) {
                clicked = Some(tool);
            }
        }
        clicked
    }
}
