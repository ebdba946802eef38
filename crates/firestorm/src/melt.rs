//! One melting. It reads which cells were icy before it, and writes which are icy after it to a
//! second buffer. So all cells melt at once, and the patches can melt on threads of their own.
//!
//! A tile is skipped if nothing in it can melt: if it is empty, or if it is solid and lies between two
//! more that are, so that each of its cells has three icy neighbours.

use std::time::{Duration, Instant};

use fearless_simd::dispatch;
use gridlab_core::Engine;

use crate::ice::{Ice, blank};
use crate::neighbours::{Neighbour, Neighbours};
use crate::pace::Pace;
use crate::plane::Plane;
use crate::tile::Tile;
use crate::turns::Turns;

/// The fewest tiles that are worth a thread.
const THREAD_TILES: usize = 1 << 7;

/// How much of a tile is icy, in all the blocks together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Empty,
    Partial,
    Solid,
}

/// The buffers that a melting needs, kept from one cast to the next.
pub(crate) struct Melter {
    covers: Vec<Cover>,
    next_covers: Vec<Cover>,
    next_icy: Vec<Plane>,
    /// How many tiles the last melting did not skip.
    busy_tiles: usize,
    pace: Pace,
}

/// What every thread reads: the ice before the melting.
#[derive(Clone, Copy)]
struct Before<'a> {
    turns: &'a Turns,
    icy: &'a [Plane],
    covers: &'a [Cover],
}

/// What one thread writes. It gets the same band at every cast, so the band stays in its cache.
struct Band<'a> {
    first_tile: usize,
    patches: &'a mut [Vec<Tile>],
    icy: &'a mut [Plane],
    covers: &'a mut [Cover],
}

#[derive(Default)]
struct Tally {
    busy_tiles: usize,
    has_melted: bool,
    time: Duration,
}

impl Melter {
    pub(crate) fn new(ice: &Ice) -> Self {
        let tiles = ice.icy.len();
        Self {
            // They differ, so that the first melting skips nothing.
            covers: vec![Cover::Partial; tiles],
            next_covers: vec![Cover::Empty; tiles],
            next_icy: blank(tiles),
            busy_tiles: tiles,
            pace: Pace::new(),
        }
    }

    /// Melts once, and says whether anything melted. The outermost ice always does.
    pub(crate) fn melt(&mut self, ice: &mut Ice, engine: &Engine) -> bool {
        let start = Instant::now();
        let to_share = if self.pace.allows_threads() { self.busy_tiles } else { 0 };
        let threads = engine.bands(to_share, THREAD_TILES).len().max(1);
        let band_patches = ice.patches.len().div_ceil(threads);
        let band_tiles = band_patches * ice.patches[0].len();
        let buffers =
            self.next_icy.chunks_mut(band_tiles).zip(self.next_covers.chunks_mut(band_tiles));
        let mut bands = Vec::new();
        for (patches, (icy, covers)) in ice.patches.chunks_mut(band_patches).zip(buffers) {
            bands.push(Band { first_tile: bands.len() * band_tiles, patches, icy, covers });
        }
        let before = Before { turns: &ice.turns, icy: &ice.icy, covers: &self.covers };
        let tallies = engine.map(bands, |band| dispatch!(engine.level(), _ => band.melt(before)));

        std::mem::swap(&mut ice.icy, &mut self.next_icy);
        std::mem::swap(&mut self.covers, &mut self.next_covers);
        self.busy_tiles = tallies.iter().map(|tally| tally.busy_tiles).sum();
        self.pace.record(tallies.iter().map(|tally| tally.time).sum(), start.elapsed());
        tallies.iter().any(|tally| tally.has_melted)
    }
}

impl Band<'_> {
    #[inline(always)]
    fn melt(self, before: Before<'_>) -> Tally {
        let start = Instant::now();
        let neighbours = Neighbours::new(before.turns);
        let mut tally = Tally::default();
        let parts = self.patches.iter_mut().flatten().zip(self.icy).zip(self.covers);
        for (at, ((tile, icy), cover)) in (self.first_tile..).zip(parts) {
            // A tile that is skipped is not written, so both buffers must have it already.
            let steady_cover = if *cover == before.covers[at] { *cover } else { Cover::Partial };
            if steady_cover == Cover::Empty {
                continue;
            }
            let around = neighbours.around(at);
            if steady_cover == Cover::Solid && before.is_between_solids(&around) {
                continue;
            }
            let melting = neighbours.melting(before.icy, at, &around);
            *icy = before.icy[at];
            if !melting.is_empty() {
                tile.melt(&melting, icy);
                tally.has_melted = true;
            }
            *cover = cover_of(icy);
            tally.busy_tiles += 1;
        }
        Tally { time: start.elapsed(), ..tally }
    }
}

impl Before<'_> {
    #[inline(always)]
    fn is_between_solids(&self, [west, north, east, south]: &[Neighbour; 4]) -> bool {
        // At the grid's edge there is no next block.
        let is_solid =
            |it: &Neighbour| !it.is_in_next_block && self.covers[it.tile] == Cover::Solid;
        (is_solid(west) && is_solid(east)) || (is_solid(north) && is_solid(south))
    }
}

#[inline(always)]
fn cover_of(icy: &Plane) -> Cover {
    if icy.is_full() {
        Cover::Solid
    } else if icy.is_empty() {
        Cover::Empty
    } else {
        Cover::Partial
    }
}
