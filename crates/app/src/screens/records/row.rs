//! One game in the list.

use eframe::egui::{Align2, Rect, RichText, TextStyle, TextWrapMode, Ui, Vec2, WidgetText, vec2};
use itsutsu_kit::{Fault, Origin, Player, Save, Seat, Side, Verdict, fault, say};
use itsutsu_store::Stored;
use itsutsu_words::{
    clock, describe_clock, of_game, personal_headline, player_name, seat_name, side_name,
    why_uncounted,
};

use super::listing::Entry;
use crate::art::icons::Icon;
use crate::calendar::date_and_time;
use crate::canvas::Env;
use crate::screens::ScreenContext;
use crate::screens::services::Facts;
use crate::screens::table::AnyTable;
use crate::theme::{sans, serif};
use crate::widgets::page::sheet;
use crate::widgets::panel::caption;
use crate::widgets::{Button, Style, control, focus_ring, menu};

const BUTTON: f32 = 46.0;
/// In a narrower list, the two buttons stand one over the other.
const NARROW: f32 = 300.0;

#[derive(Clone, Copy, PartialEq)]
pub enum RowAction {
    Open,
    Review,
    Study,
    Drill,
    Replay,
    Export,
    Copy,
    Delete,
}

pub fn table_of<'a>(
    stored: &'a Stored,
    tables: &'a [Box<dyn AnyTable>],
) -> Result<(&'a Save, &'a dyn AnyTable), Fault> {
    let save = stored.save.as_ref().map_err(Fault::clone)?;
    let table = tables.iter().find(|table| table.name() == save.game);
    Ok((save, table.ok_or_else(|| fault!("another-game", game = save.game.as_str()))?.as_ref()))
}

pub fn show(ui: &mut Ui, cx: ScreenContext, entry: &Entry) -> Option<RowAction> {
    let ScreenContext { env, tables, .. } = cx;
    let stored = &entry.stored;
    let size = BUTTON * if ui.available_width() < NARROW { vec2(1.0, 2.0) } else { vec2(2.0, 1.0) };
    let (rect, ()) = sheet(ui, env, size.x - 8.0, |ui| {
        ui.set_min_height(size.y - 8.0);
        describe(ui, cx, entry);
    });
    let buttons = Align2::RIGHT_CENTER.align_size_within_rect(size, rect.shrink(2.0));
    let (save, table) = table_of(stored, tables).ok()?;
    let name = format!("{}, {}", title(env, save, table), result(env, save, table, &entry.facts));
    let row = control(ui, env, rect, &stored.id.to_string(), &name, true);
    if row.hovered() {
        env.canvas(ui.painter()).outline(rect, 10.0, 1.5, env.palette.accent);
    }
    focus_ring(ui, env, &row, 10.0);
    show_buttons(ui, env, buttons, stored.id, save, entry.facts.sides.is_some())
        .or(row.clicked().then_some(RowAction::Open))
}

/// What the game is and how it ended, and then in small print all else.
pub fn describe(
    ui: &mut Ui,
    ScreenContext { env, tables, .. }: ScreenContext,
    Entry { stored, facts }: &Entry,
) {
    let (save, table) = match table_of(stored, tables) {
        Ok(known) => known,
        Err(fault) => return caption(ui, env, &env.words.fault(&fault)),
    };
    let colour = if save.verdict.is_some() { env.palette.accent } else { env.palette.faint_ink };
    // The names of players need the fuller font.
    let font =
        if save.tags().is_empty() && save.title().is_none() { serif(16.0) } else { sans(15.0) };
    let title = RichText::new(title(env, save, table)).font(font);
    let result = RichText::new(result(env, save, table, facts)).color(colour);
    ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
    phrases(
        ui,
        [title, result].into_iter().chain(figures(env, save, facts).into_iter().map(RichText::new)),
    );
    let details = [date(stored, save)].into_iter().chain(details(env, save, table, facts));
    let small = |text| RichText::new(text).font(sans(12.5)).color(env.palette.faint_ink);
    phrases(ui, details.filter(|text| !text.is_empty()).map(small));
}

/// In lines, each of which breaks only between two of them, unless one alone is too long.
fn phrases(ui: &mut Ui, all: impl Iterator<Item = RichText>) {
    let width = ui.available_width();
    ui.horizontal_wrapped(|ui| {
        for phrase in all {
            let galley = WidgetText::from(phrase).into_galley(
                ui,
                Some(TextWrapMode::Wrap),
                width,
                TextStyle::Body,
            );
            ui.label(galley);
        }
    });
}

/// The score, a lone person's own first, or a solved game's time and measures.
fn figures(env: &Env, save: &Save, facts: &Facts) -> Vec<String> {
    let first = match (Player::lone_person(save.players), facts.sides) {
        (Some(person), _) => person,
        (None, Some([Side::White, _])) => Seat::Two,
        (None, _) => Seat::One,
    };
    let score = facts
        .score
        .map(|score| format!("{}–{}", score[first as usize], score[first.other() as usize]));
    let time = Some(save.time_played())
        .filter(|time| save.verdict == Some(Verdict::Solved) && !time.is_zero());
    let time = time.map(|time| match facts.measures.is_empty() {
        true => clock(time),
        false => {
            env.words.say(&say!("clock-seconds", count = format!("{:.2}", time.as_secs_f64())))
        }
    });
    let measures =
        facts.measures.iter().map(|(id, _, value)| format!("{} {value}", env.words.get(id)));
    score.into_iter().chain(time).chain(measures).collect()
}

fn title(env: &Env, save: &Save, table: &dyn AnyTable) -> String {
    env.words.say(&match ["black", "white"].map(|side| save.tags().get(side)) {
        _ if let Some(title) = save.title().filter(|_| save.is_study()) => {
            say!("verbatim", text = title)
        }
        [Some(black), Some(white)] => say!("records-versus", black = black, white = white),
        [None, None] => of_game(table.name(), "name"),
        _ if save.imported => of_game(table.name(), "name"),
        _ => {
            let [black, white] =
                Seat::BOTH.map(|seat| seat_name(save.players, save.pairing(), seat));
            say!("records-versus", black = black, white = white)
        }
    })
}

fn result(env: &Env, save: &Save, table: &dyn AnyTable, facts: &Facts) -> String {
    env.words.say(&match save.verdict {
        Some(verdict) => personal_headline(table.name(), verdict, save.players, |seat| {
            facts.sides.map_or(seat.starting_side(), |sides| sides[seat as usize])
        }),
        None if let Some(side) = save.repertoire() => {
            say!("study-repertoire-of", side = side_name(table.name(), side))
        }
        None if save.is_study() => say!("study"),
        None => say!("records-unfinished"),
    })
}

fn show_buttons(
    ui: &Ui,
    env: &Env,
    rect: Rect,
    id: u64,
    save: &Save,
    can_study: bool,
) -> Option<RowAction> {
    let button = |name: &str, style, icon| {
        Button::new(env, name, style).key(&format!("{name}-{id}")).icon(icon)
    };
    let [review, more] = [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM]
        .map(|corner| corner.align_size_within_rect(Vec2::splat(BUTTON), rect));
    let has_moves = save.step_count() > 0;
    // A game of one's own that is still going on is reviewed at its table, where that counts as help.
    let can_review = has_moves && (save.imported || save.verdict.is_some());
    let (main, meaning) = match save.is_study() {
        true => (
            button("drill", Style::Tool, Icon::Play).enabled(save.repertoire().is_some()),
            RowAction::Drill,
        ),
        false => {
            (button("review", Style::Tool, Icon::Review).enabled(can_review), RowAction::Review)
        }
    };
    let is_clicked = main.clicked(ui, env, review);
    let items = [
        ("replay", RowAction::Replay, has_moves && !save.is_study()),
        ("study", RowAction::Study, can_study && can_review),
        ("save-as", RowAction::Export, true),
        ("copy-record", RowAction::Copy, true),
        ("records-delete", RowAction::Delete, true),
    ];
    let chosen = menu::show(
        &button("more-actions", Style::Icon, Icon::More).show(ui, env, more),
        env,
        menu::offered(env, items),
    );
    chosen.or(is_clicked.then_some(meaning))
}

fn details(env: &Env, save: &Save, table: &dyn AnyTable, facts: &Facts) -> Vec<String> {
    if save.is_study() {
        let count = say!("records-moves", moves = save.tree_steps());
        let details =
            [of_game(table.name(), "name")].into_iter().chain(facts.rules.clone()).chain([count]);
        return details.map(|detail| env.words.say(&detail)).collect();
    }
    let name = of_game(table.name(), "name");
    let game = Some(name).filter(|name| env.words.say(name) != title(env, save, table));
    let event = save.tags().get("event").map(|event| say!("verbatim", text = event));
    let person = Player::lone_person(save.players).zip(facts.sides);
    let own_side = person.map(|(seat, sides)| {
        say!("records-your-side", side = side_name(table.name(), sides[seat as usize]))
    });
    let details = (game.into_iter().chain(own_side))
        .chain(person.map(|(seat, _)| player_name(save.players, seat.other())))
        .chain((save.origin() == Origin::Online).then(|| say!("records-by-link")))
        .chain(event.or_else(|| facts.rules.clone()))
        .chain(facts.opening.clone())
        .chain([say!("records-moves", moves = facts.moves.unwrap_or_else(|| save.move_count()))])
        .chain(save.has_variations().then(|| say!("records-variations")))
        .chain(save.terms().clock.map(describe_clock))
        .chain(why_uncounted(save.worth()).or(save.is_assisted().then(|| say!("with-help"))));
    details.map(|detail| env.words.say(&detail)).collect()
}

/// When it was played, as far as that is known.
fn date(stored: &Stored, save: &Save) -> String {
    if save.imported {
        return save.tags().get("date").unwrap_or_default().replace(char::is_control, " ");
    }
    date_and_time(stored.saved_at)
}

/// Who played, how it ended, and when.
pub fn one_line(cx: ScreenContext, stored: &Stored) -> String {
    let Ok((save, table)) = table_of(stored, cx.tables) else { return String::new() };
    let ending = save.verdict.map(|_| result(cx.env, save, table, &Facts::default()));
    let parts = [title(cx.env, save, table), ending.unwrap_or_default(), date(stored, save)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
