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
        let (ctx, waker, signal) = (ctx.clone(), ctx.clone(), stop.clone());
        let report = move |news| {
            if outbox.send(news).is_ok() {
                ctx.request_repaint();
            }
        };
        std::thread::spawn(move || {
            work(&signal, &report);
            // That it has ended is news too.
            drop(report);
            waker.request_repaint();
        });
        Self { result, stop }
    }

    /// The new reports of the task in `slot`. The slot is emptied once the work has ended.
    pub fn reports(slot: &mut Option<Self>) -> impl Iterator<Item = T> {
        std::iter::from_fn(|| {
            let report = slot.as_ref()?.result.try_recv();
            slot.take_if(|_| matches!(report, Err(TryRecvError::Disconnected)));
            report.ok()
        })
    }

    /// The last of [`Task::reports`].
    pub fn latest(slot: &mut Option<Self>) -> Option<T> {
        Self::reports(slot).last()
    }

    /// Asks it to wind up, and to report what it has done.
    pub fn stop(&self) {
        self.stop.request();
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
