//! The firestorm problem, as the harness sees it.

mod case;
mod explaining;
mod judging;
#[cfg(test)]
mod properties;
mod reference;

use std::io::{self, Write};

use firestorm::{Answer, CAPACITY, JUDGE, Storm};
use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_harness::{Edition, Problem, Solution};
use serde_json::json;

use self::case::Case;

pub(crate) struct FirestormProblem;

impl Problem for FirestormProblem {
    const NAME: &str = "firestorm";
    const ABOUT: &str = "Turn and melt a grid of ice, and measure what is left";
    const EDITIONS: &[Edition<()>] =
        &[Edition { name: "boj", about: "total ice, largest clump", files: None, format: () }];

    type Format = ();
    type Input = Storm;
    type Case = Case;

    fn statement() -> String {
        let limits = [JUDGE, CAPACITY].map(|firestorm::Limits { order, casts, amount, .. }| {
            let (n, q) = (order.into_inner(), casts.into_inner());
            format!("N {} to {}, Q {} to {} and amounts 0 to {amount}", n.0, n.1, q.0, q.1)
        });
        format!(include_str!("statement.txt"), judge = limits[0], capacity = limits[1])
    }

    fn read(scanner: &mut Scanner<'_>, (): &()) -> Result<Storm, InputError> {
        firestorm::read(scanner)
    }

    fn solve(storm: &Storm, (): &(), engine: &Engine) -> Result<Solution, InputError> {
        let Answer { total, largest_clump, .. } = firestorm::solve(storm, engine);
        let json = json!({ "total": total, "largest_clump": largest_clump });
        Ok(Solution { output: format!("{total}\n{largest_clump}\n"), json })
    }

    fn case(storm: &Storm) -> Case {
        Case { ice: storm.ice().clone(), levels: storm.levels().to_vec() }
    }

    fn write(case: &Case, (): &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn reference(case: &Case, (): &()) -> Result<String, InputError> {
        let (total, largest_clump) = reference::solve(case);
        Ok(format!("{total}\n{largest_clump}\n"))
    }
}
