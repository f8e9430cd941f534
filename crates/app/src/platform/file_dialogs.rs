//! The system's file dialogs. They block, so they are called from a task. On Linux they need the XDG
//! desktop portal, or else `zenity`.

use std::path::PathBuf;

use rfd::FileDialog;

pub fn choose_to_open(title: &str) -> Vec<PathBuf> {
    FileDialog::new().set_title(title).pick_files().unwrap_or_default()
}

/// A name without an extension gets the first of `extensions`.
pub fn choose_to_save(title: &str, name: &str, extensions: &[&str]) -> Option<PathBuf> {
    let dialog =
        FileDialog::new().set_title(title).set_file_name(format!("{name}.{}", extensions[0]));
    let dialog = extensions.iter().fold(dialog, |dialog, extension| {
        dialog.add_filter(extension.to_uppercase(), &[extension])
    });
    let path = dialog.save_file()?;
    // The dialog has asked about replacing only the name that was typed.
    let completed = path.with_extension(extensions[0]);
    Some(if path.extension().is_some() || completed.exists() { path } else { completed })
}
