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
        let record = self.session.record();
        self.adviser.solver_plays &=
            !matches!(&action, TableAction::Game(command) if !matches!(command, Command::Pause(_)));
        let resigning = self.resigning.take();
        let done = match action {
            TableAction::Game(Command::GoTo(cursor))
                if let Mode::HintLine(player) = &mut self.mode =>
            {
                player.go_to(cursor, env);
                Ok(())
            }
            TableAction::Game(Command::Play(_))
                if self.dealing.is_some() || !self.session.awaits_person(self.now) =>
            {
                Ok(())
            }
            TableAction::Game(Command::Play(mv)) => {
                if self.is_coached(env) {
                    self.show_to_coach(mv, env)
                } else {
                    self.play(mv)
                }
                Ok(())
            }
            TableAction::Game(command) => {
                self.notice = None;
                self.view.board.deselect();
                // A finished game is kept as it ended, even if one frame takes it back and plays on.
                store.keep(&mut self.session);
                self.session.apply(command, self.now)
            }
            TableAction::Resign => {
                self.resigning = self.session.resigning_seat();
                Ok(())
            }
            TableAction::OfferDraw => self.session.offer_draw(self.now),
            TableAction::Answer(true) if resigning.is_some() => {
                return self.act(TableAction::Game(Command::Resign), env, store);
            }
            TableAction::Answer(_) if resigning.is_some() => Ok(()),
            TableAction::Answer(plays) if self.coach.warning.is_some() => {
                self.answer_coach(plays);
                Ok(())
            }
            TableAction::Why => {
                self.explain_warning(env);
                Ok(())
            }
            TableAction::Welcome { knows_the_game } => return self.welcome(knows_the_game, store),
            TableAction::Level(level) => {
                self.change_level(level, env, store);
                Ok(())
            }
            TableAction::Answer(accepts) => self.session.answer_draw(accepts, self.now),
            TableAction::MainLine => {
                self.view.board.deselect();
                self.session.return_to_main_line();
                Ok(())
            }
            TableAction::NewGame => {
                self.deal(None, env, store);
                Ok(())
            }
            TableAction::Rematch => self.rematch(store),
            TableAction::SameDeal => unplayed(record)
                .and_then(|record| Session::open(record, self.session.players(), self.rng.fork()))
                .map(|mut next| {
                    next.note_replayed_deal();
                    self.begin(next, store)
                }),
            TableAction::DailyDeal => self.deal_for(env.calendar.today(), store),
            TableAction::CopyRecord => {
                env.ctx.copy_text(itsutsu_kit::write(record));
                self.tell(say!("record-copied"));
                Ok(())
            }
            TableAction::CopyId => {
                env.ctx.copy_text(record.start().to_string());
                self.tell(say!("id-copied"));
                Ok(())
            }
            TableAction::CopyLink { with_moves } => {
                // A game ID would be shorter, but says nothing of the rules.
                let text = if with_moves {
                    itsutsu_kit::write(record)
                } else {
                    itsutsu_kit::write(&unplayed(record).ok()?)
                };
                env.ctx.copy_text(link::to(&host::page_address()?, &text));
                self.tell(say!("link-copied"));
                Ok(())
            }
            TableAction::SavePicture => {
                return Some(AppAction::Picture(B::Game::NAME, self.bounds));
            }
            TableAction::Review if record.steps().is_empty() => Ok(()),
            TableAction::Review => {
                let reviewer = Reviewer::<B>::new(
                    self.session.id(),
                    record.clone(),
                    self.session.players(),
                    env,
                );
                self.session.note_review();
                return Some(AppAction::Open(Box::new(reviewer)));
            }
            TableAction::Breakdown => {
                let open = B::BREAKDOWN.filter(|_| record.ending().is_some())?;
                return Some(AppAction::Open(open(record)));
            }
            TableAction::SteerReplay(replay) => {
                self.session.steer_replay(replay, self.now);
                self.follow_last_move(env);
                Ok(())
            }
            TableAction::Explore => {
                let explorer = Explorer::<B>::new(record.clone(), env, store);
                self.session.note_review();
                return Some(AppAction::Open(Box::new(explorer)));
            }
            TableAction::Study => {
                let mut screen = StudyScreen::<B>::of(record.clone());
                let counted = self.session.worth() == Worth::Counted;
                self.session.note_review();
                screen.notice = (counted && self.session.worth() != Worth::Counted)
                    .then(|| say!("study-is-help"));
                return Some(AppAction::Open(Box::new(screen)));
            }
            TableAction::SaveAs => {
                // The players whom a record names never played its variations.
                let is_variation = record.cursor() > record.main_steps();
                let record =
                    if is_variation { record.up_to(record.cursor()) } else { record.clone() };
                self.save_as(env, Item::Game(record));
                Ok(())
            }
            TableAction::Aid(aid) => {
                self.notice = None;
                self.use_aid(aid, env);
                Ok(())
            }
            TableAction::HintLine => {
                self.toggle_hint_line(env);
                Ok(())
            }
            TableAction::SetUp => {
                if let Some(set_up) = &B::SET_UP {
                    self.mode = Mode::SetUp(Box::new(Editor::new(record, set_up)));
                }
                self.leave(store, self.now);
                Ok(())
            }
            TableAction::RandomOpening => self.draw_opening(env),
            TableAction::Paste(text) if Link::read(&text).is_some() => {
                return Some(AppAction::Import(text));
            }
            TableAction::Paste(text) => {
                match files::read_pasted::<B::Game>(&text, record.rules()) {
                    Ok((Item::Game(pasted), _)) if pasted.has_variations() => {
                        return Some(AppAction::Import(text));
                    }
                    Ok((_, true)) => return Some(AppAction::Import(text)),
                    read => read.and_then(|(item, _)| self.open_item(item, env, store)),
                }
            }
            TableAction::AskToPaste => {
                host::ask_to_paste(&env.ctx);
                self.tell(say!("paste-nothing"));
                Ok(())
            }
            TableAction::Say(message) => {
                self.tell(message);
                Ok(())
            }
            TableAction::Leave(app_action) => return Some(app_action),
        };
        self.report(done);
        self.set_pace(env);
        env.ctx.request_repaint();
        None
    }
}
