//! The review's panel: accuracy, the graph, the moves, and the ways to go on.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::{Game, Side, say};
use itsutsu_words::{of_game, stakes};

use super::graph::Graph;
use super::review::{Reviewer, ShownLine, Wish};
use super::{Stage, review_strip};
use crate::boards::{Board, MoveOf};
use crate::canvas::{Canvas, Cut, Env, square};
use crate::shell::Request;
use crate::shell::button_row::ButtonRow;
use crate::shell::move_list::{Moves, steppers};
use crate::shell::panel::{self, GAP, line};
use crate::shell::widgets::{Button, Style};
use crate::theme::{digits, sans};

const CARD: f32 = 40.0;
/// The least and the most that the graph takes.
const GRAPH: [f32; 2] = [52.0, 120.0];
/// Two lines, so that what is under them stays put from move to move.
const STAKES: f32 = 36.0;

impl<B: Board> Reviewer<B> {
    pub(super) fn stage(&self, ui: &Ui, env: &Env) -> Stage {
        // The heading, the footer and the taller strip come out of what the board can spare.
        let body = (panel::spare_height(ui.max_rect(), 0.85) - 206.0).clamp(CARD + GRAPH[0], 250.0);
        let stage = Stage::new(ui, env, body, &self.footer(env));
        let header = review_strip::least_height(stage.header.width());
        stage.with_header(header)
    }

    pub(super) fn show_panel(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        stage: &Stage,
    ) -> (Option<Wish>, Option<Request>) {
        // Two cards side by side have no room to say what their figures are.
        let detail = match stage.panel.is_beside || B::Game::SOLITAIRE {
            true => of_game(B::Game::NAME, "name"),
            false => say!("review-accuracy-about"),
        };
        let (heading, footer) = ([say!("review"), detail], self.footer(env));
        let body = |ui: &mut Ui, bottom| self.show_body(ui, env, stage.panel.is_beside, bottom);
        stage.show_panel(ui, env, heading, body, footer)
    }

    /// The graph and then the list of moves take what the buttons leave above `bottom`.
    fn show_body(&mut self, ui: &mut Ui, env: &Env, is_beside: bool, bottom: f32) -> Option<Wish> {
        let cards = match is_beside {
            _ if B::Game::SOLITAIRE => vec![line(ui, CARD)],
            true => vec![line(ui, CARD), line(ui, CARD)],
            false => line(ui, CARD).columns::<2>(GAP).into(),
        };
        self.paint_accuracy(&env.canvas(ui.painter()), &cards);

        let (record, width) = (&self.on_show().record, ui.available_width());
        let steps = steppers(env, record.cursor(), record.steps().len());
        let steps = ButtonRow::with_menu(env, steps.map(|(button, to)| (button, Wish::Step(to))));
        let ways = self.ways(env);
        let bottom = bottom - steps.height(ui, env, width) - ways.height(ui, env, width);
        let place = line(ui, (bottom - ui.cursor().top() - STAKES - GAP).clamp(GRAPH[0], GRAPH[1]));
        let mut wish = self.graph().show::<B>(ui, env, place).map(Wish::Visit);
        let stakes = self.judgement().and_then(|judgement| stakes(B::Game::NAME, judgement));
        let said = stakes.or(self.fork.map(|_| say!("review-own-line")));
        ui.vertical(|ui| {
            ui.set_min_height(STAKES);
            said.as_ref().inspect(|said| panel::caption(ui, env, &env.words.say(said)));
        });
        env.announce(|| said);
        let height = (bottom - ui.cursor().top()).floor();
        if height > 40.0 {
            let (place, lit) = (line(ui, height), Some(self.step()));
            let moves = Moves::<B> { record: &self.record, lit, review: Some(&self.review) };
            wish = wish.or(self.move_list.show(ui, env, place, &moves).map(Wish::Visit));
        }
        wish.or(steps.show_with_menu(ui, env, self.menu_items(env)))
            .or(ways.show(ui, env).flatten())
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

    fn menu_items(&self, env: &Env) -> Vec<(String, Wish)> {
        let mut items = Vec::new();
        if !B::Game::SOLITAIRE && self.working.is_none() {
            items.push((say!("review-summary"), Wish::Summary));
        }
        if self.plots_margin {
            items.push((say!("review-plot-chances"), Wish::PlotMargin(false)));
        } else if self.review.moves().any(|mv| mv.margin.is_some()) {
            items.push((of_game(B::Game::NAME, "plot-margin"), Wish::PlotMargin(true)));
        }
        items.push((say!("save-picture"), Wish::Picture));
        items.into_iter().map(|(label, wish)| (env.words.say(&label), wish)).collect()
    }

    /// The two lines of an error, and the errors on either side.
    fn footer(&self, env: &Env) -> Vec<ButtonRow<Wish>> {
        let has_lines = self.judgement().is_some_and(|mv| !mv.best_line.is_empty());
        let shown = self.line.as_ref().map(|(which, _)| *which);
        let lines =
            [("review-show-played", ShownLine::Played), ("review-show-better", ShownLine::Better)]
                .map(|(id, which)| {
                    let button = Button::new(env, id, Style::Tinted).switched(shown == Some(which));
                    let wish = if shown == Some(which) {
                        Wish::Visit(self.step())
                    } else {
                        Wish::Show(which)
                    };
                    (button.enabled(has_lines), wish)
                });
        let errors = ["review-earlier", "review-later"].into_iter().zip(self.errors_around());
        let errors = errors.map(|(id, step)| {
            let button = Button::new(env, id, Style::Tinted).enabled(step.is_some());
            (button, Wish::Visit(step.unwrap_or(self.step())))
        });
        let lines = (!B::Game::SOLITAIRE).then(|| ButtonRow(lines.into()));
        lines.into_iter().chain([ButtonRow(errors.collect())]).collect()
    }

    fn ways(&self, env: &Env) -> ButtonRow<Option<Wish>> {
        let (id, wish) = match self.fork {
            Some(fork) => ("review-return", Some(Wish::Visit(fork))),
            None if self.line.is_some() => ("review-return", Some(Wish::Visit(self.step()))),
            None if self.working.is_some() => ("review-stop", Some(Wish::Stop)),
            None if self.was_stopped => ("review-restart", Some(Wish::Restart)),
            None => ("review-turning-point", self.turning_point().map(Wish::Visit)),
        };
        let play_on = self.on_show().record.status().seat().map(|_| Wish::PlayOn);
        ButtonRow(vec![
            (Button::new(env, id, Style::Tinted).key("review-way").enabled(wish.is_some()), wish),
            (Button::new(env, "play-on", Style::Accent).enabled(play_on.is_some()), play_on),
        ])
    }

    /// A card for each player.
    fn paint_accuracy(&self, canvas: &Canvas, cards: &[Rect]) {
        let sides = [Side::Black, Side::White].map(|side| (!B::Game::SOLITAIRE).then_some(side));
        let palette = canvas.env.palette;
        for (side, &card) in sides.into_iter().zip(cards) {
            canvas.surface(card, 10.0, palette.tint);
            let (mut inside, token) = (card.shrink2(vec2(8.0, 2.0)), 16.0);
            side.inspect(|&side| {
                B::token(side, canvas, square(inside.cut_left(token, 6.0).center(), token))
            });
            let is_known = self.review.moves().len() > 0;
            let figure = if is_known {
                format!("{:.0}", self.review.accuracy(side))
            } else {
                "-".to_owned()
            };
            let figure =
                canvas.text(inside, Align2::RIGHT_CENTER, &figure, digits(18.0), palette.ink);
            let mut place = inside.with_max_x(figure.left() - 4.0);
            let words = &canvas.env.words;
            if side.is_none() || place.width() > 170.0 {
                let caption = words.get("review-accuracy");
                let caption = canvas.text(
                    place,
                    Align2::RIGHT_CENTER,
                    &caption,
                    sans(12.0),
                    palette.faint_ink,
                );
                place.set_right(caption.left() - 4.0);
            }
            if let Some(side) = side {
                let name = words.say(&self.player(side));
                canvas.paragraph(place, Align2::LEFT_CENTER, &name, sans(13.0), palette.ink);
            }
        }
    }
}
