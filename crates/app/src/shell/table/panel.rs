//! A table's panel. It shows the players or the counters, and seven actions. One of those opens the tools: the list of
//! moves, files, and every other action.

use eframe::egui::{Rect, Ui};
use itsutsu_kit::{Command, Game, Message, say};
use itsutsu_words::{describe_clock, of_game};

use super::{Order, Table, tallies};
use crate::art::icons::Icon;
use crate::boards::{Board, MoveOf};
use crate::canvas::Env;
use crate::shell::button_row::ButtonRow;
use crate::shell::move_list::Moves;
use crate::shell::panel::{self, Panel};
use crate::shell::widgets::{Button, Style};
use crate::shell::{Request, settings};

/// Under a board, the tools take at least this share of the screen's height.
const LEAST_TOOLS: f32 = 0.15;
/// They take up to this, where the board does not need it.
const MOST_TOOLS: f32 = 250.0;
/// With less room than for one row, the panel scrolls, and the list of moves may as well have four.
const ONE_ROW: f32 = 38.0;
const FOUR_ROWS: f32 = 116.0;

fn has_tools_open(env: &Env) -> bool {
    settings::TOOLS.value(&env.settings) == "open"
}

impl<B: Board> Table<B> {
    /// Takes the panel's place out of `screen`.
    pub(super) fn cut_panel(&self, ui: &Ui, env: &Env, screen: &mut Rect) -> Panel {
        // A solitaire's cells are small enough already.
        let spare = panel::spare_height(*screen, if B::Game::SOLITAIRE { 1.0 } else { 0.85 });
        let least = LEAST_TOOLS * screen.height();
        Panel::cut(screen, |width| {
            let cards = match B::Game::SOLITAIRE {
                true => tallies::ROW,
                false => self.cards_height(ui, env, width, false),
            };
            let calm = panel::height_without_body(ui, env, width, &self.footer(env)) + cards;
            match has_tools_open(env) {
                true => calm + (spare - calm).max(least).min(MOST_TOOLS),
                false => calm,
            }
        })
    }

    pub(super) fn show_panel(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        panel: Panel,
    ) -> Option<Order<MoveOf<B>>> {
        let footer = self.footer(env);
        let body = |ui: &mut Ui, bottom: f32| {
            let home = Button::new(env, "home", Style::Icon).icon(Icon::Home);
            let [name, terms] =
                [of_game(B::Game::NAME, "name"), self.terms()].map(|text| env.words.say(&text));
            let leaves = panel::heading(ui, env, home, &name, &terms);
            match B::Game::SOLITAIRE {
                true => self.show_tallies(ui, env, has_tools_open(env)),
                false => self.show_cards(ui, env, panel.is_beside),
            }
            let order = if has_tools_open(env) {
                self.show_tools(ui, env, bottom)
            } else {
                panel::decorate(ui, env, bottom);
                None
            };
            order.or(leaves.then_some(Order::Leave(Request::Home)))
        };
        panel.show(ui, env, B::Game::NAME, body, footer)
    }

    /// The rules, and whatever else the game is played under.
    fn terms(&self) -> Message {
        let terms = self.session.terms();
        let others =
            [terms.clock.map(describe_clock), (terms.handicap > 0).then(|| say!("handicap"))];
        let rules = B::Game::describe_rules(self.session.record().rules());
        others
            .into_iter()
            .flatten()
            .fold(rules, |all, more| say!("pair", first = all, second = more))
    }

    fn footer(&self, env: &Env) -> Vec<ButtonRow<Order<MoveOf<B>>>> {
        let is_open = has_tools_open(env);
        let opener = Button::new(env, "tools", Style::Tool).icon(Icon::Records).switched(is_open);
        // A place keeps the keyboard's focus when its action changes.
        let at_hand = self.actions_at_hand().into_iter().zip(["first", "second", "third"]);
        let mut actions: Vec<_> = at_hand
            .map(|(action, key)| {
                let (button, order) = self.offer(action, env);
                (button.key(key), order)
            })
            .collect();
        actions.push((opener, Order::Leave(Request::Tools(!is_open))));
        let starts = vec![
            (Button::new(env, "game-options", Style::Tinted), Order::Leave(Request::ChangeGame)),
            (Button::new(env, "new-game", Style::Accent), Order::NewGame),
        ];
        vec![ButtonRow(actions), ButtonRow(starts)]
    }

    /// The list of moves takes whatever the buttons leave above `bottom`.
    fn show_tools(&mut self, ui: &mut Ui, env: &Env, bottom: f32) -> Option<Order<MoveOf<B>>> {
        let record = self.session.record();
        let others = self.other_actions().into_iter().map(|action| self.offer(action, env));
        let mut order = ButtonRow(others.collect()).show(ui, env);
        if B::Game::SOLITAIRE {
            let retry =
                Button::new(env, "retry", Style::Tinted).enabled(!record.steps().is_empty());
            order = order.or(ButtonRow(vec![(retry, Order::SameDeal)]).show(ui, env));
        }

        let icons = ButtonRow::with_menu(env, self.record_buttons(env));
        let width = ui.available_width();
        let height = bottom - ui.cursor().top() - icons.height(ui, env, width);
        let height = if height < ONE_ROW { FOUR_ROWS } else { height.floor() };
        let rect = panel::line(ui, height);
        let moves = Moves::<B> { record, lit: record.cursor().checked_sub(1), review: None };
        let listed = self.move_list.show(ui, env, rect, &moves);
        order = order.or(listed.map(|step| Order::Game(Command::GoTo(step + 1))));
        order.or(icons.show_with_menu(ui, env, self.menu_items(env)))
    }
}
