//! Time, which the engines themselves know nothing of.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::Scope;
use std::time::{Duration, Instant};

use itsutsu_kit::{Answer, Engine, Job, Stop};

/// For a move under a protocol that has set no clock.
pub const UNTIMED_MOVE: Duration = Duration::from_secs(1);
/// For a move at full strength against a person who has not chosen a time.
pub const USUAL_THINKING: Duration = Duration::from_secs(3);

/// Runs `work`, and requests `stop` once `time` is up. A thread keeps the time, so that a solver that looks at
/// `stop` at every step does not pay for a clock.
pub fn within<T>(time: Option<Duration>, stop: &Stop, work: impl FnOnce() -> T) -> T {
    let Some(time) = time else { return work() };
    std::thread::scope(|scope| {
        let _working = keep_time(scope, time, stop);
        work()
    })
}

/// Until what it returns is dropped.
fn keep_time<'a>(scope: &'a Scope<'a, '_>, time: Duration, stop: &'a Stop) -> Sender<()> {
    let (working, done) = mpsc::channel();
    scope.spawn(move || {
        if done.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
            stop.request();
        }
    });
    working
}

/// Runs a session's job within what the game's clock allows. One at full strength gets `time` at the most.
pub fn run_job<G: Engine>(job: Job<G>, time: Duration) -> Answer<G> {
    let began = Instant::now();
    within(job.time_limit(time), &job.stop(), || job.run()).taking(began.elapsed())
}

/// What may be spent of `allowed`, when overstepping it loses the game.
pub fn with_margin(allowed: Duration) -> Duration {
    allowed.saturating_sub(allowed / 25 + Duration::from_millis(12))
}

/// One move's share of the time `left` for about so many more.
pub fn share(left: Duration, moves: u32) -> Duration {
    with_margin(left) / (moves + 1)
}

/// The shorter of two limits, where `None` is no limit.
pub fn tighter(first: Option<Duration>, second: Option<Duration>) -> Option<Duration> {
    first.into_iter().chain(second).min()
}
