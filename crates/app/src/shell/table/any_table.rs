//! What the rest of the window sees of a table, whatever its game.

use std::any::Any;
use std::time::Duration;

use eframe::egui::{Rect, Ui};
use itsutsu_files::Input;
use itsutsu_kit::{Fault, Game, Message, Options, say};
use itsutsu_store::{Store, Stored};

use super::{Draft, Opened, Shelf, ShelfWish, Table, help, new_game, scene};
use crate::boards::{Board, Scene};
use crate::canvas::{Canvas, Env};
use crate::shell::Request;
use crate::shell::form::Choice;

/// A [`Table`] of any game.
pub trait AnyTable: Any + Send {
    fn name(&self) -> &'static str;
    fn preferences(&self) -> &'static [Choice];
    fn describe_rules(&self, rules: &Options) -> Option<Message>;
    /// Whether a game is in progress, and a line about it for the home screen.
    fn caption(&self) -> (bool, Message);
    fn thumbnail(&self, canvas: &Canvas, rect: Rect);

    /// Runs one frame. `now` is `None` under a dialog, where the game stands still.
    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) -> Option<Request>;
    /// Stops the clock and saves.
    fn leave(&mut self, store: &Store, now: Duration);
    fn reopen(&mut self, stored: &Stored) -> Result<(), Fault>;

    /// Opens the first game of `input`, leaving the present one among the records. What is less than a
    /// game goes on the shelf.
    fn open(&mut self, input: &Input, store: &Store, now: Duration) -> Opened;

    fn draft(&self, store: &Store) -> Draft;
    /// The dialogs return whether they stay open.
    fn show_new_game(
        &mut self,
        env: &Env,
        store: &Store,
        draft: &mut Draft,
    ) -> (bool, Option<Request>);
    fn show_help(&self, env: &Env) -> bool;
}

impl<B: Board> AnyTable for Table<B> {
    fn name(&self) -> &'static str {
        B::Game::NAME
    }

    fn preferences(&self) -> &'static [Choice] {
        B::PREFERENCES
    }

    fn describe_rules(&self, rules: &Options) -> Option<Message> {
        B::Game::parse_rules(rules).ok().as_ref().map(B::Game::describe_rules)
    }

    fn caption(&self) -> (bool, Message) {
        let record = self.session.record();
        match record.ending() {
            Some(outcome) => (false, self.headline(outcome)),
            None if self.session.has_begun() => {
                (true, say!("home-continue", moves = record.cursor()))
            }
            None => (false, say!("home-start")),
        }
    }

    fn thumbnail(&self, canvas: &Canvas, rect: Rect) {
        let live = scene(&self.session, rect, canvas.env, self.now);
        let view = if self.session.has_begun() { live.view } else { self.showcase.game().view() };
        B::default().paint(
            &Scene { near_side: live.near_side, ..Scene::picture(view, rect, canvas.env) },
            canvas,
        );
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) -> Option<Request> {
        if self.in_workshop {
            self.show_workshop(ui, env, store, now);
            return None;
        }
        if self.editor.is_some() {
            self.show_set_up(ui, env, store, now.is_some());
            return None;
        }
        self.show_game(ui, env, store, now)
    }

    fn leave(&mut self, store: &Store, now: Duration) {
        self.session.suspend(now);
        self.rest();
        self.board.deselect();
        store.keep(&mut self.session);
    }

    fn reopen(&mut self, stored: &Stored) -> Result<(), Fault> {
        let mut session = stored.resume(self.rng.fork())?;
        // Saving it again makes it the game that comes back next time.
        session.mark_unsaved();
        self.switch_to(session);
        Ok(())
    }

    fn open(&mut self, input: &Input, store: &Store, now: Duration) -> Opened {
        self.now = now;
        self.open_all(input, store)
    }

    fn draft(&self, store: &Store) -> Draft {
        let options = B::Game::write_rules(self.session.record().rules());
        Draft { options, players: self.session.players(), shelf: Shelf::load(store, B::Game::NAME) }
    }

    fn show_new_game(
        &mut self,
        env: &Env,
        store: &Store,
        draft: &mut Draft,
    ) -> (bool, Option<Request>) {
        let (stays, dealt) = new_game::show::<B>(env, draft, &mut self.rng);
        match draft.shelf.wish.take() {
            Some(ShelfWish::Import) => return (stays, Some(Request::OpenFile)),
            Some(ShelfWish::Remove(rules)) => {
                store.shelve(B::Game::NAME, &rules, false);
                draft.shelf.own.retain(|own| *own != rules);
            }
            Some(ShelfWish::Edit(rules)) => {
                self.open_workshop(env, rules.as_ref());
                return (false, None);
            }
            None => {}
        }
        (dealt.map(|next| self.begin(next, store)).is_none() && stays, None)
    }

    fn show_help(&self, env: &Env) -> bool {
        help::show::<B>(env)
    }
}
