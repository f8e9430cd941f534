//! Files that the player asks for: one game, many, all of their data, or a picture of the board. Each is a
//! task that ends with what there is to say.

use std::path::Path;

use eframe::egui::{ColorImage, Rect};
use itsutsu_kit::{Fault, Formats, Item, Message, Save, fault};
use itsutsu_store::{Archive, Filter};

use crate::canvas::Env;
use crate::platform::{Parts, Task, host};

pub type Export = Task<Message>;

fn start(
    env: &Env,
    name: &'static str,
    extensions: Vec<&'static str>,
    content: impl FnOnce(&Path) -> Result<Parts, Fault> + Send + 'static,
) -> Export {
    host::save_file(&env.ctx, env.words.get("save-as"), name, extensions, content)
}

pub fn item<G: Formats>(env: &Env, item: Item<G>) -> Export {
    start(env, G::NAME, itsutsu_files::extensions::<G>(), |path| {
        Ok(Box::new(itsutsu_files::encode::<G, _>([item].into_iter(), 1, path)?))
    })
}

pub fn matching<G: Formats>(env: &Env, archive: Archive, filter: Filter) -> Export {
    let extensions = G::HOLDS_MANY.iter().copied().chain(["txt"]).collect();
    start(env, G::NAME, extensions, move |path| encode_matching::<G>(&archive, &filter, path))
}

pub fn encode_matching<G: Formats>(
    archive: &Archive,
    filter: &Filter,
    path: &Path,
) -> Result<Parts, Fault> {
    let (ids, item) =
        (archive.ids(filter), |save: Save| Some(Item::Game(save.record::<G>().ok()?.whole())));
    let count = ids.len();
    Ok(Box::new(itsutsu_files::encode::<G, _>(archive.saves(ids).filter_map(item), count, path)?))
}

pub fn backup(env: &Env, archive: Archive) -> Export {
    start(env, "itsutsu-backup", vec!["jsonl"], move |_| Ok(Box::new(archive.backup())))
}

/// What the next frame shows within `rect`.
pub fn screenshot(env: &Env, rect: Rect) -> Task<ColorImage> {
    let (rect, scale) = (rect.intersect(env.ctx.content_rect()), env.ctx.pixels_per_point());
    let (task, reporter) = Task::awaiting(&env.ctx);
    env.ctx.request_screenshot(move |window| reporter.report(window.region(&rect, Some(scale))));
    task
}

pub fn picture(env: &Env, name: &'static str, image: ColorImage) -> Export {
    start(env, name, vec!["png"], move |_| Ok(Box::new([png(&image)].into_iter())))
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
