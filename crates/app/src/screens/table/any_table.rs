//! What the rest of the window sees of a table, whatever its game.

use std::any::Any;
use std::marker::PhantomData;
use std::time::Duration;

use eframe::egui::{Rect, Ui};
use itsutsu_kit::{Command, Engine, Fault, Game, Message, Options, Origin, Record, Save, say};
use itsutsu_store::{Filter, Store, Stored};

use super::new_game::Answer;
use super::{
    CustomRules, CustomRulesAction, Draft, Mode, Table, TableAction, first_game, help, new_game,
    scene,
};
use crate::boards::Scene;
use crate::canvas::{Canvas, Env};
use crate::preferences::Choice;
use crate::screens::friends::Invitation;
use crate::screens::games::Playable;
use crate::screens::services::{Services, ServicesOf};
use crate::screens::{AppAction, Place};

/// A [`Table`] of any game.
pub trait AnyTable: Any + Send {
    fn name(&self) -> &'static str;
    fn preferences(&self) -> &'static [Choice];
    fn describe_rules(&self, rules: &Options) -> Option<Message>;
    /// Whether a game is in progress, and a line about it for the home screen.
    fn caption(&self) -> (bool, Message);
    fn thumbnail(&self, canvas: &Canvas, rect: Rect);

    /// Brings the game up to `now`, and paints nothing. Under a dialog it is not called, and the game stands still.
    fn update(&mut self, env: &Env, store: &Store, now: Duration) -> Option<AppAction>;
    fn show(&mut self, ui: &mut Ui, env: &Env, store: &Store) -> Option<AppAction>;
    /// The table itself, or the editor that is open at it.
    fn place(&self) -> Place;
    /// Opens an editor, or a screen about its game, as its button would.
    fn go_on_to(&mut self, place: &Place, env: &Env, store: &Store) -> Option<AppAction>;
    /// Returns whether one was open.
    fn close_editor(&mut self) -> bool;
    /// Stops the clock and saves.
    fn leave(&mut self, store: &Store, now: Duration);
    /// With a time, it is replayed from then.
    fn reopen(
        &mut self,
        stored: &Stored,
        replay_at: Option<Duration>,
        store: &Store,
    ) -> Result<(), Fault>;
    /// Opens a game from elsewhere, leaving the present one among the records.
    fn open(&mut self, save: &Save, store: &Store, now: Duration) -> Result<(), Fault>;
    /// Deals afresh if its game is one of these, which have been deleted.
    fn forget(&mut self, ids: &[u64], env: &Env, store: &Store);
    /// Takes up again a game in progress that is among these, which have come out of the bin.
    fn recall(&mut self, ids: &[u64], store: &Store);
    #[cfg(any(test, feature = "bench"))]
    fn is_dealing(&self) -> bool;
    /// The screens and files that need the game's own types.
    fn services(&self) -> &'static dyn Services;
    fn draft(&self, store: &Store) -> Draft;
    /// The dialogs return whether they stay open.
    fn show_new_game(
        &mut self,
        env: &Env,
        store: &Store,
        draft: &mut Draft,
    ) -> (bool, Option<AppAction>);
    fn show_help(&self, env: &Env) -> (bool, Option<AppAction>);
}

impl<B: Playable> AnyTable for Table<B> {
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
                (true, say!("home-continue", moves = record.moves_among(record.cursor())))
            }
            None => (false, say!("home-start")),
        }
    }

    fn thumbnail(&self, canvas: &Canvas, rect: Rect) {
        let live = scene(&self.session, canvas.env, self.now);
        let is_on_show = self.session.has_begun() && !self.session.is_paused();
        let view = if is_on_show { live.view } else { self.showcase.game().view() };
        B::default().paint(
            &Scene { near_side: live.near_side, ..Scene::picture(view, rect, canvas.env) },
            canvas,
        );
    }

    fn update(&mut self, env: &Env, store: &Store, now: Duration) -> Option<AppAction> {
        self.now = now;
        match self.mode {
            Mode::Playing | Mode::HintLine(_) => return self.update_game(env, store),
            Mode::Workshop => self.update_workshop(),
            Mode::SetUp(_) => {}
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, env: &Env, store: &Store) -> Option<AppAction> {
        match self.mode {
            Mode::Playing | Mode::HintLine(_) => return self.show_game(ui, env, store),
            Mode::Workshop => self.show_workshop(ui, env, store),
            Mode::SetUp(_) if B::Game::SOLITAIRE => {}
            Mode::SetUp(_) => return self.show_set_up(ui, env, store),
        }
        None
    }

    fn place(&self) -> Place {
        let game = B::Game::NAME.to_owned();
        match self.mode {
            Mode::Playing | Mode::HintLine(_) => Place::Table(game),
            Mode::Workshop => Place::Workshop(game),
            Mode::SetUp(_) => Place::SetUp(game),
        }
    }

    fn go_on_to(&mut self, place: &Place, env: &Env, store: &Store) -> Option<AppAction> {
        match place {
            Place::SetUp(_) => self.act(TableAction::SetUp, env, store),
            Place::Explorer(_) => self.act(TableAction::Explore, env, store),
            Place::Breakdown(_) => self.act(TableAction::Breakdown, env, store),
            Place::Workshop(_) => {
                self.open_workshop(env, None);
                None
            }
            _ => None,
        }
    }

    fn close_editor(&mut self) -> bool {
        let was_open = matches!(self.mode, Mode::Workshop | Mode::SetUp(_));
        if was_open {
            self.mode = Mode::Playing;
        }
        was_open
    }

    fn leave(&mut self, store: &Store, now: Duration) {
        self.session.suspend(now);
        self.rest();
        self.dismiss_coach();
        self.view.board.deselect();
        store.keep(&mut self.session);
    }

    fn reopen(
        &mut self,
        stored: &Stored,
        replay_at: Option<Duration>,
        store: &Store,
    ) -> Result<(), Fault> {
        let mut session = stored.resume(self.rng.fork())?;
        replay_at.map_or(Ok(()), |now| session.apply(Command::Replay, now))?;
        // Saving it again makes it the game that comes back next time.
        session.mark_unsaved();
        store.set_lineup(B::Game::NAME, &self.lineup);
        self.switch_to(session);
        Ok(())
    }

    fn open(&mut self, save: &Save, store: &Store, now: Duration) -> Result<(), Fault> {
        self.now = now;
        save.record().map(|record| self.open_record(record, store))
    }

    fn forget(&mut self, ids: &[u64], env: &Env, store: &Store) {
        if ids.contains(&self.session.id()) {
            self.forgotten = Some(self.session.id());
            // The deleted game must go at once, or it would be saved again.
            let stand_in = first_game(&mut self.rng);
            self.switch_to(stand_in);
            self.deal(None, env, store);
        }
    }

    fn recall(&mut self, ids: &[u64], store: &Store) {
        let filter = Filter { game: Some(B::Game::NAME), ..Filter::default() };
        // Only if no other has been played since.
        let Some(latest) = store.archive().page(&filter, 0, 1).pop() else { return };
        let was_here = self.forgotten == Some(latest.id);
        let is_in_progress = latest.save.as_ref().is_ok_and(|save| {
            save.verdict.is_none() && !save.is_study() && (was_here || !save.imported)
        });
        if is_in_progress && ids.contains(&latest.id) && self.reopen(&latest, None, store).is_ok() {
            store.keep(&mut self.session);
        }
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    fn services(&self) -> &'static dyn Services {
        &ServicesOf::<B>(PhantomData)
    }

    fn draft(&self, store: &Store) -> Draft {
        let has_levels = !B::Game::LEVELS.is_empty();
        let record = self.session.record();
        let mut lineup = self.lineup.clone();
        let keeps_set_up = self.set_up_start().is_some() && record.ending().is_none();
        if keeps_set_up {
            lineup.rules = B::Game::write_rules(record.rules());
        }
        Draft {
            lineup,
            invitation: None,
            keeps_set_up,
            opening: None,
            career: if has_levels {
                store.archive().career::<B::Game>()
            } else {
                Default::default()
            },
            custom_rules: CustomRules::load(store, B::Game::NAME),
        }
    }

    fn show_new_game(
        &mut self,
        env: &Env,
        store: &Store,
        draft: &mut Draft,
    ) -> (bool, Option<AppAction>) {
        let (stays, answer) = new_game::show::<B>(env, draft, self.set_up_start());
        match draft.custom_rules.action.take() {
            Some(CustomRulesAction::Import) => return (stays, Some(AppAction::OpenFile)),
            Some(CustomRulesAction::Remove(rules)) => {
                store.shelve(B::Game::NAME, &rules, false);
                draft.custom_rules.own.retain(|own| *own != rules);
                draft.custom_rules.removed.push(rules);
            }
            Some(CustomRulesAction::PutBack) => {
                if let Some(rules) = draft.custom_rules.removed.pop() {
                    store.shelve(B::Game::NAME, &rules, true);
                    draft.custom_rules.own = store.shelf(B::Game::NAME);
                }
            }
            Some(CustomRulesAction::Edit(rules)) => {
                self.open_workshop(env, rules.as_ref());
                // An invitation may have been begun from another screen.
                let table = Place::Table(B::Game::NAME.to_owned());
                return (false, draft.invitation.as_ref().map(|_| AppAction::Go(table)));
            }
            None => {}
        }
        let rules = match answer {
            Some(Answer::Start(rules)) => rules,
            Some(Answer::ByLink) => {
                draft.invitation = Some(Invitation::new(store));
                env.ctx.request_repaint();
                return (stays, None);
            }
            None => return (stays, None),
        };
        draft.lineup.rules = B::Game::write_rules(&rules);
        if let Some(invitation) = &mut draft.invitation {
            let room = invitation.open_room(B::Game::NAME, &draft.lineup, env, store);
            return (room.is_none(), room.map(AppAction::Go));
        }
        self.choose(draft.lineup.clone(), store);
        match self.set_up_start().filter(|_| draft.keeps_set_up) {
            Some(start) => self.seat(Record::new(rules, start.clone()), None, store),
            None if let Some(name) = &draft.opening => self.begin_with_opening(&rules, name, store),
            None => self.deal(None, env, store),
        }
        (false, None)
    }

    fn show_help(&self, env: &Env) -> (bool, Option<AppAction>) {
        help::show::<B>(env)
    }
}

impl<B: Playable> Table<B> {
    /// The start of the game on the table, if the player set it up or opened it as a position.
    fn set_up_start(&self) -> Option<&<B::Game as Game>::Start> {
        let record = self.session.record();
        let is_own = self.session.origin() == Origin::SetUp && self.session.terms().handicap == 0;
        (is_own && record.is_set_up()).then(|| record.start())
    }
}
