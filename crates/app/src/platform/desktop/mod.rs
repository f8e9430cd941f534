//! A window on Linux, Windows or macOS.

pub mod allocator;
mod console;
mod files;
mod hosting;
mod speaker;
mod system_fonts;
mod theme;
mod threads;

use eframe::egui::{
    Context, IconData, Pos2, RawInput, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2,
};
use itsutsu_kit::{Fault, fault};
use itsutsu_store::Store;
use itsutsu_words::Language;
use jiff::Timestamp;
use jiff::tz::TimeZone;

#[cfg(test)]
pub use self::files::write;
pub use self::files::{Inbox, make_way_for_backup, save_file};
pub use self::hosting::Hosting;
pub use self::speaker::Speaker;
pub use self::threads::{Running, run_steps, run_work};
use super::window::Window;
use crate::art::Sprite;
use crate::art::icons::Emblem;
use crate::shell::{App, USUAL_SIZE};

const LEAST_SIZE: Vec2 = vec2(320.0, 340.0);

/// Whether there is any point in trying to open a window.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Opens the window on `game`, which may be a room's ID, or on the home screen, and returns when it closes.
pub fn run(
    store: Store,
    language: Option<Language>,
    game: Option<&'static str>,
) -> Result<(), Fault> {
    allocator::give_back_freed_memory();
    console::close_if_unshared();
    // While the graphics driver starts, another core loads the games and draws the first pictures.
    let rehearsal = std::thread::spawn(move || {
        let ctx = Context::default();
        let mut app = App::new(&ctx, store, language, game);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, USUAL_SIZE)),
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| app.rehearse(ui));
        let pictures = std::mem::take(&mut output.textures_delta.set);
        output.drop_without_applying_deltas();
        (
            app,
            pictures.into_iter().filter_map(|(id, mut deltas)| Some((id, deltas.pop()?))).collect(),
        )
    });
    let create: eframe::AppCreator = Box::new(move |creation| {
        theme::follow(creation.egui_ctx.clone());
        system_fonts::fall_back_on(&creation.egui_ctx);
        let (mut app, pictures) =
            rehearsal.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        app.move_to(&creation.egui_ctx, pictures);
        Ok(Box::new(Window { app, speaker: Speaker::default() }))
    });
    let options = eframe::NativeOptions {
        viewport: viewport(),
        dithering: false,
        system_font_fallback: false,
        ..Default::default()
    };
    eframe::run_native("Itsutsu", options, create).map_err(|error| {
        // The toolkit puts the place in its own source first, which is of no use to a player.
        let text = error.to_string();
        fault!("no-window", cause = text.rsplit(": ").next().unwrap_or(&text))
    })
}

pub fn viewport() -> ViewportBuilder {
    const SIDE: usize = 128;
    let rgba = Emblem
        .image([SIDE; 2])
        .pixels()
        .iter()
        .flat_map(|pixel| pixel.to_srgba_unmultiplied())
        .collect();
    ViewportBuilder::default()
        .with_app_id("itsutsu")
        .with_icon(IconData { rgba, width: SIDE as u32, height: SIDE as u32 })
        .with_inner_size(USUAL_SIZE)
        .with_min_inner_size(LEAST_SIZE)
}

/// One of the XDG desktop portal's interfaces.
#[cfg(target_os = "linux")]
async fn portal(interface: &'static str) -> zbus::Result<zbus::Proxy<'static>> {
    let bus = zbus::Connection::session().await?;
    zbus::Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        interface,
    )
    .await
}

pub fn set_title(ctx: &Context, title: &str) {
    ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}

/// What is on the clipboard arrives as if it had been pasted.
pub fn ask_to_paste(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// The desktop knows of no site that a link could lead to.
pub fn page_address() -> Option<String> {
    None
}

pub fn time_zone(_at: Timestamp) -> TimeZone {
    TimeZone::system()
}
