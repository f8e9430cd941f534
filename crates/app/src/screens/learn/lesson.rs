//! Taking a lesson: its example a scene at a time, and then its exercises.

use std::time::Duration;

use eframe::egui::{Key, Rect, Ui, Vec2};
use itsutsu_courses::{Course, Lesson, Mark, Progress, places};
use itsutsu_kit::{Game, Options, say};
use itsutsu_store::Store;
use itsutsu_words::of_game;

use super::{LEARNING, note};
use crate::art::icons::Icon;
use crate::board_view::SandboxAction;
use crate::boards::Scene;
use crate::canvas::Env;
use crate::screens::demonstration::{Demonstration, frames};
use crate::screens::games::Playable;
use crate::screens::puzzles::PuzzleKind;
use crate::screens::solving::{Solving, SolvingAction};
use crate::screens::{AppAction, Place, Screen, ScreenContext, celebration};
use crate::theme::sans;
use crate::widgets::{Button, ButtonRow, Stage, Strip, Style, panel};

/// A scene's position is shown for the first of these, and the second for each of its words, before anything moves.
const LEAD_IN: [Duration; 2] = [Duration::from_millis(700), Duration::from_millis(90)];
/// For the row of steps.
const STEPS_HEIGHT: f32 = 48.0;
const PROVED: &str = "the tests prove every lesson";

#[derive(Clone, Copy)]
enum LessonAction {
    Scene(usize),
    Exercise(usize),
    Solve(SolvingAction),
    Lesson(&'static Lesson),
    Puzzles,
    Play,
    Back,
}

pub(crate) enum Step<B: Playable> {
    Scene(usize, Box<Demonstration<B>>),
    Exercise(usize, Box<Solving<B>>),
}

pub struct LessonScreen<B: Playable> {
    pub(crate) lesson: &'static Lesson,
    pub(crate) step: Step<B>,
    /// For each exercise, at any time.
    solved: Vec<bool>,
    has_puzzles: bool,
    strip_size: Vec2,
    /// `None` until the first update.
    now: Option<Duration>,
}

fn course<B: Playable>() -> &'static Course {
    Course::of(B::Game::NAME).expect("the lesson is one of it")
}

impl<B: Playable> Step<B> {
    fn scene(lesson: &Lesson, index: usize, now: Duration) -> Self {
        let scene = &lesson.scenes[index];
        let record = scene.record::<B::Game>(&lesson.example).expect(PROVED);
        let line = scene.line::<B::Game>().expect(PROVED);
        let marks = places(&scene.marks, record.game()).expect(PROVED);
        let mut shown = Demonstration::new(&record, &line, marks, scene.outlook);
        shown.wrong =
            line.into_iter().next().filter(|first| first.to_string() == lesson.example.trap);
        let words = scene.says.en.split_whitespace().count() as u32;
        shown.player.begins_at = now + LEAD_IN[0] + words * LEAD_IN[1];
        Self::Scene(index, Box::new(shown))
    }

    fn exercise(lesson: &Lesson, index: usize) -> Self {
        let exercise = &lesson.exercises[index];
        let mut solving = Solving::new(exercise.problem().expect(PROVED));
        solving.advice =
            frames(places(&exercise.marks, solving.sandbox.record.game()).expect(PROVED));
        solving.explains = true;
        solving.trap = exercise.trap.parse().ok();
        Self::Exercise(index, Box::new(solving))
    }
}

impl<B: Playable> LessonScreen<B> {
    pub fn new(lesson: &'static Lesson, store: &Store) -> Self {
        Self {
            lesson,
            step: Step::scene(lesson, 0, Duration::ZERO),
            solved: Progress::of(store.settings()).exercises(B::Game::NAME, lesson),
            has_puzzles: course::<B>().puzzles_on(&lesson.id).next().is_some(),
            strip_size: Vec2::ZERO,
            now: None,
        }
    }

    fn number(&self) -> usize {
        course::<B>()
            .lessons
            .iter()
            .position(|lesson| lesson.id == self.lesson.id)
            .unwrap_or_default()
    }

    /// What follows the step on show. `None` at the end of a lesson that is done.
    fn onward(&self) -> Option<LessonAction> {
        let unsolved = self.solved.iter().position(|is_solved| !is_solved);
        match self.step {
            Step::Scene(index, _) if index + 1 < self.lesson.scenes.len() => {
                Some(LessonAction::Scene(index + 1))
            }
            Step::Scene(..) => Some(LessonAction::Exercise(unsolved.unwrap_or(0))),
            Step::Exercise(index, _) if index + 1 < self.solved.len() => {
                Some(LessonAction::Exercise(index + 1))
            }
            Step::Exercise(index, _) => {
                unsolved.filter(|&other| other != index).map(LessonAction::Exercise)
            }
        }
    }

    fn is_at_its_end(&self) -> bool {
        matches!(&self.step, Step::Exercise(_, solving) if solving.is_solved())
            && self.onward().is_none()
    }

    fn heading(&self, env: &Env) -> [String; 2] {
        let detail = say!("lesson-number")
            .with("game", of_game(B::Game::NAME, "name"))
            .with("number", self.number() + 1)
            .with("count", course::<B>().lessons.len());
        [env.text(&self.lesson.title), env.words.say(&detail)]
    }

    /// The example, and then each exercise by its number or ticked.
    fn steps(&self, env: &Env) -> ButtonRow<LessonAction> {
        let on_show = if let Step::Exercise(index, _) = self.step { Some(index) } else { None };
        let example = Button::new(env, "lesson-example", Style::Icon).icon(Icon::Book);
        let mut steps = vec![(example.switched(on_show.is_none()), LessonAction::Scene(0))];
        for (index, &is_solved) in self.solved.iter().enumerate() {
            let key = format!("exercise-{index}");
            let button = if is_solved {
                let name = env.words.say(&say!("lesson-exercise-solved", number = index + 1));
                Button::labelled(&key, name, Style::Icon).icon(Icon::Check)
            } else {
                Button::labelled(&key, (index + 1).to_string(), Style::Numeral)
            };
            steps.push((button.switched(on_show == Some(index)), LessonAction::Exercise(index)));
        }
        ButtonRow(steps)
    }

    fn buttons(&self, env: &Env) -> Vec<ButtonRow<LessonAction>> {
        let tinted = |id, action| (Button::new(env, id, Style::Tinted), action);
        let onward = |id, action| (Button::new(env, id, Style::Accent).key("onward"), action);
        let row = match (&self.step, self.onward()) {
            (Step::Scene(index, _), next) => {
                let back = Button::new(env, "lesson-previous", Style::Tinted).enabled(*index > 0);
                let replay = Button::new(env, "lesson-replay", Style::Tinted);
                let replay = replay.enabled(!self.lesson.scenes[*index].moves.is_empty());
                let id =
                    if index + 1 < self.lesson.scenes.len() { "lesson-on" } else { "lesson-try" };
                let first = [(back, index.saturating_sub(1)), (replay, *index)];
                let first = first.map(|(button, index)| (button, LessonAction::Scene(index)));
                first.into_iter().chain(next.map(|next| onward(id, next))).collect()
            }
            (Step::Exercise(_, solving), _) if !solving.is_solved() => {
                let second = if solving.rebuttal.is_some() {
                    SolvingAction::Why
                } else {
                    SolvingAction::Again
                };
                let offer = |action| (solving.button(action, env), LessonAction::Solve(action));
                [SolvingAction::Answer, second].map(offer).into()
            }
            (Step::Exercise(_, solving), Some(next)) => {
                vec![
                    (
                        solving.button(SolvingAction::Why, env),
                        LessonAction::Solve(SolvingAction::Why),
                    ),
                    onward("lesson-on", next),
                ]
            }
            (_, None) => {
                let next = course::<B>().lessons.get(self.number() + 1);
                let puzzles =
                    self.has_puzzles.then(|| tinted("lesson-puzzles", LessonAction::Puzzles));
                let next = next.map(|next| onward("lesson-next", LessonAction::Lesson(next)));
                [tinted("lesson-play", LessonAction::Play)]
                    .into_iter()
                    .chain(puzzles)
                    .chain(next)
                    .collect()
            }
        };
        vec![ButtonRow(row)]
    }

    fn strip(&self, env: &Env) -> Strip<'static, ()> {
        match &self.step {
            Step::Scene(index, _) => Strip::new().title(
                env.text(&self.lesson.scenes[*index].says),
                sans(15.0),
                env.palette.ink,
            ),
            Step::Exercise(_, solving) if solving.is_solved() || solving.rebuttal.is_some() => {
                solving
                    .strip(env, if self.is_at_its_end() { "lesson-done" } else { "lesson-right" })
            }
            Step::Exercise(_, solving) => solving
                .strip(env, "lesson-right")
                .line(env.text(&self.lesson.advice), env.palette.faint_ink),
        }
    }

    fn take_input(&mut self, ui: &Ui, env: &Env, area: Rect) -> Option<LessonAction> {
        let action = match &mut self.step {
            Step::Exercise(_, solving) => solving.take_input(ui, env, area),
            Step::Scene(_, shown) => {
                let acts = shown.player.sandbox.begin(ui, env, area);
                let is_next =
                    |act| matches!(shown.handle(act, env), Some(SandboxAction::Key(Key::N)));
                (acts.iter().map(is_next).filter(|&is_next| is_next).count() > 0)
                    .then_some(SolvingAction::Next)
            }
        };
        match action? {
            SolvingAction::Next => self.onward(),
            action => Some(LessonAction::Solve(action)),
        }
    }

    fn paint(&self, ui: &Ui, env: &Env) -> Rect {
        let mut own = None;
        for (key, value) in Options::from_words(&self.lesson.settings).iter() {
            own.get_or_insert_with(|| env.settings.clone()).set(key, value);
        }
        let settings = own.as_ref().unwrap_or(&env.settings);
        match &self.step {
            Step::Scene(_, shown) => {
                shown.paint(ui, Scene { settings, pointer: None, ..shown.scene(env) })
            }
            Step::Exercise(_, solving) => {
                if self.is_at_its_end() {
                    celebration::scatter(ui, env, solving.sandbox.since_move());
                }
                solving.paint(ui, env, settings)
            }
        }
    }

    fn act(&mut self, action: LessonAction, env: &Env, store: &Store) -> Option<AppAction> {
        let game = B::Game::NAME.to_owned();
        match (action, &mut self.step) {
            (LessonAction::Scene(index), _) => {
                self.step = Step::scene(self.lesson, index, self.now?)
            }
            (LessonAction::Exercise(index), _) => {
                self.step = Step::exercise(self.lesson, index);
                self.strip_size = Vec2::ZERO;
            }
            (LessonAction::Solve(action), Step::Exercise(_, solving)) => solving.act(action, env),
            (LessonAction::Solve(_), Step::Scene(..)) => {}
            (LessonAction::Lesson(next), _) => *self = Self::new(next, store),
            (LessonAction::Puzzles, _) => {
                let theme = PuzzleKind::Theme(self.lesson.id.clone());
                return Some(AppAction::Go(Place::Puzzle(game, theme)));
            }
            (LessonAction::Play, _) => return Some(AppAction::Go(Place::Table(game))),
            (LessonAction::Back, _) => return Some(AppAction::Back),
        }
        env.ctx.request_repaint();
        None
    }
}

impl<B: Playable> Screen for LessonScreen<B> {
    fn game(&self) -> Option<&'static str> {
        Some(B::Game::NAME)
    }

    fn place(&self) -> Place {
        Place::lesson(B::Game::NAME, self.lesson)
    }

    fn update(
        &mut self,
        ScreenContext { env, store, .. }: ScreenContext,
        now: Duration,
    ) -> Option<AppAction> {
        let is_first = self.now.replace(now).is_none();
        match &mut self.step {
            Step::Scene(_, shown) => {
                if is_first {
                    shown.player.begins_at += now;
                }
                shown.catch_up(now, env);
            }
            Step::Exercise(index, solving) => {
                if solving.catch_up(now, env) {
                    self.solved[*index] = true;
                    note(store, Mark::exercise(B::Game::NAME, self.lesson, *index));
                    store.set_setting(LEARNING, B::Game::NAME);
                    note(store, Mark::day(env.calendar.today().number()));
                }
            }
        }
        None
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        ScreenContext { env, store, .. }: ScreenContext,
    ) -> Option<AppAction> {
        let heading = self.heading(env);
        let stage = Stage::with_body(ui, env, &heading, STEPS_HEIGHT, &self.buttons(env));
        let action = self.take_input(ui, env, stage.area);
        let board = self.paint(ui, env);
        stage.show_steady_strip(ui, env, board, self.strip(env), &mut self.strip_size);
        let body = |ui: &mut Ui, bottom| {
            let chosen = self.steps(env).show(ui, env);
            panel::decorate(ui, env, bottom);
            chosen
        };
        let clicked =
            stage.show_panel(ui, env, &heading, LessonAction::Back, body, self.buttons(env));
        self.act(clicked.or(action)?, env, store)
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        matches!(&self.step, Step::Exercise(_, solving) if solving.is_busy())
    }
}
