//! The layouts as pictures, the game's own and then the player's, each with its best time.

use eframe::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};
use itsutsu_catalog::mahjong::{Layout, Slot};
use itsutsu_kit::{Options, say};
use itsutsu_store::BIN_DAYS;
use itsutsu_words::clock;

use super::CLOTH;
use super::spread::painting_order;
use super::tile::{FACE, THICKNESS};
use crate::art::icons::Icon;
use crate::art::{Pen, Sprite};
use crate::canvas::{Cut, Env};
use crate::shell::form::Form;
use crate::shell::table::{Shelf, ShelfWish};
use crate::shell::widgets::{Button, Style, control, focus_ring};
use crate::theme::sans;

const LEAST_CARD_WIDTH: f32 = 140.0;
/// A screen whose shorter side is less than this lists the small layouts first.
const PHONE: f32 = 480.0;
const GAP: f32 = 10.0;
const CAPTION: f32 = 44.0;

pub fn show(form: &mut Form, options: &mut Options, shelf: &mut Shelf) {
    let (env, stock) =
        (form.env, Layout::stock().map(|name| Options::default().with("layout", name)));
    let is_chosen =
        |entry: &Options| ["layout", "name"].iter().all(|key| entry.get(key) == options.get(key));
    let own = shelf.own.iter().find(|entry| is_chosen(entry));
    form.ui.horizontal_wrapped(|ui| {
        let wishes = [
            ("mahjong-import", Icon::Open, Some(ShelfWish::Import)),
            ("mahjong-editor", Icon::Edit, Some(ShelfWish::Edit(None))),
            ("mahjong-edit-this", Icon::Copy, Some(ShelfWish::Edit(Some(options.clone())))),
            ("mahjong-remove", Icon::Close, own.cloned().map(ShelfWish::Remove)),
        ];
        for (id, icon, wish) in wishes {
            let button = Button::new(env, id, Style::Tinted).icon(icon).enabled(wish.is_some());
            if button.add(ui, env, vec2(32.0, 32.0)).clicked() {
                shelf.wish = wish;
            }
        }
    });
    if !shelf.removed.is_empty() {
        form.ui.horizontal_wrapped(|ui| {
            if Button::new(env, "records-restore", Style::Accent)
                .icon(Icon::Undo)
                .add(ui, env, vec2(32.0, 32.0))
                .clicked()
            {
                shelf.wish = Some(ShelfWish::PutBack);
            }
            ui.label(env.words.say(&say!("mahjong-removed", days = BIN_DAYS)));
        });
    }
    form.ui.add_space(6.0);

    let mut stock: Vec<_> = stock.collect();
    if env.ctx.content_rect().size().min_elem() < PHONE {
        // The fewer the tiles, the larger they are.
        stock.sort_by_cached_key(|entry| {
            entry.get("layout").and_then(Layout::slots_of).map(|slots| slots.len())
        });
    }
    // The player's latest come first, so that an import is in sight.
    let own = shelf.own.iter().rev().filter(|entry| !stock.contains(entry));
    let entries: Vec<_> = own.chain(&stock).collect();
    let width = form.ui.available_width();
    let columns = ((width + GAP) / (LEAST_CARD_WIDTH + GAP)).max(1.0) as usize;
    let card_width = ((width + GAP) / columns as f32 - GAP).floor();
    let pitch = vec2(card_width, (card_width * 0.66).round() + CAPTION) + Vec2::splat(GAP);
    let (all, _) = form.ui.allocate_exact_size(
        vec2(width, pitch.y * entries.len().div_ceil(columns) as f32),
        Sense::hover(),
    );
    let mut clicked = None;
    for (index, &entry) in entries.iter().enumerate() {
        let corner = all.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        // One row beyond what is in sight, so that Tab can go on to it.
        if form.ui.is_rect_visible(rect.expand2(vec2(0.0, pitch.y)))
            && card(form.ui, env, rect, entry, is_chosen(entry), shelf)
        {
            clicked = Some(entry);
        }
    }
    let Some(entry) = clicked else { return };
    for key in ["layout", "name"] {
        if let Some(value) = entry.get(key) {
            options.set(key, value);
        } else {
            options.remove(key);
        }
    }
}

fn card(ui: &Ui, env: &Env, rect: Rect, entry: &Options, chosen: bool, shelf: &Shelf) -> bool {
    let (canvas, palette, layout) =
        (env.canvas(ui.painter()), env.palette, entry.get("layout").unwrap_or_default());
    let Some(slots) = Layout::slots_of(layout) else { return false };
    let stock_name = Some(format!("mahjong-layout-{layout}")).filter(|id| env.words.has(id));
    let name = entry.get("name").map_or_else(
        || env.words.get(stock_name.as_deref().unwrap_or("mahjong-layout-custom")),
        str::to_owned,
    );
    let response = control(ui, env, rect, &entry.to_json(), &name, true);
    let mut caption = rect;
    let picture = caption.cut_top(rect.height() - CAPTION, 2.0);
    canvas.fill(rect, 10.0, palette.tint);
    canvas.fill(picture, 10.0, CLOTH);
    let (count, size) = (slots.len(), picture.shrink(8.0).size());
    canvas.sprite(
        &Miniature { slots, aspect: (1000.0 * size.x / size.y) as u32 },
        picture.shrink(8.0),
    );
    if chosen || response.hovered() {
        canvas.outline(rect.expand(2.0), 12.0, if chosen { 3.5 } else { 1.5 }, palette.accent);
    }
    focus_ring(ui, env, &response, 10.0);

    caption = caption.shrink2(vec2(8.0, 1.0));
    let ink = if chosen { palette.accent } else { palette.ink };
    canvas.clipped(caption.intersect(ui.clip_rect())).text(
        caption.cut_top(19.0, 0.0),
        Align2::LEFT_CENTER,
        &name,
        sans(13.5),
        ink,
    );
    canvas.text(
        caption,
        Align2::LEFT_CENTER,
        &env.words.say(&say!("mahjong-tiles", count = count)),
        sans(12.0),
        palette.faint_ink,
    );
    let times = shelf.best_times.iter().filter(|(rules, _)| rules.get("layout") == Some(layout));
    if let Some(best) = times.map(|&(_, time)| time).min() {
        canvas.text(
            caption,
            Align2::RIGHT_CENTER,
            &env.words.say(&say!("best-time", time = clock(best))),
            sans(12.0),
            palette.accent,
        );
    }
    response.clicked()
}

/// A layout in plain tiles, lighter the higher they lie.
#[derive(Hash)]
struct Miniature {
    slots: Vec<Slot>,
    /// The picture's width over its height, in thousandths.
    aspect: u32,
}

impl Sprite for Miniature {
    fn draw(&self, pen: &mut Pen) {
        let face = |slot: &Slot| {
            let corner = Vec2::from(FACE) * vec2(slot.x.into(), slot.y.into()) / 2.0
                - Vec2::splat(THICKNESS * f32::from(slot.z));
            Rect::from_min_size(corner.to_pos2(), FACE.into())
        };
        let bounds = self
            .slots
            .iter()
            .fold(Rect::NOTHING, |all, slot| all.union(face(slot)))
            .expand(THICKNESS);
        let aspect = self.aspect as f32 / 1000.0;
        let scale = (100.0 / bounds.height()).min(100.0 * aspect / bounds.width());
        let place = |rect: Rect| {
            let [min, max] = [rect.min, rect.max].map(|corner| {
                (corner - bounds.center()) * scale / vec2(aspect, 1.0) + Vec2::splat(50.0)
            });
            [min.x, min.y, max.x, max.y]
        };
        let (mut slots, top) =
            (self.slots.clone(), self.slots.iter().map(|slot| slot.z).max().unwrap_or(0).max(1));
        slots.sort_by_key(|&slot| painting_order(slot));
        for slot in &slots {
            let height = (f32::from(slot.z) / f32::from(top)).sqrt();
            let ivory = Color32::from_rgb(196, 176, 128)
                .lerp_to_gamma(Color32::from_rgb(255, 253, 246), height);
            pen.slab(
                place(face(slot).union(face(slot).translate(Vec2::splat(THICKNESS)))),
                10.0 * scale,
                0x6b4c1eff,
            );
            pen.slab(
                place(face(slot).shrink(5.0)),
                10.0 * scale,
                u32::from_be_bytes(ivory.to_array()),
            );
        }
    }
}
