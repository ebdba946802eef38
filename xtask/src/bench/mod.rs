//! `cargo xtask bench`: whole processes, run in turns, with their answers compared.

mod baselines;
mod measure;
mod opencv;
mod setup;
mod solvers;
mod table;
mod workloads;

use std::process::ExitCode;

use anyhow::{Result, ensure};

pub(crate) use self::setup::Args;
use self::setup::Bench;

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let bench = Bench::new(args)?;
    let groups = [
        solvers::speed,
        solvers::judge_sizes,
        solvers::growth,
        opencv::components,
        solvers::capacity,
    ];
    let mut measured_any = false;
    for measure_group in groups {
        let table = measure_group(&bench)?;
        if !table.is_empty() {
            table.print();
            measured_any = true;
        }
    }
    ensure!(
        measured_any,
        "no row was measured; a filter is part of a name such as `castle-random`"
    );
    Ok(ExitCode::SUCCESS)
}
