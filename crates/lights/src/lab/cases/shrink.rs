//! Simpler barns: smaller, with fewer switches, or with switches nearer the first room.

use std::collections::HashSet;
use std::iter::once_with;
use std::ops::Range;

use gridlab_core::Pos;
use gridlab_problem::cuts;
use lights::Switch;

use super::case::{Case, START};

/// The barns to try in place of `case`, the biggest changes first.
pub(crate) fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let half = case.side / 2;
    let three_quarters = case.side - case.side / 4;
    [cropped(case, half), cropped(case, three_quarters)]
        .into_iter()
        .chain(once_with(|| without_switches_in_dark_rooms(case)))
        .chain(once_with(|| with_all_switches_at_start(case)))
        .chain(with_fewer_switches(case))
        .chain(once_with(|| cropped(case, case.side - 1)))
        .chain(with_fewer_lines(case))
        .chain(with_one_switch_nearer(case))
}

/// The north-west corner of the barn, with the switches that stay inside it.
fn cropped(case: &Case, side: usize) -> Case {
    let is_inside = |pos: Pos| pos.row < side && pos.col < side;
    let mut switches = case.switches.clone();
    switches.retain(|switch| is_inside(switch.from) && is_inside(switch.to));
    Case { side, switches }
}

/// Drops the switches of rooms that no switch lights.
fn without_switches_in_dark_rooms(case: &Case) -> Case {
    let targets: HashSet<Pos> = case.switches.iter().map(|switch| switch.to).collect();
    let mut simpler = case.clone();
    simpler.switches.retain(|switch| switch.from == START || targets.contains(&switch.from));
    simpler
}

/// Dropping a link of a chain cuts off the rest, unless the rest moves to the first room.
fn with_all_switches_at_start(case: &Case) -> Case {
    let mut simpler = case.clone();
    for switch in &mut simpler.switches {
        switch.from = START;
    }
    simpler
}

fn with_fewer_switches(case: &Case) -> impl Iterator<Item = Case> {
    cuts(case.switches.len()).map(|cut| {
        let mut simpler = case.clone();
        simpler.switches.drain(cut);
        simpler
    })
}

/// Takes out some rows and the same columns, or only the rows, or only the columns.
fn with_fewer_lines(case: &Case) -> impl Iterator<Item = Case> {
    // The first room must stay.
    cuts(case.side).filter(|cut| cut.start > 0).flat_map(|cut| {
        let moved = |line: usize| new_line(line, &cut);
        let smaller_side = case.side - cut.len();
        [
            with_rooms_moved(case, smaller_side, |pos| Pos::new(moved(pos.row), moved(pos.col))),
            with_rooms_moved(case, case.side, |pos| Pos::new(moved(pos.row), pos.col)),
            with_rooms_moved(case, case.side, |pos| Pos::new(pos.row, moved(pos.col))),
        ]
    })
}

/// Where a row or column goes when the lines `removed` are merged into the one before them.
fn new_line(line: usize, removed: &Range<usize>) -> usize {
    if line < removed.start {
        line
    } else if line < removed.end {
        removed.start - 1
    } else {
        line - removed.len()
    }
}

fn with_rooms_moved(case: &Case, side: usize, new_pos: impl Fn(Pos) -> Pos) -> Case {
    let moved = |switch: &Switch| Switch { from: new_pos(switch.from), to: new_pos(switch.to) };
    Case { side, switches: case.switches.iter().map(moved).collect() }
}

/// Moves one end of one switch toward the first room.
fn with_one_switch_nearer(case: &Case) -> impl Iterator<Item = Case> {
    case.switches.iter().enumerate().flat_map(move |(index, &switch)| {
        let moved_sources = nearer_rooms(switch.from).map(|from| Switch { from, ..switch });
        let moved_targets = nearer_rooms(switch.to).map(|to| Switch { to, ..switch });
        moved_sources.into_iter().chain(moved_targets).map(move |moved| {
            let mut simpler = case.clone();
            simpler.switches[index] = moved;
            simpler
        })
    })
}

/// The first room, and the rooms to the north and west.
fn nearer_rooms(Pos { row, col }: Pos) -> [Pos; 3] {
    [START, Pos::new(row.saturating_sub(1), col), Pos::new(row, col.saturating_sub(1))]
}
