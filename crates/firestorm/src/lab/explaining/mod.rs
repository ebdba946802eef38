//! The firestorm's mistakes and pictures.

mod cast;
mod mistakes;
mod model;
mod story;

use firestorm::{JUDGE, Storm};
use gridlab_harness::explaining::{Explained, Mistake, Story};

use self::model::Program;
use self::story::Casting;
use super::FirestormProblem;
use super::case::Case;

impl Explained for FirestormProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, (): &()) -> Option<String> {
        let ending = program.run(case, |_| {});
        Some(format!("{}\n{}\n", ending.total, ending.largest_clump))
    }

    fn past_drawing_limit(storm: &Storm) -> Option<String> {
        let (side, casts) = (1 << JUDGE.order.end(), *JUDGE.casts.end());
        let is_past = storm.ice().size().width > side || storm.levels().len() > casts;
        is_past.then(|| format!("{side} by {side} cells and {casts} casts"))
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        Box::new(Casting::new(case, program.unwrap_or(&Program::RIGHT)))
    }
}
