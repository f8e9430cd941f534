//! The bin: the games and layouts that have been deleted lately, each of which can be put back.

use eframe::egui::{Align2, Ui, vec2};
use itsutsu_kit::{Options, say};
use itsutsu_store::{Archive, BIN_DAYS, Store, Stored};

use super::{PAGE, row};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::platform::Task;
use crate::shell::page::{Page, sheet};
use crate::shell::table::AnyTable;
use crate::shell::widgets::{Button, Style};
use crate::shell::{Request, dialog, menu};
use crate::theme::sans;

pub struct Bin {
    /// A change to the bin, and then what is in it.
    loading: Option<Task<Contents>>,
    contents: Option<Contents>,
    /// How many games to list.
    shown: u32,
    is_asking: bool,
}

struct Contents {
    /// Each with its game's name.
    rules: Vec<(String, Options)>,
    games: Vec<Stored>,
    game_count: usize,
    /// The games that have just been taken out.
    put_back: Vec<u64>,
}

enum BinAction {
    PutBackGame(u64),
    PutBackRules(usize),
    PutBackAll,
    ShowMore,
    AskToEmpty,
    Empty,
}

impl Bin {
    pub fn open(env: &Env, store: &Store) -> Self {
        let mut bin = Self { loading: None, contents: None, shown: PAGE, is_asking: false };
        bin.change(env, store, |_| Vec::new());
        bin
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        self.loading.is_some()
    }

    /// `change` returns the games that it has put back.
    fn change(
        &mut self,
        env: &Env,
        store: &Store,
        change: impl FnOnce(&Archive) -> Vec<u64> + Send + 'static,
    ) {
        let archive = store.archive().clone();
        let shown = self.shown;
        self.loading = Some(Task::start(&env.ctx, move || Contents {
            put_back: change(&archive),
            rules: archive.binned_rules(),
            games: archive.binned(0, shown),
            game_count: archive.binned_ids().len(),
        }));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Option<Request> {
        let mut page = Page::begin(ui, env, "bin");
        if let Some(mut contents) = Task::finished(&mut self.loading) {
            page.request =
                page.request.or(Some(Request::Recall(std::mem::take(&mut contents.put_back))));
            self.contents = Some(contents);
        }
        let Some(contents) = &self.contents else { return page.request };
        let count = contents.game_count + contents.rules.len();
        let about = env.words.say(&say!("bin-about", days = BIN_DAYS));
        let place = page.body.cut_top(36.0, 4.0).shrink2(vec2(8.0, 0.0));
        env.canvas(ui.painter()).paragraph(
            place,
            Align2::LEFT_CENTER,
            &about,
            sans(13.5),
            env.palette.faint_ink,
        );
        if count == 0 {
            page.say(ui, env, "bin-is-empty");
            return page.request;
        }

        let more = Button::new(env, "more-actions", Style::Icon).icon(Icon::More);
        let more = more.show(ui, env, page.heading.cut_right(40.0, 4.0));
        let items =
            [("bin-put-back-all", BinAction::PutBackAll), ("bin-empty", BinAction::AskToEmpty)];
        let chosen =
            menu::show(&more, env, items.map(|(id, action)| (env.words.get(id), action)).into());
        let mut action = page.scroll(ui, 0, |ui| contents.show(ui, env, tables)).or(chosen);
        if self.is_asking {
            let answer =
                dialog::confirm(env, "bin-empty", &say!("bin-empty-question", count = count));
            self.is_asking = answer.is_none();
            action = (answer == Some(true)).then_some(BinAction::Empty);
        }
        if let Some(action) = action.filter(|_| self.loading.is_none()) {
            self.act(action, env, store);
        }
        page.request
    }

    fn act(&mut self, action: BinAction, env: &Env, store: &Store) {
        let put_back = |archive: &Archive, ids: Vec<u64>| {
            archive.set_deleted(ids.clone(), false);
            ids
        };
        let rules = self.contents.as_ref().map_or(Vec::new(), |contents| contents.rules.clone());
        match action {
            BinAction::PutBackGame(id) => {
                self.change(env, store, move |archive| put_back(archive, vec![id]))
            }
            BinAction::PutBackRules(index) => {
                store.shelve(&rules[index].0, &rules[index].1, true);
                self.change(env, store, |_| Vec::new());
            }
            BinAction::PutBackAll => {
                for (game, rules) in &rules {
                    store.shelve(game, rules, true);
                }
                self.change(env, store, move |archive| put_back(archive, archive.binned_ids()));
            }
            BinAction::ShowMore => {
                self.shown += PAGE;
                self.change(env, store, |_| Vec::new());
            }
            BinAction::AskToEmpty => self.is_asking = true,
            BinAction::Empty => self.change(env, store, |archive| {
                archive.empty_bin();
                Vec::new()
            }),
        }
        env.ctx.request_repaint();
    }
}

impl Contents {
    fn show(&self, ui: &mut Ui, env: &Env, tables: &[Box<dyn AnyTable>]) -> Option<BinAction> {
        let mut action = None;
        for (index, (game, rules)) in self.rules.iter().enumerate() {
            let table = tables.iter().find(|table| table.name() == game);
            // A drawing may not be playable yet, and then has no description.
            let name =
                rules.get("name").map_or(say!("bin-drawing"), |name| say!("verbatim", text = name));
            let what = table.and_then(|table| table.describe_rules(rules)).unwrap_or(name);
            let kind = say!("bin-layout");
            let text = env.words.say(&say!("pair", first = kind, second = what));
            if show_entry(ui, env, &format!("rules-{index}"), |ui| drop(ui.label(text))) {
                action = Some(BinAction::PutBackRules(index));
            }
        }
        for stored in &self.games {
            if show_entry(ui, env, &stored.id.to_string(), |ui| {
                row::describe(ui, env, stored, tables)
            }) {
                action = Some(BinAction::PutBackGame(stored.id));
            }
        }
        if self.games.len() < self.game_count
            && Button::new(env, "records-older", Style::Card)
                .add(ui, env, vec2(120.0, 44.0))
                .clicked()
        {
            action = Some(BinAction::ShowMore);
        }
        action
    }
}

/// Returns whether it is to be put back.
fn show_entry(ui: &mut Ui, env: &Env, key: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let button = Button::new(env, "bin-put-back", Style::Tinted).key(key);
    let size = vec2(button.width(ui, env), 44.0);
    let (rect, ()) = sheet(ui, env, size.x, contents);
    button.clicked(ui, env, Align2::RIGHT_CENTER.align_size_within_rect(size, rect.shrink(6.0)))
}
