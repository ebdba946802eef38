//! Building a barn in memory, and the rooms lit, against a plain search.

use gridlab_core::scan::Scanner;
use gridlab_core::{BitGrid, Engine, Pos, Size};
use lights::{Barn, Switch};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A wandering chain of switches, each in a room that one of the last `reach` has lit. A short
/// reach needs the switches sorted, and a long one only a few passes.
fn barn() -> impl Strategy<Value = (usize, Vec<Switch>)> {
    let side = prop_oneof![1..9usize, select(&[63, 64, 65, 129, 300][..])];
    let choices = vec((any::<[Index; 2]>(), prop::bool::weighted(0.1)), 0..200);
    (side, select(&[1, 3, 1000][..]), choices).prop_map(|(side, reach, choices)| {
        let size = Size::square(side);
        let mut chain = vec![Pos::new(0, 0)];
        let mut switches = Vec::new();
        for ([back, way], is_far) in choices {
            let last = chain[chain.len() - 1];
            let from = chain[chain.len().saturating_sub(1 + back.index(reach))];
            let around = Vec::from_iter(size.neighbours(last).chain([last]));
            let to = if is_far { size.pos(way.index(size.cells())) } else { *way.get(&around) };
            switches.push(Switch { from, to });
            if !is_far {
                chain.push(to);
            }
        }
        (side, switches)
    })
}

fn plain_search(size: Size, switches: &[Switch]) -> BitGrid {
    let mut lit = BitGrid::new(size);
    lit.set(Pos::new(0, 0), true);
    let mut entered = lit.clone();
    loop {
        let before = (lit.clone(), entered.clone());
        for &Switch { from, to } in switches {
            if entered.get(from) {
                lit.set(to, true);
            }
            if lit.get(to) && size.neighbours(to).any(|next| entered.get(next)) {
                entered.set(to, true);
            }
        }
        if (&lit, &entered) == (&before.0, &before.1) {
            return lit;
        }
    }
}

proptest! {
    #[test]
    fn the_rooms_lit_are_those_of_a_plain_search((side, mut switches) in barn()) {
        let expected = plain_search(Size::square(side), &switches);
        let barn = Barn::new(side, &switches).unwrap();
        for engine in Engine::every_kind() {
            prop_assert_eq!(&lights::lit_rooms(&barn, &engine), &expected);
            prop_assert_eq!(lights::solve(&barn, &engine).lit, expected.bits().count_ones());
        }
        let mut kept = Vec::from_iter(barn.switches());
        kept.sort_by_key(|switch| switch.from);
        switches.sort_by_key(|switch| switch.from);
        prop_assert_eq!(kept, switches);
    }

    #[test]
    fn solving_while_reading_lights_as_many_in_any_order(
        (side, switches) in barn().prop_flat_map(|(side, switches)| {
            let twice = Just([&switches[..], &switches[..]].concat());
            let once = Just(switches);
            (Just(side), prop_oneof![once.clone().prop_shuffle(), twice.prop_shuffle(), once])
        }),
    ) {
        let expected = plain_search(Size::square(side), &switches).bits().count_ones();
        let mut text = format!("{side} {}\n", switches.len());
        for Switch { from, to } in switches {
            text += &format!("{} {} {} {}\n", from.row + 1, from.col + 1, to.row + 1, to.col + 1);
        }
        for engine in Engine::every_kind() {
            let answer = lights::read_and_solve(&mut Scanner::new(text.as_bytes(), &engine));
            prop_assert_eq!(answer.unwrap().lit, expected);
        }
    }
}

#[test]
fn a_barn_is_checked() {
    let error = |side, switches: &[Switch]| Barn::new(side, switches).unwrap_err().to_string();
    assert_eq!(error(0, &[]), "the barn's side must be 1 to 16384, found 0");
    assert_eq!(error(16_385, &[]), "the barn's side must be 1 to 16384, found 16385");
    let inside = Pos::new(1, 1);
    let outside = Pos::new(0, 2);
    let message = "switches[0]: Pos { row: 0, col: 2 } is outside a barn of side 2";
    assert_eq!(error(2, &[Switch { from: inside, to: outside }]), message);
    assert_eq!(error(2, &[Switch { from: outside, to: inside }]), message);
}
