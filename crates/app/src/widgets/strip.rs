//! A few words with a sign before them and buttons after: a notice, a question or a result. The words wrap, and the
//! buttons go under them where they would leave too little room.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, FontId, Galley, Label, Rect, RichText, TextStyle, TextWrapMode, Ui, UiBuilder,
    Vec2, WidgetText, vec2,
};

use super::button_row::{self, Lines};
use super::{Button, Control, scroll_area};
use crate::canvas::{Canvas, Cut, Env, square};
use crate::narrator::Voice;
use crate::theme::{line_height, sans};

const SIGN: f32 = 26.0;
const GAP: f32 = 6.0;
/// Words are not squeezed into less than this.
const LEAST_COLUMN: f32 = 150.0;

type Sign<'a> = Box<dyn FnOnce(&Canvas, Rect) + 'a>;

/// `T` is what a click on one of its buttons means.
pub struct Strip<'a, T> {
    parts: Parts<'a>,
    /// One for each button.
    meanings: Vec<T>,
}

#[derive(Default)]
struct Parts<'a> {
    ground: Option<Color32>,
    sign: Option<Sign<'a>>,
    /// A sign and a word or two, at the right end.
    aside: Option<(Sign<'a>, RichText)>,
    title: Option<RichText>,
    lines: Vec<RichText>,
    buttons: Vec<Button>,
    is_announced: bool,
    is_centred: bool,
}

/// Where its parts go in some width.
struct Arrangement {
    /// Each has one piece of text, or a title and what fits beside it.
    rows: Vec<Vec<Arc<Galley>>>,
    text_height: f32,
    aside: Option<Arc<Galley>>,
    /// Of the buttons, if they go under the words.
    row_height: Option<f32>,
}

fn styled(text: String, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).line_height(Some(line_height(font.size))).font(font).color(colour)
}

impl<'a, T> Strip<'a, T> {
    /// The least.
    pub const HEIGHT: f32 = 48.0;

    pub fn new() -> Self {
        Self { parts: Parts { is_announced: true, ..Parts::default() }, meanings: Vec::new() }
    }

    pub fn on(ground: Color32) -> Self {
        let mut strip = Self::new();
        strip.parts.ground = Some(ground);
        strip
    }

    pub fn sign(mut self, paint: impl FnOnce(&Canvas, Rect) + 'a) -> Self {
        self.parts.sign = Some(Box::new(paint));
        self
    }

    pub fn aside(mut self, paint: impl FnOnce(&Canvas, Rect) + 'a, text: RichText) -> Self {
        self.parts.aside = Some((Box::new(paint), text));
        self
    }

    pub fn title(mut self, text: String, font: FontId, colour: Color32) -> Self {
        self.parts.title = Some(styled(text, font, colour));
        self
    }

    pub fn line(mut self, text: String, colour: Color32) -> Self {
        self.parts.lines.push(styled(text, sans(14.0), colour));
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = (Button, T)>) -> Self {
        for (button, meaning) in buttons {
            self.parts.buttons.push(button);
            self.meanings.push(meaning);
        }
        self
    }

    /// A screen reader speaks it whenever it changes, unless that would be too often.
    pub fn announced(mut self, is_announced: bool) -> Self {
        self.parts.is_announced = is_announced;
        self
    }

    /// For words that stand over no board.
    pub fn centred(mut self) -> Self {
        self.parts.is_centred = true;
        self
    }

    pub fn height(&self, ui: &Ui, env: &Env, width: f32) -> f32 {
        self.parts.height(ui, env, width).max(Self::HEIGHT)
    }

    /// The words scroll if `rect` is too short for them. Returns what was clicked.
    pub fn show(mut self, ui: &mut Ui, env: &Env, rect: Rect) -> Option<T> {
        self.parts.show(ui, env, rect).map(|clicked| self.meanings.swap_remove(clicked))
    }
}

impl Parts<'_> {
    fn height(&self, ui: &Ui, env: &Env, width: f32) -> f32 {
        let Arrangement { text_height, row_height, .. } = self.arrange(ui, env, width);
        (text_height + 2.0 * self.padding().y + row_height.unwrap_or(0.0)).ceil()
    }

    fn padding(&self) -> Vec2 {
        if self.ground.is_some() { vec2(10.0, 2.0) } else { vec2(2.0, 0.0) }
    }

    fn arrange(&self, ui: &Ui, env: &Env, width: f32) -> Arrangement {
        let aside = self.aside.as_ref().map(|(_, text)| wrapped(ui, text, f32::INFINITY));
        let aside_width = aside.as_ref().map_or(0.0, |text| text.size().x + SIGN + 3.0 * GAP);
        let inside = width - 2.0 * self.padding().x - aside_width;
        let whole = inside - if self.sign.is_some() { SIGN + GAP } else { 0.0 };
        let buttons = self.buttons.iter().map(|button| button.size(ui, env).x + GAP);
        let beside = whole - buttons.sum::<f32>();
        let lay_out = |width: f32| {
            Vec::from_iter(
                self.title.iter().chain(&self.lines).map(|text| wrapped(ui, text, width)),
            )
        };
        let needed = lay_out(whole).iter().map(|galley| galley.size().x).fold(0.0, f32::max);
        let is_under = !self.buttons.is_empty() && beside < needed.min(LEAST_COLUMN);
        let width = if is_under { whole } else { beside };

        let mut rows: Vec<_> = lay_out(width).into_iter().map(|galley| vec![galley]).collect();
        if let [title, first, ..] = &rows[..]
            && self.title.is_some()
            && self.ground.is_some()
            && title[0].size().x + 2.0 * GAP + first[0].size().x <= width
        {
            let first = rows.remove(1);
            rows[0].extend(first);
        }
        Arrangement {
            aside,
            text_height: rows.iter().map(|row| row_height(row)).sum(),
            rows,
            row_height: is_under
                .then(|| Lines::of(&mut self.buttons.iter(), ui, env, inside).height(ui)),
        }
    }

    /// Returns the number of the button that was clicked.
    fn show(self, ui: &mut Ui, env: &Env, rect: Rect) -> Option<usize> {
        let Arrangement { rows, text_height, aside, row_height } =
            self.arrange(ui, env, rect.width());
        let canvas = env.canvas(ui.painter());
        let mut room = rect.shrink2(self.padding());
        if let Some(ground) = self.ground {
            canvas.fill(rect, 10.0, ground);
        }
        let mut own = ui.new_child(UiBuilder::new().id_salt(("strip", self.ground)).max_rect(rect));
        if let Some(((paint, _), text)) = self.aside.zip(aside) {
            env.narrator.borrow_mut().note(Voice::Announced, room, text.text());
            own.place(room.cut_right(text.size().x, GAP), Label::new(text));
            paint(&canvas, square(room.cut_right(SIGN, 2.0 * GAP).center(), SIGN));
        }
        let mut clicked = None;
        if let Some(height) = row_height {
            let place = room.cut_bottom(height - GAP / 2.0, GAP / 2.0);
            let mut under = own.new_child(UiBuilder::new().max_rect(place));
            clicked =
                button_row::place(self.buttons, &mut under, env).iter().position(Control::clicked);
        } else {
            let width = self.buttons.iter().map(|button| button.size(ui, env).x + GAP);
            let mut row = room.cut_right(width.sum(), 0.0).translate(vec2(GAP, 0.0));
            for (number, button) in self.buttons.into_iter().enumerate() {
                let size = button.size(ui, env);
                let place =
                    Align2::CENTER_CENTER.align_size_within_rect(size, row.cut_left(size.x, GAP));
                if button.clicked(&own, env, place) {
                    clicked = Some(number);
                }
            }
        }
        if let Some(paint) = self.sign {
            paint(&canvas, square(room.cut_left(SIGN, GAP).center(), SIGN));
        }
        if self.is_announced {
            for galley in rows.iter().flatten() {
                env.narrator.borrow_mut().note(Voice::Announced, room, galley.text());
            }
        }
        if self.is_centred {
            let widest = rows.iter().flatten().map(|galley| galley.size().x).fold(0.0, f32::max);
            room.min.x += ((room.width() - widest) / 2.0).max(0.0).floor();
        }
        room.min.y += ((room.height() - text_height) / 2.0).max(0.0).floor();
        show_rows(&mut own.new_child(UiBuilder::new().max_rect(room)), rows);
        clicked
    }
}

fn wrapped(ui: &Ui, text: &RichText, width: f32) -> Arc<Galley> {
    let wrap = Some(TextWrapMode::Wrap);
    WidgetText::from(text.clone()).into_galley(ui, wrap, width.max(1.0), TextStyle::Body)
}

fn row_height(row: &[Arc<Galley>]) -> f32 {
    row.iter().map(|galley| galley.size().y).fold(0.0, f32::max)
}

fn show_rows(ui: &mut Ui, rows: Vec<Vec<Arc<Galley>>>) {
    ui.spacing_mut().item_spacing = vec2(2.0 * GAP, 0.0);
    // New words are read from their beginning.
    let key = rows.iter().flatten().next().map(|galley| galley.text().to_owned());
    let scrolling = scroll_area(0.0).id_salt(key).auto_shrink(false);
    scrolling.show(ui, |ui| {
        for row in rows {
            ui.spacing_mut().interact_size.y = row_height(&row);
            ui.horizontal(|ui| {
                for galley in row {
                    ui.label(galley);
                }
            });
        }
    });
}
