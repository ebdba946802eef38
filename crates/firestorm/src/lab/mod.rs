//! The firestorm problem, as the harness sees it. Each method hands over to the file that holds its part.

mod cases;
mod mistakes;
mod pictures;
mod statement;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::time::Duration;

use firestorm::{Answer, Storm};
use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_problem::{
    Cases, Edition, Knob, Mistake, Problem, Programs, Shape, Solution, Statement, Story,
};
use gridlab_words::{Catalog, Message, locale};
use serde_json::json;

use self::cases::case::Case;
use self::cases::extremes::{self, MAX_CASTS, MAX_SIDE};
use self::cases::{properties, shapes, shrink, tiny};
use self::mistakes::model::Program;
use self::mistakes::table;
use self::pictures::story::FirestormStory;
use self::statement::{editions, lesson, programs, reference, samples};

static CATALOG: Catalog = Catalog::new(&[
    locale!("en": "lesson", "mistakes", "pictures", "report", "solutions"),
    locale!("ko": "help", "input", "lesson", "mistakes", "pictures", "report", "solutions"),
]);

/// One of the problem's own messages. Their words are in the crate's `locales` folder.
fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}

pub(crate) struct FirestormProblem;

impl Problem for FirestormProblem {
    type Format = ();
    type Input = Storm;
    type Case = Case;
    type Draft = Case;
    type Variant = Program;

    const NAME: &str = "firestorm";
    const ABOUT: &str = "Turn and melt a grid of ice, and measure what is left";
    const EDITIONS: &[Edition<Self>] = editions::ALL;
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const MESSAGES: &Catalog = &CATALOG;
    const SHAPES: &[Shape<Case>] = shapes::ALL;
    const SIZE: Knob = shapes::SIZE;
    const COUNT: Option<Knob> = Some(shapes::COUNT);
    const MISTAKES: &[Mistake<Program>] = table::ALL;
    const CASES: Cases<Case> = Cases {
        samples: samples::all,
        tiny: tiny::random,
        tiniest: Vec::new,
        description: |case| {
            message("a-storm").with("side", case.side()).with("casts", case.levels.len())
        },
        cells: |case| case.ice.size().cells(),
        effort: extremes::effort,
        simpler: |case| Box::new(shrink::simpler(case)),
        varied: tiny::varied,
        limits: extremes::all,
        properties: properties::all,
        trivial_answers: properties::trivial_answers,
    };

    fn statement(_format: &()) -> Statement {
        lesson::statement()
    }

    fn answer_names(_format: &()) -> Vec<&'static str> {
        vec!["line-total-ice", "line-largest-clump"]
    }

    fn programs(_format: &()) -> Option<Programs> {
        Some(programs::all())
    }

    fn read(scanner: &mut Scanner<'_>, _format: &()) -> Result<Storm, InputError> {
        firestorm::read(scanner)
    }

    fn solve(storm: &Storm, _format: &(), engine: &Engine) -> Result<Solution, InputError> {
        let Answer { total, largest_clump, .. } = firestorm::solve(storm, engine);
        let json = json!({ "total": total, "largest_clump": largest_clump });
        Ok(Solution { output: editions::output(total, largest_clump), json })
    }

    fn reference(case: &Case, _format: &()) -> Result<String, InputError> {
        let answers = reference::solve(case);
        Ok(editions::output(answers.total, answers.largest_clump))
    }

    fn case(storm: &Storm) -> Case {
        Case { ice: storm.ice().clone(), levels: storm.levels().to_vec() }
    }

    fn write(case: &Case, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn write_draft(case: Case, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn mistaken_output(case: &Case, program: &Program, _format: &()) -> Option<String> {
        let outcome = program.outcome(case);
        Some(editions::output(outcome.total, outcome.largest_clump))
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        first.combine(second)
    }

    fn past_drawing_limit(storm: &Storm) -> Option<Message> {
        if storm.ice().size().width <= MAX_SIDE && storm.levels().len() <= MAX_CASTS {
            return None;
        }
        let limit = message("drawing-limit").with("side", MAX_SIDE);
        Some(limit.with("casts", MAX_CASTS))
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        let program = program.unwrap_or(&Program::CORRECT);
        Box::new(FirestormStory::new(case, program))
    }
}
