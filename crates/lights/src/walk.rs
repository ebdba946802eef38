//! A room is entered when it is both lit and next to a room already entered, whichever comes last.
//!
//! ```text
//! entered   entered   near        A room that was passed in the dark stays `near`,
//! near      near      .           so lighting it later is enough to enter it, and
//! .         lit       .           nothing is ever searched twice.
//! ```
//!
//! The walk goes a word of 64 rooms at a time, and as far as it can before it looks at what its
//! switches have lit. By then a word has often gained several lights, which share one visit, and
//! rooms side by side have their switches side by side.

use std::collections::VecDeque;
use std::ops::Range;

use gridlab_core::{Engine, ones};

use crate::barn::{Barn, Room, Wire};

/// While there is walking left to do, switches wait until this many stretches of rooms have some.
const BATCH: usize = 128;

/// Progress is reported once in this many visits.
const REPORT_VISITS: usize = 1 << 12;

/// Where the walk gets its switches from.
pub(crate) trait Switches<'w> {
    /// The rooms to light now that the walker has entered `bits` of `word`. A source that keeps no
    /// table of switches gives none, and calls [`Walk::use_reached`] instead.
    fn targets(&mut self, word: usize, bits: Range<usize>) -> &'w [Room];
}

pub(crate) struct Walk<'w> {
    words_per_row: usize,
    pub(crate) lit: Vec<u64>,
    near: Vec<u64>,
    entered: Vec<u64>,
    pub(crate) lit_count: usize,
    /// Words with a room that can be entered. The newest is taken first, since it is in the cache.
    to_visit: Vec<usize>,
    /// The targets of switches that have been reached, but not yet used.
    waiting: Vec<&'w [Room]>,
    /// A bit for each word at which a switch has pointed since it was last looked at.
    switched: Vec<u64>,
    /// The groups of 64 words in which any such bit is set. The oldest is taken first, since it has
    /// had the longest to gather lights.
    groups: VecDeque<usize>,
}

impl<'w> Walk<'w> {
    /// A walk that is about to enter the first room.
    pub(crate) fn new(barn: &Barn) -> Self {
        let words = barn.room_numbers() / 64;
        let words_per_row = barn.stride() as usize / 64;
        let mut walk = Self {
            words_per_row,
            lit: vec![0; words],
            near: vec![0; words],
            entered: vec![0; words],
            lit_count: 0,
            to_visit: Vec::new(),
            waiting: Vec::new(),
            switched: vec![0; words.div_ceil(64)],
            groups: VecDeque::new(),
        };
        // The barn has a dark border, so room (1, 1) is bit 1 of the second row's first word.
        walk.light(&[barn.stride() + 1]);
        walk.approach(words_per_row, 1 << 1);
        walk
    }

    /// Walks until no more rooms can be entered.
    #[inline(always)]
    pub(crate) fn advance(&mut self, switches: &mut impl Switches<'w>, engine: &Engine) {
        let mut visits = 0usize;
        loop {
            while let Some(word) = self.to_visit.pop() {
                self.visit(word, switches);
                if self.to_visit.is_empty() || self.waiting.len() >= BATCH {
                    self.use_waiting();
                }
                visits += 1;
                if visits.is_multiple_of(REPORT_VISITS) {
                    engine.report("walking", self.lit_count, 64 * self.lit.len());
                }
            }
            let Some(group) = self.groups.pop_front() else { return };
            for bit in ones(std::mem::take(&mut self.switched[group])) {
                let word = 64 * group + bit;
                if (self.lit[word] & self.near[word]) != 0 {
                    self.to_visit.push(word);
                }
            }
        }
    }

    /// Uses those of `wires` whose room has been entered, and says whether another may still
    /// matter. They are from the bucket that begins at `first_word`.
    #[inline(always)]
    pub(crate) fn use_reached(&mut self, wires: &[Wire], first_word: usize) -> bool {
        let entered = &self.entered[first_word..];
        let near = &self.near[..];
        let lit = &mut self.lit[..];
        let is_reached = |wire: &Wire| has(entered, wire.from.into());
        if !wires.iter().any(is_reached) {
            return true;
        }
        let mut count = self.lit_count;
        let mut any_waits = false;
        for wire in wires {
            let is_dark = !has(lit, wire.to);
            any_waits |= is_dark & !is_reached(wire);
            // One test and not two, since each alone is hard for the processor to guess.
            if is_dark & is_reached(wire) {
                let word = wire.to as usize / 64;
                lit[word] |= 1 << (wire.to % 64);
                count += 1;
                if has(near, wire.to) {
                    self.to_visit.push(word);
                }
            }
        }
        self.lit_count = count;
        any_waits
    }

    /// Lights `rooms`, and notes their words for a later look.
    #[inline(always)]
    fn light(&mut self, rooms: &[Room]) {
        let lit = &mut self.lit[..];
        let switched = &mut self.switched[..];
        let mut count = self.lit_count;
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

    /// Enters every room of `word` that can be entered, and uses its switches.
    #[inline(always)]
    fn visit(&mut self, word: usize, switches: &mut impl Switches<'w>) {
        let before = self.entered[word];
        let mut entered = before;
        let mut near = self.near[word];
        loop {
            // Spread east and west through the lit rooms.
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
            // The two ends of each stretch of rooms. For 0111_0010, with bit 0 on the right, they
            // are 0001_0010 and 0100_0010.
            let firsts = rooms & !(rooms << 1);
            let lasts = rooms & !(rooms >> 1);
            for (first, last) in ones(firsts).zip(ones(lasts)) {
                let targets = switches.targets(word, first..last + 1);
                // With nowhere else to go the walk needs these lights now. If not, they can wait,
                // and be fetched from memory together with others.
                if self.to_visit.is_empty() {
                    self.light(targets);
                } else {
                    self.waiting.push(targets);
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
    fn use_waiting(&mut self) {
        let mut waiting = std::mem::take(&mut self.waiting);
        // Read a little of each first, so that the cache misses overlap.
        let mut touched = 0;
        for targets in &waiting {
            if let (Some(first), Some(last)) = (targets.first(), targets.last()) {
                touched ^= first ^ last;
            }
        }
        std::hint::black_box(touched);
        for targets in waiting.drain(..) {
            self.light(targets);
        }
        self.waiting = waiting;
    }

    /// Marks `rooms` of `word` as next to a room that has been entered.
    #[inline(always)]
    fn approach(&mut self, word: usize, rooms: u64) {
        let new = rooms & !self.entered[word] & !self.near[word];
        self.near[word] |= new;
        if (new & self.lit[word]) != 0 {
            self.to_visit.push(word);
        }
    }
}

/// Whether the bit of `room` is set.
#[inline(always)]
fn has(words: &[u64], room: Room) -> bool {
    ((words[room as usize / 64] >> (room % 64)) & 1) == 1
}
