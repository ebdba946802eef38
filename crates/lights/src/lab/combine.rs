//! One program with the mistakes of two.

use gridlab_harness::explaining::changed;

use super::model::Program;

/// Takes each setting from the program that changes it. `None` if both change the same one.
pub(super) fn programs(first: &Program, second: &Program) -> Option<Program> {
    let correct = Program::CORRECT;
    Some(Program {
        is_two_way: changed(correct.is_two_way, first.is_two_way, second.is_two_way)?,
        keeps: changed(correct.keeps, first.keeps, second.keeps)?,
        moves: changed(correct.moves, first.moves, second.moves)?,
        counts: changed(correct.counts, first.counts, second.counts)?,
    })
}

#[cfg(test)]
mod tests {
    use gridlab_core::Pos;
    use lights::Switch;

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
        // Both switches must work backward, and the second is in a room that is out of reach.
        let far_corner = Pos::new(2, 2);
        let switches = vec![
            Switch { from: far_corner, to: Pos::new(0, 0) },
            Switch { from: Pos::new(2, 0), to: far_corner },
        ];
        let both = programs(&program("two-way-switch"), &program("teleport")).unwrap();
        assert_eq!(both.answer(&Case { side: 3, switches }), 3);
    }

    #[test]
    fn mistakes_in_the_same_setting_rule_each_other_out() {
        assert!(programs(&program("teleport"), &program("late-light")).is_none());
    }
}
