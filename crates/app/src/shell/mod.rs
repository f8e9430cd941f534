//! Everything around the boards, written once for all games: screens, dialogs and the table.

mod analyst;
mod banner;
pub mod board_area;
mod button_row;
mod dialog;
pub mod export;
mod files;
pub mod form;
mod home;
mod import;
mod joy;
mod menu;
mod move_list;
mod narration;
mod navigation;
mod page;
pub mod panel;
mod plot;
mod puzzles;
mod records;
mod services;
mod settings;
mod statistics;
pub mod study;
pub mod table;
mod updating;
pub mod widgets;

use std::time::Duration;

use eframe::egui::{self, Color32, Key, Modifiers, Theme, Ui, UiBuilder, vec2};
use itsutsu_kit::{Message, Named, Options, say};
use itsutsu_store::{Store, Stored};
use itsutsu_words::{Language, Words, of_game};

use self::export::Export;
use self::files::Shot;
use self::import::Import;
pub use self::navigation::Place;
use self::puzzles::Puzzles;
use self::records::{Bin, Records};
use self::statistics::Statistics;
use self::study::Study;
use self::table::{AnyTable, Draft};
use self::updating::Updating;
use crate::boards::TABLES;
use crate::canvas::Env;
use crate::errands::Origin;
use crate::platform::host::{self, Inbox};
use crate::pointer::Pointer;
use crate::sounds::Sound;
use crate::theme;
use crate::wishes::Wishes;

pub const LEAST_SIZE: egui::Vec2 = vec2(320.0, 480.0);
/// With the panel beside the board, as on a phone that is held sideways.
const LEAST_SIDEWAYS: egui::Vec2 = vec2(600.0, 340.0);

/// What a screen asks of the window.
pub enum Request {
    Home,
    /// From a study to where it was opened.
    Back,
    Records,
    Bin,
    Statistics,
    Puzzles,
    /// By its index.
    Table(usize),
    Reopen {
        stored: Box<Stored>,
        replays: bool,
    },
    Study(Box<dyn Study>),
    Settings,
    /// Opens the tables' tools, or puts them away.
    Tools(bool),
    Help,
    Guide,
    ChangeGame,
    OpenFile,
    Import(String),
    Export(Export),
    Picture(Shot),
    /// These games are no longer among the records.
    Forget(Vec<u64>),
    /// These are among them again.
    Recall(Vec<u64>),
    Tell(Message),
}

enum Screen {
    Home,
    Records(Records),
    Bin(Bin),
    Statistics(Statistics),
    Puzzles(Puzzles),
    Table(usize),
    /// With its game's table, and the screen that it was opened from.
    Study(usize, Box<dyn Study>, Box<Screen>),
}

enum Dialog {
    Settings,
    Help(usize),
    NewGame(usize, Box<Draft>),
}

/// The whole window.
pub struct App {
    env: Env,
    tables: Vec<Box<dyn AnyTable>>,
    screen: Screen,
    dialog: Option<Dialog>,
    /// The places by which the player came to the one on show.
    path: Vec<Place>,
    /// Trouble with stored data, shown until it is dismissed.
    warnings: Vec<Message>,
    /// Whether one of them has said that nothing will be saved.
    saves_nothing: bool,
    inbox: Inbox,
    /// What came of something that the player asked for.
    news: Option<Message>,
    updating: Updating,
    /// What is to be imported once that is done.
    waiting: Vec<Origin>,
    imports: Vec<Import>,
    exports: Vec<Option<Export>>,
    shot: Option<Shot>,
    title: String,
    /// Those that the toolkit's style has been set for.
    wishes: Wishes,
    now: Duration,
    store: Store,
}

impl App {
    /// `language` overrides the setting for this run. It starts on `game`, or at home.
    pub fn new(
        ctx: &egui::Context,
        store: Store,
        language: Option<Language>,
        game: Option<&str>,
    ) -> Self {
        let mut settings = store.settings();
        if let Some(language) = language {
            settings.set(settings::LANGUAGE.key, language.name());
        }
        dress(ctx, &settings);
        let words = Words::new(settings::language(&settings)).beside_a_board();
        let env = Env {
            ctx: ctx.clone(),
            words,
            palette: settings::palette(ctx, ctx.theme(), &settings),
            may_move: settings::may_move(ctx, &settings),
            settings,
            pointer: Pointer::default(),
            art: Default::default(),
            narrator: Default::default(),
            sounds: Default::default(),
        };
        let mut warnings = Vec::new();
        let tables: Vec<_> = TABLES.iter().map(|open| open(&store, &mut warnings)).collect();
        let screen = tables
            .iter()
            .position(|table| Some(table.name()) == game)
            .map_or(Screen::Home, Screen::Table);
        let mut updating = Updating::default();
        updating.check(store.archive());
        Self {
            env,
            tables,
            screen,
            dialog: None,
            path: vec![Place::Home],
            warnings,
            saves_nothing: false,
            inbox: Inbox::default(),
            news: None,
            updating,
            waiting: Vec::new(),
            imports: Vec::new(),
            exports: Vec::new(),
            shot: None,
            title: String::new(),
            wishes: Wishes::of(ctx),
            now: Duration::ZERO,
            store,
        }
    }

    pub(crate) fn background(&self) -> Color32 {
        self.env.palette.room
    }

    /// Draws the first screen and does nothing else, so that its pictures are ready.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn rehearse(&mut self, ui: &mut Ui) {
        match self.screen {
            Screen::Table(index) => self.tables[index].show(ui, &self.env, &self.store, None),
            _ => home::show(ui, &self.env, &self.tables, false),
        };
    }

    /// Carries on in another context, with the `pictures` that the last one was given.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn move_to(&mut self, ctx: &egui::Context, pictures: crate::art::Pictures) {
        dress(ctx, &self.env.settings);
        self.env.ctx = ctx.clone();
        self.env.art.get_mut().move_to(ctx, pictures);
    }

    /// For a device that is known to be used by touch.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn expect_fingers(&mut self) {
        self.env.pointer.expect_fingers();
    }

    pub(crate) fn warn(&mut self, troubles: impl IntoIterator<Item = Message>) {
        const NO_STORE: [&str; 5] = [
            "store-cannot-open",
            "store-no-folder",
            "store-newer",
            "browser-cannot-open",
            "browser-newer",
        ];

        for trouble in troubles {
            self.saves_nothing |= NO_STORE.contains(&trouble.id.as_str());
            self.warnings.push(trouble);
        }
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        settings::follow_system(&mut self.env, &mut self.wishes);
        self.env.sounds.get_mut().clear();
        self.take_setting_keys(ui);
        settings::keep_scale(ui.ctx(), &self.env.settings);
        self.now = Duration::from_secs_f64(ui.input(|input| input.time).max(0.0));
        self.env.pointer.begin_frame(ui.ctx(), self.now);
        self.env.words.speak_of_touch(self.env.pointer.is_finger());
        self.warn(Vec::from_iter(std::iter::from_fn(|| self.store.take_trouble())));
        self.attend_to_files(ui);
        let mut area = self.show_banner(ui);
        // A window manager may ignore the least size. The screen is then cut off, not crushed.
        let least = if area.width() >= LEAST_SIDEWAYS.x { LEAST_SIDEWAYS } else { LEAST_SIZE };
        area.max = area.max.max(area.min + least);

        let (listening, had_menu) = (self.dialog.is_none(), menu::is_open(ui.ctx()));
        let mut screen = ui.new_child(UiBuilder::new().max_rect(area));
        let request = match &mut self.screen {
            Screen::Home => home::show(&mut screen, &self.env, &self.tables, listening),
            Screen::Records(records) => {
                records.show(&mut screen, &self.env, &self.store, &self.tables)
            }
            Screen::Bin(bin) => bin.show(&mut screen, &self.env, &self.store, &self.tables),
            Screen::Statistics(statistics) => {
                statistics.show(&mut screen, &self.env, &self.store, &self.tables)
            }
            Screen::Puzzles(puzzles) => {
                puzzles.show(&mut screen, &self.env, &self.store, &self.tables)
            }
            Screen::Study(_, study, _) => {
                study.show(&mut screen, &self.env, &self.store, listening.then_some(self.now))
            }
            Screen::Table(index) => self.tables[*index].show(
                &mut screen,
                &self.env,
                &self.store,
                listening.then_some(self.now),
            ),
        };
        match self.dialog.take() {
            Some(dialog) => self.dialog = self.show_dialog(dialog),
            None => request
                .or_else(|| self.shortcut(ui).filter(|_| !had_menu))
                .into_iter()
                .for_each(|request| self.go(request)),
        }
        self.note_place();
        if self.env.pointer.goes_back() {
            self.go_to_previous_place();
        }
        self.name_window();
        self.env.art.get_mut().end_frame();
        self.env.narrator.get_mut().end_frame(ui);
    }

    /// Those that the last frame called for, unless they are muted.
    pub(crate) fn sounds(&self) -> Vec<Sound> {
        let is_on = settings::SOUND.value(&self.env.settings) == "on";
        if is_on { self.env.sounds.borrow().clone() } else { Vec::new() }
    }

    /// The mute and the scale, which work on every screen.
    fn take_setting_keys(&mut self, ui: &Ui) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let (choice, value) = match () {
            () if pressed(Key::M) => {
                let is_on = settings::SOUND.value(&self.env.settings) == "on";
                self.news = is_on.then(|| say!("sound-muted"));
                (settings::SOUND, if is_on { "off" } else { "on" })
            }
            () if pressed(Key::Plus) || pressed(Key::Equals) => {
                (settings::SCALE, settings::next_scale(ui.ctx(), 1))
            }
            () if pressed(Key::Minus) => (settings::SCALE, settings::next_scale(ui.ctx(), -1)),
            () if pressed(Key::Num0) => (settings::SCALE, "auto"),
            () => return,
        };
        self.change_settings(self.env.settings.clone().with(choice.key, value));
    }

    fn shortcut(&self, ui: &Ui) -> Option<Request> {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::Comma) {
            return Some(Request::Settings);
        }
        if pressed(Modifiers::COMMAND, Key::O) {
            return Some(Request::OpenFile);
        }
        let leaves = !matches!(self.screen, Screen::Home | Screen::Table(_));
        (leaves && pressed(Modifiers::NONE, Key::Escape)).then_some(Request::Back)
    }

    fn index_of(&self, game: &str) -> Option<usize> {
        self.tables.iter().position(|table| table.name() == game)
    }

    fn go(&mut self, request: Request) {
        let table = self.leave_table();
        self.news = None;
        match request {
            Request::Home => self.screen = Screen::Home,
            Request::Back => {
                self.screen = match std::mem::replace(&mut self.screen, Screen::Home) {
                    // What has been solved there has changed.
                    Screen::Study(.., from) if matches!(*from, Screen::Puzzles(_)) => {
                        Screen::Puzzles(Puzzles::default())
                    }
                    Screen::Study(.., from) => *from,
                    Screen::Bin(_) => Screen::Records(Records::default()),
                    _ => Screen::Home,
                }
            }
            Request::Records => self.screen = Screen::Records(Records::default()),
            Request::Bin => self.screen = Screen::Bin(Bin::open(&self.env, &self.store)),
            Request::Statistics => {
                self.screen = Screen::Statistics(Statistics::new(&self.store, &self.tables))
            }
            Request::Puzzles => self.screen = Screen::Puzzles(Puzzles::default()),
            Request::Table(index) => self.screen = Screen::Table(index),
            Request::Reopen { stored, replays } => {
                let game = stored.save.as_ref().ok().and_then(|save| self.index_of(&save.game));
                let Some(index) = game else { return };
                match self.tables[index].reopen(&stored, replays.then_some(self.now), &self.store) {
                    Ok(()) => self.screen = Screen::Table(index),
                    Err(fault) => self.warnings.push(fault.message()),
                }
            }
            Request::Study(study) => {
                let index = self.index_of(study.game()).expect("every game has a table");
                let from = std::mem::replace(&mut self.screen, Screen::Home);
                self.screen = Screen::Study(index, study, Box::new(from));
            }
            Request::Import(text) => self.import(vec![Origin::Pasted(text)]),
            Request::Export(export) => self.exports.push(Some(export)),
            Request::Picture(shot) => self.shot = Some(shot),
            Request::Forget(ids) => {
                for table in &mut self.tables {
                    table.forget(&ids, &self.env, &self.store);
                }
            }
            Request::Recall(ids) => {
                for table in &mut self.tables {
                    table.recall(&ids, &self.store);
                }
            }
            Request::Tell(message) => self.news = Some(message),
            Request::OpenFile => self.choose_files(),
            Request::Settings => self.dialog = Some(Dialog::Settings),
            Request::Tools(are_open) => {
                let value = if are_open { "open" } else { "closed" };
                // The keyboard stays on the button.
                return self
                    .change_settings(self.env.settings.clone().with(settings::TOOLS.key, value));
            }
            Request::Guide => {
                let guide = table.and_then(|index| self.tables[index].guide());
                guide.into_iter().for_each(|guide| self.go(Request::Study(guide)));
            }
            Request::Help => self.dialog = table.map(Dialog::Help),
            Request::ChangeGame => {
                self.dialog = table.map(|index| {
                    Dialog::NewGame(index, Box::new(self.tables[index].draft(&self.store)))
                })
            }
        }
        self.start_afresh();
    }

    /// Drops the keyboard's focus, and draws whatever has come in place of what had it.
    fn start_afresh(&self) {
        self.env.ctx.memory_mut(egui::Memory::stop_text_input);
        self.env.ctx.request_repaint();
    }

    /// Stops the clock of the game on show, if there is one, and saves it.
    fn leave_table(&mut self) -> Option<usize> {
        let Screen::Table(index) = self.screen else { return None };
        self.tables[index].leave(&self.store, self.now);
        Some(index)
    }

    /// Returns the dialog if it stays open.
    fn show_dialog(&mut self, mut dialog: Dialog) -> Option<Dialog> {
        let (stays, request) = match &mut dialog {
            Dialog::Settings => (self.show_settings(), None),
            Dialog::Help(index) => self.tables[*index].show_help(&self.env),
            Dialog::NewGame(index, draft) => {
                self.tables[*index].show_new_game(&self.env, &self.store, draft)
            }
        };
        request.into_iter().for_each(|request| self.go(request));
        if !stays {
            self.start_afresh();
        }
        stays.then_some(dialog)
    }

    fn show_settings(&mut self) -> bool {
        let mut settings = self.env.settings.clone();
        let stays = settings::show(&self.env, &self.tables, &mut settings);
        if settings != self.env.settings {
            self.change_settings(settings);
        }
        stays
    }

    pub(crate) fn change_settings(&mut self, settings: Options) {
        let changes =
            settings.iter().filter(|(key, value)| self.env.settings.get(key) != Some(value));
        changes.for_each(|(key, value)| self.store.set_setting(key, value));
        settings::apply(&self.env.ctx, &settings);
        self.env.words = Words::new(settings::language(&settings)).beside_a_board();
        self.env.settings = settings;
        self.env.ctx.request_repaint();
    }

    /// Whether anything but a game in play is waiting for another thread.
    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        !self.imports.is_empty()
            || !self.waiting.is_empty()
            || self.updating.is_running()
            || match &self.screen {
                Screen::Records(records) => records.is_busy(),
                Screen::Bin(bin) => bin.is_busy(),
                Screen::Statistics(statistics) => statistics.is_busy(),
                Screen::Puzzles(puzzles) => puzzles.is_busy(),
                Screen::Study(_, study, _) => study.is_busy(),
                Screen::Home | Screen::Table(_) => self.is_dealing(),
            }
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_dealing(&self) -> bool {
        let is_watched = self.dialog.is_none();
        matches!(self.screen, Screen::Table(index) if is_watched && self.tables[index].is_dealing())
    }

    fn name_window(&mut self) {
        let title = self.env.words.say(&match self.screen {
            Screen::Table(index) | Screen::Study(index, ..) => {
                say!("window-title", game = of_game(self.tables[index].name(), "name"))
            }
            _ => say!("app-name"),
        });
        if title != self.title {
            host::set_title(&self.env.ctx, &title);
            self.title = title;
        }
    }
}

fn dress(ctx: &egui::Context, settings: &Options) {
    theme::install(ctx);
    Pointer::configure(ctx);
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // The scale is a setting, with keys of its own.
        options.zoom_with_keyboard = false;
    });
    settings::apply(ctx, settings);
}

impl Drop for App {
    fn drop(&mut self) {
        self.leave_table();
    }
}

#[cfg(test)]
impl App {
    pub(crate) fn env(&self) -> &Env {
        &self.env
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn study<S: Study>(&self) -> &S {
        let Screen::Study(_, study, _) = &self.screen else { panic!("no study is on show") };
        (study.as_ref() as &dyn std::any::Any).downcast_ref().expect("it is another study")
    }

    pub(crate) fn table<B: crate::boards::Board>(&self) -> &table::Table<B> {
        let mut tables = self.tables.iter().map(|table| table.as_ref() as &dyn std::any::Any);
        tables.find_map(|table| table.downcast_ref()).expect("every board has a table")
    }
}
