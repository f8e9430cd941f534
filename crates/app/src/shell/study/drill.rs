//! Solving puzzles, one after another.

use std::marker::PhantomData;
use std::time::Duration;

use eframe::egui::{Align2, Key, Ui};
use itsutsu_kit::coach::{Answered, Challenge, Goal, Grade, Puzzle};
use itsutsu_kit::wire::Text;
use itsutsu_kit::{Advice, Game, Message, Named, Options, Side, Solver, say};
use itsutsu_store::{Mistake, Store};
use itsutsu_words::{of_game, side_name};
use serde::{Deserialize, Serialize};

use super::sandbox::{Nudge, Sandbox};
use super::{LinePlayer, Stage, Study, congratulate, say_in};
use crate::boards::{Board, MoveOf, Scene};
use crate::canvas::{Cut, Env, square};
use crate::errands::{Check, Invent, Refute, Reveal};
use crate::platform::{Task, host};
use crate::pointer::Act;
use crate::shell::button_row::ButtonRow;
use crate::shell::widgets::{Button, Style};
use crate::shell::{Place, Request, joy, narration, panel};
use crate::sounds::Sound;
use crate::theme::serif;

/// How long each move is shown before the reply to it.
const REPLY_PACE: Duration = Duration::from_millis(550);

/// A date on the player's own calendar.
#[derive(Clone, Copy)]
pub struct Day(jiff::civil::Date);

impl Day {
    pub fn today() -> Self {
        let since_1970 = web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let now = jiff::Timestamp::from_second(since_1970.as_secs() as i64).unwrap_or_default();
        Self(now.to_zoned_datetime(host::time_zone(now)).date())
    }

    /// The date's digits, as a number.
    pub fn seed(self) -> u64 {
        let [year, month, day] = [self.0.year(), self.0.month().into(), self.0.day().into()];
        (10_000 * i64::from(year) + 100 * i64::from(month) + i64::from(day)).unsigned_abs()
    }

    /// The setting that holds the last day whose puzzle was solved.
    fn key(game: &str) -> String {
        format!("daily-{game}")
    }

    pub fn is_solved(self, game: &str, settings: &Options) -> bool {
        settings.get(&Self::key(game)) == Some(&self.0.to_string())
    }
}

#[derive(Clone, Copy)]
pub enum PuzzleSource {
    Daily(Day),
    Endless(Challenge),
    Mistakes,
}

/// A [`PuzzleSource`] as the browser's history keeps it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleKind {
    Daily,
    Endless(String),
    Mistakes,
}

impl PuzzleKind {
    pub fn source(&self) -> Option<PuzzleSource> {
        match self {
            Self::Daily => Some(PuzzleSource::Daily(Day::today())),
            Self::Endless(challenge) => Challenge::from_name(challenge).map(PuzzleSource::Endless),
            Self::Mistakes => Some(PuzzleSource::Mistakes),
        }
    }
}

/// With its key, if it is one of the player's mistakes.
type Set<G> = (Option<Mistake>, Puzzle<G>);
/// A move, and the solver's word on it.
type Checked<G> = (Text<<G as Game>::Move>, Option<Answered<G>>);

impl PuzzleSource {
    fn next<G: Solver>(self, env: &Env, store: &Store) -> Task<Option<Set<G>>> {
        let invent = match self {
            Self::Daily(Day(date)) => {
                let date = [date.year(), date.month().into(), date.day().into()];
                Invent::OfTheDay(date.map(|part| part.unsigned_abs().into()))
            }
            Self::Endless(challenge) => Invent::Afresh(challenge, PhantomData),
            Self::Mistakes => {
                let archive = store.archive().clone();
                return Task::start(&env.ctx, move || {
                    archive.next_mistake().map(|(key, puzzle)| (Some(key), puzzle))
                });
            }
        };
        Task::relay(&env.ctx, invent, |puzzle| Some((None, puzzle?)))
    }

    fn kind(self) -> PuzzleKind {
        match self {
            Self::Daily(_) => PuzzleKind::Daily,
            Self::Endless(challenge) => PuzzleKind::Endless(challenge.name().to_owned()),
            Self::Mistakes => PuzzleKind::Mistakes,
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Daily(Day(date)) => say!("puzzle-of-date", date = date.to_string()),
            Self::Endless(challenge) => Message::new(format!("puzzle-{}", challenge.name())),
            Self::Mistakes => say!("puzzle-own"),
        }
    }
}

#[derive(Clone, Copy)]
enum Wish {
    Answer,
    /// Why the last move was wrong, or back from that.
    Why,
    Again,
    Next,
}

pub struct Drill<B: Board> {
    source: PuzzleSource,
    setting: Option<Task<Option<Set<B::Game>>>>,
    pub(crate) attempt: Option<Attempt<B>>,
}

pub struct Attempt<B: Board> {
    set: Set<B::Game>,
    /// What is left of it; `None` once it is solved.
    pub(crate) left: Option<Puzzle<B::Game>>,
    pub(crate) sandbox: Sandbox<B>,
    checking: Option<Task<Checked<B::Game>>>,
    revealing: Option<Task<Text<MoveOf<B>>>>,
    wrong: Option<MoveOf<B>>,
    refuting: Option<Task<Vec<Text<MoveOf<B>>>>>,
    /// It is shown in place of the puzzle.
    pub(crate) refutation: Option<LinePlayer<B>>,
    answer: Option<Advice<MoveOf<B>>>,
    /// Whether there has been no wrong move and no look at the answer.
    is_clean: bool,
}

impl<B: Board> Attempt<B> {
    fn new(set: Set<B::Game>, is_clean: bool) -> Self {
        let record = set.1.record.clone();
        let near_side = record.side_to_move().unwrap_or(Side::Black);
        let (left, sandbox) = (Some(set.1.clone()), Sandbox::new(record, near_side));
        Self {
            set,
            left,
            sandbox,
            checking: None,
            revealing: None,
            wrong: None,
            refuting: None,
            refutation: None,
            answer: None,
            is_clean,
        }
    }

    /// The puzzle, if it is the player's move.
    fn open(&self) -> Option<&Puzzle<B::Game>> {
        self.left.as_ref().filter(|_| self.checking.is_none() && self.sandbox.record.at_end())
    }

    fn check(&mut self, mv: MoveOf<B>, env: &Env) {
        let Some(puzzle) = self.open().cloned() else { return };
        self.checking = Some(Task::errand(&env.ctx, Check(puzzle, Text(mv))));
        self.refuting = None;
    }

    fn can_refute(&self) -> bool {
        !B::Game::SOLITAIRE && self.wrong.is_some() && self.open().is_some()
    }

    fn toggle_refutation(&mut self, env: &Env) {
        if self.refutation.take().is_none()
            && let Some((puzzle, mv)) =
                self.open().cloned().zip(self.wrong.clone()).filter(|_| self.can_refute())
        {
            self.refuting = Some(Task::errand(&env.ctx, Refute(puzzle, Text(mv))));
        }
    }

    /// A move on the refutation's board is not one in the puzzle, and only goes back to that.
    fn handle(&mut self, act: &Act, env: &Env) -> Option<Wish> {
        let nudge = match (&mut self.refutation, act) {
            (Some(_), Act::Key { key: Key::ArrowLeft, .. }) => Nudge::Step(-1),
            (Some(_), Act::Key { key: Key::ArrowRight, .. }) => Nudge::Step(1),
            (Some(_), Act::Gesture(gesture)) if gesture.is_click_in(self.sandbox.area) => {
                Nudge::Key(Key::W)
            }
            (Some(player), _) => player.sandbox.handle(act, env)?,
            (None, _) => self.sandbox.handle(act, env)?,
        };
        match (nudge, &mut self.refutation) {
            (Nudge::Key(Key::H), _) => return Some(Wish::Answer),
            (Nudge::Key(Key::N), _) => return Some(Wish::Next),
            (Nudge::Key(Key::W), _) | (Nudge::Play(_), Some(_)) => return Some(Wish::Why),
            (Nudge::Step(by), Some(player)) => player.step(by, env),
            (Nudge::Play(mv), None) => self.check(mv, env),
            _ => {}
        }
        None
    }

    /// Returns whether it has just been solved.
    fn catch_up(&mut self, env: &Env) -> bool {
        if let Some(line) = Task::finished(&mut self.refuting) {
            let moves: Vec<_> = line.into_iter().map(|Text(mv)| mv).collect();
            self.refutation =
                Some(LinePlayer::new(&self.sandbox.record, &moves, self.sandbox.near_side));
        }
        if let Some(player) = &mut self.refutation {
            player.sandbox.area = self.sandbox.area;
            player.catch_up(self.sandbox.now, env);
        }
        if let Some(Text(mv)) = Task::finished(&mut self.revealing) {
            self.sandbox.bring_into_view(&mv, env);
            (self.answer, self.wrong) = (Some(Advice::new(say!("puzzle-answer"), vec![mv])), None);
        }
        if !self.sandbox.record.at_end() && self.sandbox.has_rested(REPLY_PACE, env) {
            self.sandbox.go_to(self.sandbox.record.cursor() + 1, env);
        }
        let (mut record, left) = match Task::finished(&mut self.checking) {
            Some((_, Some(Answered::Onward(puzzle)))) => (puzzle.record.clone(), Some(puzzle)),
            Some((_, Some(Answered::Solved(record)))) => (record, None),
            Some((Text(mv), Some(Answered::Wrong))) => {
                (self.wrong, self.is_clean) = (Some(mv), false);
                env.play(Sound::Wrong);
                return false;
            }
            _ => return false,
        };
        let cursor = self.sandbox.record.cursor();
        record.go_to(cursor);
        self.sandbox.record = record;
        self.sandbox.go_to(cursor + 1, env);
        (self.left, self.wrong, self.answer, self.revealing) = (left, None, None, None);
        env.ctx.request_repaint();
        self.left.is_none()
    }

    fn task(&self, goal: Goal) -> Message {
        let side = || side_name(B::Game::NAME, self.sandbox.near_side);
        match goal {
            Goal::Win if B::Game::SOLITAIRE => say!("puzzle-clear"),
            Goal::Win => say!("puzzle-win", side = side()),
            Goal::WinIn(moves) => say!("puzzle-win-in", side = side(), moves = moves),
            Goal::Draw => say!("puzzle-draw", side = side()),
            Goal::Survive(moves) => say!("puzzle-survive", side = side(), moves = moves),
            Goal::PlaySafe if B::Game::SOLITAIRE => of_game(B::Game::NAME, "play-safe"),
            Goal::PlaySafe => {
                let turn = say!("turn", side = side());
                say!("pair", first = turn, second = of_game(B::Game::NAME, "play-safe"))
            }
        }
    }

    fn paint(&self, ui: &Ui, env: &Env, stage: &Stage) {
        if let Some(LinePlayer { sandbox, .. }) = &self.refutation {
            let scene = Scene { live: false, ..sandbox.scene(env) };
            let strip = stage.strip(sandbox.board.paint(&scene, &env.canvas(ui.painter())));
            return say_in(ui, env, strip, &say!("puzzle-refuted"), 17.0, env.palette.accent);
        }
        let scene = Scene {
            live: self.open().is_some(),
            advice: self.answer.as_ref(),
            played: self.wrong.as_ref().map(|mv| (mv, Grade::Mistake)),
            ..self.sandbox.scene(env)
        };
        env.announce(|| narration::last_step::<B>(&self.sandbox.record, env));
        let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
        let mut strip = stage.strip(self.sandbox.board.paint(&scene, &canvas));
        let Some(puzzle) = &self.left else {
            joy::scatter(ui, env, self.sandbox.since_move());
            let (id, size) = match (self.is_clean, &self.set.0) {
                (true, _) => ("puzzle-solved", 24.0),
                (false, Some(_)) => ("puzzle-comes-back", 16.0),
                (false, None) => ("puzzle-solved-helped", 16.0),
            };
            return congratulate(ui, env, strip, id, size);
        };
        if !B::Game::SOLITAIRE {
            B::token(
                self.sandbox.near_side,
                &canvas,
                square(strip.cut_left(28.0, 10.0).center(), 26.0),
            );
        }
        let has_moved =
            puzzle.record.cursor() > self.set.1.record.cursor() && puzzle.goal != Goal::PlaySafe;
        let word = self
            .wrong
            .as_ref()
            .map(|_| say!("puzzle-wrong"))
            .or(has_moved.then(|| say!("puzzle-right")));
        let task = self.sandbox.board.instruction().unwrap_or_else(|| self.task(puzzle.goal));
        let says = word.map_or(task.clone(), |word| say!("sentences", first = word, second = task));
        say_in(
            ui,
            env,
            strip,
            &says,
            17.0,
            if self.wrong.is_some() { palette.accent } else { palette.ink },
        );
    }
}

impl<B: Board> Drill<B> {
    pub fn new(source: PuzzleSource, env: &Env, store: &Store) -> Self {
        Self { source, setting: Some(source.next(env, store)), attempt: None }
    }

    fn note_solved(&self, store: &Store) {
        match (self.source, &self.attempt) {
            (PuzzleSource::Daily(Day(date)), _) => {
                store.set_setting(&Day::key(B::Game::NAME), &date.to_string())
            }
            (_, Some(Attempt { set: (Some(key), _), is_clean: true, .. })) => {
                store.archive().retire_mistake(key.clone())
            }
            _ => {}
        }
    }

    fn buttons(&self, env: &Env) -> Vec<ButtonRow<Wish>> {
        let attempt = self.attempt.as_ref();
        let is = |test: fn(&Attempt<B>) -> bool| attempt.is_some_and(test);
        let button = |id, is_enabled| Button::new(env, id, Style::Tinted).enabled(is_enabled);
        let has_moved = is(|attempt| attempt.left.as_ref() != Some(&attempt.set.1));
        let helps = vec![
            (button("puzzle-answer", is(|attempt| attempt.open().is_some())), Wish::Answer),
            (button("puzzle-again", has_moved), Wish::Again),
        ];
        let style =
            if is(|attempt| attempt.left.is_none()) { Style::Accent } else { Style::Tinted };
        let next = Button::new(env, "puzzle-next", style).enabled(attempt.is_some());
        let mut ways = vec![(next, Wish::Next)];
        if !B::Game::SOLITAIRE {
            let is_refuted = is(|attempt| attempt.refutation.is_some());
            let id = if is_refuted { "puzzle-return" } else { "review-show-played" };
            ways.insert(0, (button(id, is(Attempt::can_refute)).key("why"), Wish::Why));
        }
        vec![ButtonRow(helps), ButtonRow(ways)]
    }

    fn grant(&mut self, wish: Wish, env: &Env, store: &Store) {
        let Some(attempt) = &mut self.attempt else { return };
        match (wish, self.source) {
            (Wish::Answer, _) => {
                let Some(puzzle) = attempt.open().cloned() else { return };
                attempt.is_clean = false;
                (attempt.refuting, attempt.refutation) = (None, None);
                attempt.revealing = Some(Task::errand(&env.ctx, Reveal(puzzle)));
            }
            (Wish::Why, _) => attempt.toggle_refutation(env),
            (Wish::Again, _) => *attempt = Attempt::new(attempt.set.clone(), attempt.is_clean),
            (Wish::Next, PuzzleSource::Daily(_)) => {
                *self = Self::new(PuzzleSource::Endless(Challenge::Normal), env, store)
            }
            (Wish::Next, source) => *self = Self::new(source, env, store),
        }
        env.ctx.request_repaint();
    }
}

impl<B: Board> Study for Drill<B> {
    fn game(&self) -> &'static str {
        B::Game::NAME
    }

    fn place(&self) -> Place {
        Place::Puzzle(B::Game::NAME.to_owned(), self.source.kind())
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) -> Option<Request> {
        let (stage, mut wish) = (Stage::new(ui, env, 0.0, &self.buttons(env)), None);
        if let Some(set) = Task::finished(&mut self.setting) {
            self.attempt = set.map(|set| Attempt::new(set, true));
        }
        if let Some(attempt) = &mut self.attempt {
            let acts = attempt.sandbox.acts(ui, env, stage.area, now);
            let is_solved = attempt.catch_up(env);
            for act in &acts {
                wish = attempt.handle(act, env).or(wish);
            }
            attempt.paint(ui, env, &stage);
            if is_solved {
                env.play(Sound::Win);
                self.note_solved(store);
            }
        } else {
            let text = env.words.get(if self.setting.is_some() {
                "puzzle-making"
            } else {
                "puzzle-none-left"
            });
            env.canvas(ui.painter()).paragraph(
                stage.area,
                Align2::CENTER_CENTER,
                &text,
                serif(18.0),
                env.palette.faint_ink,
            );
        }
        let heading = [of_game(B::Game::NAME, "name"), self.source.name()];
        let body = |ui: &mut Ui, bottom| {
            panel::decorate(ui, env, bottom);
            None
        };
        let (clicked, request) = stage.show_panel(ui, env, heading, body, self.buttons(env));
        clicked.or(wish).inspect(|&wish| self.grant(wish, env, store));
        request
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        let is_waiting = |attempt: &Attempt<B>| {
            attempt.checking.is_some() || attempt.revealing.is_some() || attempt.refuting.is_some()
        };
        self.setting.is_some() || self.attempt.as_ref().is_some_and(is_waiting)
    }
}
