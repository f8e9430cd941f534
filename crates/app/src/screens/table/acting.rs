//! What can be asked of a table, and doing it.

use itsutsu_files::link;
use itsutsu_kit::{Aid, Command, Fault, Game, Item, Message, Record, Replay, Session, Worth, say};
use itsutsu_online::Link;
use itsutsu_store::Store;

use super::set_up::Editor;
use super::{AnyTable, Mode, Table, files};
use crate::boards::MoveOf;
use crate::canvas::Env;
use crate::platform::host;
use crate::screens::AppAction;
use crate::screens::explorer::Explorer;
use crate::screens::games::Playable;
use crate::screens::review::Reviewer;
use crate::screens::study::StudyScreen;

/// Everything that a button, a key or the board can ask of a table.
pub(super) enum TableAction<M> {
    Game(Command<M>),
    /// Asks first.
    Resign,
    OfferDraw,
    /// Yes or no to the question that is on show.
    Answer(bool),
    /// What the coach has against a move.
    Why,
    Welcome {
        knows_the_game: bool,
    },
    /// A new game against that one.
    Level(u8),
    MainLine,
    NewGame,
    Rematch,
    SameDeal,
    DailyDeal,
    CopyRecord,
    CopyId,
    CopyLink {
        with_moves: bool,
    },
    SavePicture,
    Review,
    Breakdown,
    SteerReplay(Replay),
    Explore,
    Study,
    SaveAs,
    Aid(Aid),
    HintLine,
    SetUp,
    RandomOpening,
    Paste(String),
    AskToPaste,
    Say(Message),
    Leave(AppAction),
}

/// The same deal under the same rules, with no move made.
fn unplayed<G: Game>(record: &Record<G>) -> Result<Record<G>, Fault> {
    Record::new(record.rules().clone(), record.start().clone())
}

impl<B: Playable> Table<B> {
    /// What follows a finished game, unless the player chooses otherwise.
    pub(super) fn next_game(&self) -> TableAction<MoveOf<B>> {
        match self.session.can_rematch() && self.session.is_between_people() {
            true => TableAction::Rematch,
            false => TableAction::NewGame,
        }
    }

    pub(super) fn act(
        &mut self,
        action: TableAction<MoveOf<B>>,
        env: &Env,
        store: &Store,
    ) -> Option<AppAction> {
        self.adviser.solver_plays &=
            !matches!(&action, TableAction::Game(command) if !matches!(command, Command::Pause(_)));
        let is_resigning = self.resigning.take().is_some();
        let mut done = Ok(());
        match action {
            TableAction::Game(command) => done = self.obey(command, env, store),
            TableAction::Resign => self.resigning = self.session.resigning_seat(),
            TableAction::OfferDraw => done = self.session.offer_draw(self.now),
            TableAction::Answer(true) if is_resigning => {
                return self.act(TableAction::Game(Command::Resign), env, store);
            }
            TableAction::Answer(_) if is_resigning => {}
            TableAction::Answer(plays) if self.coach.warning.is_some() => self.answer_coach(plays),
            TableAction::Answer(accepts) => done = self.session.answer_draw(accepts, self.now),
            TableAction::Why => self.explain_warning(env),
            TableAction::Level(level) => self.change_level(level, env, store),
            TableAction::MainLine => {
                self.view.board.deselect();
                self.session.return_to_main_line();
            }
            TableAction::SteerReplay(replay) => {
                self.session.steer_replay(replay, self.now);
                self.follow_last_move(env);
            }
            TableAction::Aid(aid) => {
                self.notice = None;
                self.use_aid(aid, env);
            }
            TableAction::HintLine => self.toggle_hint_line(env),
            TableAction::Say(message) => self.tell(message),

            // Another game.
            TableAction::NewGame => self.deal(None, env, store),
            TableAction::Rematch => done = self.rematch(store),
            TableAction::SameDeal => done = self.deal_again(store),
            TableAction::DailyDeal => done = self.deal_for(env.calendar.today(), store),
            TableAction::RandomOpening => done = self.draw_opening(env),
            TableAction::SetUp => self.begin_set_up(store),

            // The clipboard, and files.
            TableAction::CopyRecord => {
                self.copy(itsutsu_kit::write(self.session.record()), say!("record-copied"), env);
            }
            TableAction::CopyId => {
                self.copy(self.session.record().start().to_string(), say!("id-copied"), env);
            }
            TableAction::CopyLink { with_moves } => {
                self.copy(self.link(with_moves)?, say!("link-copied"), env);
            }
            TableAction::AskToPaste => {
                host::ask_to_paste(&env.ctx);
                self.tell(say!("paste-nothing"));
            }
            TableAction::Paste(text) => match self.one_pasted_item(&text) {
                Some(item) => done = item.and_then(|item| self.open_item(item, env, store)),
                None => return Some(AppAction::Import(text)),
            },
            TableAction::SaveAs => self.save_as(env, Item::Game(self.record_to_save())),
            TableAction::SavePicture => {
                return Some(AppAction::Picture(B::Game::NAME, self.bounds));
            }

            // Other screens.
            TableAction::Welcome { knows_the_game } => return self.welcome(knows_the_game, store),
            TableAction::Review if self.session.record().steps().is_empty() => {}
            TableAction::Review => return Some(self.open_review(env)),
            TableAction::Breakdown => return self.open_breakdown(),
            TableAction::Explore | TableAction::Study if B::Game::SOLITAIRE => {}
            TableAction::Explore => return Some(self.open_explorer(env, store)),
            TableAction::Study => return Some(self.open_study()),
            TableAction::Leave(app_action) => return Some(app_action),
        }
        self.report(done);
        self.set_pace(env);
        env.ctx.request_repaint();
        None
    }

    fn obey(&mut self, command: Command<MoveOf<B>>, env: &Env, store: &Store) -> Result<(), Fault> {
        match command {
            Command::GoTo(cursor) if let Mode::HintLine(player) = &mut self.mode => {
                player.go_to(cursor, env);
            }
            Command::Play(_) if self.dealing.is_some() || !self.session.awaits_person(self.now) => {
            }
            Command::Play(mv) if self.is_coached(env) => self.show_to_coach(mv, env),
            Command::Play(mv) => self.play(mv),
            command => {
                self.notice = None;
                self.view.board.deselect();
                // A finished game is kept as it ended, even if one frame takes it back and plays on.
                store.keep(&mut self.session);
                self.session.apply(command, self.now)?;
            }
        }
        Ok(())
    }

    fn deal_again(&mut self, store: &Store) -> Result<(), Fault> {
        let record = unplayed(self.session.record())?;
        let mut next = Session::open(record, self.session.players(), self.rng.fork())?;
        next.note_replayed_deal();
        self.begin(next, store);
        Ok(())
    }

    fn begin_set_up(&mut self, store: &Store) {
        if let Some(set_up) = &B::SET_UP {
            self.mode = Mode::SetUp(Box::new(Editor::new(self.session.record(), set_up)));
        }
        self.leave(store, self.now);
    }

    fn copy(&mut self, text: String, notice: Message, env: &Env) {
        env.ctx.copy_text(text);
        self.tell(notice);
    }

    /// A link that holds the record. A game ID would be shorter, but says nothing of the rules.
    fn link(&self, with_moves: bool) -> Option<String> {
        let record = self.session.record();
        let text = match with_moves {
            true => itsutsu_kit::write(record),
            false => itsutsu_kit::write(&unplayed(record).ok()?),
        };
        Some(link::to(&host::page_address()?, &text))
    }

    /// `None` for what is not the table's to open: an invitation, a study, or several games.
    fn one_pasted_item(&self, text: &str) -> Option<Result<Item<B::Game>, Fault>> {
        if Link::read(text).is_some() {
            return None;
        }
        match files::read_pasted::<B::Game>(text, self.session.record().rules()) {
            Ok((Item::Game(pasted), _)) if pasted.has_variations() => None,
            Ok((_, true)) => None,
            read => Some(read.map(|(item, _)| item)),
        }
    }

    /// In a variation, that line alone: the players whom a record names never played it.
    fn record_to_save(&self) -> Record<B::Game> {
        let record = self.session.record();
        let is_variation = record.cursor() > record.main_steps();
        if is_variation { record.up_to(record.cursor()) } else { record.clone() }
    }

    fn open_review(&mut self, env: &Env) -> AppAction {
        let record = self.session.record().clone();
        let reviewer = Reviewer::<B>::new(self.session.id(), record, self.session.players(), env);
        self.session.note_review();
        AppAction::Open(Box::new(reviewer))
    }

    fn open_breakdown(&self) -> Option<AppAction> {
        let record = self.session.record();
        let open = B::BREAKDOWN.filter(|_| record.ending().is_some())?;
        Some(AppAction::Open(open(record)))
    }

    fn open_explorer(&mut self, env: &Env, store: &Store) -> AppAction {
        let explorer = Explorer::<B>::new(self.session.record().clone(), env, store);
        self.session.note_review();
        AppAction::Open(Box::new(explorer))
    }

    fn open_study(&mut self) -> AppAction {
        let mut screen = StudyScreen::<B>::of(self.session.record().clone());
        let counted = self.session.worth() == Worth::Counted;
        self.session.note_review();
        screen.notice =
            (counted && self.session.worth() != Worth::Counted).then(|| say!("study-is-help"));
        AppAction::Open(Box::new(screen))
    }
}
