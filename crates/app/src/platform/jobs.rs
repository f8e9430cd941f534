//! Runs a session's jobs on threads of their own, so that the window never waits for one.

use std::sync::mpsc::{self, Receiver, Sender};

use eframe::egui::Context;
use itsutsu_kit::{Answer, Engine, Job};

pub struct Jobs<G: Engine> {
    outbox: Sender<Answer<G>>,
    answers: Receiver<Answer<G>>,
}

impl<G: Engine> Jobs<G> {
    pub fn new() -> Self {
        let (outbox, answers) = mpsc::channel();
        Self { outbox, answers }
    }

    /// Wakes the window when the answer is in.
    pub fn start(&self, job: Job<G>, ctx: &Context) {
        let (outbox, ctx) = (self.outbox.clone(), ctx.clone());
        std::thread::spawn(move || {
            if outbox.send(job.run()).is_ok() {
                ctx.request_repaint();
            }
        });
    }

    pub fn take_answer(&self) -> Option<Answer<G>> {
        self.answers.try_recv().ok()
    }
}
