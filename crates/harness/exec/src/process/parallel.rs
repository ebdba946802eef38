//! Running programs on several threads, with results that do not depend on which finishes first.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use gridlab_core::Engine;

/// Each run may take the whole memory limit.
const MAX_WORKERS: usize = 8;

/// How many programs may run at once.
pub fn workers(engine: &Engine) -> usize {
    engine.bands(MAX_WORKERS * MAX_WORKERS, 1).len().min(MAX_WORKERS)
}

/// The results of `run` on `0..count`, in order, up to and including the first that fails with an
/// error or for which `stop` is true.
///
/// `run` gets an index, and a way to ask whether its result is still wanted. If it gives `None`,
/// the results end before that index.
pub fn in_order<T: Send>(
    engine: &Engine,
    count: usize,
    run: impl Fn(usize, &dyn Fn() -> bool) -> anyhow::Result<Option<T>> + Sync,
    stop: impl Fn(&T) -> bool + Sync,
) -> anyhow::Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let last = AtomicUsize::new(usize::MAX);
    let work = |_| {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count || index > last.load(Relaxed) {
                return results;
            }
            let is_cancelled = || index > last.load(Relaxed);
            let Some(result) = run(index, &is_cancelled).transpose() else {
                last.fetch_min(index, Relaxed);
                return results;
            };
            if result.as_ref().map_or(true, &stop) {
                last.fetch_min(index, Relaxed);
            }
            results.push((index, result));
        }
    };
    let workers = vec![(); workers(engine).min(count)];
    let mut results: Vec<_> = engine.map(workers, work).into_iter().flatten().collect();
    results.retain(|&(index, _)| index <= last.load(Relaxed));
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
