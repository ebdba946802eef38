use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::{fmt, thread};

use fearless_simd::Level;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::cores::leave_my_core;

/// Memory, not arithmetic, limits this work long before there are this many threads.
const MAX_THREADS: usize = 32;

/// How often a thread looks whether it can go on, before it goes to sleep.
pub(crate) const SPINS: usize = 500;

/// How work is run: on which vector instructions, on how many threads, and who hears of progress.
///
/// The default takes the best instructions that this processor has, and all its cores. Results
/// never depend on the engine, and small work starts no threads. Making or cloning one is O(1).
///
/// ```
/// use gridlab_core::Engine;
///
/// let engine = Engine::default().with_threads(2.try_into()?);
/// let sums = engine.map(engine.bands(100, 10), |band| band.sum::<usize>());
/// assert_eq!(sums, [1225, 3725]);
/// # Ok::<(), std::num::TryFromIntError>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    level: Level,
    threads: Option<NonZeroUsize>,
    /// In tests, replaces every size threshold, so that small inputs are split too.
    grain: Option<usize>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    /// Started on first use. `None` inside if the system refused the threads.
    helpers: Arc<OnceLock<Option<ThreadPool>>>,
}

/// How far one stage of long work has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, such as "reading".
    pub stage: &'static str,
    /// The units of work done.
    pub done: usize,
    /// The most units that the stage can take.
    pub total: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            level: Level::new(),
            threads: None,
            grain: None,
            listener: None,
            helpers: Arc::default(),
        }
    }
}

impl Engine {
    /// Uses at most `threads` threads, the caller's included.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), helpers: Arc::default(), ..self }
    }

    /// Calls `listener` every so often during long work, from any thread.
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Tells the listener, if there is one, how far `stage` has come.
    pub fn report(&self, stage: &'static str, done: usize, total: usize) {
        if let Some(listener) = &self.listener {
            listener(Progress { stage, done, total });
        }
    }

    /// Cuts `0..len` into at most one range per thread, each worth at least about `least` items.
    pub fn bands(&self, len: usize, least: usize) -> Vec<Range<usize>> {
        let count = self.threads_for(len / self.grain(least).max(1));
        let step = len.div_ceil(count).max(1);
        (0..len).step_by(step).map(|start| start..len.min(start + step)).collect()
    }

    /// Runs `work` on every job, in parallel, and returns the results in the jobs' order.
    ///
    /// One job starts no thread. If the system refuses threads, the caller does every job.
    ///
    /// # Panics
    /// If `work` does.
    pub fn map<J: Send, R: Send>(&self, jobs: Vec<J>, work: impl Fn(J) -> R + Sync) -> Vec<R> {
        let threads = self.threads_for(jobs.len());
        let helpers = if threads > 1 { self.helpers() } else { None };
        let Some(helpers) = helpers else {
            return jobs.into_iter().map(work).collect();
        };
        let mut results: Vec<Option<R>> = jobs.iter().map(|_| None).collect();
        let queue = Mutex::new(jobs.into_iter().zip(&mut results));
        // The caller takes jobs from the front and the helpers from the back. When the same jobs come
        // again, most then find their data in the cache of the core that does them.
        let next_job = |is_helper: bool| {
            let mut queue = queue.lock().ok()?;
            if is_helper { queue.next_back() } else { queue.next() }
        };
        let do_jobs = |is_helper: bool| {
            while let Some((job, result)) = next_job(is_helper) {
                *result = Some(work(job));
            }
        };
        let finished = AtomicUsize::new(1);
        let move_away = leave_my_core();
        helpers.in_place_scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|_| {
                    move_away();
                    do_jobs(true);
                    finished.fetch_add(1, Relaxed);
                });
            }
            // A helper that waits for this core has to run before it can leave.
            thread::yield_now();
            do_jobs(false);
            // The scope would sleep until the helpers finish, and waking takes longer than a short job.
            for _ in (0..SPINS).take_while(|_| finished.load(Relaxed) < threads) {
                thread::yield_now();
            }
        });
        results.into_iter().flatten().collect()
    }

    fn helpers(&self) -> Option<&ThreadPool> {
        let start = || {
            let count = self.threads_for(usize::MAX) - 1;
            ThreadPoolBuilder::new().num_threads(count).stack_size(1 << 20).build().ok()
        };
        self.helpers.get_or_init(start).as_ref()
    }

    /// The threads worth using for `jobs` jobs. Counting the cores reads files, so it is put off.
    pub(crate) fn threads_for(&self, jobs: usize) -> usize {
        static CORES: OnceLock<NonZeroUsize> = OnceLock::new();
        if jobs <= 1 {
            return 1;
        }
        let count_cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let allowed = self.threads.unwrap_or_else(|| *CORES.get_or_init(count_cores));
        jobs.min(allowed.get()).min(MAX_THREADS)
    }

    /// The vector instructions to use. For this workspace's solvers; not a stable interface.
    #[doc(hidden)]
    pub fn level(&self) -> Level {
        self.level
    }

    /// A size threshold: `usual`, unless a test has lowered it. Not a stable interface.
    #[doc(hidden)]
    pub fn grain(&self, usual: usize) -> usize {
        self.grain.unwrap_or(usual)
    }

    /// An engine for each vector level here and for the portable path, and some with several
    /// threads and thresholds so low that small inputs cross them. Not a stable interface.
    #[doc(hidden)]
    #[cfg(feature = "testing")]
    pub fn every_kind() -> Vec<Self> {
        let best = Level::new();
        #[allow(unused_mut, reason = "only x86 has levels between these two")]
        let mut levels = vec![Level::fallback(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        let engine = |level, threads, grain| Self {
            level,
            threads: NonZeroUsize::new(threads),
            grain,
            ..Self::default()
        };
        let mut engines = Vec::new();
        for level in levels {
            engines.push(engine(level, 1, None));
        }
        for (threads, grain) in [(1, 5), (2, 1), (3, 2), (7, 150)] {
            engines.push(engine(best, threads, Some(grain)));
        }
        engines
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, threads, grain, .. } = self;
        write!(f, "Engine {{ level: {level:?}, threads: {threads:?}, grain: {grain:?} }}")
    }
}
