//! Itsutsu's command line, which `docs/command-line.md` describes. It knows nothing of the window
//! but how to ask for one.

mod args;
mod autoplay;
mod bench;
mod contest;
mod convert;
mod engine;
mod friend;
mod generate;
mod input;
mod keyboard;
mod lessons;
mod output;
mod perft;
mod play;
mod progress;
mod records;
mod review;
mod serve;
mod show;
mod solve;
mod terminal;

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, Formats, Named, Options, Rng, fault};
use itsutsu_store::Store;
use itsutsu_words::{Language, Words};

use crate::args::{Arguments, Play, Report, Verb, threads_or_all};
use crate::input::{check_option, open, options, options_over};
use crate::output::Output;

/// Opens the window on a game, on a room whose ticket is in the store, or on the home screen, and returns when it closes.
pub type OpenWindow = fn(Store, Option<Language>, Option<&'static str>) -> Result<(), Fault>;

/// Runs the process's arguments. `window` is `None` where there is no display.
pub fn run(window: Option<OpenWindow>) -> ExitCode {
    let Arguments { verb, json, lang } = Arguments::parse_from(arguments());
    let language = lang.as_deref().and_then(Language::from_name);
    let mut output = Output::new(Words::new(language.unwrap_or_else(Language::of_system)), json);
    let done = match &verb.unwrap_or_else(|| Verb::Play(Box::default())) {
        Verb::Play(_) if json => Err(fault!("option-unknown-flag", option = "play --json")),
        Verb::Play(play) if play.text => {
            play::prepare(play, &Store::open_default(), &mut output).map(drop)
        }
        Verb::Play(play) => play_in_window(play, window, language, &mut output),
        Verb::Serve { listen, site } => {
            serve::serve(listen.as_deref(), site.as_deref(), &mut output)
        }
        Verb::Bench { game } => bench::bench(game.as_deref(), &mut output),
        Verb::Lessons { game } => lessons::list(game.as_deref(), &mut output),
        Verb::Backup { out } => records::backup(out, &mut output),
        Verb::Restore { file } => records::restore(file, &mut output),
        Verb::Report(report) => visit(report.game(), RunReport { report, output: &mut output })
            .unwrap_or_else(|| Err(unknown_game(report.game()))),
    };
    if let Err(fault) = done {
        output.error(&fault);
    }
    output.exit_code()
}

fn play_in_window(
    play: &Play,
    window: Option<OpenWindow>,
    language: Option<Language>,
    output: &mut Output,
) -> Result<(), Fault> {
    let Some(window) = window else {
        // With no display the arguments are still checked, but nothing is stored.
        play::prepare(play, &Store::in_memory(), output)?;
        return Err(fault!("no-display"));
    };
    let store = Store::open_default();
    match play::prepare(play, &store, output) {
        Ok(game) => window(store, language, game),
        // A file that is opened from the desktop has no terminal to be complained of in.
        Err(fault) if play.names_a_file() && !std::io::stderr().is_terminal() => {
            output.error(&fault);
            store.report(fault.message());
            window(store, language, None)
        }
        Err(fault) => Err(fault),
    }
}

/// The verbs and flags.
#[cfg(feature = "packaging")]
pub fn command() -> clap::Command {
    <Arguments as clap::CommandFactory>::command()
}

/// Gomocup's managers start a brain by its file's name alone, and that name begins with `pbrain-`.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let name = arguments.first().and_then(|path| Path::new(path).file_name());
    if name.is_some_and(|name| name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-")) {
        arguments.splice(1..1, ["engine", "gomoku"].map(OsString::from));
    }
    arguments
}

struct RunReport<'a> {
    report: &'a Report,
    output: &'a mut Output,
}

impl Visitor for RunReport<'_> {
    type Output = Result<(), Fault>;

    fn visit<G: Formats>(self) -> Self::Output {
        match self.report {
            Report::Show { input, rules, .. } => {
                let options = options::<G>(rules)?;
                show::show::<G>(&open(input)?, &options, self.output);
                Ok(())
            }
            Report::Solve { input, time, threads, rules, .. } => {
                let options = options::<G>(rules)?;
                solve::solve::<G>(
                    &open(input)?,
                    *time,
                    threads_or_all(*threads),
                    &options,
                    self.output,
                );
                Ok(())
            }
            Report::Review { input, rules, .. } => {
                let options = options::<G>(rules)?;
                review::review_each::<G>(&open(input)?, &options, self.output);
                Ok(())
            }
            Report::Engine(flags) => engine::serve::<G>(flags),
            Report::Match(flags) => contest::contest::<G>(flags, self.output),
            Report::Autoplay { games, seed, threads, random, rules, .. } => {
                let options = dealing::<G>(
                    options_over::<G>(Options::from_words(G::AUTOPLAY_DEFAULTS), rules)?,
                    *random,
                )?;
                let seed = seed.unwrap_or_else(Rng::fresh_seed);
                autoplay::autoplay::<G>(*games, seed, *threads, &options, self.output)
            }
            Report::Convert { input, out, rules, .. } => {
                let options = options::<G>(rules)?;
                convert::convert::<G>(&open(input)?, out, &options, self.output)
            }
            Report::Import { input, rules, .. } => {
                let options = options::<G>(rules)?;
                records::import::<G>(&open(input)?, &options, self.output);
                Ok(())
            }
            Report::Perft { depth, input, rules, .. } => {
                let options = options::<G>(rules)?;
                let input = input.as_deref().map(open).transpose()?;
                perft::perft::<G>(*depth, input.as_ref(), &options, self.output)
            }
            Report::Generate { seed, count, random, rules, .. } => {
                let options = dealing::<G>(options::<G>(rules)?, *random)?;
                let rng = Rng::new(seed.unwrap_or_else(Rng::fresh_seed));
                generate::generate::<G>(rng, *count, &options, self.output)
            }
        }
    }
}

fn dealing<G: Formats>(options: Options, random: bool) -> Result<Options, Fault> {
    if random {
        check_option::<G>("random").map(|()| options.with("random", true))
    } else {
        Ok(options)
    }
}

fn known_games() -> String {
    NAMES.join(", ")
}

fn unknown_game(name: &str) -> Fault {
    fault!("option-unknown-game", name = excerpt(name), known = known_games())
}
