//! The frame around the screens: which one is on show, dialogs, the banner, and files on their way in and out.

mod appearance;
mod banner;
mod files;
mod import;
mod navigation;
mod updating;

use std::time::Duration;

use eframe::egui::{self, Color32, Key, Modifiers, Theme, Ui, UiBuilder, vec2};
use itsutsu_client::Ticket;
use itsutsu_kit::{Message, Named, Options, say};
use itsutsu_store::Store;
use itsutsu_words::{Language, Words, of_game};

use self::files::Shot;
use self::import::Import;
use self::updating::Updating;
use crate::canvas::Env;
use crate::platform::host::{self, Inbox};
use crate::pointer::Pointer;
use crate::screens::export::Export;
use crate::screens::friends::RoomScreen;
use crate::screens::games::TABLES;
use crate::screens::home::Home;
use crate::screens::puzzles::Puzzles;
use crate::screens::records::{Bin, Records};
use crate::screens::statistics::Statistics;
use crate::screens::table::{AnyTable, Draft};
use crate::screens::{AppAction, Place, Screen, ScreenContext, settings};
use crate::sounds::Sound;
use crate::system_preferences::SystemPreferences;
use crate::work::Origin;
use crate::{preferences, theme};

pub const USUAL_SIZE: egui::Vec2 = vec2(1120.0, 780.0);
/// A window manager may ignore the window's least size. Under this, the screen is cut off rather than crushed.
const CRUSHED: egui::Vec2 = vec2(240.0, 200.0);

enum Dialog {
    Settings,
    Help(usize),
    NewGame(usize, Box<Draft>),
}

/// The whole window.
pub struct App {
    env: Env,
    home: Home,
    tables: Vec<Box<dyn AnyTable>>,
    /// The one that is on show, or under `screens`. With none, Home is.
    table: Option<usize>,
    /// Each was opened from the one before.
    screens: Vec<Box<dyn Screen>>,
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
    system_preferences: SystemPreferences,
    /// The scale that the window has been given room for.
    roomy_scale: Option<f32>,
    now: Duration,
    store: Store,
}

impl App {
    /// `language` overrides the setting for this run. It starts on `game`, which may be a room's ID, or at home.
    pub fn new(
        ctx: &egui::Context,
        store: Store,
        language: Option<Language>,
        game: Option<&str>,
    ) -> Self {
        let mut settings = store.settings();
        if let Some(language) = language {
            settings.set(preferences::LANGUAGE.key, language.name());
        }
        dress(ctx, &settings);
        let words = Words::new(preferences::language(&settings)).beside_a_board();
        let env = Env {
            ctx: ctx.clone(),
            words,
            palette: appearance::palette(ctx, ctx.theme(), &settings),
            is_covered: false,
            may_move: appearance::may_move(ctx, &settings),
            settings,
            calendar: Default::default(),
            pointer: Pointer::default(),
            hosting: Default::default(),
            art: Default::default(),
            narrator: Default::default(),
            sounds: Default::default(),
        };
        let mut warnings = Vec::new();
        let tables: Vec<_> = TABLES.iter().map(|open| open(&store, &mut warnings)).collect();
        let table = tables.iter().position(|table| Some(table.name()) == game);
        let ticket = game.filter(|_| table.is_none()).and_then(|room| Ticket::find(room, &store));
        let screens = Vec::from_iter(ticket.map(|ticket| RoomScreen::open(ticket, &store)));
        let mut updating = Updating::default();
        updating.check(store.archive());
        Self {
            env,
            home: Home::default(),
            tables,
            table,
            screens,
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
            system_preferences: SystemPreferences::of(ctx),
            roomy_scale: None,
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
        self.show_screen(ui);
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
        self.begin_frame(ui);
        self.attend_to_files(ui);
        if let Some(action) = self.update_screen() {
            self.act(action);
        }
        let mut area = self.show_banner(ui);
        area.max = area.max.max(area.min + CRUSHED);
        self.env.is_covered =
            self.dialog.is_some() || self.screens.last().is_some_and(|screen| screen.has_dialog());
        let action = self.show_screen(&mut ui.new_child(UiBuilder::new().max_rect(area)));
        if let Some(dialog) = self.dialog.take() {
            self.dialog = self.show_dialog(dialog);
        } else if let Some(action) = action.or_else(|| self.shortcut(ui)) {
            self.act(action);
        }
        self.note_place();
        if self.env.pointer.goes_back() {
            self.go_to_previous_place();
        }
        self.name_window();
        self.env.art.get_mut().end_frame();
        self.env.narrator.get_mut().end_frame(ui);
    }

    fn begin_frame(&mut self, ui: &Ui) {
        appearance::follow_system(&mut self.env, &mut self.system_preferences);
        self.env.sounds.get_mut().clear();
        self.take_setting_keys(ui);
        let scale = preferences::scale(&self.env.settings);
        if std::mem::replace(&mut self.roomy_scale, scale) != scale {
            appearance::make_room(ui.ctx(), &self.env.settings);
        }
        appearance::keep_scale(ui.ctx(), &self.env.settings);
        self.now = Duration::from_secs_f64(ui.input(|input| input.time).max(0.0));
        self.env.pointer.begin_frame(ui.ctx(), self.now);
        self.env.words.speak_of_touch(self.env.pointer.is_finger());
        self.warn(Vec::from_iter(std::iter::from_fn(|| self.store.take_trouble())));
    }

    /// Under a dialog a game stands still.
    fn update_screen(&mut self) -> Option<AppAction> {
        if let Some((top, others)) = self.screens.split_last_mut() {
            let cx = ScreenContext { env: &self.env, store: &self.store, tables: &self.tables };
            let call = others.iter_mut().find_map(|screen| screen.update_beneath(cx, self.now));
            return call.or_else(|| top.update(cx, self.now));
        }
        if self.table.is_none() {
            self.home.update(&self.env, &self.store);
        }
        let index = self.table.filter(|_| self.dialog.is_none())?;
        self.tables[index].update(&self.env, &self.store, self.now)
    }

    fn show_screen(&mut self, ui: &mut Ui) -> Option<AppAction> {
        if let Some(index) = self.table_on_show() {
            return self.tables[index].show(ui, &self.env, &self.store);
        }
        let cx = ScreenContext { env: &self.env, store: &self.store, tables: &self.tables };
        match self.screens.last_mut() {
            Some(screen) => screen.show(ui, cx),
            None => self.home.show(ui, cx),
        }
    }

    fn table_on_show(&self) -> Option<usize> {
        self.table.filter(|_| self.screens.is_empty())
    }

    /// The one game that what is on show is about.
    fn game(&self) -> Option<&'static str> {
        match self.screens.last() {
            Some(screen) => screen.game(),
            None => self.table.map(|index| self.tables[index].name()),
        }
    }

    /// Those that the last frame called for, unless they are muted.
    pub(crate) fn sounds(&self) -> Vec<Sound> {
        let is_on = preferences::SOUND.value(&self.env.settings) == "on";
        if is_on { self.env.sounds.borrow().clone() } else { Vec::new() }
    }

    /// The mute and the scale, which work on every screen.
    fn take_setting_keys(&mut self, ui: &Ui) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let (choice, value) = match () {
            () if pressed(Key::M) => {
                let is_on = preferences::SOUND.value(&self.env.settings) == "on";
                self.news = is_on.then(|| say!("sound-muted"));
                (preferences::SOUND, if is_on { "off" } else { "on" })
            }
            () if pressed(Key::Plus) || pressed(Key::Equals) => {
                (preferences::SCALE, appearance::next_scale(ui.ctx(), 1))
            }
            () if pressed(Key::Minus) => (preferences::SCALE, appearance::next_scale(ui.ctx(), -1)),
            () if pressed(Key::Num0) => (preferences::SCALE, "auto"),
            () => return,
        };
        self.change_settings(self.env.settings.clone().with(choice.key, value));
    }

    fn shortcut(&self, ui: &Ui) -> Option<AppAction> {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if self.env.pointer.had_menu() {
            return None;
        }
        if pressed(Modifiers::COMMAND, Key::Comma) {
            return Some(AppAction::Go(Place::Settings));
        }
        if pressed(Modifiers::COMMAND, Key::O) {
            return Some(AppAction::OpenFile);
        }
        (!self.screens.is_empty() && pressed(Modifiers::NONE, Key::Escape))
            .then_some(AppAction::Back)
    }

    fn index_of(&self, game: &str) -> Option<usize> {
        self.tables.iter().position(|table| table.name() == game)
    }

    fn act(&mut self, action: AppAction) {
        self.leave_table();
        self.news = None;
        match action {
            AppAction::Go(place) => return self.visit(&place),
            AppAction::Open(screen) => self.screens.push(screen),
            AppAction::Back => {
                if let Some(mut screen) = self.screens.pop() {
                    screen.close(&self.store);
                }
                if let Some(screen) = self.screens.last_mut() {
                    screen.come_back();
                }
            }
            AppAction::Reopen { stored, replays } => {
                let game = stored.save.as_ref().ok().and_then(|save| self.index_of(&save.game));
                let Some(index) = game else { return };
                match self.tables[index].reopen(&stored, replays.then_some(self.now), &self.store) {
                    Ok(()) => self.go_to_table(Some(index)),
                    Err(fault) => self.warnings.push(fault.message()),
                }
            }
            AppAction::Import(text) => self.import(vec![Origin::Pasted(text)]),
            AppAction::Export(export) => self.exports.push(Some(export)),
            AppAction::Picture(game, board) => self.shot = Some(Shot::of_board(game, board)),
            AppAction::Forget(ids) => {
                for table in &mut self.tables {
                    table.forget(&ids, &self.env, &self.store);
                }
            }
            AppAction::Recall(ids) => {
                for table in &mut self.tables {
                    table.recall(&ids, &self.store);
                }
            }
            AppAction::Tell(message) => self.news = Some(message),
            AppAction::OpenFile => self.choose_files(),
            AppAction::Tools(are_open) => {
                let value = if are_open { "open" } else { "closed" };
                // The keyboard stays on the button.
                return self.change_settings(
                    self.env.settings.clone().with(preferences::TOOLS.key, value),
                );
            }
        }
        self.start_afresh();
    }

    /// Drops the keyboard's focus, and draws whatever has come in place of what had it.
    fn start_afresh(&mut self) {
        self.home.refresh();
        self.env.ctx.memory_mut(egui::Memory::stop_text_input);
        self.env.ctx.request_repaint();
    }

    /// Stops the clock of the game on show, if there is one, and saves it.
    fn leave_table(&mut self) {
        if let Some(index) = self.table_on_show() {
            self.tables[index].leave(&self.store, self.now);
        }
    }

    /// Closes all else. With `None`, it goes Home.
    fn go_to_table(&mut self, index: Option<usize>) {
        self.table = index;
        for mut screen in self.screens.drain(..) {
            screen.close(&self.store);
        }
        self.dialog = None;
    }

    /// Returns the dialog if it stays open.
    fn show_dialog(&mut self, mut dialog: Dialog) -> Option<Dialog> {
        let (stays, action) = match &mut dialog {
            Dialog::Settings => (self.show_settings(), None),
            Dialog::Help(index) => self.tables[*index].show_help(&self.env),
            Dialog::NewGame(index, draft) => {
                self.tables[*index].show_new_game(&self.env, &self.store, draft)
            }
        };
        if let Some(action) = action {
            self.act(action);
        }
        if !stays {
            self.start_afresh();
        }
        stays.then_some(dialog)
    }

    fn show_settings(&mut self) -> bool {
        let mut settings = self.env.settings.clone();
        let stays = settings::show(&self.env, &self.tables, self.table, &mut settings);
        if settings != self.env.settings {
            self.change_settings(settings);
        }
        stays
    }

    pub(crate) fn change_settings(&mut self, settings: Options) {
        let changes =
            settings.iter().filter(|(key, value)| self.env.settings.get(key) != Some(value));
        for (key, value) in changes {
            self.store.set_setting(key, value);
        }
        appearance::apply(&self.env.ctx, &settings);
        let language = preferences::language(&settings);
        if language != self.env.words.language() {
            self.env.words = Words::new(language).beside_a_board();
        }
        self.env.settings = settings;
        self.env.ctx.request_repaint();
    }

    /// Whether anything but a game in play is waiting for another thread.
    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        !self.imports.is_empty()
            || !self.waiting.is_empty()
            || self.updating.is_running()
            || self.screens.last().is_some_and(|screen| screen.is_busy())
            || self.is_dealing()
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_dealing(&self) -> bool {
        self.dialog.is_none()
            && self.table_on_show().is_some_and(|index| self.tables[index].is_dealing())
    }

    fn name_window(&mut self) {
        let title = self.env.words.say(&match self.game() {
            Some(game) => say!("window-title", game = of_game(game, "name")),
            None => say!("app-name"),
        });
        self.env.ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| {
            node.set_label(title.as_str())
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
    appearance::apply(ctx, settings);
}

impl Drop for App {
    fn drop(&mut self) {
        self.leave_table();
        self.go_to_table(None);
    }
}

#[cfg(test)]
impl App {
    pub(crate) fn env(&self) -> &Env {
        &self.env
    }

    pub(crate) fn skip_ahead(&mut self, time: Duration) {
        self.env.calendar.lead += time;
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn screen<S: Screen>(&self) -> &S {
        let screen = self.screens.last().expect("a screen is open");
        (screen.as_ref() as &dyn std::any::Any).downcast_ref().expect("it is another screen")
    }

    pub(crate) fn table<B: crate::screens::games::Playable>(
        &self,
    ) -> &crate::screens::table::Table<B> {
        let mut tables = self.tables.iter().map(|table| table.as_ref() as &dyn std::any::Any);
        tables.find_map(|table| table.downcast_ref()).expect("every board has a table")
    }
}
