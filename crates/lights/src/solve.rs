//! A room is entered when it is both lit and next to a room already entered, whichever comes last.
//!
//! ```text
//! entered   entered   near        A room that was passed in the dark stays `near`,
//! near      near      .           so lighting it later is enough to enter it, and
//! .         lit       .           nothing is ever searched twice.
//! ```
//!
//! The walk goes a word of 64 rooms at a time, and as far as it can on foot before it looks at what
//! its switches have lit. By then a word has often gained several lights, which share one visit,
//! and rooms side by side have their switches side by side.

use std::collections::VecDeque;

use fearless_simd::dispatch;
use gridlab_core::{Engine, ones};

use crate::barn::{Barn, Room};
use crate::wiring::{Sorted, Table, Wiring};

/// While there is walking left to do, switches wait until this many stretches of rooms have some.
const BATCH: usize = 128;

/// Progress is reported once in this many visits.
const REPORT_VISITS: usize = 1 << 12;

/// What the problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The number of rooms that can be lit, whether or not they can be reached.
    pub lit: usize,
}

/// Solves `barn`, in O(rooms + switches), or O(switches · log switches) if that is far less.
pub fn solve(barn: &Barn, engine: &Engine) -> Answer {
    let lit = if barn.is_sparse {
        Walk::new(barn).finish(&Sorted::new(barn), engine)
    } else {
        let table = Table::new(barn, engine);
        dispatch!(engine.level(), _ => Walk::new(barn).finish(&table, engine))
    };
    Answer { lit }
}

struct Walk<'w> {
    words_per_row: usize,
    lit: Vec<u64>,
    near: Vec<u64>,
    entered: Vec<u64>,
    lit_count: usize,
    /// Words with a room that can be entered.
    to_visit: Vec<usize>,
    /// The targets of switches that have been reached, but not yet used.
    unused: Vec<&'w [Room]>,
    /// A bit for each word at which a switch has pointed since its last turn.
    switched: Vec<u64>,
    /// The groups of 64 words in which any such bit is set.
    groups: VecDeque<usize>,
}

impl<'w> Walk<'w> {
    fn new(barn: &Barn) -> Self {
        let words = barn.room_numbers() / 64;
        let words_per_row = barn.stride() as usize / 64;
        let mut walk = Self {
            words_per_row,
            lit: vec![0; words],
            near: vec![0; words],
            entered: vec![0; words],
            lit_count: 0,
            to_visit: Vec::new(),
            unused: Vec::new(),
            switched: vec![0; words.div_ceil(64)],
            groups: VecDeque::new(),
        };
        walk.light(&[barn.stride() + 1]);
        walk.approach(words_per_row, 1 << 1);
        walk
    }

    /// Returns the number of rooms lit.
    #[inline(always)]
    fn finish(mut self, wiring: &'w impl Wiring, engine: &Engine) -> usize {
        let mut visits = 0usize;
        while let Some(group) = self.groups.pop_front() {
            for bit in ones(std::mem::take(&mut self.switched[group])) {
                let word = 64 * group + bit;
                if (self.lit[word] & self.near[word]) != 0 {
                    self.to_visit.push(word);
                }
            }
            while let Some(word) = self.to_visit.pop() {
                self.visit(word, wiring);
                if self.to_visit.is_empty() || self.unused.len() >= BATCH {
                    self.use_switches();
                }
                visits += 1;
                if visits.is_multiple_of(REPORT_VISITS) {
                    engine.report("walking", self.lit_count, 64 * self.lit.len());
                }
            }
        }
        self.lit_count
    }

    /// Enters every room of `word` that can be entered, and uses its switches.
    #[inline(always)]
    fn visit(&mut self, word: usize, wiring: &'w impl Wiring) {
        let mut near = self.near[word];
        let before = self.entered[word];
        let mut entered = before;
        loop {
            let open = self.lit[word] & !entered;
            let mut rooms = 0;
            while rooms != (open & near) {
                rooms = open & near;
                near |= (rooms << 1) | (rooms >> 1);
            }
            if rooms == 0 {
                break;
            }
            entered |= rooms;
            let room = |bit: usize| (64 * word + bit) as Room;
            for (first, last) in ones(rooms & !(rooms << 1)).zip(ones(rooms & !(rooms >> 1))) {
                let targets = wiring.lit_from(room(first)..room(last + 1));
                if self.to_visit.is_empty() {
                    self.light(targets)
                } else {
                    self.unused.push(targets)
                }
            }
        }
        self.near[word] = near & !entered;
        self.entered[word] = entered;
        let gained = entered & !before;
        if gained != 0 {
            self.approach(word - self.words_per_row, gained);
            self.approach(word + self.words_per_row, gained);
            self.approach(word - 1, gained << 63);
            self.approach(word + 1, gained >> 63);
        }
    }

    #[inline(always)]
    fn use_switches(&mut self) {
        let mut unused = std::mem::take(&mut self.unused);
        // Touch them all first, so that the cache misses overlap.
        let ends = unused.iter().filter_map(|targets| Some(targets.first()? ^ targets.last()?));
        std::hint::black_box(ends.fold(0, |all, ends| all ^ ends));
        for targets in unused.drain(..) {
            self.light(targets);
        }
        self.unused = unused;
    }

    #[inline(always)]
    fn light(&mut self, rooms: &[Room]) {
        let lit = &mut self.lit[..];
        let mut count = self.lit_count;
        let switched = &mut self.switched[..];
        for &room in rooms {
            let word = room as usize / 64;
            let bit = 1 << (room % 64);
            count += usize::from((lit[word] & bit) == 0);
            lit[word] |= bit;
            if switched[word / 64] == 0 {
                self.groups.push_back(word / 64);
            }
            switched[word / 64] |= 1 << (word % 64);
        }
        self.lit_count = count;
    }

    #[inline(always)]
    fn approach(&mut self, word: usize, rooms: u64) {
        let fresh = rooms & !self.entered[word] & !self.near[word];
        self.near[word] |= fresh;
        if (fresh & self.lit[word]) != 0 {
            self.to_visit.push(word);
        }
    }
}
