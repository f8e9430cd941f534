//! Every game that has been played, a page at a time. A click reopens one.

use eframe::egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};
use itsutsu_kit::{Player, Save, Seat, say};
use itsutsu_store::{Store, Stored};
use itsutsu_words::{clock, headline, of_game, player_name};

use super::Request;
use super::table::AnyTable;
use super::widgets::{Button, Style, control, focus_ring};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::theme::{sans, serif};

const PAGE: u32 = 30;

pub struct Records {
    skip: u32,
    /// One more than a page, if there is a next page.
    games: Vec<Stored>,
}

impl Records {
    pub fn load(store: &Store, skip: u32) -> Self {
        Self { skip, games: store.page(skip, PAGE + 1) }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Option<Request> {
        let (canvas, screen) = (env.canvas(ui.painter()), ui.max_rect());
        let mut column = screen.shrink2(vec2(((screen.width() - 760.0) / 2.0).max(10.0), 16.0));
        let mut heading = column.cut_top(40.0, 8.0).shrink2(vec2(4.0, 0.0));
        let home = Button::new(env, "home", Style::Icon).icon(Icon::Home).clicked(
            ui,
            env,
            heading.cut_left(40.0, 8.0),
        );
        let mut request = home.then_some(Request::Home);
        let open = Button::new(env, "open-file", Style::Card).icon(Icon::Open);
        let place = heading.cut_right(open.width(ui, env), 8.0);
        request = request.or(open.clicked(ui, env, place).then_some(Request::OpenFile));
        let has_older = self.games.len() > PAGE as usize;
        if has_older || self.skip > 0 {
            let [newer, older] = heading.cut_right(88.0, 8.0).columns(8.0);
            let turn = |id, icon, enabled, rect| {
                Button::new(env, id, Style::Icon).icon(icon).enabled(enabled).clicked(ui, env, rect)
            };
            match (
                turn("records-newer", Icon::Back, self.skip > 0, newer),
                turn("records-older", Icon::Forward, has_older, older),
            ) {
                (true, _) => *self = Self::load(store, self.skip - PAGE),
                (_, true) => *self = Self::load(store, self.skip + PAGE),
                _ => {}
            }
        }
        canvas.text(
            heading,
            Align2::LEFT_CENTER,
            &env.words.get("records"),
            serif(24.0),
            env.palette.ink,
        );
        if self.games.is_empty() {
            canvas.text(
                column,
                Align2::CENTER_CENTER,
                &env.words.get("records-empty"),
                sans(15.0),
                env.palette.faint_ink,
            );
        }
        let mut list = ui.new_child(eframe::egui::UiBuilder::new().max_rect(column));
        ScrollArea::vertical().id_salt(self.skip).show(&mut list, |ui| {
            for stored in self.games.iter().take(PAGE as usize) {
                let (rect, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::hover());
                let known = stored.save.as_ref().ok().and_then(|save| {
                    Some((save, tables.iter().position(|table| table.name() == save.game)?))
                });
                match known {
                    Some((save, table))
                        if row(
                            ui,
                            env,
                            rect.shrink2(vec2(4.0, 2.0)),
                            stored,
                            save,
                            tables[table].as_ref(),
                        ) =>
                    {
                        request = Some(Request::Reopen(table, Box::new(stored.clone())));
                    }
                    Some(_) => {}
                    None => {
                        let why = stored.save.as_ref().map_or_else(
                            |fault| fault.message(),
                            |save| say!("another-game", game = save.game.as_str()),
                        );
                        env.canvas(ui.painter()).paragraph(
                            rect.shrink(16.0),
                            Align2::LEFT_CENTER,
                            &env.words.say(&why),
                            sans(13.0),
                            env.palette.faint_ink,
                        );
                    }
                }
            }
        });
        request
    }
}

fn row(ui: &Ui, env: &Env, rect: Rect, stored: &Stored, save: &Save, table: &dyn AnyTable) -> bool {
    let (canvas, palette, words) = (env.canvas(ui.painter()), env.palette, &env.words);
    let name = words.say(&of_game(table.name(), "name"));
    let verdict = save
        .verdict
        .map(|verdict| headline(table.name(), verdict, save.players, Seat::starting_side));
    let result = words.say(&verdict.unwrap_or_else(|| say!("records-unfinished")));
    let response = control(ui, rect, &stored.id.to_string(), &format!("{name}, {result}"), true);
    canvas.fill(rect, 10.0, palette.paper);
    if response.hovered() {
        canvas.outline(rect, 10.0, 1.5, palette.accent);
    }
    focus_ring(ui, env, &response, 10.0);

    let opponent =
        Player::lone_person(save.players).map(|person| player_name(save.players, person.other()));
    let details = table
        .describe_rules(&save.rules)
        .into_iter()
        .chain(opponent)
        .chain([say!("records-moves", moves = save.step_count())])
        .chain((save.hints > 0).then(|| say!("with-help")));
    let details: Vec<_> = details
        .map(|detail| words.say(&detail))
        .chain([clock(save.clocks().iter().sum())])
        .collect();
    let zoned = jiff::Timestamp::from_second(stored.saved_at)
        .map(|time| time.to_zoned_datetime(jiff::tz::TimeZone::system()));
    let date = zoned.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default();

    let mut lower = rect.shrink2(vec2(16.0, 8.0));
    let upper = lower.cut_top(26.0, 0.0);
    canvas.text(upper, Align2::LEFT_CENTER, &name, serif(16.0), palette.ink);
    canvas.text(
        upper,
        Align2::RIGHT_CENTER,
        &result,
        sans(14.0),
        if save.verdict.is_some() { palette.accent } else { palette.faint_ink },
    );
    if lower.width() > 480.0 {
        canvas.text(
            lower.cut_right(110.0, 8.0),
            Align2::RIGHT_CENTER,
            &date,
            sans(12.5),
            palette.faint_ink,
        );
    }
    canvas.text(lower, Align2::LEFT_CENTER, &details.join("  ·  "), sans(12.5), palette.faint_ink);
    response.clicked()
}
