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
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, TryLockError};

use super::cursor::Cursor;
use super::decode::decode;
use super::phrase::Phrase;
use super::position::Extent;
use super::section::{Batch, Section, Sink};
use super::source::{Chunk, Source};
use crate::engine::{Engine, SPINS};

/// The fewest numbers that are worth a thread.
const THREAD_NUMBERS: usize = 1 << 17;

/// Reading and handing over are serial, so further threads would only wait.
const MAX_THREADS: usize = 4;

/// Text and numbers together stay in a core's own cache.
const CHUNK_BYTES: usize = 1 << 17;

/// The side that threads take chunks from. Chunks are numbered from 0.
struct Input<'s, 'a> {
    source: &'s mut Source<'a>,
    next_chunk: usize,
}

/// The side that threads hand their numbers to, in the chunks' order.
struct Output<'s, 'k> {
    next_chunk: usize,
    /// How far into the input that chunk begins.
    origin: Extent,
    done: &'s mut usize,
    sink: &'s mut Sink<'k>,
    put_back: &'s mut VecDeque<Chunk>,
}

/// Reads on in `section` for as long as it is plain, if that is worth threads.
pub(super) fn read(
    cursor: &mut Cursor<'_>,
    section: &Section<'_, Phrase>,
    done: &mut usize,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    let engine = &cursor.engine;
    let worth = (section.count - *done) / engine.grain(THREAD_NUMBERS);
    let threads = engine.threads_for(worth.min(MAX_THREADS));
    if threads == 1 || !cursor.chunk.is_used_up() || !cursor.ahead.is_empty() {
        return Ok(());
    }
    let origin = cursor.end_of_chunk();
    let input = Mutex::new(Input { source: &mut cursor.source, next_chunk: 0 });
    let output =
        Mutex::new(Output { next_chunk: 0, origin, done, sink, put_back: &mut cursor.ahead });
    let stop = AtomicBool::new(false);
    let results = engine.map(vec![(); threads], |()| work(section, &input, &output, &stop, engine));
    if let Ok(output) = output.into_inner() {
        cursor.origin = output.origin;
    }
    for result in results {
        result?;
    }
    cursor.chunk = cursor.ahead.pop_front().expect("only a chunk that is put back stops them");
    Ok(())
}

/// What each thread does.
fn work(
    section: &Section<'_, Phrase>,
    input: &Mutex<Input<'_, '_>>,
    output: &Mutex<Output<'_, '_>>,
    stop: &AtomicBool,
    engine: &Engine,
) -> io::Result<()> {
    let level = engine.level();
    let mut chunk = Chunk::default();
    let mut buffer = Vec::new();
    loop {
        // Read a chunk, in turn.
        let Some(mut input) = lock_when(input, |_| true) else { return Ok(()) };
        if stop.load(Relaxed) {
            return Ok(());
        }
        let filled = input.source.fill(&mut chunk, engine.grain(CHUNK_BYTES));
        if filled.is_err() || chunk.is_last {
            stop.store(true, Relaxed);
        }
        filled?;
        let number = input.next_chunk;
        input.next_chunk += 1;
        drop(input);

        // Decode it, at the same time as the other threads decode theirs.
        let values = decode(&chunk, &mut buffer, level).filter(|all| section.allows(all, level));
        let extent = Extent::of(&chunk, chunk.end, level);

        // Hand it over, in turn.
        let Some(mut output) = lock_when(output, |output| output.next_chunk == number) else {
            return Ok(());
        };
        output.next_chunk += 1;
        let may_go_on = output.put_back.is_empty() && !chunk.is_last;
        let values = match values {
            Some(values) if may_go_on && *output.done + values.len() < section.count => values,
            _ => {
                stop.store(true, Relaxed);
                output.put_back.push_back(chunk);
                return Ok(());
            }
        };
        let origin = output.origin;
        Batch { values, chunk: &chunk, from: chunk.at, origin }.send_to(output.sink);
        output.origin = origin.then(extent);
        *output.done += values.len();
        engine.report("reading", *output.done, section.count);
    }
}

/// Locks `mutex` once it is `ready`, or returns `None` if another thread has panicked in it.
/// A turn is shorter than a sleep, so it sleeps only after a long wait, as on a slow pipe.
fn lock_when<T>(mutex: &Mutex<T>, ready: impl Fn(&T) -> bool) -> Option<MutexGuard<'_, T>> {
    let mut tries = 0;
    loop {
        let attempt =
            if tries < SPINS { mutex.try_lock() } else { mutex.lock().map_err(TryLockError::from) };
        match attempt {
            Ok(guard) if ready(&guard) => return Some(guard),
            Err(TryLockError::Poisoned(_)) => return None,
            unready => drop(unready),
        }
        tries += 1;
        std::thread::yield_now();
    }
}
