//! Spreading work over every core.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// The stack of a main thread.
const STACK_BYTES: usize = 8 << 20;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs both at once, or one after the other if no thread can start.
pub(crate) fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &second);
        let first = first();
        match helper {
            Ok(helper) => (first, helper.join().unwrap_or_else(|panic| resume_unwind(panic))),
            Err(_) => (first, second()),
        }
    })
}

/// Runs `work` once on each core, but at most `most` times, and returns the results.
pub(crate) fn on_every_core<R: Send>(most: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    let threads = if most <= 1 { 1 } else { cores() };
    thread::scope(|scope| {
        // If a helper cannot start, the others do its share.
        let start =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..threads.min(most)).filter_map(start).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    })
}

/// `work` on each of `items`, in their order.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let shares = on_every_core(items.len(), || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        taken.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
