//! Playing a friend by link. This page lists the player's rooms, and is the way to a new one.

mod invitation;
mod lookout;
mod room;

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Key, TextEdit, Ui};
use itsutsu_client::{Ticket, Wake};
use itsutsu_kit::{Fault, Message, fault, say};
use itsutsu_online::Link;
use itsutsu_words::of_game;

pub use self::invitation::Invitation;
pub use self::lookout::{Lookout, Summary};
pub use self::room::{RoomBoard, RoomScreen, room_board};
use super::{AppAction, Place, Screen, ScreenContext};
use crate::art::icons::Icon;
use crate::calendar::date_and_time;
use crate::canvas::Env;
use crate::platform::host;
use crate::widgets::page::{self, Page};
use crate::widgets::{Button, ButtonRow, Style, dialog, text_field, text_row};

/// How this app reaches a ticket's room. `None` if that is on its own server, which is not running.
fn way_to(ticket: &Ticket, env: &Env) -> Result<Option<Link>, Fault> {
    let mut link = ticket.link.clone();
    match host::page_address() {
        // A page may talk only to the site that it came from.
        Some(page) if Link::fresh(&page)?.server != link.server => {
            return Err(fault!("online-other-site"));
        }
        None if ticket.is_hosted_here => match env.hosting.borrow().own_address() {
            Some(address) => link.server = address,
            None => return Ok(None),
        },
        _ => {}
    }
    Ok(Some(link))
}

fn waker(env: &Env) -> Wake {
    let ctx = env.ctx.clone();
    Arc::new(move || ctx.request_repaint())
}

/// Its game, who with, and how it stands.
fn describe(ticket: &Ticket) -> Message {
    let mut game = of_game(&ticket.game, "name");
    if let Some(name) = ticket.other_name() {
        game = say!("friends-with", game = game, name = name);
    }
    say!("pair", first = ticket.standing.message(), second = game)
}

fn place_of(ticket: &Ticket) -> Place {
    Place::Room(ticket.link.room.as_str().to_owned())
}

#[derive(Default)]
pub struct Friends {
    lookout: Option<Lookout>,
    typed: String,
    /// What the player is being asked if they really want.
    unconfirmed: Option<Loss>,
}

enum FriendsAction {
    Go(Place),
    Lose(Loss),
    Join,
    Paste,
}

/// What may cut short a game.
enum Loss {
    Seat(Box<Ticket>),
    Hosting,
}

impl Screen for Friends {
    fn place(&self) -> Place {
        Place::Friends
    }

    fn update(
        &mut self,
        ScreenContext { env, store, .. }: ScreenContext,
        _: Duration,
    ) -> Option<AppAction> {
        self.lookout.get_or_insert_with(|| Lookout::new(env, store)).update(env, store);
        None
    }

    fn show(&mut self, ui: &mut Ui, cx: ScreenContext) -> Option<AppAction> {
        let page = Page::begin(ui, cx.env, "friends");
        let action = page.scroll(ui, 0, |ui| {
            let actions = [
                self.show_rooms(ui, cx.env, true),
                show_games(ui, cx),
                self.show_join(ui, cx.env),
                show_hosting(ui, cx.env),
                self.show_rooms(ui, cx.env, false),
            ];
            actions.into_iter().flatten().next()
        });
        if let Some(loss) = self.unconfirmed.take() {
            let (action, question) = match loss {
                Loss::Seat(_) => ("friends-remove", say!("friends-remove-question")),
                Loss::Hosting => ("hosting-stop", say!("hosting-stop-question")),
            };
            match dialog::confirm(cx.env, action, &question) {
                Some(true) => self.lose(&loss, cx),
                Some(false) => {}
                None => self.unconfirmed = Some(loss),
            }
        }
        self.act(action.or(page.leaves.then_some(FriendsAction::Go(Place::Home)))?, cx)
    }

    fn come_back(&mut self) {
        self.lookout = None;
    }

    fn has_dialog(&self) -> bool {
        self.unconfirmed.is_some()
    }
}

impl Friends {
    fn act(&mut self, action: FriendsAction, cx: ScreenContext) -> Option<AppAction> {
        cx.env.ctx.request_repaint();
        match action {
            FriendsAction::Go(place) => {
                self.lookout = None;
                return Some(AppAction::Go(place));
            }
            FriendsAction::Lose(loss) if self.cuts_a_game_short(&loss) => {
                self.unconfirmed = Some(loss)
            }
            FriendsAction::Lose(loss) => self.lose(&loss, cx),
            FriendsAction::Join if Link::read(&self.typed).is_none() => {
                return Some(AppAction::Tell(say!("friends-not-a-link")));
            }
            FriendsAction::Join => return Some(AppAction::Import(std::mem::take(&mut self.typed))),
            FriendsAction::Paste => host::ask_to_paste(&cx.env.ctx),
        }
        None
    }

    fn tickets(&self) -> &[Ticket] {
        self.lookout.as_ref().map_or(&[], Lookout::tickets)
    }

    fn cuts_a_game_short(&self, loss: &Loss) -> bool {
        match loss {
            Loss::Seat(ticket) => ticket.standing.is_open(),
            Loss::Hosting => self
                .tickets()
                .iter()
                .any(|ticket| ticket.is_hosted_here && ticket.standing.is_open()),
        }
    }

    fn lose(&mut self, loss: &Loss, cx: ScreenContext) {
        match loss {
            Loss::Seat(ticket) => ticket.forget(cx.store),
            Loss::Hosting => cx.env.hosting.borrow_mut().stop(),
        }
        self.lookout = None;
        cx.env.ctx.request_repaint();
    }

    fn show_rooms(&self, ui: &mut Ui, env: &Env, are_open: bool) -> Option<FriendsAction> {
        let tickets: Vec<_> =
            self.tickets().iter().filter(|ticket| ticket.standing.is_open() == are_open).collect();
        if tickets.is_empty() {
            return None;
        }
        let row = |ui: &mut Ui, ticket: &Ticket| {
            let when = date_and_time(ticket.changed_at as i64);
            let text = env.words.say(&say!("pair", first = describe(ticket), second = when));
            let key = ticket.link.room.as_str();
            let remove =
                Button::new(env, "friends-remove", Style::Icon).icon(Icon::Close).about(&text);
            let room = ui.available_width() - remove.size(ui, env).x - ui.spacing().item_spacing.x;
            let opens = ui.vertical(|ui| {
                ui.set_width(room);
                text_row(ui, env, key, &text)
            });
            let removes = remove.key(&format!("remove {key}")).add(ui, env).clicked();
            let opening = opens.inner.then(|| FriendsAction::Go(place_of(ticket)));
            opening.or_else(|| {
                removes.then(|| FriendsAction::Lose(Loss::Seat(Box::new(ticket.clone()))))
            })
        };
        let title = if are_open { say!("friends-games") } else { say!("friends-earlier") };
        page::titled(ui, env, &title, |ui| {
            tickets
                .iter()
                .map(|ticket| ui.horizontal_top(|ui| row(ui, ticket)).inner)
                .fold(None, Option::or)
        })
    }

    fn show_join(&mut self, ui: &mut Ui, env: &Env) -> Option<FriendsAction> {
        page::titled(ui, env, &say!("friends-join"), |ui| {
            let was_typing = ui.ctx().text_edit_focused();
            let field = TextEdit::singleline(&mut self.typed).hint_text("http://…/#room=…");
            text_field(ui, env, field, &env.words.get("friends-link"));
            let has_entered = was_typing && ui.input(|input| input.key_pressed(Key::Enter));
            let open =
                Button::new(env, "friends-open", Style::Tinted).enabled(!self.typed.is_empty());
            let buttons = vec![
                (Button::new(env, "paste", Style::Tinted), FriendsAction::Paste),
                (open, FriendsAction::Join),
            ];
            ButtonRow(buttons).show(ui, env).or(has_entered.then_some(FriendsAction::Join))
        })
    }
}

fn show_games(
    ui: &mut Ui,
    ScreenContext { env, tables, .. }: ScreenContext,
) -> Option<FriendsAction> {
    let mut sheet = |title: Message, are_solitaires: bool| {
        let games =
            tables.iter().filter(|table| table.services().measures().is_some() == are_solitaires);
        let buttons = games.map(|table| {
            let name = env.words.say(&of_game(table.name(), "name"));
            (
                Button::labelled(table.name(), name, Style::Tinted),
                FriendsAction::Go(Place::Invite(table.name().to_owned())),
            )
        });
        page::titled(ui, env, &title, |ui| ButtonRow(buttons.collect()).show(ui, env))
    };
    sheet(say!("friends-invite"), false).or(sheet(say!("friends-race"), true))
}

fn show_hosting(ui: &mut Ui, env: &Env) -> Option<FriendsAction> {
    let address = env.hosting.borrow().shared_address()?;
    let contents = |ui: &mut Ui| {
        ui.label(env.words.say(&say!("hosting-on", address = address)));
        ButtonRow(vec![(
            Button::new(env, "hosting-stop", Style::Tinted),
            FriendsAction::Lose(Loss::Hosting),
        )])
        .show(ui, env)
    };
    page::sheet(ui, env, 0.0, contents).1
}
