//! What may set the barns that a program fails apart from the others, the simplest first; and
//! the answers that take no work.

use std::collections::HashSet;

use gridlab_core::{Grid, Pos};
use gridlab_problem::{Property, TrivialAnswer};
use lights::Switch;

use super::case::{Case, START};
use super::extremes::{MAX_SIDE, MAX_SWITCHES};
use crate::lab::mistakes::model::{Moves, NEVER, Program, RIGHT_AND_DOWN, Walk};
use crate::lab::statement::reference;

pub(crate) fn all() -> Vec<Property<Case>> {
    vec![
        // The header.
        Property::new("when-side-10", |case| case.side >= 10),
        Property::new("when-side-100", |case| case.side == MAX_SIDE),
        Property::new("when-many-switches", |case| case.switches.len() > 10_000),
        Property::new("when-most-switches", |case| case.switches.len() == MAX_SWITCHES),
        // The switches.
        Property::new("when-several-in-room", |case| most_switches(case) > 1),
        Property::new("when-over-100-in-room", |case| most_switches(case) > 100),
        Property::new("when-over-1000-in-room", |case| most_switches(case) > 1000),
        Property::new("when-switch-for-start", |case| {
            case.switches.iter().any(|switch| switch.to == START)
        }),
        Property::new("when-switch-for-own-room", |case| {
            case.switches.iter().any(|switch| switch.to == switch.from)
        }),
        Property::new("when-repeated-switch", has_repeated_switch),
        Property::new("when-needless-switch", uses_needless_switch),
        // The walk.
        Property::new("when-nothing-lit", |case| reference::solve(case) == 1),
        Property::new("when-over-1000-lit", |case| reference::solve(case) > 1000),
        Property::new("when-room-out-of-reach", |case| {
            walk(case).entered.len() < reference::solve(case)
        }),
        Property::new("when-switch-out-of-reach", has_switch_out_of_reach),
        Property::new("when-late-light", has_late_light),
        Property::new("when-room-without-switch", enters_room_without_switch),
        Property::new("when-last-row-reached", |case| {
            walk(case).entered.iter().any(|room| room.row + 1 == case.side)
        }),
        Property::new("when-last-column-reached", |case| {
            walk(case).entered.iter().any(|room| room.col + 1 == case.side)
        }),
        Property::new("when-up-or-left", goes_up_or_left),
    ]
}

pub(crate) fn trivial_answers() -> Vec<TrivialAnswer<Case>> {
    vec![
        TrivialAnswer::new("line-rooms-lit", "trivial-first-room", |case| {
            let used = case.switches.iter().filter(|switch| switch.from == START);
            rooms_lit_by(used)
        }),
        TrivialAnswer::new("line-rooms-lit", "trivial-every-switch", |case| {
            rooms_lit_by(case.switches.iter())
        }),
    ]
}

/// The first room counts too.
fn rooms_lit_by<'a>(switches: impl Iterator<Item = &'a Switch>) -> usize {
    let rooms: HashSet<Pos> = switches.map(|switch| switch.to).chain([START]).collect();
    rooms.len()
}

fn walk(case: &Case) -> Walk {
    Program::CORRECT.trace(case).walk
}

/// How many switches each room has.
fn switch_counts(case: &Case) -> Grid<usize> {
    let mut counts = Grid::filled(case.size(), 0);
    for switch in &case.switches {
        counts[switch.from] += 1;
    }
    counts
}

/// The most switches in one room.
fn most_switches(case: &Case) -> usize {
    switch_counts(case).cells().iter().copied().max().unwrap_or(0)
}

fn has_repeated_switch(case: &Case) -> bool {
    let different: HashSet<[Pos; 2]> =
        case.switches.iter().map(|switch| [switch.from, switch.to]).collect();
    different.len() < case.switches.len()
}

/// How many switches are in the rooms that the walk enters.
fn switches_used(case: &Case) -> usize {
    let counts = switch_counts(case);
    walk(case).entered.iter().map(|&room| counts[room]).sum()
}

fn uses_needless_switch(case: &Case) -> bool {
    // Every lit room but the first needs one switch.
    switches_used(case) > reference::solve(case) - 1
}

fn has_switch_out_of_reach(case: &Case) -> bool {
    switches_used(case) < case.switches.len()
}

/// Whether a room is lit in a later wave than the one that enters its neighbour.
fn has_late_light(case: &Case) -> bool {
    let Walk { lit_in, entered_in, .. } = walk(case);
    let size = case.size();
    let is_late = |room: Pos| size.neighbours(room).any(|next| entered_in[next] < lit_in[room]);
    size.positions().any(|room| lit_in[room] != NEVER && is_late(room))
}

fn enters_room_without_switch(case: &Case) -> bool {
    let counts = switch_counts(case);
    walk(case).entered.iter().any(|&room| counts[room] == 0)
}

fn goes_up_or_left(case: &Case) -> bool {
    let one_way = Program { moves: Moves::Steps(RIGHT_AND_DOWN), ..Program::CORRECT };
    one_way.trace(case).walk.entered.len() < walk(case).entered.len()
}
