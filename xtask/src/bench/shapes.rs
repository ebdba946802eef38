//! The solvers against the C++ baselines on every `gen` shape at a large size, and on thin inputs.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tempfile::TempPath;

use super::measure::{self, Job, in_turns, same_answers};
use super::setup::Bench;
use super::table::Table;
use super::workloads::THIN_CASTLES;

struct Problem {
    name: &'static str,
    /// The options that make `gen` write a large input.
    options: &'static str,
    /// Shapes that `gen` cannot make large. The thin inputs stand in for them.
    skipped: &'static [&'static str],
    /// The least ratio for any one shape.
    floor: f64,
    /// The least geometric mean of the ratios.
    mean_floor: f64,
}

const PROBLEMS: [Problem; 3] = [
    Problem {
        name: "castle",
        options: "--size=2800",
        skipped: &["row", "column"],
        floor: 3.0,
        mean_floor: 6.5,
    },
    Problem {
        name: "lights",
        options: "--size=1600 --count=3300000",
        skipped: &[],
        floor: 2.0,
        mean_floor: 5.0,
    },
    Problem {
        name: "firestorm",
        options: "--size=1024 --count=300",
        skipped: &[],
        floor: 6.0,
        mean_floor: 20.0,
    },
];

const THIN_FLOOR: f64 = 1.5;

/// A baseline that ends sooner than this mostly times the start of a process, so no floor counts it.
const SHORTEST_MILLIS: f64 = 50.0;

/// A few switches in a huge barn. With an odd seed the snake runs up and down the columns.
const VERTICAL_SNAKE: &str = "chain --size=7000 --count=1500000 --seed=1";

pub(super) fn every_shape(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Shape | C++ ms | Ours ms | Ratio | Floor | C++ MB | Ours MB");
    let mut complete = Vec::new();
    for problem in &PROBLEMS {
        let shapes = shapes_of(bench, problem)?;
        let mut ratios = Vec::new();
        for shape in &shapes {
            let row = format!("{}-{shape}", problem.name);
            if bench.wants(&format!("shapes-{row}")) {
                eprintln!("measuring the shape {row}");
                let arguments = format!("{shape} {} --seed={}", problem.options, bench.seed);
                let input = generate(bench, problem.name, &arguments)?;
                ratios.push(compare(bench, &mut table, &row, &input, problem.floor)?);
            }
        }
        if ratios.len() == shapes.len() {
            complete.push((problem, Vec::from_iter(ratios.into_iter().flatten())));
        }
    }
    thin_inputs(bench, &mut table)?;

    for (problem, ratios) in complete.into_iter().filter(|(_, ratios)| !ratios.is_empty()) {
        let name = problem.name;
        let worst = ratios.iter().copied().fold(f64::INFINITY, f64::min);
        table.push(&format!("{name}: worst shape | | | {worst:.1}x | {}x | |", problem.floor));
        let row = format!("{name}: geometric mean of {}", ratios.len());
        let mean = table.check_floor(&row, geometric_mean(&ratios), problem.mean_floor);
        table.push(&format!("{row} | | | {mean} | |"));
    }
    Ok(table)
}

fn thin_inputs(bench: &Bench, table: &mut Table) -> Result<()> {
    for workload in THIN_CASTLES {
        if bench.wants(&format!("shapes-thin-{}", workload.name)) {
            compare(bench, table, &workload.title(), &workload.write(bench)?, THIN_FLOOR)?;
        }
    }
    let row = "lights-vertical-snake";
    if bench.wants(&format!("shapes-thin-{row}")) {
        eprintln!("measuring {row}");
        compare(bench, table, row, &generate(bench, "lights", VERTICAL_SNAKE)?, THIN_FLOOR)?;
    }
    Ok(())
}

/// The solver lists its own shapes, so that a new one is measured without an edit here.
fn shapes_of(bench: &Bench, problem: &Problem) -> Result<Vec<String>> {
    let list = measure::once(Command::new(bench.ours(problem.name)).arg("gen"))?.output;
    let names = list.lines().filter_map(|line| line.split_whitespace().next());
    Ok(names.filter(|name| !problem.skipped.contains(name)).map(str::to_owned).collect())
}

fn generate(bench: &Bench, problem: &str, arguments: &str) -> Result<TempPath> {
    bench.save_output(Command::new(bench.ours(problem)).arg("gen").args(arguments.split(' ')))
}

/// Adds a row, whose name begins with its problem, and returns its ratio unless it is too short to count.
fn compare(
    bench: &Bench,
    table: &mut Table,
    row: &str,
    input: &Path,
    floor: f64,
) -> Result<Option<f64>> {
    let problem = row.split('-').next().unwrap_or_default();
    let baseline = bench.baseline(problem);
    let jobs = [Job::new(&baseline, input), Job::new(bench.ours(problem), input)];
    let [theirs, ours] = in_turns(jobs, bench.rounds)?;
    same_answers(row, &ours, &theirs)?;
    let ratio = theirs.millis / ours.millis;
    let counts = theirs.millis >= SHORTEST_MILLIS;
    let speed = if counts {
        table.check_floor(row, ratio, floor)
    } else {
        format!("{ratio:.1}x | too short")
    };
    let memory = table.check_memory(row, &theirs, &ours);
    table.push(&format!("{row} | {:.0} | {:.1} | {speed} | {memory}", theirs.millis, ours.millis));
    Ok(counts.then_some(ratio))
}

fn geometric_mean(values: &[f64]) -> f64 {
    let logarithms: f64 = values.iter().map(|value| value.ln()).sum();
    (logarithms / values.len() as f64).exp()
}
