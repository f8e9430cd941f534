//! One game in the list.

use eframe::egui::{Align2, Label, Rect, RichText, Ui, vec2};
use itsutsu_kit::{Fault, Player, Save, Seat, fault, say};
use itsutsu_store::Stored;
use itsutsu_words::{
    clock, describe_clock, of_game, personal_headline, player_name, seat_name, why_uncounted,
};

use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::shell::menu;
use crate::shell::page::sheet;
use crate::shell::panel::caption;
use crate::shell::table::AnyTable;
use crate::shell::widgets::{Button, Style, control, focus_ring};
use crate::theme::{sans, serif};

const BUTTONS: f32 = 92.0;
const DOT: &str = " · ";

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Open,
    Review,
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

pub fn show(ui: &mut Ui, env: &Env, stored: &Stored, tables: &[Box<dyn AnyTable>]) -> Option<Wish> {
    let (rect, ()) = sheet(ui, env, BUTTONS - 6.0, |ui| describe(ui, env, stored, tables));
    let buttons =
        Align2::RIGHT_CENTER.align_size_within_rect(vec2(BUTTONS, 50.0), rect.shrink(3.0));
    let (save, table) = table_of(stored, tables).ok()?;
    let name = format!("{}, {}", title(env, save, table), result(env, save, table));
    let row = control(ui, env, rect, &stored.id.to_string(), &name, true);
    if row.hovered() {
        env.canvas(ui.painter()).outline(rect, 10.0, 1.5, env.palette.accent);
    }
    focus_ring(ui, env, &row, 10.0);
    show_buttons(ui, env, buttons, stored.id, save).or(row.clicked().then_some(Wish::Open))
}

/// What the game is and how it ended, and then in small print all else.
pub fn describe(ui: &mut Ui, env: &Env, stored: &Stored, tables: &[Box<dyn AnyTable>]) {
    let (save, table) = match table_of(stored, tables) {
        Ok(known) => known,
        Err(fault) => return caption(ui, env, &env.words.fault(&fault)),
    };
    let colour = if save.verdict.is_some() { env.palette.accent } else { env.palette.faint_ink };
    // The names of players need the fuller font.
    let font = if save.tags().is_empty() { serif(16.0) } else { sans(15.0) };
    ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(title(env, save, table)).font(font));
        ui.add(Label::new(RichText::new(result(env, save, table)).color(colour)).extend());
    });
    let parts = [date(stored, save), details(env, save, table)];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    caption(ui, env, &parts.join(DOT));
}

fn title(env: &Env, save: &Save, table: &dyn AnyTable) -> String {
    env.words.say(&match ["black", "white"].map(|side| save.tags().get(side)) {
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

fn result(env: &Env, save: &Save, table: &dyn AnyTable) -> String {
    env.words.say(&match save.verdict {
        Some(verdict) => {
            personal_headline(table.name(), verdict, save.players, Seat::starting_side)
        }
        None => say!("records-unfinished"),
    })
}

fn show_buttons(ui: &Ui, env: &Env, rect: Rect, id: u64, save: &Save) -> Option<Wish> {
    let button = |name: &str, style, icon| {
        Button::new(env, name, style).key(&format!("{name}-{id}")).icon(icon)
    };
    let ([review, more], has_moves) = (rect.columns(0.0), save.step_count() > 0);
    // A game of one's own that is still going on is reviewed at its table, where that counts as help.
    let can_review = has_moves && (save.imported || save.verdict.is_some());
    let reviews =
        button("review", Style::Tool, Icon::Review).enabled(can_review).clicked(ui, env, review);
    let items = [
        ("replay", Wish::Replay),
        ("save-as", Wish::Export),
        ("copy-record", Wish::Copy),
        ("records-delete", Wish::Delete),
    ];
    let items =
        items.into_iter().skip(usize::from(!has_moves)).map(|(id, wish)| (env.words.get(id), wish));
    let chosen = menu::show(
        &button("more-actions", Style::Icon, Icon::More).show(ui, env, more),
        env,
        items.collect(),
    );
    chosen.or(reviews.then_some(Wish::Review))
}

fn details(env: &Env, save: &Save, table: &dyn AnyTable) -> String {
    let game = save.tags().get("black").map(|_| of_game(table.name(), "name"));
    let event = save.tags().get("event").map(|event| say!("verbatim", text = event));
    let opponent =
        Player::lone_person(save.players).map(|person| player_name(save.players, person.other()));
    let details = (game.into_iter().chain(event.or_else(|| table.describe_rules(&save.rules))))
        .chain(opponent)
        .chain([say!("records-moves", moves = save.move_count())])
        .chain(save.has_variations().then(|| say!("records-variations")))
        .chain(save.terms().clock.map(describe_clock))
        .chain(why_uncounted(save.worth()).or(save.is_assisted().then(|| say!("with-help"))));
    let time =
        Some(save.clocks().iter().sum()).filter(|time: &std::time::Duration| !time.is_zero());
    let details: Vec<_> =
        details.map(|detail| env.words.say(&detail)).chain(time.map(clock)).collect();
    details.join(DOT)
}

/// When it was played, as far as that is known.
fn date(stored: &Stored, save: &Save) -> String {
    if save.imported {
        return save.tags().get("date").unwrap_or_default().replace(char::is_control, " ");
    }
    let zoned = jiff::Timestamp::from_second(stored.saved_at)
        .map(|time| time.to_zoned_datetime(crate::platform::host::time_zone(time)));
    zoned.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}
