//! The search for the largest clump, in the ways that programs do it.

use gridlab_core::{Connectivity, Grid, Pos};
use gridlab_problem::combined;

/// How a program searches for clumps.
#[derive(Clone, Copy)]
pub(crate) struct Flood {
    pub(crate) start: Start,
    pub(crate) starts_from_empty: bool,
    /// Whether each flood has marks of its own.
    pub(crate) forgets_visits: bool,
    pub(crate) is_diagonal: bool,
    /// Whether it goes on from the cells that it finds.
    pub(crate) queues_neighbours: bool,
}

/// What a flood does with its first cell. One that is not marked is found again by a neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// It is marked and counted, which is correct.
    Counted,
    /// It is marked, but counted only if it has ice.
    CountedIfIcy,
    /// It is marked, and counted both before the loop and in it.
    CountedTwice,
    /// It is counted but not marked, so it counts twice unless it is alone.
    Unmarked,
    /// It is neither marked nor counted, so it counts once unless it is alone.
    Ignored,
}

impl Flood {
    pub(crate) const CORRECT: Self = Self {
        start: Start::Counted,
        starts_from_empty: false,
        forgets_visits: false,
        is_diagonal: false,
        queues_neighbours: true,
    };

    /// The cells of the largest clump, each as many times as the program counts it.
    pub(crate) fn largest_clump(self, is_icy: &Grid<bool>) -> Vec<Pos> {
        let mut is_seen = Grid::filled(is_icy.size(), false);
        let mut largest = Vec::new();
        for start in is_icy.size().positions() {
            let may_start = is_icy[start] || self.starts_from_empty;
            if is_seen[start] || !may_start {
                continue;
            }
            let mut clump = self.flood_from(is_icy, start, &mut is_seen);
            if self.forgets_visits {
                for &pos in &clump {
                    is_seen[pos] = false;
                }
            }
            match self.start {
                Start::Counted | Start::Unmarked => {}
                Start::CountedIfIcy if is_icy[start] => {}
                Start::CountedIfIcy | Start::Ignored => {
                    clump.swap_remove(0);
                }
                Start::CountedTwice => clump.push(start),
            }
            if clump.len() > largest.len() {
                largest = clump;
            }
        }
        largest
    }

    /// `start`, and then the cells that a flood from there finds.
    fn flood_from(self, is_icy: &Grid<bool>, start: Pos, is_seen: &mut Grid<bool>) -> Vec<Pos> {
        let connectivity = if self.is_diagonal { Connectivity::Eight } else { Connectivity::Four };
        // The list is its own queue: the cells from `done` on have still to be looked around.
        let mut clump = vec![start];
        let mut done = 0;
        is_seen[start] = !matches!(self.start, Start::Unmarked | Start::Ignored);
        while done < clump.len() {
            let pos = clump[done];
            done += 1;
            for next in is_icy.size().neighbours_by(pos, connectivity) {
                if is_icy[next] && !is_seen[next] {
                    is_seen[next] = true;
                    clump.push(next);
                }
            }
            if !self.queues_neighbours {
                break;
            }
        }
        clump
    }

    pub(crate) fn combine(self, other: Self) -> Option<Self> {
        Some(
            combined!(self, other: start, starts_from_empty, forgets_visits, is_diagonal, queues_neighbours),
        )
    }
}
