//! The themes, and the fonts.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, Theme, Visuals, vec2,
};

use crate::art::Typeface;

/// `0xRRGGBB` as a colour.
pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The accent as a ground, and what is written on it. They are the same in every theme.
pub const SEAL: Color32 = rgb(0xb5402a);
pub const ON_SEAL: Color32 = rgb(0xfffaf0);
/// The grounds of a result that was the player's, and of one that was not.
pub const WIN: Color32 = rgb(0x1c7046);
pub const LOSS: Color32 = rgb(0x4a5260);

pub struct Palette {
    /// Behind everything.
    pub room: Color32,
    /// Panels, cards and dialogs.
    pub paper: Color32,
    /// Buttons and wells on paper.
    pub tint: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub faint_ink: Color32,
    /// The accent for text and outlines.
    pub accent: Color32,
    pub shadow: Color32,
    /// Multiplies bright surfaces, so that they do not glare in a dark room.
    pub lamp: Color32,
    /// Whether every surface and piece gets an outline.
    pub is_stark: bool,
}

/// Washi paper, sumi ink and a vermilion seal.
pub const LIGHT: Palette = Palette {
    room: rgb(0xe9e2d2),
    paper: rgb(0xfaf7ef),
    tint: rgb(0xefe9db),
    line: rgb(0xd9d0bd),
    ink: rgb(0x2b2620),
    faint_ink: rgb(0x685f50),
    accent: rgb(0xab3a25),
    shadow: Color32::from_rgba_premultiplied(22, 14, 4, 80),
    lamp: Color32::WHITE,
    is_stark: false,
};

pub const DARK: Palette = Palette {
    room: rgb(0x17181b),
    paper: rgb(0x23252a),
    tint: rgb(0x31343a),
    line: rgb(0x3f434a),
    ink: rgb(0xece6d8),
    faint_ink: rgb(0xa5a195),
    accent: rgb(0xea856a),
    shadow: Color32::from_black_alpha(150),
    lamp: rgb(0xf1efed),
    is_stark: false,
};

pub const HIGH_CONTRAST: Palette = Palette {
    room: Color32::BLACK,
    paper: Color32::BLACK,
    tint: rgb(0x1c1c1c),
    line: rgb(0xd0d0d0),
    ink: Color32::WHITE,
    faint_ink: rgb(0xe2e2e2),
    accent: rgb(0xffd83d),
    shadow: Color32::TRANSPARENT,
    lamp: Color32::WHITE,
    is_stark: true,
};

/// The size for a figure that grows with a board's cells, which is never too small to read.
pub fn legible(size: f32) -> f32 {
    size.round().max(12.0)
}

/// For text that wraps. The fonts' own is looser than a few short lines need.
pub fn line_height(size: f32) -> f32 {
    (1.3 * size).round()
}

pub fn sans(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

/// Bold digits, all of one width.
pub fn digits(size: f32) -> FontId {
    FontId::new(size, FontFamily::Monospace)
}

pub fn brush(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("brush".into()))
}

/// Takes effect from the next frame.
pub fn install(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (typeface, font) in [
        (Typeface::Sans, sans(0.0)),
        (Typeface::Serif, serif(0.0)),
        (Typeface::Digits, digits(0.0)),
        (Typeface::Brush, brush(0.0)),
    ] {
        fonts
            .font_data
            .insert(format!("{typeface:?}"), Arc::new(FontData::from_static(typeface.data())));
        fonts
            .families
            .insert(font.family, [typeface, Typeface::Sans].map(|face| format!("{face:?}")).into());
    }
    ctx.set_fonts(fonts);
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            for font in style.text_styles.values_mut() {
                *font = sans(14.0);
            }
            style.spacing.item_spacing = vec2(6.0, 6.0);
            // It would take the move list's scroll to a new row for an overshoot, and spring back.
            style.spacing.scroll.kinetic.rubber_band = false;
            // A finger never hovers, and so would never learn that there is more below.
            style.spacing.scroll.dormant_handle_opacity = 0.6;
            style.interaction.selectable_labels = false;
        });
    }
}

/// For the few toolkit widgets in use: scroll bars, tooltips and number fields.
pub fn visuals(theme: Theme, palette: &Palette) -> Visuals {
    let mut visuals = theme.default_visuals();
    visuals.indent_has_left_vline = false;
    visuals.weak_text_color = Some(palette.faint_ink);
    visuals.override_text_color = Some(palette.ink);
    visuals.window_fill = palette.paper;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.extreme_bg_color = palette.paper;
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    // A blinking caret would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.bg_fill = palette.faint_ink;
        state.weak_bg_fill = palette.paper;
        state.bg_stroke = Stroke::new(1.0, palette.line);
        state.corner_radius = 8.into();
    }
    visuals
}
