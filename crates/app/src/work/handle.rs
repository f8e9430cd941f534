//! Work in the background, so that the window never waits for it.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use eframe::egui::Context;

use super::Work;
use crate::platform::host::{self, Running};

/// A report of any type. The channel is a lot of code, which would otherwise be compiled for each.
type Parcel = Box<dyn Any + Send>;

/// Dropping it stops the work. Work that panics just ends, with no more reports.
pub struct WorkHandle<T> {
    reports: Receiver<Parcel>,
    kind: PhantomData<fn() -> T>,
    running: Option<Running>,
}

/// Wakes the window for each report, and once more as the work ends.
pub struct Reporter<T> {
    outbox: Option<Sender<Parcel>>,
    kind: PhantomData<fn(T)>,
    ctx: Context,
}

impl<T: Send + 'static> Reporter<T> {
    pub fn report(&self, news: T) {
        if self.outbox.as_ref().is_some_and(|outbox| outbox.send(Box::new(news)).is_ok()) {
            self.ctx.request_repaint();
        }
    }
}

impl<T> Drop for Reporter<T> {
    fn drop(&mut self) {
        self.outbox = None;
        self.ctx.request_repaint();
    }
}

impl<T: Send + 'static> WorkHandle<T> {
    /// For what comes from a callback.
    pub fn awaiting(ctx: &Context) -> (Self, Reporter<T>) {
        let (outbox, reports) = mpsc::channel();
        let reporter = Reporter { outbox: Some(outbox), kind: PhantomData, ctx: ctx.clone() };
        (Self { reports, kind: PhantomData, running: None }, reporter)
    }

    fn running(ctx: &Context, start: impl FnOnce(Reporter<T>) -> Running) -> Self {
        let (mut handle, reporter) = Self::awaiting(ctx);
        handle.running = Some(start(reporter));
        handle
    }

    pub fn run(ctx: &Context, work: impl Work<Report = T>) -> Self {
        Self::relay(ctx, work, |report| report)
    }

    /// Work whose reports first go through `pass`, which may use the store.
    pub fn relay<E: Work>(
        ctx: &Context,
        work: E,
        mut pass: impl FnMut(E::Report) -> T + Send + 'static,
    ) -> Self {
        Self::running(ctx, |reporter| host::run_work(work, move |news| reporter.report(pass(news))))
    }

    /// Work with the store. In the browser it runs between frames, so each step must be short.
    pub fn steps(ctx: &Context, steps: impl Iterator<Item = Option<T>> + Send + 'static) -> Self {
        Self::running(ctx, |reporter| {
            host::run_steps(steps.map(move |news| {
                if let Some(news) = news {
                    reporter.report(news);
                }
            }))
        })
    }

    /// [`WorkHandle::steps`] with one step, which is taken even if the handle is dropped.
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::steps(ctx, std::iter::once_with(|| Some(work())))
    }

    /// The new reports of the work in `slot`. The slot is emptied once the work has ended.
    pub fn reports(slot: &mut Option<Self>) -> impl Iterator<Item = T> {
        std::iter::from_fn(|| {
            let report = slot.as_ref()?.reports.try_recv();
            slot.take_if(|_| matches!(report, Err(TryRecvError::Disconnected)));
            Some(*report.ok()?.downcast().expect("only its own reporter sends to it"))
        })
    }

    /// The last of [`WorkHandle::reports`].
    pub fn latest(slot: &mut Option<Self>) -> Option<T> {
        Self::reports(slot).last()
    }

    /// The one result of the work in `slot`, once it is in. That empties the slot.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = Self::reports(slot).next()?;
        // It has nothing left to do, and stopping a worker would cost the next work a new one.
        slot.take().and_then(|mut handle| handle.running.take());
        Some(result)
    }
}

impl<T> WorkHandle<T> {
    /// What it has reported so far can still be taken.
    pub fn stop(&self) {
        if let Some(running) = &self.running {
            running.stop();
        }
    }
}

impl<T> Drop for WorkHandle<T> {
    fn drop(&mut self) {
        self.stop();
    }
}
