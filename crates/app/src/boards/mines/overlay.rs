//! What is drawn over the field: each cell's risk, the cells of a hint, and a replay's pointer.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Mesh, Rect, Stroke, Vec2, vec2};
use itsutsu_catalog::mines::{Cell, Field, Look, Mines, Move};
use itsutsu_kit::footage::SQUARE;
use itsutsu_kit::{Advice, Outlook};

use super::art::Arrow;
use super::{Placement, block};
use crate::art::icons::Icon;
use crate::boards::Scene;
use crate::boards::grid::MARK;
use crate::boards::marks::paint_evidence;
use crate::canvas::Canvas;
use crate::narrator::Voice;
use crate::theme::{digits, legible, rgb, sans};

/// They differ in lightness too, for players who cannot tell them by hue.
pub const SAFE: Color32 = rgb(0x16a877);
pub const MINE: Color32 = rgb(0x9c160f);
/// On smaller cells, a risk is only a colour.
const SMALLEST_WITH_FIGURES: f32 = 20.0;

pub fn paint_risks(canvas: &Canvas, placement: &Placement, field: &Field, outlook: &Outlook) {
    let (columns, rows) = placement.visible();
    let risk_at = |cell: Cell| {
        let risk = (*outlook.risks.get(cell.y * field.size().width() + cell.x)?)?;
        // A flag that is right is left to speak for itself.
        let look = field.look(cell)?;
        (look.can_open() || look == Look::Flagged && risk < 1.0)
            .then(|| (placement.rect(cell), risk, strength(field, cell, risk)))
    };
    let risks: Vec<_> = rows
        .flat_map(|y| columns.clone().map(move |x| Cell { x, y }))
        .filter_map(risk_at)
        .collect();
    let mut mesh = Mesh::default();
    for &(rect, risk, strength) in &risks {
        let colour = match risk {
            0.0 => SAFE,
            1.0 => MINE,
            _ => rgb(0x39587a).lerp_to_gamma(rgb(0x8f3a2e), (1.6 * risk as f32).min(1.0)),
        };
        mesh.add_colored_rect(
            rect.shrink((placement.cell / 14.0).floor()),
            colour.gamma_multiply(0.85 * strength * strength),
        );
    }
    canvas.painter.add(mesh);
    for (rect, risk, strength) in
        risks.into_iter().filter(|_| placement.cell >= SMALLEST_WITH_FIGURES)
    {
        let text = match risk {
            0.0 | 1.0 => format!("{}", 100.0 * risk),
            _ => format!(
                "{}{:.0}",
                if outlook.exact { "" } else { "~" },
                (100.0 * risk).clamp(1.0, 99.0)
            ),
        };
        let font =
            digits(legible(placement.cell * if text.len() > 2 { 0.4 } else { 0.46 }).min(26.0));
        canvas.painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            font,
            Color32::WHITE.gamma_multiply(strength),
        );
    }
}

/// Cells that no number sees all have one risk, and are kept faint so that the rest stand out.
fn strength(field: &Field, cell: Cell, risk: f64) -> f32 {
    let is_seen = block(cell, 1).any(|other| field.look(other).and_then(Look::number).is_some());
    if is_seen || risk == 0.0 || risk == 1.0 { 1.0 } else { 0.55 }
}

/// A frame on each number that proves it, a ring on each cell to open, and a flag on each mine.
pub fn paint_advice(canvas: &Canvas, placement: &Placement, field: &Field, advice: &Advice<Move>) {
    let width = (placement.cell / 11.0).clamp(1.5, 4.0).round();
    let columns = field.size().width();
    // A lesson's scene speaks of "the framed cells", and a reason of "the 1 at 3,4".
    let names_cells = !advice.says.args.is_empty();
    for cell in advice.evidence.iter().map(|index| Cell { x: index % columns, y: index / columns })
    {
        paint_evidence(canvas, placement.rect(cell));
        if names_cells {
            paint_name(canvas, placement, cell);
        }
    }
    for &mv in &advice.moves {
        let rect = placement.rect(mv.cell());
        match mv {
            _ if !placement.window.intersects(rect) => {}
            Move::Open(_) => {
                canvas.outline(rect, width, width, SAFE);
                let centre = rect.center();
                let radius = placement.cell * 0.34;
                canvas.painter.circle_stroke(centre, radius, Stroke::new(1.8 * width, SAFE));
                canvas.painter.circle_stroke(
                    centre,
                    radius,
                    Stroke::new(0.7 * width, Color32::WHITE),
                );
            }
            // The flag of a cell that is about to be opened is coming off.
            _ if field.look(mv.cell()) == Some(Look::Flagged) => {}
            _ => {
                canvas.fill(rect.shrink(1.0), width, MINE);
                canvas.sprite(&Icon::Flag, rect.shrink(placement.cell * 0.12));
            }
        }
    }
}

/// The field has no labels along its edges, so a cell that a sentence names is labelled by itself where that fits.
fn paint_name(canvas: &Canvas, placement: &Placement, cell: Cell) {
    const LEAST_CELL: f32 = 44.0;

    if placement.cell >= LEAST_CELL {
        let canvas = canvas.clone().voiced(Voice::Silent);
        let name = cell.to_string();
        let size = vec2(canvas.text_width(&name, sans(12.0)) + 4.0, 14.0);
        let label = Rect::from_min_size(placement.rect(cell).min, size);
        canvas.fill(label, 3.0, Color32::WHITE);
        canvas.text(label, Align2::CENTER_CENTER, &name, sans(12.0), Color32::BLACK);
    }
}

pub fn paint_pointer(canvas: &Canvas, placement: &Placement, place: [f32; 2]) {
    let tip = placement.field.min
        + (Vec2::from(place) + Vec2::splat(0.5)) * placement.cell / SQUARE as f32;
    canvas.sprite(&Arrow, Rect::from_min_size(tip, Vec2::splat(24.0)));
}

/// A ring tells that the press has lasted long enough to flag.
pub(super) fn paint_long_press(scene: &Scene<Mines>, canvas: &Canvas, placement: &Placement) {
    /// Wide enough to show around a fingertip.
    const RADIUS: f32 = 38.0;

    let held = scene.env.pointer.long_hold(scene.now).and_then(|pos| placement.cell_at(pos));
    if let Some(cell) = held.filter(|_| scene.live)
        && !matches!(scene.view.look(cell), Some(Look::Open(_)))
    {
        canvas.painter.circle_stroke(placement.rect(cell).center(), RADIUS, (4.0, MARK));
    }
}

/// A disc on each cell, whose area is the share of `longest` that was spent before clicking there.
pub fn paint_waits(
    canvas: &Canvas,
    placement: &Placement,
    waits: impl Iterator<Item = (Cell, Duration)>,
    longest: Duration,
) {
    for (cell, wait) in waits.filter(|(_, wait)| !wait.is_zero()) {
        let radius = 0.9 * placement.cell * wait.div_duration_f32(longest).sqrt();
        let rim = Stroke::new(1.0, MARK.gamma_multiply(0.7));
        canvas.painter.circle(
            placement.rect(cell).center(),
            radius,
            MARK.gamma_multiply(0.22),
            rim,
        );
    }
}
