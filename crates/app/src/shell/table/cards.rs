//! A player's card: colour, name, clock, and whether it is their turn.

use eframe::egui::{Align2, Rect, vec2};
use itsutsu_kit::{Game, Named, Player, Seat, say};
use itsutsu_words::{clock, countdown, points, seat_name};

use super::Table;
use crate::boards::Board;
use crate::canvas::{Canvas, Cut, square};
use crate::theme::{digits, sans};

impl<B: Board> Table<B> {
    pub(super) fn paint_card(&self, canvas: &Canvas, rect: Rect, seat: Seat) {
        let (session, palette, words) = (&self.session, canvas.env.palette, &canvas.env.words);
        let game = self.on_show().game();
        // In a timed game it matters more whose clock is running than whose turn is on show.
        let running = session.running_clock().filter(|_| session.terms().clock.is_some());
        let is_to_move = running.or(self.on_show().status().seat()) == Some(seat);
        canvas.surface(rect, 10.0, palette.tint);
        if is_to_move {
            canvas.outline(rect, 10.0, 2.0, palette.accent);
        }
        let mut inside = rect.shrink2(vec2(10.0, rect.height() * 0.12));
        let token = (rect.height() * 0.52).round();
        B::token(game.side(seat), canvas, square(inside.cut_left(token, 10.0).center(), token));
        if let Some(score) = B::score(game.view(), game.side(seat)) {
            let (place, font) =
                (inside.cut_right(token + 2.0, 4.0), digits((token * 0.85).round()));
            canvas.text(place, Align2::RIGHT_CENTER, &score.to_string(), font, palette.ink);
        }
        let place = inside.cut_top(inside.height() * 0.52, 0.0);
        canvas.text(
            place,
            Align2::LEFT_CENTER,
            &self.name_on_card(canvas, seat),
            sans(14.0),
            palette.ink,
        );
        let time = self.paint_clock(canvas, inside, seat);
        if is_to_move {
            let is_thinking = session.players()[seat as usize] != Player::Person
                && session.is_busy()
                && !session.is_paused();
            let state = words.get(if is_thinking { "thinking" } else { "to-move" });
            let place = inside.with_min_x(time.right() + 8.0);
            // The card's outline says as much, where a long clock leaves no room.
            if place.width() >= canvas.text_width(&state, sans(12.5)) {
                canvas.text(place, Align2::LEFT_CENTER, &state, sans(12.5), palette.accent);
            }
        }
    }

    /// With the player's points, in the later games of a series. Once a game is over its result has the score.
    fn name_on_card(&self, canvas: &Canvas, seat: Seat) -> String {
        let (session, record) = (&self.session, self.session.record());
        let (players, pairing) = (session.players(), session.pairing());
        let named = record.tags.get(record.game().side(seat).name());
        let name = match named
            .filter(|_| session.is_imported() && players[seat as usize] == Player::Person)
        {
            Some(name) => say!("verbatim", text = name),
            None => seat_name(players, &pairing, seat),
        };
        let has_score = session.is_between_people()
            && pairing.half_points != [0, 0]
            && record.ending().is_none();
        let score = points(pairing.half_points[seat as usize]);
        canvas.env.words.say(&if has_score {
            say!("name-and-points", name = name, points = score)
        } else {
            name
        })
    }

    /// What is left in a timed game, and otherwise what has been used. Returns the space that it took.
    fn paint_clock(&self, canvas: &Canvas, rect: Rect, seat: Seat) -> Rect {
        let palette = canvas.env.palette;
        let (text, size, ink) = match self.session.time_left(seat) {
            Some(left) => {
                let ink = if left.is_short { palette.accent } else { palette.ink };
                (canvas.env.words.say(&countdown(left)), 17.0, ink)
            }
            None => (clock(self.session.clocks()[seat as usize]), 13.0, palette.faint_ink),
        };
        canvas.text(rect.expand2(vec2(0.0, 3.0)), Align2::LEFT_CENTER, &text, sans(size), ink)
    }
}
