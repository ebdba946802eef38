//! The lights problem, as the harness sees it. Each method hands over to the file that holds its part.

mod cases;
mod mistakes;
mod pictures;
mod statement;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::time::Duration;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_problem::{
    Cases, Edition, Knob, Mistake, Problem, Programs, Shape, Solution, Statement, Story,
};
use gridlab_words::{Catalog, Message, locale};
use lights::Barn;
use serde_json::json;

use self::cases::case::Case;
use self::cases::draft::Draft;
use self::cases::extremes::{self, MAX_SIDE, MAX_SWITCHES};
use self::cases::{properties, shapes, shrink, tiny};
use self::mistakes::model::Program;
use self::mistakes::table;
use self::pictures::story::LightsStory;
use self::statement::{editions, lesson, programs, reference, samples};

static CATALOG: Catalog = Catalog::new(&[
    locale!("en": "lesson", "mistakes", "pictures", "report", "solutions"),
    locale!("ko": "help", "input", "lesson", "mistakes", "pictures", "report", "solutions"),
]);

/// One of the problem's own messages. Their words are in the crate's `locales` folder.
fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}

pub(crate) struct LightsProblem;

impl Problem for LightsProblem {
    type Format = ();
    type Input = Barn;
    type Case = Case;
    type Draft = Draft;
    type Variant = Program;

    const NAME: &str = "lights";
    const ABOUT: &str = "Count the rooms of a dark barn that a walker can light";
    const EDITIONS: &[Edition<Self>] = editions::ALL;
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MESSAGES: &Catalog = &CATALOG;
    const SHAPES: &[Shape<Draft>] = shapes::ALL;
    const SIZE: Knob = shapes::SIZE;
    const COUNT: Option<Knob> = Some(shapes::COUNT);
    const MISTAKES: &[Mistake<Program>] = table::ALL;
    const CASES: Cases<Case> = Cases {
        samples: samples::all,
        tiny: tiny::random,
        tiniest: tiny::tiniest,
        description: |case| {
            message("a-barn").with("side", case.side).with("switches", case.switches.len())
        },
        cells: |case| case.size().cells(),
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
        vec!["line-rooms-lit"]
    }

    fn programs(_format: &()) -> Option<Programs> {
        Some(programs::all())
    }

    fn read(scanner: &mut Scanner<'_>, _format: &()) -> Result<Barn, InputError> {
        lights::read(scanner)
    }

    fn solve(barn: &Barn, _format: &(), engine: &Engine) -> Result<Solution, InputError> {
        Ok(solution(lights::solve(barn, engine)))
    }

    fn read_and_solve(scanner: &mut Scanner<'_>, _format: &()) -> Result<Solution, InputError> {
        lights::read_and_solve(scanner).map(solution)
    }

    fn reference(case: &Case, _format: &()) -> Result<String, InputError> {
        Ok(editions::output(reference::solve(case)))
    }

    fn case(barn: &Barn) -> Case {
        Case { side: barn.side(), switches: barn.switches().collect() }
    }

    fn write(case: &Case, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn write_draft(draft: Draft, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        draft.write(out)
    }

    fn mistaken_output(case: &Case, program: &Program, _format: &()) -> Option<String> {
        Some(editions::output(program.answer(case)))
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        first.combine(second)
    }

    fn past_drawing_limit(barn: &Barn) -> Option<Message> {
        // Counting them all would be slow in a huge barn.
        let has_too_many_switches = barn.switches().nth(MAX_SWITCHES).is_some();
        if barn.side() <= MAX_SIDE && !has_too_many_switches {
            return None;
        }
        let limit = message("drawing-limit").with("side", MAX_SIDE);
        Some(limit.with("switches", MAX_SWITCHES))
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        let program = program.unwrap_or(&Program::CORRECT);
        Box::new(LightsStory::new(case, program))
    }
}

fn solution(answer: lights::Answer) -> Solution {
    Solution { output: editions::output(answer.lit), json: json!({ "lit": answer.lit }) }
}
