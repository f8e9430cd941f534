//! The system's fonts, for names with characters that ours lack. Listing them takes time and memory, so
//! that waits for the first such character, which most players never meet.

use std::sync::{Arc, OnceLock};

use eframe::egui::Context;
use eframe::egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;

#[derive(Default)]
struct OnDemand(OnceLock<SystemFontProvider>);

impl FontProvider for OnDemand {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.get_or_init(SystemFontProvider::new).font_for(request)
    }
}

pub fn fall_back_on(ctx: &Context) {
    ctx.add_font_provider(Arc::new(OnDemand::default()));
}
