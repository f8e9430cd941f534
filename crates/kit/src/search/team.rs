//! One search on several threads.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Runs `lead` on this thread and `help` on each of the others, which are numbered from 1. Returns what `lead`
/// found, and the nodes that the helpers counted.
///
/// `dismiss` must make `help` return. It is called even if `lead` panics, which would otherwise wait for ever.
pub fn with_helpers<T>(
    threads: NonZeroUsize,
    help: impl Fn(usize) -> u64 + Sync,
    lead: impl FnOnce() -> T,
    dismiss: impl FnOnce(),
) -> (T, u64) {
    std::thread::scope(|scope| {
        let help = &help;
        let helpers: Vec<_> =
            (1..threads.get()).map(|thread| scope.spawn(move || help(thread))).collect();
        let found = catch_unwind(AssertUnwindSafe(lead));
        dismiss();
        let nodes = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
        (found.unwrap_or_else(|panic| resume_unwind(panic)), nodes)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stop;

    #[test]
    fn a_leader_that_panics_dismisses_its_helpers_and_a_helper_that_does_is_not_missed() {
        let run = |lead: fn() -> char| {
            let done = Stop::default();
            let help = |thread| {
                assert_ne!(thread, 1);
                while !done.is_requested() {
                    std::thread::yield_now();
                }
                thread as u64
            };
            with_helpers(NonZeroUsize::new(4).unwrap(), help, lead, || done.request())
        };
        assert_eq!(run(|| 'a'), ('a', 2 + 3));
        assert!(catch_unwind(|| run(|| panic!("a fault in the search"))).is_err());
    }
}
