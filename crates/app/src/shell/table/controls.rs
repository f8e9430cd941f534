//! From what the player did to orders. Acts are taken one at a time and in order, each against the
//! position that the one before left, so no click is lost however fast they come.

use eframe::egui::{Key, Modifiers};
use itsutsu_files::link;
use itsutsu_kit::{Aid, Command};
use itsutsu_store::Store;

use super::{Order, Table, scene};
use crate::boards::{Board, Input, Intent, MoveOf};
use crate::canvas::Env;
use crate::pointer::{Act, Gesture};
use crate::shell::Request;
use crate::shell::board_area::acts_on_board;

impl<B: Board> Table<B> {
    pub(super) fn handle_acts(
        &mut self,
        env: &Env,
        store: &Store,
        has_focus: bool,
    ) -> Option<Request> {
        let mut request = None;
        for act in acts_on_board(env, self.area, true) {
            let order = match act {
                // The board shows another position, so nothing that is done on it can be meant as a move.
                _ if let Some(player) = &mut self.hint_line => match act {
                    Act::Key { key: Key::ArrowLeft, .. } => {
                        player.step(-1, env);
                        None
                    }
                    Act::Key { key: Key::ArrowRight, .. } => {
                        player.step(1, env);
                        None
                    }
                    Act::Key { .. } => Some(Order::HintLine),
                    Act::Gesture(gesture) if gesture.is_click_in(self.area) => {
                        Some(Order::HintLine)
                    }
                    Act::Gesture(_) | Act::Paste(_) => None,
                },
                Act::Gesture(gesture) => {
                    self.extend_trail(gesture, env);
                    self.ask_board(Input::Gesture(gesture), env)
                }
                Act::Key { key, modifiers, is_repeat } => {
                    self.key(key, modifiers, is_repeat, has_focus, env)
                }
                Act::Paste(text) => Some(Order::Paste(link::open(text))),
            };
            request = request.or(order.and_then(|order| self.obey(order, env, store)));
        }
        request
    }

    /// Notes where the mouse has gone, for a replay to show.
    fn extend_trail(&mut self, gesture: Gesture, env: &Env) {
        let Gesture::Move(pos) = gesture else { return };
        let scene = scene(&self.session, self.area, env, self.now);
        if let Some(place) = self.board.trail_place(&scene, pos) {
            self.session.point(place);
        }
    }

    fn key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
        has_focus: bool,
        env: &Env,
    ) -> Option<Order<MoveOf<B>>> {
        let (record, paused) = (self.session.record(), self.session.is_paused());
        let command = match (modifiers.command, key, Input::from_key(key)) {
            (true, Key::Z, _) if modifiers.shift => Command::Redo,
            (true, Key::Z, _) => Command::Undo,
            (true, Key::Y, _) => Command::Redo,
            (true, Key::N, _) => return Some(Order::Leave(Request::ChangeGame)),
            (true, Key::S, _) => return Some(Order::SaveAs),
            (true, ..) => return None,
            (_, Key::PageUp, _) => Command::GoTo(record.cursor().saturating_sub(1)),
            (_, Key::PageDown, _) => Command::GoTo(record.cursor() + 1),
            (_, Key::Home, _) => Command::GoTo(0),
            (_, Key::End, _) => Command::GoTo(usize::MAX),
            // A held key repeats only a movement: a held Enter would sweep the result away unseen.
            (.., input) if repeat && !matches!(input, Input::Step(_)) => return None,
            (_, Key::P, _) => Command::Pause(!paused),
            (_, Key::R, _) if !record.steps().is_empty() => self.replay_or_stop(),
            (_, Key::H, _) => return Some(Order::Aid(Aid::Hint)),
            (_, Key::W, _) if self.adviser.line.len() > 1 => return Some(Order::HintLine),
            (_, Key::O, _) => return Some(Order::Aid(Aid::Outlook)),
            (_, Key::V, _) => return Some(Order::Review),
            (_, Key::B, _) => return Some(Order::Aid(Aid::Rewind)),
            (_, Key::S, _) => return Some(Order::Aid(Aid::Shuffle)),
            (_, Key::F1, _) => return Some(Order::Leave(Request::Help)),
            (_, Key::F2, _) => return Some(Order::NewGame),
            (_, Key::Y | Key::N | Key::Escape, _) if self.question().is_some() => {
                return Some(Order::Answer(key == Key::Y));
            }
            _ if !has_focus => return None,
            (_, Key::Escape, _) => return Some(Order::Leave(Request::Home)),
            (.., Input::Confirm) if paused => Command::Pause(false),
            (_, Key::Space, _) if B::SPACE_RESTARTS => return Some(Order::NewGame),
            (.., Input::Confirm) if record.status().outcome().is_some() => {
                return Some(self.next_game());
            }
            (.., input) => return self.ask_board(input, env),
        };
        Some(Order::Game(command))
    }

    pub(super) fn replay_or_stop(&self) -> Command<MoveOf<B>> {
        match self.session.replay_time(self.now) {
            Some(_) => Command::GoTo(self.session.record().cursor()),
            None => Command::Replay,
        }
    }

    pub(super) fn ask_board(&mut self, input: Input, env: &Env) -> Option<Order<MoveOf<B>>> {
        self.keyboard_in_use = input.shows_cursor().unwrap_or(self.keyboard_in_use);
        if self.session.is_paused() {
            return None;
        }
        Some(match self.board.input(&scene(&self.session, self.area, env, self.now), input)? {
            Intent::Play(mv) => Order::Game(Command::Play(mv)),
            Intent::NewGame => Order::NewGame,
            Intent::Say(message) => Order::Say(message),
        })
    }
}
