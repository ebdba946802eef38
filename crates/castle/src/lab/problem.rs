//! The harness's three traits. Each method hands over to the file that holds its part.

use std::io::{self, Write};
use std::time::Duration;

use castle::{CAPACITY, Castle, Error};
use gridlab_core::scan::{Fault, InputError, Scanner};
use gridlab_core::{Engine, Size};
use gridlab_harness::explaining::{Explained, Mistake, Story};
use gridlab_harness::judging::{
    Checker, Draw, Judged, Knob, Limit, ModelSolutions, PackagePrograms, Property, Shape,
    Statement, TrivialAnswer,
};
use gridlab_harness::{Catalog, Edition, Message, Problem, Solution};
use serde_json::json;

use super::answers::Answers;
use super::case::Case;
use super::editions::{self, Format, TieBreak};
use super::extremes::{self, MAX_SIDE};
use super::messages::{CATALOG, message};
use super::model::Program;
use super::story::CastleStory;
use super::{
    checker, combine, lesson, mistakes, programs, properties, reference, samples, shapes, shrink,
    tiny,
};

pub(crate) struct CastleProblem;

impl Problem for CastleProblem {
    const NAME: &str = "castle";
    const ABOUT: &str = "Count a castle's rooms, and find the wall whose removal gives the largest";
    const EDITIONS: &[Edition<Format>] = editions::ALL;

    type Format = Format;
    type Input = Castle;
    type Case = Case;

    fn statement() -> String {
        format!(include_str!("statement.txt"), side = MAX_SIDE, cells = CAPACITY.cells)
    }

    fn messages() -> &'static Catalog {
        &CATALOG
    }

    fn read(scanner: &mut Scanner<'_>, format: &Format) -> Result<Castle, InputError> {
        castle::read(scanner, format.header).map_err(|error| match error {
            Error::Input(error) => error,
            Error::SwappedHeader(error) => error.with_hint(format.swapped_header_hint()),
            other => InputError::new(Fault::Rule, other.to_string()),
        })
    }

    fn solve(castle: &Castle, format: &Format, engine: &Engine) -> Result<Solution, InputError> {
        let answers = Answers::from(castle::solve(castle, engine));
        let wall = answers.wall.map(|wall| {
            json!({ "row": wall.cell.row + 1, "col": wall.cell.col + 1, "side": wall.letter() })
        });
        let json = json!({
            "rooms": answers.rooms,
            "largest": answers.largest,
            "largest_after_removal": answers.largest_after_removal,
            "wall": wall,
        });
        Ok(Solution { output: format.output(&answers)?, json })
    }

    fn case(castle: &Castle) -> Case {
        Case::from_walls(castle.size(), |pos, side| castle.has_wall(pos, side))
    }

    fn write(case: &Case, format: &Format, out: &mut dyn Write) -> io::Result<()> {
        case.write(format.header, out)
    }

    fn reference(case: &Case, format: &Format) -> Result<String, InputError> {
        format.output(&reference::solve(case))
    }
}

impl Judged for CastleProblem {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MEMORY_LIMIT_MB: u64 = editions::USUAL_MEMORY_MB;
    const SHAPES: &[Shape<Case>] = shapes::ALL;
    const SIZE: Knob = shapes::SIZE;
    const COUNT: Option<Knob> = None;

    type Draft = Case;

    fn write_draft(case: Case, format: &Format, out: &mut dyn Write) -> io::Result<()> {
        case.write(format.header, out)
    }

    fn samples() -> Vec<Case> {
        samples::all()
    }

    fn limits() -> Vec<Limit<Case>> {
        extremes::all()
    }

    fn describe(case: &Case) -> String {
        Self::description(case).to_string()
    }

    fn description(case: &Case) -> Message {
        let Size { width, height } = case.size();
        let rooms = reference::solve(case).rooms;
        message("a-castle").with("width", width).with("height", height).with("rooms", rooms)
    }

    fn full_statement(format: &Format) -> Option<Statement> {
        Some(lesson::statement(format))
    }

    fn hints(format: &Format) -> Vec<Message> {
        lesson::hints(format)
    }

    fn model_solutions() -> Option<ModelSolutions> {
        Some(programs::MODEL_SOLUTIONS)
    }

    fn package_programs(format: &Format) -> Option<PackagePrograms> {
        Some(programs::package(format))
    }

    fn effort(case: &Case) -> usize {
        extremes::effort(case)
    }

    fn simpler(case: &Case) -> impl Iterator<Item = Case> {
        shrink::simpler(case)
    }

    fn cells(case: &Case) -> usize {
        case.size().cells()
    }

    fn tiny_case(draw: &mut Draw) -> Case {
        tiny::random(draw)
    }

    fn varied(case: &Case, draw: &mut Draw) -> Case {
        tiny::varied(case, draw)
    }

    fn tiniest_cases() -> Vec<Case> {
        tiny::tiniest()
    }

    fn checker(format: &Format) -> Option<Checker<Case>> {
        match format.asks_wall {
            Some(TieBreak::Any) => Some(checker::accepts_any_best_wall),
            Some(TieBreak::Westmost) | None => None,
        }
    }

    fn memory_limit_mb(format: &Format) -> u64 {
        format.memory_limit_mb
    }

    fn answer_names(format: &Format) -> Vec<&'static str> {
        format.answer_names()
    }

    fn properties() -> Vec<Property<Case>> {
        properties::all()
    }

    fn trivial_answers() -> Vec<TrivialAnswer<Case>> {
        properties::trivial_answers()
    }
}

impl Explained for CastleProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, format: &Format) -> Option<String> {
        let answers = program.trace(case).answers;
        let has_missed_every_wall = answers.wall.is_none() && answers.rooms > 1;
        if has_missed_every_wall {
            // What it prints for the wall is unknown, but its numbers can still be recognised.
            return Some(format.output_before_wall(&answers));
        }
        format.output(&answers).ok()
    }

    fn past_drawing_limit(castle: &Castle) -> Option<String> {
        let Size { width, height } = castle.size();
        if width <= MAX_SIDE && height <= MAX_SIDE {
            return None;
        }
        Some(CATALOG.message("drawing-limit").with("side", MAX_SIDE).to_string())
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        let program = program.unwrap_or(&Program::CORRECT);
        Box::new(CastleStory::new(case, program))
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        combine::programs(first, second)
    }
}
