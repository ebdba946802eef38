//! Simpler barns: smaller, with fewer switches, or with switches nearer the first room.

use gridlab_core::Pos;
use gridlab_harness::judging::cuts;
use lights::Switch;

use super::START;
use crate::lab::case::Case;

pub(super) fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let (side, count) = (case.side, case.switches.len());
    let halved = [side / 2, side - side / 4].map(|side| cropped(case, side));
    let unlit_gone = std::iter::once_with(|| without_unlit(case));
    let fewer = cuts(count).map(|cut| edited(case, |switches| drop(switches.drain(cut))));
    let narrower = cuts(side).filter(|cut| cut.start > 0).flat_map(move |cut| {
        let close = move |at: usize| at - at.saturating_sub(cut.start - 1).min(cut.len());
        let rest = close(side - 1) + 1;
        [
            moved(case, rest, |pos| Pos::new(close(pos.row), close(pos.col))),
            moved(case, side, |pos| Pos::new(close(pos.row), pos.col)),
            moved(case, side, |pos| Pos::new(pos.row, close(pos.col))),
        ]
    });
    let nearer = (0..count).flat_map(move |index| {
        let Switch { from, to } = case.switches[index];
        let steps = |Pos { row, col }| {
            [START, Pos::new(row.saturating_sub(1), col), Pos::new(row, col.saturating_sub(1))]
        };
        let switches = [steps(from).map(|from| (from, to)), steps(to).map(|to| (from, to))];
        let with = move |(from, to)| edited(case, |switches| switches[index] = Switch { from, to });
        switches.into_iter().flatten().map(with)
    });
    // Dropping a link of a chain cuts off the rest, unless the rest moves to the first room.
    let gathered = edited(case, |switches| switches.iter_mut().for_each(|it| it.from = START));
    let bold = halved.into_iter().chain(unlit_gone).chain([gathered]);
    bold.chain(fewer).chain([cropped(case, side - 1)]).chain(narrower).chain(nearer)
}

fn edited(case: &Case, edit: impl FnOnce(&mut Vec<Switch>)) -> Case {
    let mut case = case.clone();
    edit(&mut case.switches);
    case
}

fn cropped(case: &Case, side: usize) -> Case {
    let fits = |it: &Switch| [it.from, it.to].iter().all(|pos| pos.row.max(pos.col) < side);
    Case { side, ..edited(case, |switches| switches.retain(fits)) }
}

fn moved(case: &Case, side: usize, to: impl Fn(Pos) -> Pos) -> Case {
    let switches = case.switches.iter().map(|it| Switch { from: to(it.from), to: to(it.to) });
    Case { side, switches: switches.collect() }
}

/// Drops the switches of rooms that no switch lights.
fn without_unlit(case: &Case) -> Case {
    let lit = std::collections::HashSet::<Pos>::from_iter(case.switches.iter().map(|it| it.to));
    edited(case, |switches| switches.retain(|it| it.from == START || lit.contains(&it.from)))
}
