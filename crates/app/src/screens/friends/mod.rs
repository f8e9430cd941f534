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
    /// The ticket that the player is being asked about.
    removing: Option<Ticket>,
}

enum FriendsAction {
    Go(Place),
    Remove(Box<Ticket>),
    Join,
    Paste,
    StopHosting,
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
                self.show_rooms(ui, cx.env),
                show_games(ui, cx),
                self.show_join(ui, cx.env),
                show_hosting(ui, cx.env),
            ];
            actions.into_iter().flatten().next()
        });
        if let Some(ticket) = self.removing.take() {
            match dialog::confirm(cx.env, "friends-remove", &say!("friends-remove-question")) {
                Some(true) => self.remove(&ticket, cx),
                Some(false) => {}
                None => self.removing = Some(ticket),
            }
        }
        self.act(action.or(page.leaves.then_some(FriendsAction::Go(Place::Home)))?, cx)
    }

    fn come_back(&mut self) {
        self.lookout = None;
    }

    fn has_dialog(&self) -> bool {
        self.removing.is_some()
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
            FriendsAction::Remove(ticket) if ticket.standing.is_open() => {
                self.removing = Some(*ticket)
            }
            FriendsAction::Remove(ticket) => self.remove(&ticket, cx),
            FriendsAction::Join if Link::read(&self.typed).is_none() => {
                return Some(AppAction::Tell(say!("friends-not-a-link")));
            }
            FriendsAction::Join => return Some(AppAction::Import(std::mem::take(&mut self.typed))),
            FriendsAction::Paste => host::ask_to_paste(&cx.env.ctx),
            FriendsAction::StopHosting => cx.env.hosting.borrow_mut().stop(),
        }
        None
    }

    fn remove(&mut self, ticket: &Ticket, cx: ScreenContext) {
        ticket.forget(cx.store);
        self.lookout = None;
        cx.env.ctx.request_repaint();
    }

    fn show_rooms(&self, ui: &mut Ui, env: &Env) -> Option<FriendsAction> {
        let tickets =
            Some(self.lookout.as_ref()?.tickets()).filter(|tickets| !tickets.is_empty())?;
        let row = |ui: &mut Ui, ticket: &Ticket| {
            let (key, text) = (ticket.link.room.as_str(), env.words.say(&describe(ticket)));
            let remove =
                Button::new(env, "friends-remove", Style::Icon).icon(Icon::Close).about(&text);
            let room = ui.available_width() - remove.size(ui, env).x - ui.spacing().item_spacing.x;
            let opens = ui.vertical(|ui| {
                ui.set_width(room);
                text_row(ui, env, key, &text)
            });
            let removes = remove.key(&format!("remove {key}")).add(ui, env).clicked();
            let opening = opens.inner.then(|| FriendsAction::Go(place_of(ticket)));
            opening.or_else(|| removes.then(|| FriendsAction::Remove(Box::new(ticket.clone()))))
        };
        page::titled(ui, env, &say!("friends-games"), |ui| {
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
            FriendsAction::StopHosting,
        )])
        .show(ui, env)
    };
    page::sheet(ui, env, 0.0, contents).1
}
