//! The new game dialog: the game's own rule options, then who sits where, and on what terms.

use std::cmp::Ordering;

use eframe::egui::{Rect, RichText, Ui};
use itsutsu_kit::coach::{Career, NamedOpening};
use itsutsu_kit::{Engine, Fault, Game, Lineup, Message, Player, Seat, Solver, say};
use itsutsu_words::{of_game, side_name};

use super::{CustomRules, terms_form};
use crate::canvas::{Cut, Env};
use crate::finger;
use crate::screens::friends::Invitation;
use crate::screens::games::Playable;
use crate::theme::sans;
use crate::widgets::{Button, Form, Style, dialog, panel};

/// The choices so far. The game in progress is untouched until they are accepted.
pub struct Draft {
    pub lineup: Lineup,
    /// Present if the game is to be played by link.
    pub invitation: Option<Invitation>,
    /// Whether to start from the position that is set up on the table.
    pub(super) keeps_set_up: bool,
    /// The name of the opening to start from.
    pub(super) opening: Option<Message>,
    pub(super) career: Career,
    pub(super) custom_rules: CustomRules,
}

pub(super) enum Answer<G: Game> {
    Start(G::Rules),
    /// Go on to invite a friend.
    ByLink,
}

/// Returns whether the dialog stays open, and what the player has pressed. `set_up` is the start of
/// the game on the table, if the player made it.
pub(super) fn show<B: Playable>(
    env: &Env,
    draft: &mut Draft,
    set_up: Option<&<B::Game as Game>::Start>,
) -> (bool, Option<Answer<B::Game>>) {
    let is_by_link = draft.invitation.is_some();
    let start_label = draft.invitation.as_ref().map_or("start", Invitation::button);
    let warning = draft.invitation.as_ref().and_then(Invitation::warning);
    let failure = draft.invitation.as_ref().and_then(|invitation| invitation.failure.clone());
    let body = |ui: &mut Ui| whole_form::<B>(&mut Form { ui, env }, draft, set_up);
    let mut answer = None;
    let by_link = if B::Game::SOLITAIRE { "invite-race" } else { "friends" };
    let footer = |ui: &mut Ui, chosen: Result<_, Fault>| {
        if let Some(fault) = chosen.as_ref().err().or(failure.as_ref()) {
            let text = RichText::new(env.words.fault(fault)).font(sans(13.0));
            ui.label(text.color(env.palette.accent));
        } else if let Some(warning) = warning {
            panel::caption(ui, env, &env.words.get(warning));
        }
        let mut row = panel::line(ui, finger::TARGET);
        let starts = start_button(ui, env, start_label, chosen.is_ok(), &mut row);
        answer = chosen.ok().filter(|_| starts).map(Answer::Start);
        let friend = Button::new(env, by_link, Style::Tinted);
        let place = row.cut_left(friend.width(ui, env).min(row.width()), 0.0);
        if !is_by_link && friend.clicked(ui, env, place) {
            answer = Some(Answer::ByLink);
        }
    };
    let what = Message::new(if is_by_link { by_link } else { "new-game" });
    let title = env.words.say(&match env.is_phone_sized() {
        true if is_by_link => of_game(B::Game::NAME, "name"),
        true => what,
        false => say!("pair", first = of_game(B::Game::NAME, "name"), second = what),
    });
    let stays = dialog::show(env, &title, B::FORM_WIDTH, body, footer);
    (stays, answer)
}

/// Takes its place from the right of `row`. Returns whether it was clicked.
fn start_button(ui: &Ui, env: &Env, label: &str, is_ready: bool, row: &mut Rect) -> bool {
    let button = Button::new(env, label, Style::Accent).key("start").enabled(is_ready);
    let width = button.width(ui, env).max(if env.is_phone_sized() { 96.0 } else { 120.0 });
    let button = button.show(ui, env, row.cut_right(width, 6.0));
    // Enter starts the game unless the keyboard has gone elsewhere.
    if is_ready && ui.memory(|memory| memory.focused().is_none()) {
        button.response.request_focus();
    }
    button.clicked()
}

/// Returns the rules as chosen so far, if a game can be dealt under them.
fn whole_form<B: Playable>(
    form: &mut Form,
    draft: &mut Draft,
    set_up: Option<&<B::Game as Game>::Start>,
) -> Result<<B::Game as Game>::Rules, Fault> {
    let env = form.env;
    if let Some(invitation) = &mut draft.invitation {
        invitation.show_name(form);
    }
    B::rules_form(form, &mut draft.lineup.rules);
    B::custom_rules_form(form, &mut draft.lineup.rules, &mut draft.custom_rules);
    let rules = B::Game::parse_rules(&draft.lineup.rules);
    if let Some(invitation) = &mut draft.invitation {
        if !B::Game::SOLITAIRE {
            terms_form::show_terms::<B>(form, &mut draft.lineup, false);
            invitation.show_side(form, B::Game::NAME);
        }
        invitation.show_server(form);
    } else {
        local_form::<B>(form, draft, rules.as_ref().ok(), set_up);
    }
    let rules = rules?;
    let Some((fault, offers)) = B::Game::nearest_dealable(&rules) else {
        return Ok(rules);
    };
    let labels: Vec<_> =
        offers.iter().map(|offer| env.words.say(&B::Game::describe_rules(offer))).collect();
    if let Some(index) = form.chips("nearest", &env.words.get("nearest-that-works"), &labels, None)
    {
        draft.lineup.rules = B::Game::write_rules(&offers[index]);
    }
    Err(fault)
}

/// Where the game starts from, and who plays it at this board.
fn local_form<B: Playable>(
    form: &mut Form,
    draft: &mut Draft,
    rules: Option<&<B::Game as Game>::Rules>,
    set_up: Option<&<B::Game as Game>::Start>,
) {
    let fits = |start| rules.is_some_and(|rules| B::Game::new(rules, start).is_ok());
    start_form(form, set_up.is_some_and(fits), &mut draft.keeps_set_up);
    let is_open = !draft.keeps_set_up && draft.lineup.terms.handicap == 0;
    let openings = rules.filter(|_| is_open).map(B::Game::named_openings);
    opening_form(form, openings.unwrap_or_default(), &mut draft.opening);
    if !B::Game::SOLITAIRE {
        for seat in Seat::BOTH {
            seat_form::<B::Game>(form, seat, draft);
        }
        terms_form::show_names::<B::Game>(form, &mut draft.lineup);
        terms_form::show_terms::<B>(form, &mut draft.lineup, !draft.keeps_set_up);
    }
}

/// A set-up position is on offer only under rules that it fits.
fn start_form(form: &mut Form, is_on_offer: bool, keeps_set_up: &mut bool) {
    *keeps_set_up &= is_on_offer;
    if !is_on_offer {
        return;
    }
    let words = &form.env.words;
    let labels = ["set-up-reset", "start-from-set-up"].map(|id| words.get(id));
    let chosen = Some(usize::from(*keeps_set_up));
    if let Some(index) = form.chips("start-from", &words.get("start-from"), &labels, chosen) {
        *keeps_set_up = index == 1;
    }
}

fn opening_form<M>(form: &mut Form, openings: Vec<NamedOpening<M>>, chosen: &mut Option<Message>) {
    chosen.take_if(|name| openings.iter().all(|opening| opening.name != *name));
    if !openings.is_empty() {
        let names = openings.into_iter().map(|opening| (opening.name.clone(), Some(opening.name)));
        form.menu(
            "named-opening",
            [(say!("named-opening-none"), None)].into_iter().chain(names).collect(),
            chosen,
        );
    }
}

fn seat_form<G: Engine>(form: &mut Form, seat: Seat, draft: &mut Draft) {
    let players = &mut draft.lineup.players;
    let words = &form.env.words;
    let key = format!("{seat:?}");
    // A computer that changes sides keeps its level.
    let computer = players
        .iter()
        .copied()
        .find(|player| *player != Player::Person)
        .unwrap_or(Player::defaults::<G>()[1]);
    let player = &mut players[seat as usize];
    let name = words.say(&side_name(G::NAME, seat.starting_side()));
    let kinds = ["person", "computer"].map(|id| words.get(id));
    let is_computer = *player != Player::Person;
    if let Some(kind) = form
        .chips(&key, &name, &kinds, Some(is_computer.into()))
        .filter(|&kind| kind != usize::from(is_computer))
    {
        *player = [Player::Person, computer][kind];
    }
    if *player != Player::Person {
        level_form::<G>(form, &format!("{key}-level"), seat, draft);
    }
}

/// The levels, then full strength, then against a person the one that adapts.
fn level_form<G: Engine>(form: &mut Form, key: &str, seat: Seat, draft: &mut Draft) {
    let words = &form.env.words;
    let top = G::LEVELS.len();
    let can_adapt = Player::lone_person(draft.lineup.players).is_some();
    let named = ["level-full", "level-adaptive"].into_iter().take(1 + usize::from(can_adapt));
    let labels: Vec<_> =
        (1..=top).map(|level| level.to_string()).chain(named.map(|id| words.get(id))).collect();
    let suited = draft.career.level::<G>();
    let rating = draft.career.rating::<G>().0;
    let (chosen, remark) = match draft.lineup.players[seat as usize] {
        _ if draft.lineup.adapts && can_adapt => (
            top + 1,
            Some(say!("level-adaptive-about", rating = format!("{rating:.0}"), level = suited)),
        ),
        Player::FULL_STRENGTH | Player::Person => (top, Some(say!("level-full-about"))),
        Player::Computer(level) => (usize::from(level) - 1, None),
    };
    if let Some(index) = form.chips(key, &words.get("level"), &labels, Some(chosen)) {
        draft.lineup.adapts = index > top;
        draft.lineup.players[seat as usize] = match index.cmp(&top) {
            Ordering::Less => Player::Computer(index as u8 + 1),
            Ordering::Equal => Player::FULL_STRENGTH,
            Ordering::Greater => Player::Computer(suited),
        };
    }
    if let Some(remark) = remark {
        form.remark(&remark);
    }
}
