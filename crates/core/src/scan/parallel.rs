//! Threads take turns to read a chunk, decode it on their own, and take turns to hand it over.
//!
//! ```text
//! thread 1   read 0 | decode 0 | sink 0 | read 2 | decode 2 | sink 2
//! thread 2            read 1 | decode 1 | sink 1 | read 3 | decode 3 | sink 3
//! ```
//!
//! Only plain chunks wholly inside the section are handed over. At the first other one the threads
//! put back what they hold and stop, so every error comes from the one-thread code.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, TryLockError};

use super::decode::decode;
use super::position::Extent;
use super::source::{Chunk, Source};
use super::{Batch, Scanner, Section};
use crate::Engine;

/// The fewest numbers that are worth a thread.
const THREAD_NUMBERS: usize = 1 << 17;

/// Reading and handing over are serial, so further threads would only wait.
const MOST_THREADS: usize = 4;

/// Text and numbers together stay in a core's own cache.
const CHUNK_BYTES: usize = 1 << 17;

struct Supply<'s, 'a> {
    source: &'s mut Source<'a>,
    next_ticket: usize,
}

struct Handover<'s> {
    ticket: usize,
    origin: Extent,
    done: &'s mut usize,
    sink: &'s mut (dyn FnMut(&Batch<'_>) + Send),
    put_back: &'s mut VecDeque<Chunk>,
}

impl Scanner<'_> {
    /// Reads on in `section` for as long as it is plain, if that is worth threads.
    pub(super) fn read_in_parallel(
        &mut self,
        section: &Section<'_>,
        done: &mut usize,
        sink: &mut (dyn FnMut(&Batch<'_>) + Send),
    ) -> io::Result<()> {
        let engine = &self.engine;
        let worth = (section.count - *done) / engine.grain(THREAD_NUMBERS);
        let threads = engine.threads_for(worth.min(MOST_THREADS));
        if threads == 1 || !self.chunk.is_spent() || !self.ahead.is_empty() {
            return Ok(());
        }
        let origin = self.origin.then(Extent::of(&self.chunk, self.chunk.end, engine.level()));
        let supply = Mutex::new(Supply { source: &mut self.source, next_ticket: 0 });
        let handover =
            Mutex::new(Handover { ticket: 0, origin, done, sink, put_back: &mut self.ahead });
        let stop = AtomicBool::new(false);
        let results =
            engine.map(vec![(); threads], |()| work(section, &supply, &handover, &stop, engine));
        self.origin = handover.into_inner().map_or(origin, |handover| handover.origin);
        results.into_iter().collect::<io::Result<()>>()?;
        self.chunk = self.ahead.pop_front().expect("only a chunk that is put back stops them");
        Ok(())
    }
}

fn work(
    section: &Section<'_>,
    supply: &Mutex<Supply<'_, '_>>,
    handover: &Mutex<Handover<'_>>,
    stop: &AtomicBool,
    engine: &Engine,
) -> io::Result<()> {
    let (mut chunk, mut buffer, level) = (Chunk::default(), Vec::new(), engine.level());
    loop {
        let Some(mut supply) = lock_when(supply, |_| true).filter(|_| !stop.load(Relaxed)) else {
            return Ok(());
        };
        let filled = supply.source.fill(&mut chunk, engine.grain(CHUNK_BYTES));
        stop.fetch_or(filled.is_err() || chunk.is_last, Relaxed);
        filled?;
        let ticket = supply.next_ticket;
        supply.next_ticket += 1;
        drop(supply);

        let values = decode(&chunk, &mut buffer, level).filter(|all| section.admits(all, level));
        let extent = Extent::of(&chunk, chunk.end, level);

        let Some(mut turn) = lock_when(handover, |turn| turn.ticket == ticket) else {
            return Ok(());
        };
        turn.ticket += 1;
        let is_next = turn.put_back.is_empty() && !chunk.is_last;
        let Some(values) = values.filter(|all| is_next && *turn.done + all.len() < section.count)
        else {
            stop.store(true, Relaxed);
            turn.put_back.push_back(chunk);
            return Ok(());
        };
        let origin = turn.origin;
        Batch { values, chunk: &chunk, from: chunk.at, origin }.hand_to(turn.sink);
        turn.origin = origin.then(extent);
        *turn.done += values.len();
        engine.report("reading", *turn.done, section.count);
    }
}

/// Locks `mutex` once it is `ready`, or returns `None` if another thread has panicked in it.
/// A turn is shorter than a sleep, so it sleeps only after a long wait, as on a slow pipe.
fn lock_when<T>(mutex: &Mutex<T>, ready: impl Fn(&T) -> bool) -> Option<MutexGuard<'_, T>> {
    let mut tries = 0;
    loop {
        let attempt = if tries < 500 { mutex.try_lock() } else { mutex.lock().map_err(Into::into) };
        match attempt {
            Ok(guard) if ready(&guard) => return Some(guard),
            Err(TryLockError::Poisoned(_)) => return None,
            unready => drop(unready),
        }
        tries += 1;
        std::thread::yield_now();
    }
}
