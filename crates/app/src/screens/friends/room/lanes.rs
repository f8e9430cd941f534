//! The racers, each with a bar that shows how far they have got.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use itsutsu_kit::say;
use itsutsu_online::{LaneState, Player, Room};
use itsutsu_words::clock;

use super::{RoomAction, RoomScreen};
use crate::canvas::{Canvas, Cut, Env};
use crate::narrator::Voice;
use crate::theme::{WIN, sans};
use crate::widgets::panel::{self, GAP};
use crate::widgets::{control, focus_ring};

const TEXT: f32 = 13.0;
const PADDING: f32 = 6.0;
const BAR: f32 = 4.0;
/// The longest figure, so that no row changes its height as the race goes on.
const FIGURE: f32 = 84.0;

pub(super) struct Racer {
    player: Player,
    name: String,
    figure: String,
    /// From 0 to 1.
    share: f32,
    colour: Color32,
}

/// How racers are set out in some width.
pub(super) struct Lanes {
    racers: Vec<Racer>,
    /// Those who have only a bar, so that a phone's board keeps its size.
    pack: Vec<Racer>,
    columns: usize,
    row_height: f32,
    /// Whether a figure stands beside its name, and not under it.
    is_wide: bool,
    is_chosen_by_touch: bool,
}

impl RoomScreen {
    pub(super) fn lanes(
        &self,
        ui: &Ui,
        env: &Env,
        room: &Room,
        width: f32,
        is_beside: bool,
    ) -> Lanes {
        let mut racers: Vec<_> =
            room.players().map(|player| self.racer(env, room, player)).collect();
        let columns = if is_beside { 1 } else { racers.len().clamp(1, 2) };
        let inside = (width + GAP) / columns as f32 - GAP - 2.0 * PADDING;
        let canvas = env.canvas(ui.painter());
        let is_wide = racers
            .iter()
            .all(|racer| canvas.text_width(&racer.name, sans(TEXT)) <= inside - FIGURE);
        let name_width = if is_wide { inside - FIGURE } else { inside };
        let names =
            racers.iter().map(|racer| canvas.text_height(&racer.name, sans(TEXT), name_width));
        let height = names.fold(0.0, f32::max) + BAR + PADDING + if is_wide { 0.0 } else { 16.0 };
        let is_chosen_by_touch = self.you().is_none() && room.round() > 0;
        let row_height =
            if is_chosen_by_touch { height.max(env.target(0.0)) } else { height }.ceil();
        let mut pack = Vec::new();
        if !is_beside && self.is_playing() && racers.len() > columns {
            let is_another = |racer: &Racer| Some(racer.player) != self.you();
            racers.sort_by(|a, b| {
                is_another(a).cmp(&is_another(b)).then(b.share.total_cmp(&a.share))
            });
            pack = racers.split_off(columns);
        }
        Lanes { racers, pack, columns, row_height, is_wide, is_chosen_by_touch }
    }

    fn racer(&self, env: &Env, room: &Room, player: Player) -> Racer {
        let lane = room.race().and_then(|race| race.lane(player));
        let mut name = self.name_of(room, player);
        // A name that grew in mid-race could move the board.
        let wins = room.race().map_or(0, |race| race.wins(player));
        if wins > 0 && !self.is_playing() {
            name = say!("pair", first = name, second = say!("race-wins", count = wins));
        }
        let is_gone =
            !self.is_present(player) && lane.is_none_or(|lane| lane.state() == LaneState::Running);
        let figure = match room.progress(player) {
            _ if is_gone => Some(say!("room-away")),
            Some(progress) if self.you() == Some(player) && self.is_playing() => {
                Some(say!("pair", first = clock(self.race_time()), second = progress))
            }
            progress => progress,
        };
        Racer {
            player,
            name: env.words.say(&name),
            figure: figure.map_or(String::new(), |figure| env.words.say(&figure)),
            share: lane.map_or(0.0, |lane| lane.percent() as f32 / 100.0),
            colour: match lane.map(|lane| lane.state()) {
                Some(LaneState::Running) => env.palette.accent,
                Some(LaneState::Finished(_)) => WIN,
                _ => env.palette.faint_ink,
            },
        }
    }
}

impl Lanes {
    pub(super) fn height(&self) -> f32 {
        let pack = if self.pack.is_empty() { 0.0 } else { BAR + GAP };
        self.racers.len().div_ceil(self.columns) as f32 * (self.row_height + GAP) - GAP + pack
    }

    /// A spectator chooses whose board to see. `shown` is the one that they have now.
    pub(super) fn show(&self, ui: &mut Ui, env: &Env, shown: Player) -> Option<RoomAction> {
        let mut action = None;
        for racers in self.racers.chunks(self.columns) {
            let mut row = panel::line(ui, self.row_height);
            let width = (row.width() + GAP) / self.columns as f32 - GAP;
            for racer in racers {
                let rect = row.cut_left(width, GAP);
                let canvas = env.canvas(ui.painter());
                self.paint(&canvas, rect, racer);
                if !self.is_chosen_by_touch {
                    continue;
                }
                if racer.player == shown {
                    canvas.outline(rect, 6.0, 1.5, env.palette.accent);
                }
                let lane =
                    control(ui, env, rect, &format!("lane {}", racer.player.0), &racer.name, true);
                focus_ring(ui, env, &lane, 6.0);
                action = action.or(lane.clicked().then_some(RoomAction::Watch(racer.player)));
            }
        }
        if !self.pack.is_empty() {
            let mut row = panel::line(ui, BAR);
            let width = (row.width() + GAP) / self.pack.len() as f32 - GAP;
            for racer in &self.pack {
                racer.paint_bar(&env.canvas(ui.painter()), row.cut_left(width, GAP));
            }
        }
        action
    }

    fn paint(&self, canvas: &Canvas, rect: Rect, racer: &Racer) {
        let palette = canvas.env.palette;
        canvas.surface(rect, 6.0, palette.tint);
        let mut inside = rect.shrink2(vec2(PADDING, PADDING / 2.0));
        racer.paint_bar(canvas, inside.cut_bottom(BAR, 0.0));
        let figure =
            if self.is_wide { inside.cut_right(FIGURE, 0.0) } else { inside.cut_bottom(16.0, 0.0) };
        let silent = canvas.voiced(Voice::Silent);
        silent.paragraph(inside, Align2::LEFT_CENTER, &racer.name, sans(TEXT), palette.ink);
        silent.text(figure, Align2::RIGHT_CENTER, &racer.figure, sans(12.0), palette.ink);
    }
}

impl Racer {
    fn paint_bar(&self, canvas: &Canvas, bar: Rect) {
        canvas.fill(bar, BAR / 2.0, canvas.env.palette.line);
        canvas.fill(bar.with_max_x(bar.lerp_inside([self.share, 0.0]).x), BAR / 2.0, self.colour);
        let reading = format!("{} {}", self.name, self.figure);
        canvas.env.narrator.borrow_mut().note(Voice::Read, bar, &reading);
    }
}
