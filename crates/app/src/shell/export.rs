//! Files that the player asks for: one game, many, or a picture of the board. Each is a task that shows
//! the system's dialog, and ends with what there is to say.

use std::path::Path;
use std::sync::mpsc;

use eframe::egui::{ColorImage, Rect};
use itsutsu_kit::{Fault, Formats, Item, Message, Stop, fault, say};
use itsutsu_store::{Archive, Filter};

use crate::canvas::Env;
use crate::platform::file_dialogs::choose_to_save;
use crate::platform::jobs::Task;

pub type Export = Task<Option<Message>>;

fn start(
    env: &Env,
    name: &'static str,
    extensions: Vec<&'static str>,
    write: impl FnOnce(&Path) -> Result<(), Fault> + Send + 'static,
) -> Export {
    let title = env.words.get("save-as");
    Task::start(&env.ctx, move |_: &Stop| {
        let path = choose_to_save(&title, name, &extensions)?;
        let written = say!("file-written", file = path.display().to_string());
        Some(write(&path).map_or_else(|fault| fault.message(), |()| written))
    })
}

pub fn item<G: Formats>(env: &Env, item: Item<G>) -> Export {
    start(env, G::NAME, itsutsu_files::extensions::<G>(), |path| {
        itsutsu_files::write(&[item], path)
    })
}

pub fn matching<G: Formats>(env: &Env, archive: Archive, filter: Filter) -> Export {
    let extensions = G::HOLDS_MANY.iter().copied().chain(["txt"]).collect();
    start(env, G::NAME, extensions, move |path| write_matching::<G>(&archive, &filter, path))
}

pub fn write_matching<G: Formats>(
    archive: &Archive,
    filter: &Filter,
    path: &Path,
) -> Result<(), Fault> {
    let ids = archive.ids(filter);
    let records = archive.saves(&ids).filter_map(|save| save.record::<G>().ok());
    itsutsu_files::write_each(records.map(|record| Item::Game(record.whole())), ids.len(), path)
}

/// Of what the next frame shows within `rect`.
pub fn picture(env: &Env, name: &'static str, rect: Rect) -> Export {
    let (rect, scale) = (rect.intersect(env.ctx.content_rect()), env.ctx.pixels_per_point());
    let (outbox, taken) = mpsc::channel();
    env.ctx.request_screenshot(move |window| drop(outbox.send(window.region(&rect, Some(scale)))));
    start(env, name, vec!["png"], move |path| {
        let image = taken.recv().map_err(|_| fault!("cannot-export"));
        itsutsu_files::write_bytes([image.and_then(|image| png(&image))].into_iter(), path)
    })
}

pub fn png(image: &ColorImage) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> =
        image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.map_err(|error| fault!("output-unwritable", cause = error.to_string()))?;
    Ok(bytes)
}
