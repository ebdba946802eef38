//! `cargo xtask bench`: whole processes, run in turns, with their answers compared.

mod baselines;
mod measure;
mod opencv;
mod rounds;
mod setup;
mod shapes;
mod solvers;
mod table;
mod workloads;

use std::process::ExitCode;

use anyhow::{Result, ensure};

pub(crate) use self::setup::Args;
use self::setup::Bench;

/// Exits with status 1 if a floor is missed.
pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let bench = Bench::new(args)?;
    let groups = [
        solvers::speed,
        solvers::threads,
        solvers::judge_sizes,
        solvers::growth,
        shapes::every_shape,
        opencv::components,
        opencv::labels,
        solvers::capacity,
        rounds::judging,
        rounds::forms,
        rounds::header,
        rounds::slow_programs,
    ];
    let mut measured_any = false;
    let mut misses = Vec::new();
    for measure_group in groups {
        let table = measure_group(&bench)?;
        if !table.is_empty() {
            table.print();
            measured_any = true;
        }
        misses.extend(table.misses);
    }
    ensure!(
        measured_any,
        "no row was measured; a filter is part of a name such as `castle-random`"
    );
    for miss in &misses {
        eprintln!("missed: {miss}");
    }
    Ok(if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
