//! The review's panel: accuracy, the graph, the moves, and the ways to go on.

use eframe::egui::{Align2, Ui, vec2};
use itsutsu_courses::Lesson;
use itsutsu_kit::{Game, Side, say};
use itsutsu_words::{of_game, side_name, stakes};

use super::graph::Graph;
use super::{MoveList, ReviewAction, Reviewer, ShownLine};
use crate::boards::MoveOf;
use crate::canvas::{Cut, Env, square};
use crate::screens::games::Playable;
use crate::screens::move_list::{Moves, steppers};
use crate::theme::{digits, sans};
use crate::widgets::panel::{self, GAP, line};
use crate::widgets::{Button, ButtonRow, Stage, Style};

/// As tall as the buttons that take its place.
const CARD: f32 = 44.0;
/// A narrower card names the colour, and not the player.
const NAMED_CARD: f32 = 156.0;
/// The least and the most that the graph takes.
const GRAPH: [f32; 2] = [52.0, 120.0];
/// Two lines, so that what is under them stays put from move to move.
const STAKES: f32 = 36.0;

impl<B: Playable> Reviewer<B> {
    pub(super) fn stage(&self, ui: &Ui, env: &Env) -> Stage {
        // The heading, the footer and the taller strip come out of what the board can spare.
        let spare = (panel::spare_height(ui.max_rect(), 0.85) - 206.0).clamp(CARD, 250.0);
        // The board gives up a little more, so that the body does not end in the middle of the stakes.
        let above_stakes = CARD + GRAPH[0] + 2.0 * GAP;
        let body = if spare > above_stakes { spare.max(above_stakes + STAKES) } else { spare };
        Stage::with_body(ui, env, &self.heading(env, false), body, &self.error_buttons(env))
    }

    fn heading(&self, env: &Env, is_beside: bool) -> [String; 2] {
        // Two cards side by side have no room to say what their figures are.
        let explains_cards = !is_beside && !B::Game::SOLITAIRE && self.lesson().is_none();
        let game = of_game(B::Game::NAME, "name");
        let detail = match self.record.opening_name() {
            _ if explains_cards => say!("review-accuracy-about"),
            Some(name) => say!("pair", first = name, second = game),
            None => game,
        };
        [say!("review"), detail].map(|text| env.words.say(&text))
    }

    pub(super) fn show_panel(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        stage: &Stage,
    ) -> Option<ReviewAction> {
        let heading = self.heading(env, stage.panel.is_beside);
        let is_flawless = self.working.is_none()
            && self.review.moves().all(|mv| mv.best_line.is_empty() && !mv.grade.is_error());
        let footer = if is_flawless { Vec::new() } else { self.error_buttons(env) };
        // Under the board, the row of steps is out of sight until the body is scrolled.
        let [_, back, forward, _] = self.steppers(env);
        let tools = if stage.panel.is_beside { Vec::new() } else { vec![back, forward] };
        let body = |ui: &mut Ui, bottom| self.show_body(ui, env, stage.panel.is_beside, bottom);
        stage.show_panel_with_tools(ui, env, &heading, (ReviewAction::Back, tools), body, footer)
    }

    fn steppers(&self, env: &Env) -> [(Button, ReviewAction); 4] {
        let record = &self.on_show().record;
        let steps = steppers(env, record.cursor(), record.steps().len());
        steps.map(|(button, to)| (button, ReviewAction::Step(to)))
    }

    /// The graph and then the list of moves take what the buttons leave above `bottom`.
    fn show_body(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        is_beside: bool,
        bottom: f32,
    ) -> Option<ReviewAction> {
        // Under the board there is room for only one of the two.
        let lesson = self.lesson();
        if is_beside || lesson.is_none() {
            self.show_accuracy(ui, env, is_beside);
        }
        let learns = (is_beside || lesson.is_some()).then(|| self.links(lesson, env).show(ui, env));

        let width = ui.available_width();
        let steps = match self.steppers(env) {
            all if is_beside => ButtonRow::with_menu(env, all),
            [first, .., last] => ButtonRow::with_menu(env, [first, last]),
        };
        let ways = self.ways(env);
        let bottom = bottom
            - steps.height(ui, env, width)
            - ways.iter().map(|row| row.height(ui, env, width)).sum::<f32>();
        let place = line(ui, (bottom - ui.cursor().top() - STAKES - GAP).clamp(GRAPH[0], GRAPH[1]));
        let mut action = self.graph().show::<B>(ui, env, place).map(ReviewAction::Visit);
        action = action.or(learns.flatten().flatten());
        let stakes = self.judgement().and_then(|judgement| stakes(B::Game::NAME, judgement));
        let said = stakes.or(self.fork.map(|_| say!("review-own-line")));
        ui.vertical(|ui| {
            ui.set_min_height(STAKES);
            if let Some(said) = &said {
                panel::caption(ui, env, &env.words.say(said));
            }
        });
        env.announce(|| said);
        let height = (bottom - ui.cursor().top()).floor();
        if height >= MoveList::height(env, 1) {
            let place = line(ui, height);
            let lit = Some(self.step());
            let moves = Moves::<B> {
                record: &self.record,
                lit,
                review: Some(&self.review),
                shows_marks: false,
            };
            action =
                action.or(self.move_list.show(ui, env, place, &moves).map(ReviewAction::Visit));
        }
        action = action.or(steps.show_with_menu(ui, env, self.menu_items(env)));
        ways.into_iter().map(|row| row.show(ui, env).flatten()).fold(action, Option::or)
    }

    /// To the lesson on the reason, and to puzzles on its theme.
    fn links(&self, lesson: Option<&'static Lesson>, env: &Env) -> ButtonRow<Option<ReviewAction>> {
        let theme = lesson.filter(|lesson| self.themes.iter().any(|theme| theme.id == lesson.id));
        let links = [
            ("review-lesson", lesson.map(ReviewAction::Lesson)),
            ("review-puzzles", theme.map(ReviewAction::Puzzles)),
        ];
        let link = |(id, action): (_, Option<_>)| {
            (Button::new(env, id, Style::Tinted).enabled(action.is_some()), action)
        };
        ButtonRow(links.map(link).into())
    }

    fn graph(&self) -> Graph<'_, MoveOf<B>> {
        Graph {
            review: &self.review,
            side: (!B::Game::SOLITAIRE).then_some(self.sandbox.near_side),
            step: self.step(),
            count: self.record.steps().len(),
            plots_margin: self.plots_margin,
        }
    }

    fn menu_items(&self, env: &Env) -> Vec<(String, ReviewAction)> {
        let mut items = Vec::new();
        if !B::Game::SOLITAIRE && self.working.is_none() {
            items.push((say!("review-summary"), ReviewAction::Summary));
        }
        if self.plots_margin {
            items.push((say!("review-plot-chances"), ReviewAction::PlotMargin(false)));
        } else if self.review.moves().any(|mv| mv.margin.is_some()) {
            items.push((of_game(B::Game::NAME, "plot-margin"), ReviewAction::PlotMargin(true)));
        }
        items.push((say!("save-picture"), ReviewAction::Picture));
        items.into_iter().map(|(label, action)| (env.words.say(&label), action)).collect()
    }

    /// The two lines of an error, and the errors on either side.
    fn error_buttons(&self, env: &Env) -> Vec<ButtonRow<ReviewAction>> {
        let has_lines = self.judgement().is_some_and(|mv| !mv.best_line.is_empty());
        let shown = self.line.as_ref().map(|(which, _)| *which);
        let lines =
            [("review-show-played", ShownLine::Played), ("review-show-better", ShownLine::Better)]
                .map(|(id, which)| {
                    let button = Button::new(env, id, Style::Tinted).switched(shown == Some(which));
                    let action = if shown == Some(which) {
                        ReviewAction::Visit(self.step())
                    } else {
                        ReviewAction::Show(which)
                    };
                    (button.enabled(has_lines), action)
                });
        let errors = ["review-earlier", "review-later"].into_iter().zip(self.errors_around());
        let errors = errors.map(|(id, step)| {
            let button = Button::new(env, id, Style::Tinted).enabled(step.is_some());
            (button, ReviewAction::Visit(step.unwrap_or(self.step())))
        });
        let lines = (!B::Game::SOLITAIRE).then(|| ButtonRow(lines.into()));
        lines.into_iter().chain([ButtonRow(errors.collect())]).collect()
    }

    fn ways(&self, env: &Env) -> [ButtonRow<Option<ReviewAction>>; 2] {
        let (id, action) = match self.fork {
            Some(fork) => ("review-return", Some(ReviewAction::Visit(fork))),
            None if self.line.is_some() => {
                ("review-return", Some(ReviewAction::Visit(self.step())))
            }
            None if self.working.is_some() => ("review-stop", Some(ReviewAction::Stop)),
            None if self.was_stopped => ("review-restart", Some(ReviewAction::Restart)),
            None => ("review-turning-point", self.turning_point().map(ReviewAction::Visit)),
        };
        let play_on = self.on_show().record.status().seat().map(|_| ReviewAction::PlayOn);
        let way = (
            Button::new(env, id, Style::Tinted).key("review-way").enabled(action.is_some()),
            action,
        );
        let study = (Button::new(env, "study-this", Style::Tinted), Some(ReviewAction::Study));
        [
            ButtonRow([way].into_iter().chain((!B::Game::SOLITAIRE).then_some(study)).collect()),
            ButtonRow(vec![(
                Button::new(env, "play-on", Style::Accent).enabled(play_on.is_some()),
                play_on,
            )]),
        ]
    }

    /// A card for each player, as tall as the longer name makes it.
    fn show_accuracy(&self, ui: &mut Ui, env: &Env, are_stacked: bool) {
        let sides: &[_] =
            if B::Game::SOLITAIRE { &[None] } else { &[Some(Side::Black), Some(Side::White)] };
        let are_stacked = are_stacked || B::Game::SOLITAIRE;
        let width =
            if are_stacked { ui.available_width() } else { (ui.available_width() - GAP) / 2.0 };
        let canvas = env.canvas(ui.painter());
        let name = |side: Option<Side>| {
            let accuracy = say!("review-accuracy");
            env.words.say(&match side {
                Some(side) if are_stacked => {
                    say!("pair", first = self.player(side), second = accuracy)
                }
                Some(side) if width >= NAMED_CARD => self.player(side),
                Some(side) => side_name(B::Game::NAME, side),
                None => accuracy,
            })
        };
        let heights =
            sides.iter().map(|&side| canvas.text_height(&name(side), sans(13.0), width - 74.0));
        let height = heights.fold(CARD - 6.0, f32::max) + 6.0;
        let cards = match are_stacked {
            true => sides.iter().map(|_| line(ui, height)).collect(),
            false => Vec::from(line(ui, height).columns::<2>(GAP)),
        };
        for (&side, card) in sides.iter().zip(cards) {
            canvas.surface(card, 10.0, env.palette.tint);
            let mut inside = card.shrink2(vec2(8.0, 2.0));
            if let Some(side) = side {
                B::token(side, &canvas, square(inside.cut_left(16.0, 6.0).center(), 16.0));
            }
            let figure = match self.review.moves().len() {
                0 => "-".to_owned(),
                _ => format!("{:.0}", self.review.accuracy(side)),
            };
            let place = inside.cut_right(32.0, 4.0);
            canvas.paragraph(inside, Align2::LEFT_CENTER, &name(side), sans(13.0), env.palette.ink);
            canvas.text(place, Align2::RIGHT_CENTER, &figure, digits(18.0), env.palette.ink);
        }
    }
}
