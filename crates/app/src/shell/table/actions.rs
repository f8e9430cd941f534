//! The buttons that a table offers, and which of them are at hand while its tools are put away.

use itsutsu_kit::{Aid, Command, Game, Player, Solver, Status};
use itsutsu_words::of_game;

use super::{Order, Table};
use crate::art::icons::Icon;
use crate::boards::{Board, MoveOf};
use crate::canvas::Env;
use crate::platform::host;
use crate::shell::Request;
use crate::shell::move_list::steppers;
use crate::shell::widgets::{Button, Style};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Undo,
    Redo,
    Aid(Aid),
    /// Resume, while the game is paused.
    Pause,
    Review,
    Resign,
    SetUp,
    DailyDeal,
    Help,
    Settings,
}

impl<B: Board> Table<B> {
    /// The three that are most likely wanted now.
    pub(super) fn actions_at_hand(&self) -> [Action; 3] {
        let is_over = self.session.record().status().outcome().is_some();
        let aid = if is_over && self.can_use(Aid::Rewind) { Aid::Rewind } else { Aid::Hint };
        // A pause moves no button from under the finger.
        let shuffles = self.can_use(Aid::Shuffle)
            || (self.session.is_paused() && B::Game::AIDS.contains(&Aid::Shuffle));
        let last = match self.pause_or_review() {
            _ if shuffles => Action::Aid(Aid::Shuffle),
            Action::Pause if self.is_leisurely() => Action::Resign,
            other => other,
        };
        [Action::Undo, Action::Aid(aid), last]
    }

    pub(super) fn other_actions(&self) -> Vec<Action> {
        let (aids, at_hand) =
            (B::Game::AIDS.iter().map(|&aid| Action::Aid(aid)), self.actions_at_hand());
        aids.chain(B::SET_UP.is_some().then_some(Action::SetUp))
            .chain(B::HAS_DAILY_DEAL.then_some(Action::DailyDeal))
            .chain([
                Action::Redo,
                self.pause_or_review(),
                Action::Resign,
                Action::Help,
                Action::Settings,
            ])
            .filter(|action| !at_hand.contains(action))
            .collect()
    }

    /// A game that is over, or only being read, needs no pause.
    fn pause_or_review(&self) -> Action {
        let session = &self.session;
        let is_read = session.is_imported() && session.players() == [Player::Person; 2];
        match session.record().ending().is_some() || (is_read && !session.is_paused()) {
            true => Action::Review,
            false => Action::Pause,
        }
    }

    /// Whether a person is playing, and their time is of no account.
    fn is_leisurely(&self) -> bool {
        !B::Game::SOLITAIRE
            && self.session.terms().clock.is_none()
            && self.session.resigning_seat().is_some()
    }

    pub(super) fn offer(&self, action: Action, env: &Env) -> (Button, Order<MoveOf<B>>) {
        let (session, paused) = (&self.session, self.session.is_paused());
        let (id, icon, is_enabled, order) = match action {
            Action::Aid(aid) => return (self.aid_button(aid, env), Order::Aid(aid)),
            Action::Undo => {
                ("undo", Icon::Undo, session.undo_target().is_some(), Order::Game(Command::Undo))
            }
            Action::Redo => {
                ("redo", Icon::Redo, session.redo_target().is_some(), Order::Game(Command::Redo))
            }
            Action::Pause if paused => {
                ("resume", Icon::Play, true, Order::Game(Command::Pause(false)))
            }
            Action::Pause => ("pause", Icon::Pause, true, Order::Game(Command::Pause(true))),
            Action::Review => {
                ("review", Icon::Review, !session.record().steps().is_empty(), Order::Review)
            }
            Action::Resign => {
                let id = if B::Game::SOLITAIRE { "give-up" } else { "resign" };
                (id, Icon::Flag, session.resigning_seat().is_some(), Order::Resign)
            }
            // It would show the board that a pause hides.
            Action::SetUp => ("set-up", Icon::Edit, !paused, Order::SetUp),
            Action::DailyDeal => ("daily-deal", Icon::Puzzle, true, Order::DailyDeal),
            Action::Help => ("how-to-play", Icon::Help, true, Order::Leave(Request::Help)),
            Action::Settings => ("settings", Icon::Settings, true, Order::Leave(Request::Settings)),
        };
        (Button::new(env, id, Style::Tool).icon(icon).enabled(is_enabled), order)
    }

    /// Those under the list of moves.
    pub(super) fn record_buttons(&self, env: &Env) -> Vec<(Button, Order<MoveOf<B>>)> {
        let (record, shown) = (self.session.record(), self.on_show());
        let icon =
            |id, icon, is_enabled| Button::new(env, id, Style::Icon).icon(icon).enabled(is_enabled);
        let replay = icon("replay", Icon::Replay, !record.steps().is_empty())
            .switched(self.session.replay_time(self.now).is_some());
        let is_dealt = record.status() != Status::Undealt;
        let steps = steppers(env, shown.cursor(), shown.steps().len())
            .map(|(button, cursor)| (button, Order::Game(Command::GoTo(cursor))));
        let others = [
            (replay, Order::Game(self.replay_or_stop())),
            (icon("copy-record", Icon::Copy, is_dealt), Order::CopyRecord),
            (icon("save-as", Icon::Save, is_dealt), Order::SaveAs),
        ];
        steps.into_iter().chain(others).collect()
    }

    /// What is wanted too seldom for a button of its own.
    pub(super) fn menu_items(&self, env: &Env) -> Vec<(String, Order<MoveOf<B>>)> {
        let (record, can_set_up) = (self.session.record(), B::SET_UP.is_some());
        let has_id = B::Game::SOLITAIRE && record.status() != Status::Undealt;
        let has_links = host::page_address().is_some() && record.status() != Status::Undealt;
        let items = [
            ("draw-offer", Order::OfferDraw, self.session.can_offer_draw()),
            ("rematch", Order::Rematch, self.can_rematch()),
            ("review-return", Order::MainLine, !record.is_main_line()),
            ("review", Order::Review, !record.steps().is_empty()),
            ("explorer", Order::Explore, B::Game::explorer().is_some()),
            ("random-opening", Order::RandomOpening, can_set_up),
            ("open-file", Order::Leave(Request::OpenFile), true),
            ("paste", Order::AskToPaste, true),
            ("copy-id", Order::CopyId, has_id),
            ("copy-link", Order::CopyLink { with_moves: true }, has_links),
            ("copy-deal-link", Order::CopyLink { with_moves: false }, has_links && has_id),
            ("save-picture", Order::SavePicture, !self.session.is_paused()),
        ];
        let offered = items.into_iter().filter(|&(.., is_offered)| is_offered);
        offered.map(|(id, wish, _)| (env.words.get(id), wish)).collect()
    }

    fn aid_button(&self, aid: Aid, env: &Env) -> Button {
        let (adviser, tool) = (&self.adviser, |id: &str| Button::new(env, id, Style::Tool));
        let can_follow =
            adviser.advice.as_ref().is_some_and(|(advice, _)| !advice.moves.is_empty());
        let button = match aid {
            Aid::Hint if can_follow && self.can_use(aid) && !adviser.solver_plays => {
                tool("follow-hint").key("hint").icon(Icon::Hint)
            }
            Aid::Hint => tool("hint").icon(Icon::Hint),
            Aid::Outlook if B::Game::ANALYSIS.is_some() => {
                tool("analyse").icon(Icon::Graph).switched(adviser.wants_outlook)
            }
            Aid::Outlook => tool(&of_game(B::Game::NAME, "outlook").id)
                .icon(B::OUTLOOK_ICON)
                .switched(adviser.wants_outlook),
            Aid::Watch => tool("solver").icon(Icon::Solver).switched(adviser.solver_plays),
            Aid::Rewind => tool("rewind").icon(Icon::Rewind),
            Aid::Shuffle => tool("shuffle").icon(Icon::Shuffle),
        };
        button.enabled(self.can_use(aid))
    }
}
