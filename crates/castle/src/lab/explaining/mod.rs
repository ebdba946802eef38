//! The castle's mistakes and pictures.

mod colours;
mod mistakes;
mod model;
mod reflood;
mod story;

use castle::{Castle, JUDGE};
use gridlab_harness::explaining::{Explained, Mistake, Story};

use self::model::Program;
use self::story::Survey;
use super::CastleProblem;
use super::case::Case;
use super::editions::Format;

impl Explained for CastleProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, format: &Format) -> Option<String> {
        format.output(&program.run(case).answers).ok()
    }

    fn past_drawing_limit(castle: &Castle) -> Option<String> {
        let is_past = castle.size().width.max(castle.size().height) > JUDGE.side;
        is_past.then(|| format!("{0} by {0} cells", JUDGE.side))
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        Box::new(Survey::new(program.unwrap_or(&Program::RIGHT).run(case)))
    }
}
