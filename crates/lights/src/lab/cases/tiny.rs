//! Tiny barns by the thousand, and small changes to any barn.

use gridlab_core::{Pos, Size};
use gridlab_problem::Draw;
use lights::Switch;

use super::case::{Case, START};

/// Every barn of side 2 with one or two switches, and of side 3 with one.
pub(crate) fn tiniest() -> Vec<Case> {
    let mut cases = Vec::new();
    for first in every_switch(2) {
        cases.push(Case { side: 2, switches: vec![first] });
        for second in every_switch(2) {
            cases.push(Case { side: 2, switches: vec![first, second] });
        }
    }
    cases.extend(every_switch(3).map(|only| Case { side: 3, switches: vec![only] }));
    cases
}

fn every_switch(side: usize) -> impl Iterator<Item = Switch> {
    let size = Size::square(side);
    size.positions().flat_map(move |from| size.positions().map(move |to| Switch { from, to }))
}

/// A few switches in a small barn, or in the first corner of a larger one.
pub(crate) fn random(draw: &mut Draw) -> Case {
    let mut case = Case { side: draw.pick(&[2, 3, 3, 3, 4, 4, 5]), switches: Vec::new() };
    let max_switches = draw.pick(&[5, 9, 14]);
    let path_percent = draw.pick(&[0, 0, 60, 100]);
    for _ in 0..draw.within(3..=max_switches) {
        let step = if draw.chance(path_percent) { next_step(&case, draw) } else { None };
        case.switches.push(step.unwrap_or_else(|| new_switch(&case, draw)));
    }
    if draw.chance(50) {
        draw.shuffle(&mut case.switches);
    }
    if draw.chance(20) {
        case.side += draw.within(1..=8);
    }
    case
}

/// Larger, mirrored in its diagonal, in another order, or with one switch added or replaced.
pub(crate) fn varied(case: &Case, draw: &mut Draw) -> Case {
    let mirrored = |pos: Pos| Pos::new(pos.col, pos.row);
    let mut varied = case.clone();
    match draw.below(5) {
        0 => varied.side += draw.within(1..=8),
        1 => {
            for switch in &mut varied.switches {
                *switch = Switch { from: mirrored(switch.from), to: mirrored(switch.to) };
            }
        }
        2 => draw.shuffle(&mut varied.switches),
        3 => varied.switches.push(new_switch(case, draw)),
        _ => varied.switches[draw.below(case.switches.len())] = new_switch(case, draw),
    }
    varied
}

/// A switch in the newest room for a dark room beside it, so that a winding path grows.
fn next_step(case: &Case, draw: &mut Draw) -> Option<Switch> {
    let from = case.switches.last().map_or(START, |switch| switch.to);
    let is_dark =
        |&room: &Pos| room != START && case.switches.iter().all(|switch| switch.to != room);
    let dark: Vec<Pos> = case.size().neighbours(from).filter(is_dark).collect();
    (!dark.is_empty()).then(|| Switch { from, to: draw.pick(&dark) })
}

/// A switch anywhere would seldom be used, so most are in a room that some switch lights, and light
/// a room beside such a one.
fn new_switch(case: &Case, draw: &mut Draw) -> Switch {
    let size = case.size();
    let mut lit = vec![START];
    lit.extend(case.switches.iter().map(|switch| switch.to));
    let beside_lit: Vec<Pos> = size.neighbours(draw.pick(&lit)).collect();

    let from = if draw.chance(90) { draw.pick(&lit) } else { size.pos(draw.below(size.cells())) };
    let to =
        if draw.chance(70) { draw.pick(&beside_lit) } else { size.pos(draw.below(size.cells())) };
    Switch { from, to }
}
