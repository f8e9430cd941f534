//! The app as the toolkit drives it.

use eframe::egui::{Context, RawInput, Ui, Visuals};

use super::host;
use crate::shell::App;

const LARGEST_TEXTURE: usize = 2048;

pub(super) struct Window {
    pub app: App,
    pub speaker: host::Speaker,
    #[cfg(target_family = "wasm")]
    pub page: host::Page,
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        #[cfg(target_family = "wasm")]
        self.page.before_frame(ui.ctx(), &mut self.app);
        self.app.show(ui);
        #[cfg(target_family = "wasm")]
        self.page.after_frame(&self.app);
        for sound in self.app.sounds() {
            self.speaker.play(sound);
        }
    }

    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        // The font atlas is as wide as a texture may be, and one large glyph makes all of it tall.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(LARGEST_TEXTURE));
        #[cfg(target_family = "wasm")]
        self.page.give_input(_ctx, input);
    }

    #[cfg(target_family = "wasm")]
    fn output_hook(&mut self, ctx: &Context, output: &mut eframe::egui::FullOutput) {
        self.page.take_output(ctx, output);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.app.background().to_normalized_gamma_f32()
    }
}
