//! The barn's mistakes and pictures.

mod mistakes;
mod model;
mod single_pass;

use gridlab_harness::explaining::{Explained, Mistake};

use self::model::Program;
use super::LightsProblem;
use super::case::Case;

impl Explained for LightsProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, (): &()) -> Option<String> {
        Some(format!("{}\n", program.run(case).answer()))
    }
}
