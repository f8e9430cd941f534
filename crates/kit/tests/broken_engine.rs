//! An engine that breaks down costs one move, and no more.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use itsutsu_kit::{
    Command, Engine, Fault, Game, Level, Message, Options, Player, Rng, Seat, Session, Status,
    Stop, fault,
};

#[derive(Clone, Debug, PartialEq)]
struct Number(usize);

impl Display for Number {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(output)
    }
}

impl FromStr for Number {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        text.parse().map(Self).map_err(|_| fault!("input-empty"))
    }
}

/// The players count aloud in turn. Its engine panics at 1, and miscounts at 3.
#[derive(Clone, Debug, PartialEq)]
struct Counting(usize);

impl Game for Counting {
    const NAME: &'static str = "counting";
    const OPTIONS: &'static [&'static str] = &[];
    type Rules = ();
    type Start = Number;
    type Move = Number;
    type View = Self;

    fn parse_rules(_: &Options) -> Result<(), Fault> {
        Ok(())
    }

    fn write_rules((): &()) -> Options {
        Options::default()
    }

    fn describe_rules((): &()) -> Message {
        Message::new("")
    }

    fn new((): &(), start: &Number) -> Result<Self, Fault> {
        Ok(Self(start.0))
    }

    fn status(&self) -> Status {
        Status::Turn(Seat::BOTH[self.0 % 2])
    }

    fn view(&self) -> &Self {
        self
    }

    fn legal_moves(&self) -> Vec<Number> {
        vec![Number(self.0)]
    }

    fn play(&mut self, mv: Number) -> Result<(), Fault> {
        (mv.0 == self.0).then(|| self.0 += 1).ok_or_else(|| fault!("not-your-turn"))
    }
}

impl Engine for Counting {
    const LEVELS: &'static [Level] = &[Level::new(1, 1, 0)];

    fn deal((): &(), _: &mut Rng) -> Result<Number, Fault> {
        Ok(Number(0))
    }

    fn think(view: &Self, _: Level, _: &mut Rng, _: &Stop) -> Option<Number> {
        assert_ne!(view.0, 1);
        Some(Number(if view.0 == 3 { 99 } else { view.0 }))
    }
}

#[test]
fn a_panic_or_an_illegal_answer_is_told_and_a_legal_move_is_played_in_its_place() {
    let players = [Player::Person, Player::Computer(1)];
    let mut session = Session::<Counting>::deal((), players, Rng::new(0)).unwrap();
    let told = [0, 2, 4].map(|own| {
        session.apply(Command::Play(Number(own)), Duration::ZERO).unwrap();
        let answer = session.take_job().unwrap().run();
        session.receive(answer, Duration::ZERO).err().map(|fault| fault.cause.id)
    });
    assert_eq!(
        told.each_ref().map(Option::as_deref),
        [Some("engine-failed"), Some("engine-failed"), None]
    );
    assert_eq!(session.record().game(), &Counting(6));
}
