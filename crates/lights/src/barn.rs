//! The switches, dealt into buckets of neighbouring rooms as they are read.
//!
//! Sorting millions of switches by room in one step would miss the cache at every switch. Dealing
//! them out first leaves pieces that each sort inside it. Buckets take pages from one pool, so
//! nothing is reserved for switches that the input only promises.
//!
//! ```text
//! pool    | bucket 2 | bucket 0 | bucket 2 .. | bucket 1 .. | bucket 0 .. |
//! ```

use gridlab_core::{Engine, Pos};

/// The switches in a page.
const PAGE: usize = 256;

/// The fewest rooms in a bucket.
const BUCKET_ROOMS: usize = 1 << 14;

/// With more buckets than this, their open pages would not stay in the cache.
const MAX_BUCKETS: usize = 1 << 10;

/// With more rooms than this to a switch, a table of all rooms costs more than it saves.
const SPARSE: usize = 32;

/// A room's number: `row * stride + col`, counted from 1. The numbers that this leaves out make a
/// border of rooms that are never lit, so a step needs no test for the barn's edge.
pub(crate) type Room = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wire {
    pub(crate) from: Room,
    pub(crate) to: Room,
}

/// A switch in one room for the light of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Switch {
    /// Where the switch is.
    pub from: Pos,
    /// The room that it lights.
    pub to: Pos,
}

/// A square barn and its switches.
#[derive(Clone, Debug)]
pub struct Barn {
    side: usize,
    /// Whether it has few switches for its size. They are then all in one bucket.
    pub(crate) is_sparse: bool,
    /// A room's bucket is its number, shifted right by this.
    pub(crate) bucket_bits: u32,
    pool: Vec<Wire>,
    /// For each bucket, where its pages start.
    pages: Vec<Vec<u32>>,
    /// For each bucket, the next free place in its last page.
    tails: Vec<u32>,
}

impl Barn {
    pub(crate) fn new(side: usize, switches: usize, engine: &Engine) -> Self {
        let rooms = room_numbers(side);
        let is_sparse = rooms / SPARSE > switches;
        let usual = engine.grain(BUCKET_ROOMS).max(rooms / MAX_BUCKETS);
        let bucket_rooms = if is_sparse { rooms } else { usual };
        let bucket_bits = bucket_rooms.next_power_of_two().ilog2();
        let buckets = rooms.div_ceil(1 << bucket_bits);
        let pages = vec![Vec::new(); buckets];
        let tails = vec![0; buckets];
        Self { side, is_sparse, bucket_bits, pool: Vec::new(), pages, tails }
    }

    /// The rooms along one side.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Every switch, in O(1) each. They are in the input's order for a barn within the judge's
    /// limits; in a larger one, only those of the same room are.
    pub fn switches(&self) -> impl Iterator<Item = Switch> {
        let stride = self.stride() as usize;
        let pos =
            move |room: Room| Pos::new(room as usize / stride - 1, room as usize % stride - 1);
        self.wires().map(move |wire| Switch { from: pos(wire.from), to: pos(wire.to) })
    }

    /// Adds switches, each as the four numbers of its line.
    pub(crate) fn extend(&mut self, switches: &[[u16; 4]]) {
        let stride = self.stride();
        let bucket_bits = self.bucket_bits;
        let mut pool = &mut self.pool[..];
        let tails = &mut self.tails[..];
        for &[x, y, a, b] in switches {
            let room = |row, col| Room::from(row) * stride + Room::from(col);
            let wire = Wire { from: room(x, y), to: room(a, b) };
            let bucket = (wire.from >> bucket_bits) as usize;
            let mut tail = tails[bucket];
            if (tail as usize).is_multiple_of(PAGE) {
                tail = open_page(&mut self.pool, &mut self.pages[bucket]);
                pool = &mut self.pool;
            }
            pool[tail as usize] = wire;
            tails[bucket] = tail + 1;
        }
    }

    /// The difference between a room's number and that of the room south of it.
    pub(crate) fn stride(&self) -> Room {
        stride(self.side) as Room
    }

    /// How many room numbers there are, the border's included.
    pub(crate) fn room_numbers(&self) -> usize {
        room_numbers(self.side)
    }

    /// The filled part of each page of a bucket.
    pub(crate) fn bucket(&self, bucket: usize) -> impl Iterator<Item = &[Wire]> {
        let tail = self.tails[bucket] as usize;
        let starts = self.pages[bucket].iter().map(|&start| start as usize);
        starts.map(move |start| &self.pool[start..tail.min(start + PAGE)])
    }

    pub(crate) fn wires(&self) -> impl Iterator<Item = Wire> {
        (0..self.pages.len()).flat_map(|bucket| self.bucket(bucket)).flatten().copied()
    }
}

#[cold]
fn open_page(pool: &mut Vec<Wire>, pages: &mut Vec<u32>) -> u32 {
    let start = pool.len();
    pool.resize(start + PAGE, Wire::default());
    pages.push(start as u32);
    start as u32
}

fn room_numbers(side: usize) -> usize {
    (side + 2) * stride(side)
}

/// Each row begins a word of 64 rooms.
fn stride(side: usize) -> usize {
    (side + 1).next_multiple_of(64)
}
