//! Work on threads of its own, so that the window never waits for it.

use std::sync::mpsc::{self, Receiver, TryRecvError};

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
        Self::stream(ctx, |stop, report| report(work(stop)))
    }

    /// As [`Task::start`], for work that reports as it goes.
    pub fn stream(ctx: &Context, work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static) -> Self {
        let ((outbox, result), stop) = (mpsc::channel(), Stop::default());
        let (ctx, signal) = (ctx.clone(), stop.clone());
        let report = move |news| {
            if outbox.send(news).is_ok() {
                ctx.request_repaint();
            }
        };
        std::thread::spawn(move || work(&signal, &report));
        Self { result, stop }
    }

    /// The latest report of the task in `slot`. The slot is emptied once the work has ended.
    pub fn latest(slot: &mut Option<Self>) -> Option<T> {
        let mut latest = None;
        loop {
            match slot.as_ref()?.result.try_recv() {
                Ok(news) => latest = Some(news),
                Err(TryRecvError::Empty) => return latest,
                Err(TryRecvError::Disconnected) => {
                    *slot = None;
                    return latest;
                }
            }
        }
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
