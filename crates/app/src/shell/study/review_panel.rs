//! The review's panel: accuracy, the graph, the moves, and the ways to go on.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::{Game, Side, say};
use itsutsu_words::stakes;

use super::review::{Reviewer, Wish};
use super::{GAP, Stage, graph, say_in};
use crate::art::icons::Icon;
use crate::boards::Board;
use crate::canvas::{Canvas, Cut, Env, square};
use crate::shell::menu;
use crate::shell::move_list::{Moves, step_buttons};
use crate::shell::widgets::{Button, Style};
use crate::theme::{digits, sans};

impl<B: Board> Reviewer<B> {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, env: &Env, stage: &mut Stage) -> Option<Wish> {
        let (room, canvas) = (&mut stage.room, env.canvas(ui.painter()));
        let is_roomy = stage.is_beside && room.height() > 520.0;
        let more = Button::new(env, "more-actions", Style::Icon).icon(Icon::More);
        let more = more.show(ui, env, stage.heading.cut_right(32.0, 4.0));
        let mut wishes =
            vec![menu::show(&more, env, vec![(env.words.get("save-picture"), Wish::Picture)])];
        let accuracy = match stage.is_beside {
            true => room.cut_top(if is_roomy { 52.0 } else { 36.0 }, GAP),
            false => stage.heading.cut_right(stage.heading.width().min(280.0), 0.0),
        };
        self.paint_accuracy(&canvas, accuracy);
        let place = room.cut_top(if is_roomy { 120.0 } else { 70.0 }, 2.0);
        let side = (!B::Game::SOLITAIRE).then_some(self.sandbox.near_side);
        let count = self.record.steps().len();
        wishes.push(
            graph::show::<B>(ui, env, place, &self.review, side, self.step(), count)
                .map(Wish::Visit),
        );
        let place =
            room.cut_top(if stage.is_beside { 36.0 } else { 20.0 }, 2.0).shrink2(vec2(2.0, 0.0));
        let stakes = self.judgement().and_then(|judgement| stakes(B::Game::NAME, judgement));
        let said = stakes.or(self.fork.map(|_| say!("review-own-line")));
        said.inspect(|said| say_in(ui, env, place, said, 12.5, env.palette.faint_ink));

        let height = if is_roomy { 38.0 } else { 34.0 };
        let [second, first] = match stage.is_beside {
            true => [room.cut_bottom(height, GAP), room.cut_bottom(height, GAP)],
            false => {
                let [first, second] = room.cut_bottom(height, 4.0).columns(GAP);
                [second, first]
            }
        };
        wishes.extend(self.show_ways(ui, env, first, second));
        wishes.extend(self.show_steps(ui, env, room, stage.is_beside));
        if stage.is_beside {
            let moves = Moves::<B> {
                record: &self.record,
                lit: Some(self.step()),
                review: Some(&self.review),
            };
            wishes.push(self.move_list.show(ui, env, *room, &moves).map(Wish::Visit));
        }
        wishes.into_iter().flatten().next()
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
                let (wide, mut row) = (room.width() * 0.3, *room);
                let (a, b) = (row.cut_left(wide, 0.0), row.cut_right(wide, 0.0));
                let [c, d, e, f] = row.columns(0.0);
                [a, b, c, d, e, f]
            }
        };
        let record = &self.sandbox.record;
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
            None if self.working.is_some() => ("review-stop", Some(Wish::Stop)),
            None if self.was_stopped => ("review-restart", Some(Wish::Restart)),
            None => ("review-turning-point", self.turning_point().map(Wish::Visit)),
        };
        let play_on = self.sandbox.record.status().seat().map(|_| Wish::PlayOn);
        let buttons = [
            (Button::new(env, id, Style::Tinted).key("review-way"), first, wish),
            (Button::new(env, "play-on", Style::Accent), second, play_on),
        ];
        buttons.map(|(button, rect, wish)| button.offer(ui, env, rect, wish))
    }

    fn paint_accuracy(&self, canvas: &Canvas, rect: Rect) {
        let cards = match (B::Game::SOLITAIRE, rect.columns(GAP)) {
            (true, _) => vec![(None, rect)],
            (false, [left, right]) => vec![(Some(Side::Black), left), (Some(Side::White), right)],
        };
        let palette = canvas.env.palette;
        for (side, card) in cards {
            canvas.surface(card, 10.0, palette.tint);
            let (mut inside, token) =
                (card.shrink2(vec2(9.0, 4.0)), (card.height() * 0.46).round());
            side.inspect(|&side| {
                B::token(side, canvas, square(inside.cut_left(token, 6.0).center(), token))
            });
            let is_known = self.review.moves().len() > 0;
            let figure = if is_known {
                format!("{:.0}", self.review.accuracy(side))
            } else {
                "-".to_owned()
            };
            let figure = canvas.text(
                inside,
                Align2::RIGHT_CENTER,
                &figure,
                digits(token.max(18.0)),
                palette.ink,
            );
            let (place, name) =
                (inside.with_max_x(figure.left() - 3.0), canvas.env.words.get("review-accuracy"));
            if place.width() > 34.0 {
                canvas.text(place, Align2::LEFT_CENTER, &name, sans(12.0), palette.faint_ink);
            }
        }
    }
}
