//! The settings dialog, and putting the general ones into effect. A change takes effect at once.

use std::time::Duration;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Context, Theme, ThemePreference, Vec2, vec2};
use itsutsu_kit::{Named, Options, say};
use itsutsu_words::{Language, of_game};

use super::form::{Choice, Form};
use super::table::AnyTable;
use super::{LEAST_SIDEWAYS, LEAST_SIZE, dialog};
use crate::canvas::Env;
use crate::theme::{DARK, HIGH_CONTRAST, LIGHT, Palette, visuals};
use crate::wishes::Wishes;

pub const LANGUAGE: Choice = Choice::new("language", &["system", "ja", "en"]);
pub const SOUND: Choice = Choice::new("sound", &["on", "off"]);
pub const SCALE: Choice = Choice::new("scale", &["auto", "100", "125", "150", "175", "200"]);
/// Set at the table, and not in the dialog.
pub const TOOLS: Choice = Choice::new("tools", &["closed", "open"]);
const THEME: Choice = Choice::new("theme", &["system", "light", "dark", "contrast"]);
const MOTION: Choice = Choice::new("motion", &["system", "on", "off"]);
const THINKING_TIME: Choice = Choice::new("thinking-time", &["3", "10", "30"]);

/// Past this many points, the automatic scale grows with the window.
const ROOMY: Vec2 = vec2(1500.0, 940.0);

/// For a move at full strength.
pub fn thinking_time(settings: &Options) -> Duration {
    Duration::from_secs(THINKING_TIME.value(settings).parse().expect("each choice is a number"))
}

pub fn language(settings: &Options) -> Language {
    Language::from_name(LANGUAGE.value(settings)).unwrap_or_else(Language::of_system)
}

fn is_stark(ctx: &Context, settings: &Options) -> bool {
    match THEME.value(settings) {
        "system" => Wishes::of(ctx).more_contrast,
        chosen => chosen == "contrast",
    }
}

pub fn may_move(ctx: &Context, settings: &Options) -> bool {
    match MOTION.value(settings) {
        "system" => !Wishes::of(ctx).less_motion,
        chosen => chosen == "on",
    }
}

pub fn palette(ctx: &Context, theme: Theme, settings: &Options) -> &'static Palette {
    match theme {
        Theme::Light => &LIGHT,
        Theme::Dark if is_stark(ctx, settings) => &HIGH_CONTRAST,
        Theme::Dark => &DARK,
    }
}

/// Tells the toolkit of the theme, and of whether anything may move.
pub fn apply(ctx: &Context, settings: &Options) {
    ctx.set_theme(match THEME.value(settings) {
        "light" => Theme::Light.into(),
        "system" if !is_stark(ctx, settings) => ThemePreference::System,
        _ => Theme::Dark.into(),
    });
    let moves = may_move(ctx, settings);
    for theme in [Theme::Light, Theme::Dark] {
        let palette = palette(ctx, theme, settings);
        ctx.style_mut_of(theme, |style| {
            style.visuals = visuals(theme, palette);
            style.animation_time = if moves { 0.12 } else { 0.0 };
            style.scroll_animation =
                if moves { ScrollAnimation::default() } else { ScrollAnimation::none() };
        });
    }
}

/// For each frame, as the system's settings may change at any time. `known` is what they last were.
pub fn follow_system(env: &mut Env, known: &mut Wishes) {
    let (ctx, settings, wishes) = (&env.ctx, &env.settings, Wishes::of(&env.ctx));
    if std::mem::replace(known, wishes) != wishes {
        apply(ctx, settings);
        ctx.request_repaint();
    }
    (env.palette, env.may_move) = (palette(ctx, ctx.theme(), settings), may_move(ctx, settings));
}

fn chosen_scale(settings: &Options) -> Option<f32> {
    SCALE.value(settings).parse().ok().map(|percent: f32| percent / 100.0)
}

/// The window's size as it would be at 100%.
fn unscaled_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// Scales as was chosen, as far as the window has room either way up. It goes by steps, so that resizing seldom
/// draws every glyph again.
pub fn keep_scale(ctx: &Context, settings: &Options) {
    let fits =
        |size: Vec2, steps: f32| ((unscaled_size(ctx) / size).min_elem() * steps).floor() / steps;
    let scale = match chosen_scale(settings) {
        Some(scale) => scale.min(fits(LEAST_SIZE, 20.0).max(fits(LEAST_SIDEWAYS, 20.0))),
        None => fits(ROOMY, 4.0),
    };
    ctx.set_zoom_factor(scale.max(1.0));
}

/// The scale that is `steps` above the one in effect.
pub fn next_scale(ctx: &Context, steps: isize) -> &'static str {
    let (fixed, quarters) =
        (&SCALE.values[1..], (4.0 * (ctx.zoom_factor() - 1.0)).round() as usize);
    fixed[quarters.saturating_add_signed(steps).min(fixed.len() - 1)]
}

/// Edits `settings`, and returns whether the dialog stays open.
pub fn show(env: &Env, tables: &[Box<dyn AnyTable>], settings: &mut Options) -> bool {
    let body = |ui: &mut _| {
        let mut form = Form { ui, env };
        for choice in [LANGUAGE, THEME, SCALE, SOUND, MOTION, THINKING_TIME] {
            form.setting(settings, &choice);
            let is_capped =
                chosen_scale(settings).is_some_and(|scale| scale > env.ctx.zoom_factor());
            if choice.key == SCALE.key && is_capped {
                form.remark(&say!("scale-capped"));
            }
        }
        for table in tables.iter().filter(|table| !table.preferences().is_empty()) {
            form.heading(&env.words.say(&of_game(table.name(), "name")));
            table.preferences().iter().for_each(|choice| form.setting(settings, choice));
        }
    };
    dialog::show(env, &env.words.get("settings"), 600.0, body, 0.0, |_, ()| {})
}
