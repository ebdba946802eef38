//! Threads take turns to read a chunk, and decode it on their own. The first thread hands all the
//! numbers over, so that what the sink writes stays in one core's cache. It decodes only when the
//! next chunk is not ready.
//!
//! ```text
//! thread 0   read 0 | decode 0 | sink 0 | sink 1 | read 3 | decode 3 | sink 2 | sink 3
//! thread 1            read 1 | decode 1 | read 2 | decode 2 | read 4 | decode 4
//! ```
//!
//! Only plain chunks wholly inside the section are handed over. At the first other one the threads
//! stop and all chunks are put back, so every error comes from the one-thread code.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, thread};

use super::cursor::Cursor;
use super::decode::decode;
use super::phrase::Phrase;
use super::position::Extent;
use super::section::{Batch, Section, Sink};
use super::source::{Chunk, Source};
use crate::engine::{Engine, SPINS};

/// The fewest numbers that are worth a thread.
const THREAD_NUMBERS: usize = 1 << 20;

/// Reading and handing over are serial, so further threads would only wait.
const MAX_THREADS: usize = 4;

/// Text and numbers together stay in a core's own cache.
const CHUNK_BYTES: usize = 1 << 16;

/// How many chunks a thread can decode ahead.
const PIECES: usize = 3;

/// How long a thread sleeps when it has waited for a while, as on a slow pipe.
const NAP: Duration = Duration::from_micros(200);

/// A chunk and its numbers.
#[derive(Default)]
struct Piece {
    /// The thread that fills it, again and again.
    owner: usize,
    /// Its place among the chunks, or `None` while it is free.
    number: Option<usize>,
    chunk: Chunk,
    extent: Extent,
    buffer: Vec<u16>,
    /// How many numbers are in `buffer`, if the chunk is plain and they are in range.
    count: Option<usize>,
}

struct Input<'s, 'a> {
    source: &'s mut Source<'a>,
    /// The number of the next chunk, unless the input has ended.
    next: Option<usize>,
}

struct Shared<'s, 'a> {
    section: &'s Section<'s, Phrase>,
    engine: &'s Engine,
    input: Mutex<Input<'s, 'a>>,
    /// The pieces that no thread is working on.
    pieces: Mutex<Vec<Piece>>,
    stop: AtomicBool,
}

/// What only the first thread has.
struct Output<'s, 'k> {
    /// How far into the input the next chunk begins.
    origin: &'s mut Extent,
    done: &'s mut usize,
    sink: &'s mut Sink<'k>,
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
    let mut origin = cursor.end_of_chunk();
    let pieces = (0..PIECES * threads).map(|at| Piece { owner: at % threads, ..Piece::default() });
    let shared = Shared {
        section,
        engine,
        input: Mutex::new(Input { source: &mut cursor.source, next: Some(0) }),
        pieces: Mutex::new(pieces.collect()),
        stop: AtomicBool::new(false),
    };
    let mut output = Some(Output { origin: &mut origin, done, sink });
    let jobs = (0..threads).map(|thread| (thread, output.take())).collect();
    for result in engine.map(jobs, |(thread, output)| shared.work(thread, output)) {
        result?;
    }

    let mut pieces = shared.pieces.into_inner().expect("no thread has panicked");
    pieces.retain(|piece| piece.number.is_some());
    pieces.sort_by_key(|piece| piece.number);
    cursor.ahead.extend(pieces.into_iter().map(|piece| piece.chunk));
    cursor.chunk = cursor.ahead.pop_front().expect("only a chunk that is put back stops them");
    cursor.origin = origin;
    Ok(())
}

impl Shared<'_, '_> {
    /// What each thread does, until one of them ends.
    fn work(&self, thread: usize, mut output: Option<Output<'_, '_>>) -> io::Result<()> {
        let _stop_all = SetOnDrop(&self.stop);
        let mut next = 0;
        let mut waits = 0;
        while !self.stop.load(Relaxed) {
            if let Some(output) = &mut output
                && let Some(piece) = self.take(|piece| piece.number == Some(next))
            {
                if !self.hand_over(piece, output) {
                    break;
                }
                next += 1;
                waits = 0;
            } else if self.decode_next(thread)? {
                waits = 0;
            } else if waits < SPINS {
                waits += 1;
                thread::yield_now();
            } else {
                thread::sleep(NAP);
            }
        }
        Ok(())
    }

    /// Reads and decodes a chunk, unless the thread has no free piece or the input is not free.
    fn decode_next(&self, thread: usize) -> io::Result<bool> {
        let Ok(mut input) = self.input.try_lock() else { return Ok(false) };
        let Some(number) = input.next else { return Ok(false) };
        let Some(mut piece) = self.take(|piece| piece.owner == thread && piece.number.is_none())
        else {
            return Ok(false);
        };
        // If reading fails, no other thread tries again.
        input.next = None;
        input.source.fill(&mut piece.chunk, self.engine.grain(CHUNK_BYTES))?;
        input.next = (!piece.chunk.is_last).then_some(number + 1);
        drop(input);

        let level = self.engine.level();
        let values = decode(&piece.chunk, &mut piece.buffer, level);
        piece.count = values.filter(|all| self.section.allows(all, level)).map(<[u16]>::len);
        piece.extent = Extent::of(&piece.chunk, piece.chunk.end, level);
        piece.number = Some(number);
        self.put(piece);
        Ok(true)
    }

    /// Sends a piece's numbers to the sink and frees it, or says that it must be read otherwise.
    fn hand_over(&self, mut piece: Piece, output: &mut Output<'_, '_>) -> bool {
        let is_inside =
            |count: &usize| *output.done + count < self.section.count && !piece.chunk.is_last;
        let count = piece.count.filter(is_inside);
        if let Some(count) = count {
            let Piece { chunk, buffer, .. } = &piece;
            let origin = *output.origin;
            Batch { values: &buffer[..count], chunk, from: chunk.at, origin }.send_to(output.sink);
            *output.origin = origin.then(piece.extent);
            *output.done += count;
            self.engine.report("reading", *output.done, self.section.count);
            piece.number = None;
        }
        self.put(piece);
        count.is_some()
    }

    /// The newest piece that `is_wanted`, since that is the likeliest to be in the cache.
    fn take(&self, is_wanted: impl Fn(&Piece) -> bool) -> Option<Piece> {
        let mut pieces = self.pieces.lock().ok()?;
        let at = pieces.iter().rposition(is_wanted)?;
        Some(pieces.remove(at))
    }

    fn put(&self, piece: Piece) {
        self.pieces.lock().expect("nothing panics under this lock").push(piece);
    }
}

/// Sets its flag however a thread ends, even by a panic.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
