//! Each piece of background work has a thread of its own.

use itsutsu_kit::Stop;

use crate::work::Work;

pub struct Running(Stop);

impl Running {
    fn spawn(work: Box<dyn FnOnce(&Stop) + Send>) -> Self {
        let stop = Stop::default();
        let signal = stop.clone();
        std::thread::spawn(move || work(&signal));
        Self(stop)
    }

    pub fn stop(&self) {
        self.0.request();
    }
}

#[cfg(not(test))]
pub fn run_work<E: Work>(work: E, mut deliver: impl FnMut(E::Report) + Send + 'static) -> Running {
    Running::spawn(Box::new(move |stop| work.run(stop, &mut deliver)))
}

/// Tests go the browser's way, so that all of them try its messages too.
#[cfg(test)]
pub fn run_work<E: Work>(work: E, deliver: impl FnMut(E::Report) + Send + 'static) -> Running {
    use crate::work::wire;

    let (name, json) = wire::pack(&work);
    let deliver = std::cell::RefCell::new(deliver);
    Running::spawn(Box::new(move |stop| {
        wire::serve(name, &json, stop, &|report| {
            crate::tests::soak::overhear(&json, &report);
            deliver.borrow_mut()(wire::unpack::<E>(&report));
        });
    }))
}

pub fn run_steps(mut steps: impl Iterator<Item = ()> + Send + 'static) -> Running {
    Running::spawn(Box::new(move |stop| while steps.next().is_some() && !stop.is_requested() {}))
}
