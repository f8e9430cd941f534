//! The editor's panel.

use eframe::egui::{Align2, Rect, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2};
use itsutsu_kit::say;

use super::{Editor, HIGHEST_LAYER};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::shell::table::WorkshopWish;
use crate::shell::widgets::{Button, Style};
use crate::theme::{sans, serif};

const GAP: f32 = 6.0;

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

impl Editor {
    pub(super) fn show_tools(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        panel: Rect,
    ) -> Option<WorkshopWish> {
        env.canvas(ui.painter()).fill(panel, 0.0, env.palette.paper);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(panel.shrink(14.0)));
        let contents = |ui: &mut Ui| {
            let mut title = row(ui, 36.0);
            let closes = Button::new(env, "close", Style::Icon).icon(Icon::Close).clicked(
                ui,
                env,
                title.cut_right(36.0, GAP),
            );
            env.canvas(ui.painter()).text(
                title,
                Align2::LEFT_CENTER,
                &env.words.get("mahjong-editor"),
                serif(19.0),
                env.palette.ink,
            );
            self.show_brushes(ui, env);
            self.show_history(ui, env);
            ui.add_space(10.0);
            self.show_uses(ui, env).or(closes.then_some(WorkshopWish::Close))
        };
        ScrollArea::vertical().id_salt("editor").show(&mut inside, contents).inner
    }

    fn show_brushes(&mut self, ui: &mut Ui, env: &Env) {
        let switch = |ui: &Ui, id, on, rect| {
            Button::new(env, id, Style::Tinted).switched(on).clicked(ui, env, rect)
        };
        for ((id, erases), rect) in [("mahjong-place", false), ("mahjong-erase", true)]
            .into_iter()
            .zip(row(ui, 36.0).columns::<2>(GAP))
        {
            self.erasing =
                if switch(ui, id, self.erasing == erases, rect) { erases } else { self.erasing };
        }
        let mut layers = row(ui, 36.0);
        let steps = [
            (
                "mahjong-layer-down",
                Icon::Minus,
                self.layer.checked_sub(1),
                layers.cut_left(44.0, GAP),
            ),
            (
                "mahjong-layer-up",
                Icon::Plus,
                (self.layer < HIGHEST_LAYER).then(|| self.layer + 1),
                layers.cut_right(44.0, GAP),
            ),
        ];
        for (id, icon, layer, rect) in steps {
            let clicked = Button::new(env, id, Style::Icon)
                .icon(icon)
                .enabled(layer.is_some())
                .clicked(ui, env, rect);
            self.layer = layer.filter(|_| clicked).unwrap_or(self.layer);
        }
        let layer = env.words.say(&say!("mahjong-layer", number = u32::from(self.layer) + 1));
        env.canvas(ui.painter()).text(
            layers,
            Align2::CENTER_CENTER,
            &layer,
            sans(15.0),
            env.palette.ink,
        );
        let (half_steps, mirrors) = (row(ui, 36.0), row(ui, 36.0).columns::<2>(GAP));
        self.half_steps ^= switch(ui, "mahjong-half-steps", self.half_steps, half_steps);
        for ((id, on), rect) in ["mahjong-mirror-across", "mahjong-mirror-down"]
            .into_iter()
            .zip(&mut self.sketch.mirrors)
            .zip(mirrors)
        {
            *on ^= switch(ui, id, *on, rect);
        }
    }

    fn show_history(&mut self, ui: &mut Ui, env: &Env) {
        let ([undo, redo, clear], sketch) = (row(ui, 52.0).columns(2.0), &mut self.sketch);
        let tool = |id, icon, enabled, rect| {
            Button::new(env, id, Style::Tool).icon(icon).enabled(enabled).clicked(ui, env, rect)
        };
        if tool("mahjong-undo", Icon::Undo, !sketch.earlier.is_empty(), undo) {
            sketch.undo();
        }
        if tool("mahjong-redo", Icon::Redo, !sketch.undone.is_empty(), redo) {
            sketch.redo();
        }
        if tool("mahjong-clear", Icon::Close, !sketch.sheet.slots.is_empty(), clear) {
            self.replace(Vec::new());
            self.layer = 0;
        }
    }

    fn show_uses(&mut self, ui: &mut Ui, env: &Env) -> Option<WorkshopWish> {
        let label = env.words.get("mahjong-name-field");
        let name =
            TextEdit::singleline(&mut self.name).hint_text(&label).char_limit(80).margin(8.0);
        ui.add_sized([ui.available_width(), 36.0], name).accessible_name(label);
        let (rules, mut wish) = (self.rules(), None);
        let uses = [
            ("mahjong-test-deal", Style::Accent, WorkshopWish::Play as fn(_) -> _),
            ("mahjong-shelve", Style::Tinted, WorkshopWish::Shelve),
            ("mahjong-export", Style::Tinted, WorkshopWish::Export),
        ];
        for (id, style, ask) in uses {
            let rect = row(ui, 38.0);
            if Button::new(env, id, style).enabled(rules.is_some()).clicked(ui, env, rect) {
                wish = rules.clone().map(ask);
            }
        }
        ui.add_space(6.0);
        ui.label(
            RichText::new(env.words.get("mahjong-editor-keys"))
                .font(sans(12.0))
                .color(env.palette.faint_ink),
        );
        wish
    }
}
