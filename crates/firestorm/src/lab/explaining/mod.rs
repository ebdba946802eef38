//! The firestorm's mistakes and pictures.

mod cast;
mod mistakes;
mod model;

use gridlab_harness::explaining::{Explained, Mistake};

use self::model::Program;
use super::FirestormProblem;
use super::case::Case;

impl Explained for FirestormProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, (): &()) -> Option<String> {
        let ending = program.run(case, |_| {});
        Some(format!("{}\n{}\n", ending.total, ending.largest_clump))
    }
}
