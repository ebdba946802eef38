//! The castle problem, as the harness sees it.

mod case;
mod editions;
mod explaining;
mod judging;
#[cfg(test)]
mod properties;
mod reference;

use std::io::{self, Write};

use castle::{CAPACITY, Castle, Error, JUDGE};
use gridlab_core::Engine;
use gridlab_core::scan::{Fault, InputError, Scanner};
use gridlab_harness::{Edition, Problem, Solution};
use serde_json::json;

use self::case::Case;
use self::editions::{Answers, Format};

pub(crate) struct CastleProblem;

impl Problem for CastleProblem {
    const NAME: &str = "castle";
    const ABOUT: &str = "Count a castle's rooms, and find the wall whose removal gives the largest";
    const EDITIONS: &[Edition<Format>] = &editions::ALL;

    type Format = Format;
    type Input = Castle;
    type Case = Case;

    fn statement() -> String {
        format!(include_str!("statement.txt"), side = JUDGE.side, cells = CAPACITY.cells)
    }

    fn read(scanner: &mut Scanner<'_>, format: &Format) -> Result<Castle, InputError> {
        castle::read(scanner, format.header).map_err(|error| match error {
            Error::Input(error) => error,
            Error::SwappedHeader(error) => {
                let others = Self::EDITIONS.iter().filter(|it| it.format.header != format.header);
                let flags: Vec<_> = others.map(|it| format!("`--edition {}`", it.name)).collect();
                error.with_hint(format!("swap them, or use {}", flags.join(" or ")))
            }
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
