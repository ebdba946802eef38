//! The lights problem, as the harness sees it.

mod case;
mod explaining;
mod judging;
#[cfg(test)]
mod properties;
mod reference;

use std::io::{self, Write};

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_harness::{Edition, Problem, Solution};
use lights::{Barn, CAPACITY, JUDGE};
use serde_json::json;

use self::case::Case;

pub(crate) struct LightsProblem;

impl Problem for LightsProblem {
    const NAME: &str = "lights";
    const ABOUT: &str = "Count the rooms of a dark barn that a walker can light";
    const EDITIONS: &[Edition<()>] = &[
        Edition {
            name: "boj",
            about: "programs use the standard streams",
            files: None,
            format: (),
        },
        Edition {
            name: "usaco",
            about: "programs may use lightson.in and lightson.out",
            files: Some(["lightson.in", "lightson.out"]),
            format: (),
        },
    ];

    type Format = ();
    type Input = Barn;
    type Case = Case;

    fn statement() -> String {
        let limits = [JUDGE, CAPACITY].map(|lights::Limits { side, switches, .. }| {
            let (n, m) = (side.into_inner(), switches.into_inner());
            format!("N {} to {} and M {} to {}", n.0, n.1, m.0, m.1)
        });
        format!(include_str!("statement.txt"), judge = limits[0], capacity = limits[1])
    }

    fn read(scanner: &mut Scanner<'_>, (): &()) -> Result<Barn, InputError> {
        lights::read(scanner)
    }

    fn solve(barn: &Barn, (): &(), engine: &Engine) -> Result<Solution, InputError> {
        let lit = lights::solve(barn, engine).lit;
        Ok(Solution { output: format!("{lit}\n"), json: json!({ "lit": lit }) })
    }

    fn case(barn: &Barn) -> Case {
        Case { side: barn.side(), switches: barn.switches().collect() }
    }

    fn write(case: &Case, (): &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn reference(case: &Case, (): &()) -> Result<String, InputError> {
        Ok(format!("{}\n", reference::solve(case)))
    }
}
