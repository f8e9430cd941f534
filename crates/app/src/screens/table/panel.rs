//! A table's panel. It shows the players or the counters, and seven actions. One of those opens the tools: the list of
//! moves, files, and every other action.

use eframe::egui::Ui;
use itsutsu_kit::{Command, Game, Message, say};
use itsutsu_words::{describe_clock, of_game};

use super::{MoveList, Table, TableAction, tallies};
use crate::art::icons::Icon;
use crate::boards::MoveOf;
use crate::canvas::Env;
use crate::preferences;
use crate::screens::games::Playable;
use crate::screens::move_list::Moves;
use crate::screens::{AppAction, Place, cards};
use crate::widgets::panel::{self, Panel};
use crate::widgets::{Button, ButtonRow, Stage, Style};

/// Under a board, the tools take at least this share of the screen's height.
const LEAST_TOOLS: f32 = 0.15;
/// They take up to this, where the board does not need it.
const MOST_TOOLS: f32 = 250.0;

fn has_tools_open(env: &Env) -> bool {
    preferences::TOOLS.value(&env.settings) == "open"
}

impl<B: Playable> Table<B> {
    pub(super) fn stage(&self, ui: &Ui, env: &Env) -> Stage {
        let screen = ui.max_rect();
        // A solitaire's cells are small enough already.
        let spare = panel::spare_height(screen, if B::Game::SOLITAIRE { 1.0 } else { 0.85 });
        Stage::new(ui, |width| {
            let cards = match B::Game::SOLITAIRE {
                true if Self::spares_tallies(ui, env) => 0.0,
                true => tallies::ROW,
                false => cards::height(ui, env, &self.cards(env), width, false),
            };
            let calm =
                panel::height_without_body(ui, env, width, &self.heading(env), &self.footer(env))
                    + cards;
            match has_tools_open(env) {
                true => calm + (spare - calm).max(LEAST_TOOLS * screen.height()).min(MOST_TOOLS),
                false => calm,
            }
        })
    }

    /// Whether a board with counters of its own needs their room, on a short screen.
    fn spares_tallies(ui: &Ui, env: &Env) -> bool {
        let screen = ui.max_rect();
        let is_short = screen.height() < 640.0 && screen.height() > screen.width();
        B::HAS_OWN_COUNTERS && is_short && !has_tools_open(env)
    }

    fn heading(&self, env: &Env) -> [String; 2] {
        [of_game(B::Game::NAME, "name"), self.terms()].map(|text| env.words.say(&text))
    }

    pub(super) fn show_panel(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        panel: Panel,
    ) -> Option<TableAction<MoveOf<B>>> {
        let footer = self.footer(env);
        let spares_tallies = Self::spares_tallies(ui, env);
        let body = |ui: &mut Ui, bottom: f32| {
            let home = Button::new(env, "home", Style::Icon).icon(Icon::Home);
            let leaves = panel::heading(ui, env, home, &self.heading(env));
            match B::Game::SOLITAIRE {
                true if spares_tallies => {}
                true => self.show_tallies(ui, env, has_tools_open(env)),
                false => cards::show(ui, env, &self.cards(env), panel.is_beside),
            }
            let action = if has_tools_open(env) {
                self.show_tools(ui, env, bottom)
            } else {
                panel::decorate(ui, env, bottom);
                None
            };
            action.or(leaves.then_some(TableAction::Leave(AppAction::Go(Place::Home))))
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

    fn footer(&self, env: &Env) -> Vec<ButtonRow<TableAction<MoveOf<B>>>> {
        let is_open = has_tools_open(env);
        let opener = Button::new(env, "tools", Style::Tool).icon(Icon::Records).switched(is_open);
        // A place keeps the keyboard's focus when its action changes.
        let at_hand = self.actions_at_hand().into_iter().zip(["first", "second", "third"]);
        let mut actions: Vec<_> = at_hand
            .map(|(action, key)| {
                let (button, action) = self.offer(action, env);
                (button.key(key), action)
            })
            .collect();
        actions.push((opener, TableAction::Leave(AppAction::Tools(!is_open))));
        let starts = vec![
            (
                Button::new(env, B::CHANGE, Style::Tinted),
                TableAction::Leave(AppAction::Go(Place::NewGame)),
            ),
            (Button::new(env, "new-game", Style::Accent), TableAction::NewGame),
        ];
        vec![ButtonRow(actions), ButtonRow(starts)]
    }

    /// The list of moves takes whatever the buttons leave above `bottom`.
    fn show_tools(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        bottom: f32,
    ) -> Option<TableAction<MoveOf<B>>> {
        let record = self.session.record();
        let others = self.other_actions().into_iter().map(|action| self.offer(action, env));
        let mut action = ButtonRow(others.collect()).show(ui, env);
        if B::Game::SOLITAIRE {
            let retry =
                Button::new(env, "retry", Style::Tinted).enabled(!record.steps().is_empty());
            action = action.or(ButtonRow(vec![(retry, TableAction::SameDeal)]).show(ui, env));
        }

        let icons = ButtonRow::with_menu(env, self.record_buttons(env));
        let width = ui.available_width();
        let height = bottom - ui.cursor().top() - icons.height(ui, env, width);
        // With no room for a row the panel scrolls, and the list may as well have several.
        let height = if height < MoveList::height(env, 1) {
            MoveList::height(env, 3)
        } else {
            height.floor()
        };
        let rect = panel::line(ui, height);
        let moves = Moves::<B> {
            record,
            lit: record.cursor().checked_sub(1),
            review: None,
            shows_marks: false,
        };
        let listed = self.move_list.show(ui, env, rect, &moves);
        action = action.or(listed.map(|step| TableAction::Game(Command::GoTo(step + 1))));
        action.or(icons.show_with_menu(ui, env, self.menu_items(env)))
    }
}
