//! The players' cards: colour, name, clock, and whose turn it is.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use itsutsu_kit::{Game, Named, Player, Seat, say};
use itsutsu_words::{clock, countdown, points, seat_name};

use super::Table;
use crate::boards::Board;
use crate::canvas::{Canvas, Cut, Env, square};
use crate::shell::panel::{self, GAP};
use crate::theme::{digits, sans};

const NAME_SIZE: f32 = 14.0;
/// The clock's line and the margins.
const BESIDES_NAME: f32 = 30.0;

/// Where a card's parts go.
struct Parts {
    token: Rect,
    score: Rect,
    name: Rect,
    clock: Rect,
}

impl Parts {
    fn of(card: Rect, has_score: bool) -> Self {
        let mut room = card.shrink2(vec2(8.0, 4.0));
        // A narrow card gives its clock the whole width.
        let clock = (card.width() < 220.0).then(|| room.cut_bottom(22.0, 0.0));
        let size = if clock.is_some() { 18.0 } else { 30.0 };
        let token = square(room.cut_left(size, size / 4.0).center(), size);
        let score = room.cut_right(if has_score { size + 4.0 } else { 0.0 }, 2.0);
        Self {
            token,
            score,
            clock: clock.unwrap_or_else(|| room.cut_bottom(22.0, 0.0)),
            name: room,
        }
    }
}

impl<B: Board> Table<B> {
    /// Each card's, which is enough for the longer name. They share `width` unless they are `stacked`.
    pub(super) fn cards_height(&self, ui: &Ui, env: &Env, width: f32, stacked: bool) -> f32 {
        let card = Rect::ZERO
            .expand2(vec2(if stacked { width } else { (width - GAP) / 2.0 }, 100.0) / 2.0);
        let width = Parts::of(card, self.score(Seat::One).is_some()).name.width();
        let heights = Seat::BOTH.map(|seat| {
            let name = self.name_on_card(env, seat);
            ui.painter().layout(name, sans(NAME_SIZE), Color32::PLACEHOLDER, width).size().y
        });
        (heights[0].max(heights[1]) + BESIDES_NAME).ceil()
    }

    pub(super) fn show_cards(&self, ui: &mut Ui, env: &Env, stacked: bool) {
        let height = self.cards_height(ui, env, ui.available_width(), stacked);
        let mut line = || panel::line(ui, height);
        let cards = if stacked { [line(), line()] } else { line().columns(GAP) };
        for (seat, card) in Seat::BOTH.into_iter().zip(cards) {
            self.paint_card(&env.canvas(ui.painter()), card, seat);
        }
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        let game = self.on_show().game();
        B::score(game.view(), game.side(seat))
    }

    fn paint_card(&self, canvas: &Canvas, rect: Rect, seat: Seat) {
        let (session, palette, score) = (&self.session, canvas.env.palette, self.score(seat));
        // In a timed game it matters more whose clock is running than whose turn is on show.
        let running = session.running_clock().filter(|_| session.terms().clock.is_some());
        let is_to_move = running.or(self.on_show().status().seat()) == Some(seat);
        canvas.surface(rect, 10.0, palette.tint);
        if is_to_move {
            canvas.outline(rect, 10.0, 2.0, palette.accent);
        }
        let parts = Parts::of(rect, score.is_some());
        B::token(self.on_show().game().side(seat), canvas, parts.token);
        if let Some(score) = score {
            let font = digits((parts.token.width() * 0.85).round().max(18.0));
            canvas.text(parts.score, Align2::RIGHT_CENTER, &score.to_string(), font, palette.ink);
        }
        let name = self.name_on_card(canvas.env, seat);
        canvas.paragraph(parts.name, Align2::LEFT_CENTER, &name, sans(NAME_SIZE), palette.ink);
        let time = self.paint_clock(canvas, parts.clock, seat);
        if is_to_move {
            let is_thinking = session.players()[seat as usize] != Player::Person
                && session.is_busy()
                && !session.is_paused();
            let state = canvas.env.words.get(if is_thinking { "thinking" } else { "to-move" });
            let place = parts.clock.with_min_x(time.right() + 8.0);
            // The card's outline says as much, where a long clock leaves no room.
            if place.width() >= canvas.text_width(&state, sans(12.5)) {
                canvas.text(place, Align2::LEFT_CENTER, &state, sans(12.5), palette.accent);
            }
        }
    }

    /// With the player's points, in the later games of a series. Once a game is over its result has the score.
    fn name_on_card(&self, env: &Env, seat: Seat) -> String {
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
        env.words.say(&if has_score {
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
        canvas.text(rect, Align2::LEFT_CENTER, &text, sans(size), ink)
    }
}
