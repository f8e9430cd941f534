//! `play`: works out which game is meant, and whether it is resumed or new.

use std::time::Duration;

use itsutsu_catalog::{Visitor, visit};
use itsutsu_files::Input;
use itsutsu_kit::text::excerpt;
use itsutsu_kit::{
    Command, Fault, Formats, Lineup, Message, Named, Options, Player, Record, Rng, Session, Side,
    fault, say,
};
use itsutsu_store::Store;

use crate::args::Play;
use crate::input::{self, options};
use crate::output::Output;
use crate::records::update_old_imports;
use crate::{friend, known_games, terminal, unknown_game};

/// Readies the game in `store` and returns its name or its room's ID, or plays it out in the terminal.
pub fn prepare(
    play: &Play,
    store: &Store,
    output: &mut Output,
) -> Result<Option<&'static str>, Fault> {
    if let Some(ticket) = friend::ticket(play, store)? {
        if play.text {
            friend::attend(ticket, store, output)?;
            return Ok(None);
        }
        return Ok(Some(ticket.link.room.as_str().to_owned().leak()));
    }
    let open = |argument: &Option<String>| argument.as_deref().map(input::open).transpose();
    let (name, input) = match &play.game {
        Some(name) if visit(name, Exists).is_some() || play.input.is_some() => {
            (name.clone(), open(&play.input)?)
        }
        // A lone argument that is no game's name may be an input that names its own game.
        Some(argument) => {
            let input = input::open(argument)?;
            let unknown = || match play.names_a_file() {
                true => fault!("option-file-needs-game", file = argument.as_str()),
                false => unknown_game(argument),
            };
            (input.game().ok_or_else(unknown)?, Some(input))
        }
        None if play.text => match terminal::choose_game(output) {
            Some(name) => (name, None),
            None => return Ok(None),
        },
        None if asks_for_new_game(play) => {
            return Err(fault!("option-needs-game", known = known_games()));
        }
        None => return Ok(None),
    };
    visit(&name, Prepare { play, input, store, output })
        .ok_or_else(|| unknown_game(&name))?
        .map(Some)
}

impl Play {
    /// Whether its lone argument is a file, as when the desktop opens one.
    pub(crate) fn names_a_file(&self) -> bool {
        self.input.is_none()
            && self.game.as_ref().is_some_and(|name| std::fs::symlink_metadata(name).is_ok())
    }
}

pub fn chooses_seats(play: &Play) -> bool {
    play.level.is_some() || play.black.is_some() || play.white.is_some() || play.names.is_some()
}

fn chooses_terms(play: &Play) -> bool {
    play.clock.is_some() || play.handicap.is_some() || play.fouls_lose
}

pub fn asks_for_new_game(play: &Play) -> bool {
    play.new
        || chooses_seats(play)
        || chooses_terms(play)
        || play.seed.is_some()
        || play.rules.given().next().is_some()
}

pub struct Exists;

impl Visitor for Exists {
    type Output = ();

    fn visit<G: Formats>(self) {}
}

struct Prepare<'a> {
    play: &'a Play,
    input: Option<Input>,
    store: &'a Store,
    output: &'a mut Output,
}

impl Visitor for Prepare<'_> {
    type Output = Result<&'static str, Fault>;

    fn visit<G: Formats>(self) -> Self::Output {
        let Self { play, input, store, output } = self;
        let mut rng = Rng::new(play.seed.unwrap_or_else(Rng::fresh_seed));
        let options = options::<G>(&play.rules)?;
        let mut lineup = lineup::<G>(play)?;
        let mut is_chosen = input.is_none();
        let wants_new = input.is_some() || asks_for_new_game(play);
        // Everything is read and checked before the game in progress is touched.
        let mut session = match input {
            Some(input) => {
                let (record, remarks) = first_record::<G>(&input, &options, &mut rng)?;
                for remark in remarks {
                    output.warn(&remark);
                    if !play.text {
                        store.report(remark);
                    }
                }
                // A double click opens a file as the window does, with nothing played until the player says so.
                let is_from_desktop = play.names_a_file() && !play.text;
                if (is_from_desktop || is_played_out_by_others(&record)) && !chooses_seats(play) {
                    lineup.players = [Player::Person; 2];
                }
                update_old_imports(store, output);
                open_record(record, play, &lineup, store, &mut rng)?
            }
            None => {
                lineup.rules = G::write_rules(&G::parse_rules(&options)?);
                new_game(&options, &lineup, rng.fork())?
            }
        };
        if lineup.adapts {
            session.adapt(&store.archive().career::<G>());
        }
        match store.latest(G::NAME).map(|stored| stored.resume::<G>(rng.fork())) {
            Some(Ok(previous)) if !wants_new && !play.text => {
                (session, is_chosen) = (previous, false)
            }
            Some(Ok(previous)) if !wants_new && previous.record().ending().is_none() => {
                if previous.has_begun() {
                    output.say(&say!("text-resumed"));
                }
                (session, is_chosen) = (previous, false);
            }
            Some(Ok(previous)) => session.follow(&previous),
            Some(Err(fault)) => output.warn(&say!("save-set-aside", cause = fault.message())),
            None => {}
        }
        if is_chosen {
            store.set_lineup(G::NAME, &lineup);
        }
        store.keep(&mut session);
        if play.text {
            terminal::play(session, rng, store, output);
        }
        Ok(G::NAME)
    }
}

fn open_record<G: Formats>(
    record: Record<G>,
    play: &Play,
    lineup: &Lineup,
    store: &Store,
    rng: &mut Rng,
) -> Result<Session<G>, Fault> {
    if play.names.is_some() && !record.steps().is_empty() {
        return Err(fault!("option-names-need-start"));
    }
    let mut session = store.open_record(record, lineup.players, rng)?;
    if chooses_terms(play) || play.names.is_some() {
        session.seat(lineup)?;
    }
    match session.terms().handicap == lineup.terms.handicap {
        true => Ok(session),
        false => Err(fault!("option-handicap-needs-start")),
    }
}

fn new_game<G: Formats>(options: &Options, lineup: &Lineup, rng: Rng) -> Result<Session<G>, Fault> {
    let mut session = Session::deal(G::parse_rules(options)?, lineup.players, rng)?;
    session.seat(lineup)?;
    if let Some(first) = G::first_move(options)? {
        session.apply(Command::Play(first), Duration::ZERO)?;
        session.take_job().map_or(Ok(()), |deal| session.receive(deal.run(), Duration::ZERO))?;
        session.suspend(Duration::ZERO);
    }
    Ok(session)
}

/// With what there is to say of how it was read.
fn first_record<G: Formats>(
    input: &Input,
    options: &Options,
    rng: &mut Rng,
) -> Result<(Record<G>, Vec<Message>), Fault> {
    let (item, several) = input.first::<G>(options)?;
    let record = item.into_record(rng).map_err(|fault| input.blame(fault))?;
    let mut remarks = record.remarks();
    if several {
        remarks.push(input.blame(fault!("input-several")).message());
    }
    Ok((record, remarks))
}

/// The computer would take the name of a player whose moves it never made.
fn is_played_out_by_others<G: Formats>(record: &Record<G>) -> bool {
    record.ending().is_some() && Side::ALL.iter().any(|side| record.tags.get(side.name()).is_some())
}

fn is_adaptive(play: &Play) -> bool {
    play.level.as_ref().is_some_and(|level| level.eq_ignore_ascii_case("adaptive"))
}

/// `known` is what else the option could have been.
fn strength<G: Formats>(option: &str, text: &str, known: &str) -> Result<Player, Fault> {
    match text.parse() {
        Ok(level) => Player::check_level::<G>(level).map(|()| Player::Computer(level)),
        Err(_) if text.eq_ignore_ascii_case("full") => Ok(Player::FULL_STRENGTH),
        Err(_) => {
            let known = format!("{known}, full, 1, 2, …");
            Err(fault!("option-unknown", option = option, value = excerpt(text), known = known))
        }
    }
}

/// Who plays and on what terms, under the usual rules.
fn lineup<G: Formats>(play: &Play) -> Result<Lineup, Fault> {
    if G::SOLITAIRE && (chooses_terms(play) || play.names.is_some()) {
        return Err(fault!("option-no-opponent"));
    }
    let mut lineup = Lineup::usual::<G>();
    (lineup.players, lineup.adapts) = (players::<G>(play)?, is_adaptive(play));
    lineup.terms.clock = play.clock.as_deref().map(str::parse).transpose()?;
    lineup.terms.handicap = play.handicap.unwrap_or(0);
    lineup.terms.fouls_lose = play.fouls_lose;
    if let Some(names) = &play.names {
        let names: Vec<_> = names.split([',', '，', '、']).map(str::to_owned).collect();
        let names = names.try_into().ok().filter(|_| lineup.players == [Player::Person; 2]);
        lineup.names = names.ok_or_else(|| fault!("option-names"))?;
    }
    Ok(lineup)
}

fn players<G: Formats>(play: &Play) -> Result<[Player; 2], Fault> {
    let computer = match &play.level {
        Some(_) if is_adaptive(play) => Player::Computer(1),
        Some(level) => strength::<G>("level", level, "adaptive")?,
        None => Player::defaults::<G>()[1],
    };
    let parse = |option: &str, who: &str| match who.to_ascii_lowercase().as_str() {
        _ if G::SOLITAIRE => Err(fault!("option-no-opponent")),
        "person" | "human" => Ok(Player::Person),
        "computer" => Ok(computer),
        _ => strength::<G>(option, who, "person, computer"),
    };
    let black = play.black.as_ref().map_or(Ok(Player::Person), |who| parse("black", who))?;
    let has_opponent = black == Player::Person && (play.names.is_none() || play.level.is_some());
    let opponent = if has_opponent { computer } else { Player::Person };
    Ok([black, play.white.as_ref().map_or(Ok(opponent), |who| parse("white", who))?])
}
