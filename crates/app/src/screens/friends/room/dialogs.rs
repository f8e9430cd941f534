//! The dialogs of a room: taking a seat, and what is wanted too seldom for a button of its own.

use eframe::egui::{RichText, Ui};
use itsutsu_kit::{Named, say};
use itsutsu_online::{Act, Greeting, Player};
use itsutsu_words::side_name;

use super::{RoomAction, RoomScreen};
use crate::canvas::Env;
use crate::screens::friends::invitation::name_field;
use crate::theme::sans;
use crate::widgets::{Button, ButtonRow, Form, Style, dialog, panel};

#[derive(Clone, Copy)]
pub(super) enum Dialog {
    Join,
    More,
}

impl RoomScreen {
    pub(super) fn show_dialog(&mut self, env: &Env) -> Option<RoomAction> {
        let (stays, action) = match self.dialog? {
            Dialog::Join => self.show_join(env).unwrap_or_default(),
            Dialog::More => self.show_more(env),
        };
        if !stays {
            self.dialog = None;
            env.ctx.request_repaint();
        }
        action
    }

    /// `None` if somebody else has taken the last seat meanwhile.
    fn show_join(&mut self, env: &Env) -> Option<(bool, Option<RoomAction>)> {
        let room = self.room().filter(|_| self.can_join())?;
        let [title, terms] = self.heading(env);
        let invited = say!("room-invited", name = room.name(Player::HOST));
        let side = room.duel().map(|duel| {
            say!("room-you-play", side = side_name(&room.setup().game, duel.side(Player::GUEST)))
        });
        let race = if room.is_in_play() { say!("race-has-begun") } else { say!("race-goal") };
        let body = |ui: &mut Ui| {
            ui.label(RichText::new(env.words.say(&invited)).font(sans(16.0)));
            ui.label(terms);
            ui.label(env.words.say(&side.unwrap_or(race)));
            ui.add_space(6.0);
            name_field(&mut Form { ui, env }, &mut self.name);
        };
        let mut joins = None;
        let footer = |ui: &mut Ui, ()| {
            let buttons =
                [("room-watch", Style::Tinted, false), ("room-join", Style::Accent, true)];
            joins = ButtonRow(
                buttons.map(|(id, style, joins)| (Button::new(env, id, style), joins)).into(),
            )
            .show(ui, env);
        };
        let stays = dialog::show(env, &title, 440.0, body, footer);
        Some((stays && joins.is_none(), (joins == Some(true)).then_some(RoomAction::Join)))
    }

    fn show_more(&mut self, env: &Env) -> (bool, Option<RoomAction>) {
        let button = |id: &str, action| (Button::new(env, id, Style::Tinted), action);
        let can_greet =
            self.you().is_some() && self.room().is_some_and(|room| room.players().len() > 1);
        let greetings = Greeting::ALL.iter().filter(|_| can_greet).map(|&greeting| {
            button(&format!("greeting-{}", greeting.name()), RoomAction::Send(Act::Greet(greeting)))
        });
        let links = [
            self.can_invite()
                .then(|| button("room-copy-invitation", RoomAction::Copy { is_invitation: true })),
            Some(button("room-copy-watching", RoomAction::Copy { is_invitation: false })),
        ];
        let code = self.code_of(self.shared_link(env).for_spectators().to_string());
        let body = |ui: &mut Ui| {
            let greeting = ButtonRow(greetings.collect()).show(ui, env);
            Form { ui, env }.heading(&env.words.get("room-spectators"));
            let place = panel::line(ui, 170.0);
            code.paint(ui, env, place);
            greeting.or(ButtonRow(links.into_iter().flatten().collect()).show(ui, env))
        };
        let mut action = None;
        let title = env.words.get(if can_greet { "room-more" } else { "room-share" });
        let stays = dialog::show(env, &title, 440.0, body, |_, chosen| action = chosen);
        (stays, action)
    }
}
