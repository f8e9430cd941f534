//! Everything around the boards, written once for all games: screens, dialogs and the table.

mod dialog;
mod files;
pub mod form;
mod home;
mod records;
mod settings;
pub mod table;
pub mod widgets;

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{
    self, Align2, Color32, Key, Modifiers, Theme, Ui, UiBuilder, ViewportCommand, vec2,
};
use itsutsu_kit::{Message, Named, Options, say};
use itsutsu_store::{Store, Stored};
use itsutsu_words::{Language, Words, of_game};

use self::records::Records;
use self::table::{AnyTable, Draft};
use self::widgets::{Button, Style};
use crate::art::Pictures;
use crate::art::icons::Icon;
use crate::boards::TABLES;
use crate::canvas::{Cut, Env};
use crate::platform::jobs::Task;
use crate::theme::{self, ON_SEAL, Palette, SEAL, sans};

pub const LEAST_SIZE: egui::Vec2 = vec2(360.0, 480.0);

/// Where a screen asks to go. Tables are known by their index.
pub enum Request {
    Home,
    Records,
    Table(usize),
    Reopen(usize, Box<Stored>),
    Settings,
    Help,
    ChangeGame,
    OpenFile,
}

enum Screen {
    Home,
    Records(Records),
    Table(usize),
}

enum Dialog {
    Settings,
    Help(usize),
    NewGame(usize, Draft),
}

/// The whole window.
pub struct App {
    env: Env,
    tables: Vec<Box<dyn AnyTable>>,
    screen: Screen,
    dialog: Option<Dialog>,
    /// Trouble with stored data, shown until it is dismissed.
    warnings: Vec<Message>,
    /// The dialog in which files are being chosen.
    choosing: Option<Task<Vec<PathBuf>>>,
    title: String,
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
        let words = Words::new(settings::language(&settings));
        let env = Env {
            ctx: ctx.clone(),
            words,
            palette: Palette::of(ctx.theme()),
            settings,
            art: Default::default(),
        };
        let mut warnings = Vec::new();
        let tables: Vec<_> = TABLES.iter().map(|open| open(&store, &mut warnings)).collect();
        let screen = tables
            .iter()
            .position(|table| Some(table.name()) == game)
            .map_or(Screen::Home, Screen::Table);
        Self {
            env,
            tables,
            screen,
            dialog: None,
            warnings,
            choosing: None,
            title: String::new(),
            now: Duration::ZERO,
            store,
        }
    }

    pub(crate) fn background(&self) -> Color32 {
        self.env.palette.room
    }

    /// Draws the first screen and does nothing else, so that its pictures are ready.
    pub(crate) fn rehearse(&mut self, ui: &mut Ui) {
        match self.screen {
            Screen::Table(index) => self.tables[index].show(ui, &self.env, &self.store, None),
            _ => home::show(ui, &self.env, &self.tables, false),
        };
    }

    /// Carries on in another context, with the `pictures` that the last one was given.
    pub(crate) fn move_to(&mut self, ctx: &egui::Context, pictures: Pictures) {
        dress(ctx, &self.env.settings);
        self.env.ctx = ctx.clone();
        self.env.art.get_mut().move_to(ctx, pictures);
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.env.palette = Palette::of(ui.ctx().theme());
        self.now = Duration::from_secs_f64(ui.input(|input| input.time).max(0.0));
        self.warnings.extend(self.store.take_trouble());
        self.receive_files(ui);
        let mut area = self.show_warning(ui);
        // A window manager may ignore the least size. The screen is then cut off, not crushed.
        area.max = area.max.max(area.min + LEAST_SIZE);

        let listening = self.dialog.is_none();
        let mut screen = ui.new_child(UiBuilder::new().max_rect(area));
        let request = match &mut self.screen {
            Screen::Home => home::show(&screen, &self.env, &self.tables, listening),
            Screen::Records(records) => {
                records.show(&mut screen, &self.env, &self.store, &self.tables)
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
                .or_else(|| self.shortcut(ui))
                .into_iter()
                .for_each(|request| self.go(request)),
        }
        self.name_window();
        self.env.art.borrow_mut().end_frame();
    }

    fn shortcut(&self, ui: &Ui) -> Option<Request> {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::Comma) {
            return Some(Request::Settings);
        }
        if pressed(Modifiers::COMMAND, Key::O) {
            return Some(Request::OpenFile);
        }
        (matches!(self.screen, Screen::Records(_)) && pressed(Modifiers::NONE, Key::Escape))
            .then_some(Request::Home)
    }

    fn go(&mut self, request: Request) {
        let table = self.leave_table();
        match request {
            Request::Home => self.screen = Screen::Home,
            Request::Records => self.screen = Screen::Records(Records::load(&self.store, 0)),
            Request::Table(index) => self.screen = Screen::Table(index),
            Request::Reopen(index, stored) => match self.tables[index].reopen(&stored) {
                Ok(()) => self.screen = Screen::Table(index),
                Err(fault) => self.warnings.push(fault.message()),
            },
            Request::OpenFile => self.choose_files(),
            Request::Settings => self.dialog = Some(Dialog::Settings),
            Request::Help => self.dialog = table.map(Dialog::Help),
            Request::ChangeGame => {
                self.dialog =
                    table.map(|index| Dialog::NewGame(index, self.tables[index].draft(&self.store)))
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
        let stays = match &mut dialog {
            Dialog::Settings => self.show_settings(),
            Dialog::Help(index) => self.tables[*index].show_help(&self.env),
            Dialog::NewGame(index, draft) => {
                let (stays, request) =
                    self.tables[*index].show_new_game(&self.env, &self.store, draft);
                request.into_iter().for_each(|request| self.go(request));
                stays
            }
        };
        if !stays {
            self.start_afresh();
        }
        stays.then_some(dialog)
    }

    fn show_settings(&mut self) -> bool {
        let mut settings = self.env.settings.clone();
        let stays = settings::show(&self.env, &self.tables, &mut settings);
        if settings != self.env.settings {
            for (key, value) in
                settings.iter().filter(|(key, value)| self.env.settings.get(key) != Some(value))
            {
                self.store.set_setting(key, value);
            }
            self.env.words = Words::new(settings::language(&settings));
            self.env.ctx.set_theme(settings::theme(&settings));
            self.env.settings = settings;
            self.env.ctx.request_repaint();
        }
        stays
    }

    /// Shows the oldest warning along the top, and returns the space that is left.
    fn show_warning(&mut self, ui: &Ui) -> egui::Rect {
        let (env, mut area) = (&self.env, ui.max_rect());
        let Some(warning) = self.warnings.first() else { return area };
        let (canvas, strip) = (env.canvas(ui.painter()), area.cut_top(52.0, 0.0));
        canvas.fill(strip, 0.0, SEAL);
        let mut inside = strip.shrink2(vec2(14.0, 8.0));
        let dismiss = Button::new(env, "close", Style::Paper).icon(Icon::Close);
        let place = inside.cut_right(dismiss.width(ui, env), 10.0);
        canvas.paragraph(
            inside.expand2(vec2(0.0, 6.0)),
            Align2::LEFT_CENTER,
            &env.words.say(warning),
            sans(14.0),
            ON_SEAL,
        );
        if dismiss.clicked(ui, env, place) {
            self.warnings.remove(0);
        }
        area
    }

    fn name_window(&mut self) {
        let title = self.env.words.say(&match self.screen {
            Screen::Table(index) => {
                say!("window-title", game = of_game(self.tables[index].name(), "name"))
            }
            _ => say!("app-name"),
        });
        if title != self.title {
            self.env.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn dress(ctx: &egui::Context, settings: &Options) {
    theme::install(ctx);
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    ctx.set_theme(settings::theme(settings));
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

    pub(crate) fn table<B: crate::boards::Board>(&self) -> &table::Table<B> {
        let mut tables = self.tables.iter().map(|table| table.as_ref() as &dyn std::any::Any);
        tables.find_map(|table| table.downcast_ref()).expect("every board has a table")
    }
}
