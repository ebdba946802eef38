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

use gridlab_core::Direction::{East, North, South, West};
use gridlab_core::{Engine, ones};

use crate::barn::{Barn, Room};
use crate::lights::{Lights, has};

/// While there is walking left to do, switches wait until this many stretches of rooms have some.
const BATCH: usize = 128;

/// Progress is reported once in this many visits.
const REPORT_VISITS: usize = 1 << 12;

/// A door is a switch for the room next door. These are the rooms of a word that have one to the
/// west, the north, the east and the south.
type Doors = [u64; 4];

/// Where the walk gets its switches from.
pub(crate) trait Switches<'w> {
    /// The rooms to light now that the walker has entered `bits` of `word`. A source that keeps no
    /// table of switches gives none, and switches the lights on later.
    fn targets(&mut self, word: usize, bits: Range<usize>) -> &'w [Room];
}

pub(crate) struct Walk {
    words_per_row: usize,
    pub(crate) lights: Lights,
    /// The switches that the walk keeps itself, as bits. It needs no table to follow them.
    doors: Vec<Doors>,
    near: Vec<u64>,
    entered: Vec<u64>,
    /// Words with a room that can be entered. The oldest is taken first, since it has had the
    /// longest to gather lights.
    to_visit: VecDeque<usize>,
    /// The word and the bits of each stretch of rooms whose switches have not been used yet.
    waiting: Vec<(usize, Range<usize>)>,
}

impl Walk {
    /// A walk that is about to enter the first room.
    pub(crate) fn new(barn: &Barn) -> Self {
        let words = barn.room_numbers() / 64;
        Self::start(barn, Lights::new(words), vec![Doors::default(); words])
    }

    /// A walk from the first room again, with the lights that this one has switched on.
    pub(crate) fn restart(self, barn: &Barn) -> Self {
        Self::start(barn, self.lights, self.doors)
    }

    fn start(barn: &Barn, lights: Lights, doors: Vec<Doors>) -> Self {
        let words_per_row = barn.stride() as usize / 64;
        let mut walk = Self {
            words_per_row,
            lights,
            near: vec![0; doors.len()],
            entered: vec![0; doors.len()],
            doors,
            to_visit: VecDeque::new(),
            waiting: Vec::new(),
        };
        // The barn has a dark border, so room (1, 1) is bit 1 of the second row's first word.
        walk.approach(words_per_row, 1 << 1, 1 << 1);
        walk
    }

    #[inline(always)]
    pub(crate) fn has_entered(&self, room: Room) -> bool {
        has(&self.entered, room)
    }

    /// Takes on a switch for the room next door.
    #[inline(always)]
    pub(crate) fn add_door(&mut self, from: Room, to: Room) {
        if self.has_entered(from) {
            return self.lights.switch_on([to]);
        }
        // A table and not a `match`, since the processor cannot guess the side.
        let sides = [[North, South], [West, East]][usize::from(from.abs_diff(to) == 1)];
        let side = sides[usize::from(to > from)];
        self.doors[from as usize / 64][side as usize] |= 1 << (from % 64);
    }

    /// Walks until no more rooms can be entered.
    #[inline(always)]
    pub(crate) fn advance<'w>(&mut self, switches: &mut impl Switches<'w>, engine: &Engine) {
        let mut visits = 0usize;
        let mut lists = Vec::new();
        loop {
            while let Some(word) = self.to_visit.pop_front() {
                self.visit(word, switches);
                let enough = if self.to_visit.is_empty() { 1 } else { BATCH };
                if self.waiting.len() >= enough {
                    self.use_waiting(switches, &mut lists);
                }
                visits += 1;
                if visits.is_multiple_of(REPORT_VISITS) {
                    engine.report("walking", self.lights.count, 64 * self.near.len());
                }
            }
            let Some(words) = self.lights.take_switched() else { return };
            for word in words {
                if (self.lights.words[word] & self.near[word]) != 0 {
                    self.to_visit.push_back(word);
                }
            }
        }
    }

    /// Enters every room of `word` that can be entered, and uses its switches.
    #[inline(always)]
    fn visit<'w>(&mut self, word: usize, switches: &mut impl Switches<'w>) {
        let [west, north, east, south] = self.doors[word];
        let before = self.entered[word];
        let mut entered = before;
        let mut near = self.near[word];
        loop {
            // Spread east and west through the lit rooms, and through the doors.
            let mut open = self.lights.words[word] & !entered;
            let mut rooms = 0;
            while rooms != (open & near) {
                rooms = open & near;
                near |= (rooms << 1) | (rooms >> 1);
                open |= (((rooms & east) << 1) | ((rooms & west) >> 1)) & !entered;
            }
            if rooms == 0 {
                break;
            }
            // A room that was entered through a door may have been dark.
            if (east | west) != 0 {
                self.lights.set(word, rooms);
            }
            entered |= rooms;
            // The two ends of each stretch of rooms. For 0111_0010, with bit 0 on the right, they
            // are 0001_0010 and 0100_0010.
            let firsts = rooms & !(rooms << 1);
            let lasts = rooms & !(rooms >> 1);
            for (first, last) in ones(firsts).zip(ones(lasts)) {
                // With nowhere else to go and no door, the walk needs these lights now. If not, they can wait,
                // and be fetched from memory together with others.
                if self.to_visit.is_empty() && (rooms & (north | south)) == 0 {
                    self.lights.switch_on(switches.targets(word, first..last + 1).iter().copied());
                } else {
                    self.waiting.push((word, first..last + 1));
                }
            }
        }
        self.near[word] = near & !entered;
        self.entered[word] = entered;
        let gained = entered & !before;
        if gained != 0 {
            self.approach(word - self.words_per_row, gained, gained & north);
            self.approach(word + self.words_per_row, gained, gained & south);
            self.approach(word - 1, gained << 63, (gained & west) << 63);
            self.approach(word + 1, gained >> 63, (gained & east) >> 63);
        }
    }

    /// Each step is a loop of its own, so that its cache misses overlap.
    #[inline(always)]
    fn use_waiting<'w>(&mut self, switches: &mut impl Switches<'w>, lists: &mut Vec<&'w [Room]>) {
        for (word, bits) in self.waiting.drain(..) {
            lists.push(switches.targets(word, bits));
        }
        let mut touched = 0;
        for targets in lists.iter() {
            if let (Some(first), Some(last)) = (targets.first(), targets.last()) {
                touched ^= first ^ last;
            }
        }
        std::hint::black_box(touched);
        for targets in lists.drain(..) {
            self.lights.switch_on(targets.iter().copied());
        }
    }

    /// Marks `rooms` of `word` as next to a room that has been entered, and lights those of `doors`.
    #[inline(always)]
    fn approach(&mut self, word: usize, rooms: u64, doors: u64) {
        let new = rooms & !self.entered[word];
        if new == 0 {
            return;
        }
        self.near[word] |= new;
        self.lights.set(word, doors);
        if (new & self.lights.words[word]) != 0 {
            self.to_visit.push_back(word);
        }
    }
}
