//! The switches, dealt into buckets of neighbouring rooms as they are read.
//!
//! Sorting millions of switches by room in one step would miss the cache at every switch. Dealing
//! them out first leaves pieces that each sort inside it. Buckets take pages from one pool, so
//! nothing is reserved for switches that the input only promises.
//!
//! ```text
//! pool    | bucket 2 | bucket 0 | bucket 2 .. | bucket 1 .. | bucket 0 .. |
//! ```

use gridlab_core::scan::{Fault, InputError};
use gridlab_core::{Engine, Pos, Size, prefault};

use crate::limits::CAPACITY;

/// The switches in a page.
const PAGE: usize = 256;

/// Past this many switches, the pool gets its memory for this many at a time.
const POOL_STEP: usize = 1 << 15;

/// The fewest rooms in a bucket.
const MIN_BUCKET_ROOMS: usize = 1 << 14;

/// The most rooms in a bucket, so that a room's place in it fits in 16 bits.
const MAX_BUCKET_ROOMS: usize = 1 << 16;

/// With more buckets than this, their open pages no longer stay in the fastest cache.
const USUAL_BUCKETS: usize = 1 << 8;

/// A room's number: `row * stride + col`, counted from 1. The numbers that this leaves out make a
/// border of rooms that are never lit, so a step needs no test for the barn's edge.
pub(crate) type Room = u32;

/// A switch as the four numbers of its line.
pub(crate) type Line = [u16; 4];

/// A switch as a bucket holds it. It is packed into 6 bytes, because touching fresh memory is most
/// of the cost of reading.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(2))]
pub(crate) struct Wire {
    /// The switch's room, counted from the bucket's first.
    pub(crate) from: u16,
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
    /// A room's bucket is its number, shifted right by this.
    bucket_bits: u32,
    pool: Vec<Wire>,
    /// For each bucket, where its pages start.
    pages: Vec<Vec<u32>>,
    /// For each bucket, the next free place in its last page.
    tails: Vec<u32>,
}

impl Barn {
    /// A barn of `side` by `side` rooms with these switches, in O(switches). Positions count from
    /// 0.
    ///
    /// ```
    /// use gridlab_core::{Engine, Pos};
    /// use lights::{Barn, Switch};
    ///
    /// let barn = Barn::new(2, &[Switch { from: Pos::new(0, 0), to: Pos::new(1, 1) }])?;
    /// assert_eq!(lights::lit_rooms(&barn, &Engine::default()).to_string(), "#.\n.#");
    /// # Ok::<(), gridlab_core::scan::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the barn is outside [`CAPACITY`], or a switch names a room that is outside the barn.
    pub fn new(side: usize, switches: &[Switch]) -> Result<Self, InputError> {
        let out_of_range = |message: String| Err(InputError::new(Fault::OutOfRange, message));
        if !CAPACITY.side.contains(&side) {
            let (min, max) = CAPACITY.side.into_inner();
            return out_of_range(format!("the barn's side must be {min} to {max}, found {side}"));
        }
        let count = switches.len();
        if !CAPACITY.switches.contains(&count) {
            let max = *CAPACITY.switches.end();
            return out_of_range(format!("a barn has at most {max} switches, found {count}"));
        }
        let size = Size::square(side);
        let mut barn = Self::empty(side, &Engine::default());
        for (index, &Switch { from, to }) in switches.iter().enumerate() {
            if let Some(pos) = [from, to].into_iter().find(|&pos| !size.contains(pos)) {
                let message =
                    format!("switches[{index}]: {pos:?} is outside a barn of side {side}");
                return out_of_range(message);
            }
            let line = [from.row, from.col, to.row, to.col].map(|number| number as u16 + 1);
            barn.extend([rooms_of(line, barn.stride())]);
        }
        Ok(barn)
    }

    /// A barn without switches.
    pub(crate) fn empty(side: usize, engine: &Engine) -> Self {
        let rooms = room_numbers(side);
        let wanted = engine.grain(MIN_BUCKET_ROOMS).max(rooms / USUAL_BUCKETS);
        let bucket_rooms = wanted.next_power_of_two().clamp(64, MAX_BUCKET_ROOMS);
        let buckets = rooms.div_ceil(bucket_rooms);
        Self {
            side,
            bucket_bits: bucket_rooms.ilog2(),
            pool: Vec::new(),
            pages: vec![Vec::new(); buckets],
            tails: vec![0; buckets],
        }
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
        (0..self.buckets()).flat_map(move |bucket| {
            let first_room = (bucket as Room) << self.bucket_bits;
            self.bucket(bucket).flatten().map(move |wire| Switch {
                from: pos(first_room + Room::from(wire.from)),
                to: pos(wire.to),
            })
        })
    }

    /// Adds switches, each as its room and the room that it lights.
    #[inline(always)]
    pub(crate) fn extend(&mut self, switches: impl IntoIterator<Item = [Room; 2]>) {
        let bucket_bits = self.bucket_bits;
        let mut pool = &mut self.pool[..];
        let tails = &mut self.tails[..];
        for [from, to] in switches {
            let bucket = (from >> bucket_bits) as usize;
            let mut tail = tails[bucket];
            if (tail as usize).is_multiple_of(PAGE) {
                tail = open_page(&mut self.pool, &mut self.pages[bucket]);
                pool = &mut self.pool;
            }
            pool[tail as usize] = Wire { from: (from % (1 << bucket_bits)) as u16, to };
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

    pub(crate) fn buckets(&self) -> usize {
        self.pages.len()
    }

    /// The words of 64 rooms in each bucket.
    pub(crate) fn bucket_words(&self) -> usize {
        (1 << self.bucket_bits) / 64
    }

    /// The number of switches in a bucket.
    pub(crate) fn bucket_len(&self, bucket: usize) -> usize {
        self.bucket(bucket).map(<[Wire]>::len).sum()
    }

    /// The filled part of each page of a bucket.
    pub(crate) fn bucket(&self, bucket: usize) -> impl Iterator<Item = &[Wire]> {
        let tail = self.tails[bucket] as usize;
        let starts = self.pages[bucket].iter().map(|&start| start as usize);
        starts.map(move |start| &self.pool[start..tail.min(start + PAGE)])
    }
}

/// The room of a switch, and the room that it lights.
#[inline(always)]
pub(crate) fn rooms_of([x, y, a, b]: Line, stride: Room) -> [Room; 2] {
    [Room::from(x) * stride + Room::from(y), Room::from(a) * stride + Room::from(b)]
}

#[cold]
fn open_page(pool: &mut Vec<Wire>, pages: &mut Vec<u32>) -> u32 {
    let start = pool.len();
    if start > 0 && start.is_multiple_of(POOL_STEP) {
        pool.reserve(POOL_STEP);
        prefault(&pool.spare_capacity_mut()[..POOL_STEP]);
    }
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
