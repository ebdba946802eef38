//! The benchmark's tables, in Markdown, so that the README can take them as they are.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::Bench;
use super::measure::{self, Run, in_turns, same_answers};
use super::workloads::{CAPACITY, GROWTH, JUDGE_SIZES, SPEED};

/// A process of a millisecond needs many more runs for a steady median.
const SMALL_RUNS: usize = 30;

/// Rows of cells, the heading first.
pub(super) struct Table(Vec<Vec<String>>);

impl Table {
    pub(super) fn new(heading: &str) -> Self {
        let mut table = Self(Vec::new());
        table.push(heading);
        table
    }

    /// Adds a row whose cells are separated by `|`.
    pub(super) fn push(&mut self, row: &str) {
        self.0.push(row.split('|').map(|cell| cell.trim().to_owned()).collect());
    }

    /// Prints the table if it has rows, and returns how many.
    pub(super) fn print(mut self) -> usize {
        let rows = self.0.len() - 1;
        let width = |col: usize| self.0.iter().map(|row| row[col].len()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.0[0].len()).map(width).collect();
        self.0.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        if rows > 0 {
            println!();
            for row in &self.0 {
                let cells =
                    row.iter().zip(&widths).map(|(cell, width)| format!(" {cell:width$} |"));
                println!("|{}", cells.collect::<String>());
            }
            println!();
        }
        rows
    }
}

pub(super) fn speed(bench: &Bench<'_>) -> Result<Table> {
    let mut table = Table::new(
        "Workload | C++ ms | Ours ms | Ratio | Floor | One thread ms | Read ms | C++ MB | Ours MB",
    );
    for (workload, floor) in SPEED.into_iter().filter(|(workload, _)| bench.wants(workload.0)) {
        let (input, name) = (workload.write(bench)?, workload.0);
        let (baseline, solver) =
            (bench.baselines.path(workload.problem()), &bench.ours[workload.problem()]);
        let [theirs, ours, alone] = in_turns(
            [(&baseline, &[], &input), (solver, &[], &input), (solver, &["--threads=1"], &input)],
            bench.args.runs.get(),
        )?;
        same_answers(name, &ours, &theirs)?;
        same_answers(name, &alone, &theirs)?;
        let ratio = theirs.millis / ours.millis;
        let verdict = if ratio < floor.into() { " MISSED" } else { "" };
        table.push(&format!(
            "{name} | {:.0} | {:.1} | {ratio:.1}x | {floor}x{verdict} | {:.1} | {:.1} | {:.0} | {:.0}",
            theirs.millis,
            ours.millis,
            alone.millis,
            measure::mere_reading(&input)?,
            theirs.megabytes,
            ours.megabytes,
        ));
    }
    Ok(table)
}

pub(super) fn judge_sizes(bench: &Bench<'_>) -> Result<Table> {
    let mut table =
        Table::new("Judge size | C++ ms | Ours ms | `--version` ms | Ours / `--version`");
    for workload in
        JUDGE_SIZES.into_iter().filter(|it| bench.wants(&format!("judge-{}", it.problem())))
    {
        let (input, title) = (workload.write(bench)?, workload.title());
        let (baseline, solver) =
            (bench.baselines.path(workload.problem()), &bench.ours[workload.problem()]);
        let [theirs, ours, idle] = in_turns(
            [(&baseline, &[], &input), (solver, &[], &input), (solver, &["--version"], &input)],
            SMALL_RUNS * bench.args.runs.get(),
        )?;
        same_answers(&title, &ours, &theirs)?;
        let [theirs, ours, idle] = [theirs, ours, idle].map(|run| run.millis);
        table.push(&format!("{title} | {theirs:.2} | {ours:.2} | {idle:.2} | {:.2}x", ours / idle));
    }
    Ok(table)
}

pub(super) fn growth(bench: &Bench<'_>) -> Result<Table> {
    let mut table = Table::new("Growth from | To | ms | Time | MB | Memory");
    for pair in
        GROWTH.into_iter().filter(|[it, _]| bench.wants(&format!("growth-{}", it.problem())))
    {
        let (problem, inputs) = (pair[0].problem(), [pair[0].write(bench)?, pair[1].write(bench)?]);
        let (baseline, solver) = (bench.baselines.path(problem), &bench.ours[problem]);
        let ours = in_turns(
            [(solver, &[], &inputs[0]), (solver, &[], &inputs[1])],
            bench.args.runs.get(),
        )?;
        let theirs = in_turns([(&baseline, &[], &inputs[0]), (&baseline, &[], &inputs[1])], 1)?;
        ours.iter()
            .zip(&theirs)
            .try_for_each(|(ours, theirs)| same_answers(problem, ours, theirs))?;
        let change = |of: fn(&Run) -> f64| {
            let [small, large] = ours.each_ref().map(of);
            format!("{small:.0} to {large:.0} | {:.1}x", large / small)
        };
        let (time, memory) = (change(|run| run.millis), change(|run| run.megabytes));
        table.push(&format!("{} | {} | {time} | {memory}", pair[0].title(), pair[1].title()));
    }
    Ok(table)
}

/// One run each, piped from the generator. They take minutes and gigabytes, so only on request.
pub(super) fn capacity(bench: &Bench<'_>) -> Result<Table> {
    let mut table = Table::new("Capacity | With the generator, s | Our CPU, s | MB");
    let is_asked = bench.args.filter.as_ref().is_some_and(|filter| filter.starts_with("capacity"));
    for workload in CAPACITY {
        if is_asked && bench.wants(&format!("capacity-{}", workload.problem())) {
            eprintln!("measuring {}", workload.title());
            let mut generator = workload.generator(bench).stdout(Stdio::piped()).spawn()?;
            let pipe = generator.stdout.take().context("no output")?;
            let run = measure::once(Command::new(&bench.ours[workload.problem()]).stdin(pipe))?;
            ensure!(generator.wait()?.success(), "cannot write {}", workload.title());
            let (wall, cpu) = (run.millis / 1e3, run.cpu_millis / 1e3);
            table.push(&format!(
                "{} | {wall:.1} | {cpu:.1} | {:.0}",
                workload.title(),
                run.megabytes
            ));
        }
    }
    Ok(table)
}
