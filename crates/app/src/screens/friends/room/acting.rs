//! What can be asked in a room, and sending it.

use itsutsu_kit::{Fault, say};
use itsutsu_online::{Act, Player};

use super::board::Attempt;
use super::{Dialog, RoomScreen};
use crate::canvas::Env;
use crate::screens::friends::invitation::keep_name;
use crate::screens::{AppAction, ScreenContext};

pub(super) enum RoomAction {
    Send(Act),
    /// A move that is made with a button.
    Play(String),
    Undo,
    Latest,
    /// Whether the player is being asked if they really resign.
    AskToResign(bool),
    StartRace,
    Watch(Player),
    Open(Dialog),
    Join,
    Copy {
        is_invitation: bool,
    },
    Review,
    Host,
    Leave,
}

impl RoomScreen {
    pub(super) fn act(&mut self, action: RoomAction, cx: ScreenContext) -> Option<AppAction> {
        let ScreenContext { env, store, .. } = cx;
        env.ctx.request_repaint();
        self.dialog = None;
        self.is_resigning = false;
        match action {
            RoomAction::Send(act) => self.send(act),
            RoomAction::Play(text) => {
                let attempt = self.board.as_mut()?.0.play(&text, env);
                self.take_attempt(attempt, env);
            }
            RoomAction::Undo => self.board.as_mut()?.0.undo(env),
            RoomAction::Latest => self.board.as_mut()?.0.go_to_end(env),
            RoomAction::AskToResign(asks) => self.is_resigning = asks,
            RoomAction::StartRace => {
                self.deal = self.game?.1.deal_race(&env.ctx, &self.room()?.setup().rules)
            }
            RoomAction::Watch(player) => self.watched = player,
            RoomAction::Open(dialog) => self.dialog = Some(dialog),
            RoomAction::Join => {
                if let Err(fault) = keep_name(&self.name, store) {
                    return Some(AppAction::Tell(fault.message()));
                }
                self.ticket.take_seat(&self.name);
                self.ticket.keep(store);
                // It connects again, this time with the invitation.
                self.visit = None;
                self.board = None;
            }
            RoomAction::Copy { is_invitation } => {
                let link = self.shared_link(env);
                env.ctx.copy_text(
                    if is_invitation { link } else { link.for_spectators() }.to_string(),
                );
                self.tell(say!("link-copied"));
            }
            RoomAction::Review => return self.review(env),
            RoomAction::Host => {
                return env
                    .hosting
                    .borrow_mut()
                    .start(store)
                    .err()
                    .map(|fault| AppAction::Tell(fault.message()));
            }
            RoomAction::Leave => return Some(AppAction::Back),
        }
        None
    }

    fn review(&self, env: &Env) -> Option<AppAction> {
        let room = self.room()?;
        let review = self.game?.1.review(
            self.ticket.record_id(room.round()),
            &room.save(self.whose())?,
            env,
        );
        Some(review.map_or_else(|fault| AppAction::Tell(fault.message()), AppAction::Open))
    }

    pub(super) fn take_attempt(&mut self, attempt: Attempt, env: &Env) {
        env.ctx.request_repaint();
        match attempt {
            Ok(text) if self.room().is_some_and(|room| room.duel().is_some()) => {
                self.notice = None;
                self.send(Act::Move(text));
            }
            Err(Some(why)) => self.tell(why),
            Ok(_) | Err(None) => {}
        }
    }

    pub(super) fn send(&mut self, act: Act) {
        self.queued = Some(act);
        self.send_what_waits();
    }

    /// One act is out at a time, so a racer's moves go together, however many were made meanwhile.
    pub(super) fn send_what_waits(&mut self) {
        if self.client().is_none_or(|client| client.pending().is_some()) {
            return;
        }
        let race = self.room().filter(|room| room.race().is_some() && self.is_playing());
        let run = race.zip(self.board.as_ref()).and_then(|(room, (board, ..))| board.unsent(room));
        let Some((act, visit)) = run.or_else(|| self.queued.take()).zip(self.visit.as_mut()) else {
            return;
        };
        if let Err(refusal) = visit.connection.act(act) {
            self.tell(Fault::from(refusal).message());
        }
    }
}
