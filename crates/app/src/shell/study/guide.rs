//! A guided first game: a few set moves, each asked for in a sentence and marked on the board.

use std::time::Duration;

use eframe::egui::{Align2, Rect, RichText, Ui};
use itsutsu_kit::{Advice, Game, Message, Options, Side, say};
use itsutsu_store::Store;
use itsutsu_words::of_game;

use super::sandbox::{Nudge, Sandbox};
use super::{Stage, Study, congratulate, say_in};
use crate::art::icons::Icon;
use crate::boards::{Board, Guide, GuideStep, MoveOf, Scene};
use crate::canvas::{Cut, Env, square};
use crate::shell::button_row::ButtonRow;
use crate::shell::table::built_in_record;
use crate::shell::widgets::{Button, Style};
use crate::shell::{Place, Request, joy, panel};
use crate::sounds::Sound;
use crate::theme::{ON_SEAL, SEAL, sans};

/// Long enough to see a capture through.
const REPLY_PACE: Duration = Duration::from_millis(1100);

pub struct GuidedGame<B: Board> {
    guide: Guide,
    pub(crate) sandbox: Sandbox<B>,
    /// How many steps are done.
    done: usize,
    reply: Option<MoveOf<B>>,
    correction: Option<Message>,
}

fn parse<B: Board>(text: &str) -> MoveOf<B> {
    text.parse().expect("a guide's moves are well written")
}

impl<B: Board> GuidedGame<B> {
    pub fn new() -> Option<Self> {
        let guide = B::GUIDE?;
        let sandbox = Sandbox::new(built_in_record(guide.start, &Options::default()), Side::Black);
        Some(Self { guide, sandbox, done: 0, reply: None, correction: None })
    }

    fn step(&self) -> Option<&'static GuideStep> {
        self.guide.steps.get(self.done)
    }

    fn try_move(&mut self, mv: MoveOf<B>, env: &Env) {
        let Some(step) = self.step().filter(|_| self.reply.is_none()) else { return };
        if step.moves.iter().any(|text| parse::<B>(text) == mv) {
            self.sandbox.play(mv, env);
            (self.done, self.reply, self.correction) =
                (self.done + 1, step.reply.map(parse::<B>), None);
            self.step().is_none().then(|| env.play(Sound::Win));
        } else {
            self.correction = Some(say!("guide-follow"));
        }
    }

    fn catch_up(&mut self, env: &Env) {
        if let Some(reply) = self.reply.take_if(|_| self.sandbox.has_rested(REPLY_PACE, env)) {
            self.sandbox.play(reply, env);
        }
    }

    fn paint_board(&self, ui: &Ui, env: &Env) -> Rect {
        let advice = self.step().filter(|_| self.reply.is_none()).map(|step| Advice {
            evidence: step.evidence.to_vec(),
            ..Advice::new(say!("guide"), vec![parse::<B>(step.moves[0])])
        });
        let mut settings = env.settings.clone();
        Options::from_words(self.guide.options)
            .iter()
            .for_each(|(key, value)| settings.set(key, value));
        let scene = Scene {
            advice: advice.as_ref(),
            live: advice.is_some(),
            settings: &settings,
            ..self.sandbox.scene(env)
        };
        self.sandbox.board.paint(&scene, &env.canvas(ui.painter()))
    }

    fn buttons(&self, env: &Env) -> Vec<ButtonRow<Request>> {
        let leave = match self.step() {
            None => Button::new(env, "guide-play", Style::Accent),
            Some(_) => Button::new(env, "guide-skip", Style::Tinted),
        };
        vec![ButtonRow(vec![(leave.key("leave"), Request::Back)])]
    }

    /// A numbered disc for each step, ticked once it is done.
    fn show_progress(&self, ui: &mut Ui, env: &Env) {
        let mut row = panel::line(ui, 30.0);
        let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
        for step in 0..self.guide.steps.len() {
            let disc = square(row.cut_left(28.0, 8.0).center(), 28.0);
            let (ground, ink) =
                if step <= self.done { (SEAL, ON_SEAL) } else { (palette.tint, palette.faint_ink) };
            canvas.surface(disc, 14.0, ground);
            if step < self.done {
                canvas.tinted(&Icon::Check, disc.shrink(5.0), ink);
            } else {
                canvas.text(disc, Align2::CENTER_CENTER, &(step + 1).to_string(), sans(14.0), ink);
            }
        }
    }
}

impl<B: Board> Study for GuidedGame<B> {
    fn game(&self) -> &'static str {
        B::Game::NAME
    }

    fn place(&self) -> Place {
        Place::Guide(B::Game::NAME.to_owned())
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        _: &Store,
        now: Option<Duration>,
    ) -> Option<Request> {
        let stage = Stage::new(ui, env, 94.0, &self.buttons(env));
        let acts = self.sandbox.acts(ui, env, stage.area, now);
        self.catch_up(env);
        for act in &acts {
            match self.sandbox.handle(act, env) {
                Some(Nudge::Play(mv)) => self.try_move(mv, env),
                Some(Nudge::Say(message)) => self.correction = Some(message),
                _ => {}
            }
        }
        let (strip, is_over) = (stage.strip(self.paint_board(ui, env)), self.step().is_none());
        if is_over {
            congratulate(ui, env, strip, "guide-done", 20.0);
            joy::scatter(ui, env, self.sandbox.since_move());
        } else {
            // The last step's words stay until its reply has been made.
            let number = self.done + usize::from(self.reply.is_none());
            say_in(
                ui,
                env,
                strip,
                &of_game(B::Game::NAME, &format!("guide-{number}")),
                16.0,
                env.palette.ink,
            );
        }
        let (says, colour) = match &self.correction {
            Some(correction) => (correction.clone(), env.palette.accent),
            None => (of_game(B::Game::NAME, "goal"), env.palette.faint_ink),
        };
        let body = |ui: &mut Ui, bottom| {
            self.show_progress(ui, env);
            ui.label(RichText::new(env.words.say(&says)).color(colour));
            env.announce(|| Some(says));
            panel::decorate(ui, env, bottom);
            None
        };
        let heading = [say!("guide"), of_game(B::Game::NAME, "name")];
        let (left, request) = stage.show_panel(ui, env, heading, body, self.buttons(env));
        request.or(left)
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        false
    }
}
