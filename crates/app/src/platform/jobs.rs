//! Work on threads of its own, so that the window never waits for it.

use std::sync::mpsc::{self, Receiver};

use eframe::egui::Context;
use itsutsu_kit::Stop;

/// Dropping it asks the work to stop.
pub struct Task<T> {
    result: Receiver<T>,
    stop: Stop,
}

impl<T: Send + 'static> Task<T> {
    /// Wakes the window when the result is in.
    pub fn start(ctx: &Context, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let ((outbox, result), stop) = (mpsc::channel(), Stop::default());
        let (ctx, signal) = (ctx.clone(), stop.clone());
        std::thread::spawn(move || {
            if outbox.send(work(&signal)).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, stop }
    }

    /// The result of the task in `slot`, once it is in. That empties the slot.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.result.try_recv().ok().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}
