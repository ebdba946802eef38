//! One program with the mistakes of two.

use gridlab_harness::explaining::changed;

use super::model::Program;

/// Takes each setting from the program that changes it. `None` if both change the same one.
pub(super) fn programs(first: &Program, second: &Program) -> Option<Program> {
    let correct = Program::CORRECT;
    Some(Program {
        swaps_header: changed(correct.swaps_header, first.swaps_header, second.swaps_header)?,
        joins: changed(correct.joins, first.joins, second.joins)?,
        visits: changed(correct.visits, first.visits, second.visits)?,
        tries: changed(correct.tries, first.tries, second.tries)?,
        pairs: changed(correct.pairs, first.pairs, second.pairs)?,
        wall_order: changed(correct.wall_order, first.wall_order, second.wall_order)?,
        // These are no mistakes by themselves, so both programs may change them.
        needs_wall: first.needs_wall && second.needs_wall,
        refloods: first.refloods || second.refloods,
        adds_outside: first.adds_outside || second.adds_outside,
        starts_at_largest: first.starts_at_largest && second.starts_at_largest,
    })
}

#[cfg(test)]
mod tests {
    use gridlab_core::Size;

    use super::*;
    use crate::lab::case::Case;
    use crate::lab::mistakes;

    /// The most usual program with the mistake of this name.
    fn program(name: &str) -> Program {
        let mistake = mistakes::ALL.iter().find(|mistake| mistake.name == name).unwrap();
        mistake.variants[0]
    }

    #[test]
    fn both_mistakes_show() {
        // Every wall is a tie. The northmost is `1 1 E`, but that is in the top row.
        let case = Case::from_walls(Size { width: 2, height: 4 }, |_, _| true);
        let both = programs(&program("top-row-skipped"), &program("wrong-tie")).unwrap();
        let wall = both.trace(&case).answers.wall.unwrap();
        assert_eq!(wall.to_string(), "2 1 N");
    }

    #[test]
    fn mistakes_in_the_same_setting_rule_each_other_out() {
        assert!(programs(&program("same-room"), &program("two-largest")).is_none());
    }
}
