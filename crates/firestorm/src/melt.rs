//! One melting. It reads which cells were icy before it, and writes which are icy after it to a
//! second buffer. So all cells melt at once, and the patches can melt on threads of their own.
//!
//! A tile is skipped if nothing in it can melt: if it is empty, or if it is solid and lies between two
//! more that are, so that each of its cells has three icy neighbours.

use fearless_simd::dispatch;
use gridlab_core::Engine;

use crate::ice::{Ice, blank, map_patches};
use crate::neighbours::{Neighbour, Neighbours};
use crate::plane::Plane;
use crate::tile::Tile;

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
    corners: Vec<[u16; 2]>,
    /// How many tiles the last melting did not skip.
    busy_tiles: usize,
}

/// What every patch reads: the ice before the melting.
struct Before<'a> {
    neighbours: Neighbours<'a>,
    icy: &'a [Plane],
    covers: &'a [Cover],
}

/// What one patch writes.
struct Patch<'a> {
    first_tile: usize,
    tiles: &'a mut [Tile],
    icy: &'a mut [Plane],
    covers: &'a mut [Cover],
}

#[derive(Default)]
struct Tally {
    busy_tiles: usize,
    has_melted: bool,
}

impl Melter {
    pub(crate) fn new(ice: &Ice) -> Self {
        let tiles = ice.icy.len();
        Self {
            covers: vec![Cover::Partial; tiles],
            next_covers: vec![Cover::Empty; tiles],
            next_icy: blank(tiles),
            corners: vec![[0; 2]; tiles],
            busy_tiles: tiles,
        }
    }

    /// Melts once, and says whether anything melted. The outermost ice always does.
    pub(crate) fn melt(&mut self, ice: &mut Ice, engine: &Engine) -> bool {
        let neighbours = Neighbours::new(&ice.turns, &mut self.corners);
        let before = Before { neighbours, icy: &ice.icy, covers: &self.covers };
        let len = ice.patches[0].len();
        let buffers = self.next_icy.chunks_mut(len).zip(self.next_covers.chunks_mut(len));
        let mut patches = Vec::with_capacity(ice.patches.len());
        for (tiles, (icy, covers)) in ice.patches.iter_mut().zip(buffers) {
            patches.push(Patch { first_tile: patches.len() * len, tiles, icy, covers });
        }
        let tallies = map_patches(
            engine,
            self.busy_tiles,
            patches,
            |patch| dispatch!(engine.level(), _ => patch.melt(&before)),
        );
        std::mem::swap(&mut ice.icy, &mut self.next_icy);
        std::mem::swap(&mut self.covers, &mut self.next_covers);
        self.busy_tiles = tallies.iter().map(|tally| tally.busy_tiles).sum();
        tallies.iter().any(|tally| tally.has_melted)
    }
}

impl Patch<'_> {
    #[inline(always)]
    fn melt(&mut self, before: &Before<'_>) -> Tally {
        let mut tally = Tally::default();
        let parts = self.tiles.iter_mut().zip(&mut *self.icy).zip(&mut *self.covers);
        for (at, ((tile, icy), cover)) in (self.first_tile..).zip(parts) {
            // A tile that is skipped is not written, so both buffers must have it already.
            let steady_cover = if *cover == before.covers[at] { *cover } else { Cover::Partial };
            if steady_cover == Cover::Empty {
                continue;
            }
            let around = before.neighbours.around(at);
            if steady_cover == Cover::Solid && before.is_between_solids(&around) {
                continue;
            }
            let melting = before.neighbours.melting(before.icy, at, &around);
            *icy = before.icy[at];
            if !melting.is_empty() {
                tile.melt(&melting, icy);
                tally.has_melted = true;
            }
            *cover = cover_of(icy);
            tally.busy_tiles += 1;
        }
        tally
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
