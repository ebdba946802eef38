//! The castle's mistakes and pictures.

mod mistakes;
mod model;

use gridlab_harness::explaining::{Explained, Mistake};

use self::model::Program;
use super::CastleProblem;
use super::case::Case;
use super::editions::Format;

impl Explained for CastleProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, format: &Format) -> Option<String> {
        format.output(&program.run(case).answers).ok()
    }
}
