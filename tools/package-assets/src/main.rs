//! Fills a folder with what the packages carry besides the binary. All of it comes from the program's own
//! code, so none can fall out of step with it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Command, Parser};
use clap_complete::Shell;
use clap_mangen::Man;

/// Each side in pixels, and its type in an Apple icon file if it has one.
const ICONS: [(usize, Option<&[u8; 4]>); 6] = [
    (32, None),
    (48, None),
    (64, None),
    (128, Some(b"ic07")),
    (256, Some(b"ic08")),
    (512, Some(b"ic09")),
];

#[derive(Parser)]
struct Arguments {
    folder: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { folder } = Arguments::parse();
    std::fs::create_dir_all(&folder)?;
    let mut command = itsutsu_cli::command().disable_help_subcommand(true);
    command.build();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "itsutsu", &folder)?;
    }
    write_manuals(command, &folder)?;
    write_icons(&folder)
}

/// In section 6, which is for games.
fn write_manuals(command: Command, folder: &Path) -> io::Result<()> {
    command.get_subcommands().try_for_each(|verb| write_manuals(verb.clone(), folder))?;
    let manual = Man::new(command).section("6");
    manual.render(&mut File::create(folder.join(manual.get_filename()))?)
}

fn write_icons(folder: &Path) -> io::Result<()> {
    // An icns file and each image in it are alike: a type, a length that counts those eight bytes, and the data.
    let chunk =
        |kind: &[u8; 4], data: &[u8]| [kind, &(data.len() as u32 + 8).to_be_bytes(), data].concat();
    let mut images = Vec::new();
    for (side, kind) in ICONS {
        let png =
            itsutsu_app::icon(side).map_err(|fault| io::Error::other(format!("{fault:?}")))?;
        images.extend(kind.into_iter().flat_map(|kind| chunk(kind, &png)));
        std::fs::write(folder.join(format!("icon-{side}.png")), png)?;
    }
    std::fs::write(folder.join("itsutsu.icns"), chunk(b"icns", &images))
}
