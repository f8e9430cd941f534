//! The row that narrows the list: three menus and a search field.

use eframe::egui::{Rect, TextEdit, Ui, UiBuilder, vec2};
use itsutsu_kit::Named;
use itsutsu_store::{Ending, Filter, Source};
use itsutsu_words::of_game;

use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::shell::menu;
use crate::shell::table::AnyTable;
use crate::shell::widgets::{Button, Style};

const ROW: f32 = 34.0;
const GAP: f32 = 6.0;

/// Takes its place from the top of `room`. Returns whether the filter has changed.
pub fn show(
    ui: &mut Ui,
    env: &Env,
    room: &mut Rect,
    tables: &[Box<dyn AnyTable>],
    filter: &mut Filter,
) -> bool {
    let (before, is_narrow) = (filter.clone(), room.width() < 700.0);
    let mut row = || room.cut_top(ROW, GAP).shrink2(vec2(4.0, 0.0));
    let [game, source, ending, search] = match is_narrow {
        true => {
            let [[a, b], [c, d]] = [(); 2].map(|()| row().columns(GAP));
            [a, b, c, d]
        }
        false => row().columns(GAP),
    };
    let games =
        tables.iter().map(|table| (env.words.say(&of_game(table.name(), "name")), table.name()));
    choose(ui, env, game, "filter-game", games, &mut filter.game);
    choose(ui, env, source, "filter-source", named::<Source>(env), &mut filter.source);
    choose(ui, env, ending, "filter-ending", named::<Ending>(env), &mut filter.ending);
    let label = env.words.get("records-search");
    let field =
        TextEdit::singleline(&mut filter.words).hint_text(&label).char_limit(80).margin(8.0);
    ui.new_child(UiBuilder::new().max_rect(search))
        .add_sized(search.size(), field)
        .accessible_name(label);
    *filter != before
}

fn named<T: Named>(env: &Env) -> impl Iterator<Item = (String, T)> {
    T::ALL.iter().map(|&value| (env.words.get(&format!("filter-{}", value.name())), value))
}

/// `any` is the ID of the message for no choice.
fn choose<T: PartialEq>(
    ui: &Ui,
    env: &Env,
    rect: Rect,
    any: &str,
    values: impl Iterator<Item = (String, T)>,
    chosen: &mut Option<T>,
) {
    let values = values.map(|(label, value)| (label, Some(value)));
    let items: Vec<_> = [(env.words.get(any), None)].into_iter().chain(values).collect();
    let label = items.iter().find(|(_, value)| value == chosen).map(|(label, _)| label.clone());
    let button = Button::labelled(any, label.unwrap_or_default(), Style::Card).icon(Icon::Down);
    let button = if chosen.is_some() { button.switched(true) } else { button };
    if let Some(value) = menu::show(&button.show(ui, env, rect), env, items) {
        *chosen = value;
    }
}
