//! What can be asked of a table, and doing it.

use itsutsu_files::link;
use itsutsu_kit::{Aid, Command, Fault, Game, Item, Message, Record, Session, say};
use itsutsu_store::Store;

use super::set_up::Editor;
use super::{AnyTable, Table, files};
use crate::boards::{Board, MoveOf};
use crate::canvas::Env;
use crate::platform::host;
use crate::shell::Request;
use crate::shell::files::Shot;
use crate::shell::study::{Day, Explorer, Reviewer};

/// Everything that a button, a key or the board can ask of a table.
pub(super) enum Order<M> {
    Game(Command<M>),
    /// Asks first.
    Resign,
    OfferDraw,
    /// Yes or no to the question that is on show.
    Answer(bool),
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
    Explore,
    SaveAs,
    Aid(Aid),
    HintLine,
    SetUp,
    RandomOpening,
    Paste(String),
    AskToPaste,
    Say(Message),
    Leave(Request),
}

/// The same deal under the same rules, with no move made.
fn unplayed<G: Game>(record: &Record<G>) -> Result<Record<G>, Fault> {
    Record::new(record.rules().clone(), record.start().clone())
}

impl<B: Board> Table<B> {
    pub(super) fn can_rematch(&self) -> bool {
        !B::Game::SOLITAIRE
            && !self.session.is_imported()
            && self.session.record().ending().is_some()
    }

    /// What follows a finished game, unless the player chooses otherwise.
    pub(super) fn next_game(&self) -> Order<MoveOf<B>> {
        match self.can_rematch() && self.session.is_between_people() {
            true => Order::Rematch,
            false => Order::NewGame,
        }
    }

    pub(super) fn obey(
        &mut self,
        order: Order<MoveOf<B>>,
        env: &Env,
        store: &Store,
    ) -> Option<Request> {
        let record = self.session.record();
        self.adviser.solver_plays &=
            !matches!(&order, Order::Game(command) if !matches!(command, Command::Pause(_)));
        let resigning = self.resigning.take();
        let done = match order {
            Order::Game(Command::GoTo(cursor)) if let Some(player) = &mut self.hint_line => {
                player.go_to(cursor, env);
                Ok(())
            }
            Order::Game(Command::Play(_))
                if self.dealing.is_some() || !self.session.awaits_person(self.now) =>
            {
                Ok(())
            }
            Order::Game(command @ Command::Play(_)) => {
                self.notice = None;
                self.session
                    .apply(command, self.now)
                    .or_else(|fault| if B::EXPLAINS_REFUSALS { Err(fault) } else { Ok(()) })
            }
            Order::Game(command) => {
                self.notice = None;
                self.board.deselect();
                // A finished game is kept as it ended, even if one frame takes it back and plays on.
                store.keep(&mut self.session);
                self.session.apply(command, self.now)
            }
            Order::Resign => {
                self.resigning = self.session.resigning_seat();
                Ok(())
            }
            Order::OfferDraw => self.session.offer_draw(self.now),
            Order::Answer(true) if resigning.is_some() => {
                return self.obey(Order::Game(Command::Resign), env, store);
            }
            Order::Answer(_) if resigning.is_some() => Ok(()),
            Order::Answer(accepts) => self.session.answer_draw(accepts, self.now),
            Order::MainLine => {
                self.board.deselect();
                self.session.return_to_main_line();
                Ok(())
            }
            Order::NewGame => {
                self.deal(None, env, store);
                Ok(())
            }
            Order::Rematch => self.rematch(store),
            Order::SameDeal => unplayed(record)
                .and_then(|record| Session::open(record, self.session.players(), self.rng.fork()))
                .map(|mut next| {
                    next.note_replayed_deal();
                    self.begin(next, store)
                }),
            Order::DailyDeal => self.deal_for(Day::today(), store),
            Order::CopyRecord => {
                env.ctx.copy_text(itsutsu_kit::write(record));
                self.tell(say!("record-copied"));
                Ok(())
            }
            Order::CopyId => {
                env.ctx.copy_text(record.start().to_string());
                self.tell(say!("id-copied"));
                Ok(())
            }
            Order::CopyLink { with_moves } => {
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
            Order::SavePicture => {
                return Some(Request::Picture(Shot::of_board(B::Game::NAME, self.bounds)));
            }
            Order::Review if record.steps().is_empty() => Ok(()),
            Order::Review => {
                let reviewer = Reviewer::<B>::new(
                    self.session.id(),
                    record.clone(),
                    self.session.players(),
                    env,
                );
                self.session.note_review();
                return Some(Request::Study(Box::new(reviewer)));
            }
            Order::Explore => {
                let explorer = Explorer::<B>::new(record.clone(), env, store);
                self.session.note_review();
                return Some(Request::Study(Box::new(explorer)));
            }
            Order::SaveAs => {
                // The players whom a record names never played its variations.
                let is_variation = record.cursor() > record.main_steps();
                let record =
                    if is_variation { record.up_to(record.cursor()) } else { record.clone() };
                self.save_as(env, Item::Game(record));
                Ok(())
            }
            Order::Aid(aid) => {
                self.notice = None;
                self.use_aid(aid, env);
                Ok(())
            }
            Order::HintLine => {
                self.toggle_hint_line(env);
                Ok(())
            }
            Order::SetUp => {
                self.editor = B::SET_UP.as_ref().map(|set_up| Editor::new(record, set_up));
                self.leave(store, self.now);
                Ok(())
            }
            Order::RandomOpening => self.draw_opening(env),
            Order::Paste(text) => match files::read_pasted::<B::Game>(&text, record.rules()) {
                Ok((_, true)) => return Some(Request::Import(text)),
                read => read.and_then(|(item, _)| self.open_item(item, env, store)),
            },
            Order::AskToPaste => {
                host::ask_to_paste(&env.ctx);
                self.tell(say!("paste-nothing"));
                Ok(())
            }
            Order::Say(message) => {
                self.tell(message);
                Ok(())
            }
            Order::Leave(request) => return Some(request),
        };
        self.report(done);
        self.set_pace(env);
        env.ctx.request_repaint();
        None
    }
}
