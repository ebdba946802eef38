//! The barn's mistakes and pictures.

mod mistakes;
mod model;
mod single_pass;
mod story;

use gridlab_harness::explaining::{Explained, Mistake, Story};
use lights::{Barn, JUDGE};

use self::model::Program;
use self::story::Waves;
use super::LightsProblem;
use super::case::Case;

impl Explained for LightsProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, (): &()) -> Option<String> {
        Some(format!("{}\n", program.run(case).answer()))
    }

    fn past_drawing_limit(barn: &Barn) -> Option<String> {
        let (side, switches) = (*JUDGE.side.end(), *JUDGE.switches.end());
        let is_past = barn.side() > side || barn.switches().nth(switches).is_some();
        is_past.then(|| format!("{side} by {side} rooms and {switches} switches"))
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        Box::new(Waves::new(program.unwrap_or(&Program::RIGHT).run(case)))
    }
}
