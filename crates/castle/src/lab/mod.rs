//! The castle problem, as the harness sees it. Each method hands over to the file that holds its part.

mod cases;
mod mistakes;
mod pictures;
mod statement;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::time::Duration;

use castle::{Castle, Error};
use gridlab_core::scan::{Fault, InputError, Scanner};
use gridlab_core::{Engine, Size};
use gridlab_problem::{
    Cases, Checker, Edition, Knob, Mistake, Problem, Programs, Shape, Solution, Statement, Story,
};
use gridlab_words::{Catalog, Message, locale};
use serde_json::json;

use self::cases::case::Case;
use self::cases::extremes::{self, MAX_SIDE};
use self::cases::{properties, shapes, shrink, tiny};
use self::mistakes::model::Program;
use self::mistakes::table;
use self::pictures::story::CastleStory;
use self::statement::answers::Answers;
use self::statement::editions::{self, Format, TieBreak};
use self::statement::{checker, lesson, programs, reference, samples};

static CATALOG: Catalog = Catalog::new(&[
    locale!("en": "lesson", "mistakes", "pictures", "report", "solutions"),
    locale!("ko": "help", "input", "lesson", "mistakes", "pictures", "report", "solutions"),
]);

/// One of the problem's own messages. Their words are in the crate's `locales` folder.
fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}

pub(crate) struct CastleProblem;

impl Problem for CastleProblem {
    type Format = Format;
    type Input = Castle;
    type Case = Case;
    type Draft = Case;
    type Variant = Program;

    const NAME: &str = "castle";
    const ABOUT: &str = "Count a castle's rooms, and find the wall whose removal gives the largest";
    const EDITIONS: &[Edition<Self>] = editions::ALL;
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MESSAGES: &Catalog = &CATALOG;
    const SHAPES: &[Shape<Case>] = shapes::ALL;
    const SIZE: Knob = shapes::SIZE;
    const COUNT: Option<Knob> = None;
    const MISTAKES: &[Mistake<Program>] = table::ALL;
    const CASES: Cases<Case> = Cases {
        samples: samples::all,
        tiny: tiny::random,
        tiniest: tiny::tiniest,
        description: |case| {
            let Size { width, height } = case.size();
            let rooms = reference::solve(case).rooms;
            message("a-castle").with("width", width).with("height", height).with("rooms", rooms)
        },
        cells: |case| case.size().cells(),
        effort: extremes::effort,
        simpler: |case| Box::new(shrink::simpler(case)),
        varied: tiny::varied,
        limits: extremes::all,
        properties: properties::all,
        trivial_answers: properties::trivial_answers,
    };

    fn statement(format: &Format) -> Statement {
        lesson::statement(format)
    }

    fn answer_names(format: &Format) -> Vec<&'static str> {
        format.answer_names()
    }

    fn programs(format: &Format) -> Option<Programs> {
        Some(programs::all(format))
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

    fn reference(case: &Case, format: &Format) -> Result<String, InputError> {
        format.output(&reference::solve(case))
    }

    fn checker(format: &Format) -> Option<Checker<Case>> {
        match format.asks_wall {
            Some(TieBreak::Any) => Some(checker::accepts_any_best_wall),
            Some(TieBreak::Westmost) | None => None,
        }
    }

    fn case(castle: &Castle) -> Case {
        Case::from_walls(castle.size(), |pos, side| castle.has_wall(pos, side))
    }

    fn write(case: &Case, format: &Format, out: &mut dyn Write) -> io::Result<()> {
        case.write(format.header, out)
    }

    fn write_draft(case: Case, format: &Format, out: &mut dyn Write) -> io::Result<()> {
        case.write(format.header, out)
    }

    fn mistaken_output(case: &Case, program: &Program, format: &Format) -> Option<String> {
        let answers = program.trace(case).answers;
        let has_missed_every_wall = answers.wall.is_none() && answers.rooms > 1;
        if has_missed_every_wall {
            // What it prints for the wall is unknown, but its numbers can still be recognised.
            return Some(format.output_before_wall(&answers));
        }
        format.output(&answers).ok()
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        first.combine(second)
    }

    fn past_drawing_limit(castle: &Castle) -> Option<Message> {
        let Size { width, height } = castle.size();
        if width <= MAX_SIDE && height <= MAX_SIDE {
            return None;
        }
        Some(message("drawing-limit").with("side", MAX_SIDE))
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        let program = program.unwrap_or(&Program::CORRECT);
        Box::new(CastleStory::new(case, program))
    }
}
