//! Walking while the switches are still being read, so that many need never be stored.
//!
//! | A switch | is |
//! |---|---|
//! | for a room that is lit | dropped |
//! | in a room that has been entered | used at once |
//! | for the room next door | a door: one bit, which the walk keeps |
//! | any other | stored in the barn |

use gridlab_core::{Engine, ones};

use crate::barn::{Barn, Line, Room, rooms_of};
use crate::passes::Pending;
use crate::walk::Walk;

/// Looking at a switch's rooms costs time. After a look that was hardly worth it, this many switches get none.
const REST: usize = 1 << 11;

/// A look is worth it if no more than this many of 64 switches are left.
const MOST_LEFT: u32 = 56;

pub(crate) struct Sieve {
    /// The switches that may still matter.
    pub(crate) barn: Barn,
    pub(crate) walk: Walk,
    pub(crate) pending: Pending,
    /// How many switches have come, and how many must have before the next look and the next walk.
    seen: usize,
    next_look: usize,
    next_walk: usize,
}

/// Up to 64 switches. A choice among them is a word with a bit for each.
struct Handful {
    from: [Room; 64],
    to: [Room; 64],
}

impl Sieve {
    pub(crate) fn new(side: usize, engine: &Engine) -> Self {
        let barn = Barn::empty(side, engine);
        let walk = Walk::new(&barn);
        let pending = Pending::new(&barn);
        Self { barn, walk, pending, seen: 0, next_look: 0, next_walk: 0 }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, lines: &[Line], engine: &Engine) {
        let stride = self.barn.stride();
        let is_door =
            |from: Room, to: Room| (from.abs_diff(to) == 1) | (from.abs_diff(to) == stride);
        let mut handful = Handful { from: [0; 64], to: [0; 64] };
        for lines in lines.chunks(64) {
            // It walks ever more seldom, since one long walk is cheaper than many short ones.
            if self.seen >= self.next_walk {
                self.walk.advance(&mut self.pending, engine);
                self.next_walk = 2 * self.seen;
            }
            for (at, &line) in lines.iter().enumerate() {
                [handful.from[at], handful.to[at]] = rooms_of(line, stride);
            }
            let mut left = u64::MAX >> (64 - lines.len());
            if self.seen >= self.next_look {
                left = self.look_at(&handful, left);
                if left.count_ones() > MOST_LEFT {
                    self.next_look = self.seen + engine.grain(REST);
                }
            }
            let doors = left & handful.choose(is_door);
            for [from, to] in handful.chosen(doors) {
                self.walk.add_door(from, to);
            }
            self.barn.extend(handful.chosen(left & !doors));
            self.seen += lines.len();
        }
    }

    /// Uses those of `switches` that have been reached, and returns those that must wait.
    #[inline(always)]
    fn look_at(&mut self, handful: &Handful, switches: u64) -> u64 {
        let for_dark_rooms = switches & handful.choose(|_, to| !self.walk.lights.is_on(to));
        if for_dark_rooms == 0 {
            return 0;
        }
        let reached = handful.choose(|from, _| self.walk.has_entered(from));
        self.walk.lights.switch_on(handful.chosen(for_dark_rooms & reached).map(|[_, to]| to));
        for_dark_rooms & !reached
    }
}

impl Handful {
    /// The switches that pass `test`. It has no branch, since the processor could not guess them.
    #[inline(always)]
    fn choose(&self, test: impl Fn(Room, Room) -> bool) -> u64 {
        let mut choice = 0;
        for at in 0..64 {
            choice |= u64::from(test(self.from[at], self.to[at])) << at;
        }
        choice
    }

    #[inline(always)]
    fn chosen(&self, choice: u64) -> impl Iterator<Item = [Room; 2]> {
        ones(choice).map(|at| [self.from[at], self.to[at]])
    }
}
