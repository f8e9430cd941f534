//! The review's panel: accuracy, the graph, the moves, and the ways to go on.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::{Game, Side, say};
use itsutsu_words::{of_game, stakes};

use super::graph::Graph;
use super::review::{Reviewer, ShownLine, Wish};
use super::{GAP, Stage, say_in};
use crate::art::icons::Icon;
use crate::boards::{Board, MoveOf};
use crate::canvas::{Canvas, Cut, Env, square};
use crate::shell::menu;
use crate::shell::move_list::{Moves, step_buttons};
use crate::shell::widgets::{Button, Style};
use crate::theme::{digits, sans};

impl<B: Board> Reviewer<B> {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, env: &Env, stage: &mut Stage) -> Option<Wish> {
        let (room, is_beside) = (&mut stage.room, stage.is_beside);
        let is_roomy = is_beside && room.height() > 520.0;
        let mut wishes = vec![self.show_menu(ui, env, stage.heading.cut_right(32.0, 4.0))];
        let count = if B::Game::SOLITAIRE { 1 } else { 2 };
        let cards: Vec<_> = match is_beside {
            true => {
                (0..count).map(|_| room.cut_top(if is_roomy { 36.0 } else { 24.0 }, 3.0)).collect()
            }
            false if B::Game::SOLITAIRE => vec![stage.heading],
            false => stage.heading.columns::<2>(GAP).to_vec(),
        };
        self.paint_accuracy(&env.canvas(ui.painter()), &cards);

        let height = if is_roomy { 38.0 } else { 34.0 };
        let [second, first] = match is_roomy {
            true => [room.cut_bottom(height, GAP), room.cut_bottom(height, GAP)],
            false => {
                let [first, second] = room.cut_bottom(height, 3.0).columns(GAP);
                [second, first]
            }
        };
        wishes.extend(self.show_ways(ui, env, first, second));
        wishes.extend(self.show_steps(ui, env, room, is_beside));
        if !B::Game::SOLITAIRE {
            wishes.extend(self.show_lines(ui, env, room.cut_bottom(height, 3.0).columns(GAP)));
        }

        let stakes_height = if is_beside { 32.0 } else { 18.0 };
        let place = room.cut_top((room.height() - stakes_height - 2.0).min(120.0), 2.0);
        wishes.push(self.graph().show::<B>(ui, env, place).map(Wish::Visit));
        let place = room.cut_top(stakes_height, 2.0).shrink2(vec2(2.0, 0.0));
        let stakes = self.judgement().and_then(|judgement| stakes(B::Game::NAME, judgement));
        if let Some(said) = stakes.or(self.fork.map(|_| say!("review-own-line"))) {
            say_in(ui, env, place, &said, 12.5, env.palette.faint_ink);
        }
        if room.height() > 40.0 {
            let moves = Moves::<B> {
                record: &self.record,
                lit: Some(self.step()),
                review: Some(&self.review),
            };
            wishes.push(self.move_list.show(ui, env, *room, &moves).map(Wish::Visit));
        }
        wishes.into_iter().flatten().next()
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

    fn show_menu(&self, ui: &Ui, env: &Env, place: Rect) -> Option<Wish> {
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
        let more =
            Button::new(env, "more-actions", Style::Icon).icon(Icon::More).show(ui, env, place);
        menu::show(
            &more,
            env,
            items.into_iter().map(|(label, wish)| (env.words.say(&label), wish)).collect(),
        )
    }

    fn show_lines(&self, ui: &Ui, env: &Env, [left, right]: [Rect; 2]) -> [Option<Wish>; 2] {
        let has_lines = self.judgement().is_some_and(|mv| !mv.best_line.is_empty());
        let shown = self.line.as_ref().map(|(which, _)| *which);
        [
            ("review-show-played", ShownLine::Played, left),
            ("review-show-better", ShownLine::Better, right),
        ]
        .map(|(id, which, rect)| {
            let button = Button::new(env, id, Style::Tinted).switched(shown == Some(which));
            button.offer(ui, env, rect, has_lines.then_some(Wish::Show(which)))
        })
    }

    fn show_steps(
        &self,
        ui: &Ui,
        env: &Env,
        room: &mut Rect,
        is_beside: bool,
    ) -> Vec<Option<Wish>> {
        let [earlier, later, first, back, forward, last] = match is_beside {
            true => {
                let ([a, b], [c, d, e, f]) = (
                    room.cut_bottom(32.0, 2.0).columns(GAP),
                    room.cut_bottom(32.0, 2.0).columns(0.0),
                );
                [a, b, c, d, e, f]
            }
            false => {
                let (wide, mut row) = (room.width() * 0.3, room.cut_bottom(34.0, 3.0));
                let (a, b) = (row.cut_left(wide, 0.0), row.cut_right(wide, 0.0));
                let [c, d, e, f] = row.columns(0.0);
                [a, b, c, d, e, f]
            }
        };
        let record = &self.on_show().record;
        let stepped = step_buttons(
            ui,
            env,
            [first, back, forward, last],
            record.cursor(),
            record.steps().len(),
        );
        let errors = ["review-earlier", "review-later"]
            .into_iter()
            .zip([earlier, later])
            .zip(self.errors_around());
        let errors = errors.map(|((id, rect), step)| {
            Button::new(env, id, Style::Tinted).offer(ui, env, rect, step.map(Wish::Visit))
        });
        errors.chain([stepped.map(Wish::Step)]).collect()
    }

    fn show_ways(&self, ui: &Ui, env: &Env, first: Rect, second: Rect) -> [Option<Wish>; 2] {
        let (id, wish) = match self.fork {
            Some(fork) => ("review-return", Some(Wish::Visit(fork))),
            None if self.line.is_some() => ("review-return", Some(Wish::Visit(self.step()))),
            None if self.working.is_some() => ("review-stop", Some(Wish::Stop)),
            None if self.was_stopped => ("review-restart", Some(Wish::Restart)),
            None => ("review-turning-point", self.turning_point().map(Wish::Visit)),
        };
        let play_on = self.on_show().record.status().seat().map(|_| Wish::PlayOn);
        let buttons = [
            (Button::new(env, id, Style::Tinted).key("review-way"), first, wish),
            (Button::new(env, "play-on", Style::Accent), second, play_on),
        ];
        buttons.map(|(button, rect, wish)| button.offer(ui, env, rect, wish))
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
            if let Some(side) = side.filter(|_| place.width() > 60.0) {
                canvas.text(
                    place,
                    Align2::LEFT_CENTER,
                    &words.say(&self.player(side)),
                    sans(13.5),
                    palette.ink,
                );
            }
        }
    }
}
