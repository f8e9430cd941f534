//! The slim panel of players, clocks, moves and actions: beside the board, or under it in a narrow
//! window.

use eframe::egui::{Align2, Rect, Ui};
use itsutsu_kit::{Aid, Command, Game, Player, Seat, Solver, Status, say};
use itsutsu_words::{describe_clock, of_game};

use super::layout::{Places, paint_ground};
use super::{Order, Table};
use crate::art::icons::Icon;
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env};
use crate::platform::host;
use crate::shell::move_list::{Moves, step_buttons};
use crate::shell::widgets::{Button, Style};
use crate::shell::{Request, menu};
use crate::theme::{sans, serif};

impl<B: Board> Table<B> {
    pub(super) fn show_panel(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        panel: Rect,
    ) -> Option<Order<MoveOf<B>>> {
        let (canvas, palette, solitaire) =
            (env.canvas(ui.painter()), env.palette, B::Game::SOLITAIRE);
        let is_beside = panel.left() > ui.max_rect().left();
        let aids = self.aid_buttons(env);
        let mut places = if is_beside {
            Places::beside(panel, solitaire, aids.len(), self.tally_rows(panel))
        } else {
            Places::under(panel, solitaire, aids.len())
        };
        paint_ground(&canvas, panel, is_beside);
        let (session, record) = (&self.session, self.session.record());
        let moves = Moves::<B> { record, lit: record.cursor().checked_sub(1), review: None };
        let listed = self.move_list.show(ui, env, places.moves, &moves);
        let mut order = listed.map(|step| Order::Game(Command::GoTo(step + 1)));
        // In the order in which Tab reaches them.
        let mut offer = |button: Button, rect, wish| {
            if button.clicked(ui, env, rect) {
                order = Some(wish);
            }
        };
        let button = |id, style| Button::new(env, id, style);
        let width = (places.advice.width() + 2.0) / aids.len() as f32 - 2.0;
        for (aid, wish) in aids {
            offer(aid, places.advice.cut_left(width, 2.0), wish);
        }
        let (paused, resigns) = (session.is_paused(), if solitaire { "give-up" } else { "resign" });
        let tool = |id, icon, enabled| button(id, Style::Tool).icon(icon).enabled(enabled);
        // A game that is over, or only being read, needs no pause.
        let is_read = session.is_imported() && session.players() == [Player::Person; 2] && !paused;
        let (third, third_wish) = match record.ending().is_some() || is_read {
            true => (tool("review", Icon::Review, !record.steps().is_empty()), Order::Review),
            false if paused => {
                (tool("resume", Icon::Play, true), Order::Game(Command::Pause(false)))
            }
            false => (tool("pause", Icon::Pause, true), Order::Game(Command::Pause(true))),
        };
        let tools = [
            (tool("undo", Icon::Undo, session.undo_target().is_some()), Order::Game(Command::Undo)),
            (tool("redo", Icon::Redo, session.redo_target().is_some()), Order::Game(Command::Redo)),
            (third.key("pause"), third_wish),
            (tool(resigns, Icon::Flag, session.resigning_seat().is_some()), Order::Resign),
        ];
        for ((tool, wish), rect) in tools.into_iter().zip(places.tools.columns::<4>(2.0)) {
            offer(tool, rect, wish);
        }
        if let Some(rect) = places.same_deal {
            offer(
                button("retry", Style::Tinted).enabled(!record.steps().is_empty()),
                rect,
                Order::SameDeal,
            );
        }
        offer(
            button("game-options", Style::Tinted),
            places.starts[0],
            Order::Leave(Request::ChangeGame),
        );
        offer(button("new-game", Style::Accent), places.starts[1], Order::NewGame);
        let count = record.steps().len();
        let shown = self.on_show();
        let stepped = step_buttons(ui, env, places.steps, shown.cursor(), shown.steps().len());
        let (is_dealt, replaying) =
            (record.status() != Status::Undealt, session.replay_time(self.now).is_some());
        let keepers = [
            (
                button("replay", Style::Icon)
                    .icon(Icon::Replay)
                    .switched(replaying)
                    .enabled(count > 0),
                Order::Game(self.replay_or_stop()),
            ),
            (
                button("copy-record", Style::Icon).icon(Icon::Copy).enabled(is_dealt),
                Order::CopyRecord,
            ),
            (button("save-as", Style::Icon).icon(Icon::Save).enabled(is_dealt), Order::SaveAs),
        ];
        keepers
            .into_iter()
            .zip(places.record)
            .for_each(|((keeper, wish), rect)| offer(keeper, rect, wish));
        let more =
            button("more-actions", Style::Icon).icon(Icon::More).show(ui, env, places.record[3]);
        let chosen = menu::show(&more, env, self.menu_items(env));
        let [help, settings] = places.title.cut_right(64.0, 2.0).columns(0.0);
        offer(
            button("home", Style::Icon).icon(Icon::Home),
            places.title.cut_left(32.0, 4.0),
            Order::Leave(Request::Home),
        );
        offer(
            button("how-to-play", Style::Icon).icon(Icon::Help),
            help,
            Order::Leave(Request::Help),
        );
        offer(
            button("settings", Style::Icon).icon(Icon::Settings),
            settings,
            Order::Leave(Request::Settings),
        );

        canvas.text(
            places.title,
            Align2::LEFT_CENTER,
            &env.words.say(&of_game(B::Game::NAME, "name")),
            serif(19.0),
            palette.ink,
        );
        if let Some(rect) = places.rules {
            let mut rules = B::Game::describe_rules(record.rules());
            if let Some(clock) = session.terms().clock {
                rules = say!("pair", first = rules, second = describe_clock(clock));
            }
            if session.terms().handicap > 0 {
                rules = say!("pair", first = rules, second = say!("handicap"));
            }
            let rules = env.words.say(&rules);
            canvas.text(
                rect.with_min_x(places.title.left()),
                Align2::LEFT_CENTER,
                &rules,
                sans(12.5),
                palette.faint_ink,
            );
        }
        if solitaire {
            self.paint_tallies(&canvas, places.cards[0]);
        } else {
            Seat::BOTH
                .into_iter()
                .zip(places.cards)
                .for_each(|(seat, rect)| self.paint_card(&canvas, rect, seat));
        }
        order.or(chosen).or(stepped.map(|cursor| Order::Game(Command::GoTo(cursor))))
    }

    /// What is wanted too seldom for a button of its own.
    fn menu_items(&self, env: &Env) -> Vec<(String, Order<MoveOf<B>>)> {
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

    /// The game's own aids, then the position editor on a board that has one.
    fn aid_buttons(&self, env: &Env) -> Vec<(Button, Order<MoveOf<B>>)> {
        let aids = B::Game::AIDS.iter().map(|&aid| (self.aid_button(aid, env), Order::Aid(aid)));
        let set_up = || (Button::new(env, "set-up", Style::Tool).icon(Icon::Edit), Order::SetUp);
        aids.chain(B::SET_UP.is_some().then(set_up)).collect()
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
