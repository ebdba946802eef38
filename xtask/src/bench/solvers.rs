//! The solvers against the C++ baselines, on the workloads.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::measure::{self, Job, in_turns, same_answers};
use super::setup::Bench;
use super::table::Table;
use super::workloads::{CAPACITY, GROWTH, JUDGE_SIZES, SPEED, THREADS};

/// A process of a millisecond needs this many times more rounds for a steady median.
const SMALL_INPUT_FACTOR: usize = 30;

/// Two threads depend on where the system puts them, so they too need more rounds.
const THREADS_FACTOR: usize = 5;

const THREADS_FLOOR: f64 = 1.5;

pub(super) fn speed(bench: &Bench) -> Result<Table> {
    let mut table = Table::new(
        "Workload | C++ ms | Ours ms | Ratio | Floor | One thread ms | Read ms | C++ MB | Ours MB",
    );
    for (workload, floor) in SPEED {
        let name = workload.name;
        if !bench.wants(name) {
            continue;
        }
        let input = workload.write(bench)?;
        let baseline = bench.baseline(workload.problem());
        let solver = Job::new(bench.ours(workload.problem()), &input);
        let jobs = [Job::new(&baseline, &input), solver, solver.with_arguments(&["--threads=1"])];
        let [theirs, ours, one_thread] = in_turns(jobs, bench.rounds)?;
        same_answers(name, &ours, &theirs)?;
        same_answers(name, &one_thread, &theirs)?;
        let speed = table.check_floor(name, theirs.millis / ours.millis, floor);
        let memory = table.check_memory(name, &theirs, &ours);
        table.push(&format!(
            "{name} | {:.0} | {:.1} | {speed} | {:.1} | {:.1} | {memory}",
            theirs.millis,
            ours.millis,
            one_thread.millis,
            measure::read_millis(&input)?,
        ));
    }
    Ok(table)
}

pub(super) fn threads(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Threads | One, ms | Two, ms | Ratio | Floor");
    let has_two_cores = std::thread::available_parallelism()?.get() >= 2;
    for workload in THREADS {
        if !has_two_cores || !bench.wants(&format!("threads-{}", workload.name)) {
            continue;
        }
        let title = workload.title();
        let input = workload.write(bench)?;
        let solver = Job::new(bench.ours(workload.problem()), &input);
        let jobs =
            [solver.with_arguments(&["--threads=1"]), solver.with_arguments(&["--threads=2"])];
        let [one, two] = in_turns(jobs, THREADS_FACTOR * bench.rounds)?;
        same_answers(&title, &two, &one)?;
        let speed = table.check_floor(&title, one.millis / two.millis, THREADS_FLOOR);
        table.push(&format!("{title} | {:.1} | {:.1} | {speed}", one.millis, two.millis));
    }
    Ok(table)
}

pub(super) fn judge_sizes(bench: &Bench) -> Result<Table> {
    let mut table =
        Table::new("Judge size | C++ ms | Ours ms | `--version` ms | Ours / `--version`");
    for workload in JUDGE_SIZES {
        if !bench.wants(&format!("judge-{}", workload.problem())) {
            continue;
        }
        let title = workload.title();
        let input = workload.write(bench)?;
        let baseline = bench.baseline(workload.problem());
        let solver = Job::new(bench.ours(workload.problem()), &input);
        let jobs = [Job::new(&baseline, &input), solver, solver.with_arguments(&["--version"])];
        let [theirs, ours, idle] = in_turns(jobs, SMALL_INPUT_FACTOR * bench.rounds)?;
        same_answers(&title, &ours, &theirs)?;
        table.push(&format!(
            "{title} | {:.2} | {:.2} | {:.2} | {:.2}x",
            theirs.millis,
            ours.millis,
            idle.millis,
            ours.millis / idle.millis,
        ));
    }
    Ok(table)
}

pub(super) fn growth(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Growth from | To | ms | Time | MB | Memory");
    for [from, to] in GROWTH {
        let problem = from.problem();
        if !bench.wants(&format!("growth-{problem}")) {
            continue;
        }
        let inputs = [from.write(bench)?, to.write(bench)?];
        let baseline = bench.baseline(problem);
        let our_jobs = inputs.each_ref().map(|input| Job::new(bench.ours(problem), input));
        let their_jobs = inputs.each_ref().map(|input| Job::new(&baseline, input));
        let [small, large] = in_turns(our_jobs, bench.rounds)?;
        let [their_small, their_large] = in_turns(their_jobs, 1)?;
        same_answers(problem, &small, &their_small)?;
        same_answers(problem, &large, &their_large)?;
        let time = change(small.millis, large.millis);
        let memory = change(small.megabytes, large.megabytes);
        table.push(&format!("{} | {} | {time} | {memory}", from.title(), to.title()));
    }
    Ok(table)
}

/// Two cells: the figures, and their ratio.
fn change(small: f64, large: f64) -> String {
    format!("{small:.0} to {large:.0} | {:.1}x", large / small)
}

/// Once each, piped from the generator. They take minutes and gigabytes, so only on request.
pub(super) fn capacity(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Capacity | With the generator, s | Our CPU, s | MB");
    for workload in CAPACITY {
        let problem = workload.problem();
        if !bench.asks_for("capacity") || !bench.wants(&format!("capacity-{problem}")) {
            continue;
        }
        let title = workload.title();
        eprintln!("measuring {title}");
        let mut generator = workload.generator(bench).stdout(Stdio::piped()).spawn()?;
        let pipe = generator.stdout.take().context("no output")?;
        let ours = measure::once(Command::new(bench.ours(problem)).stdin(pipe))?;
        ensure!(generator.wait()?.success(), "cannot write {title}");
        table.push(&format!(
            "{title} | {:.1} | {:.1} | {:.0}",
            ours.millis / 1e3,
            ours.cpu_millis / 1e3,
            ours.megabytes
        ));
    }
    Ok(table)
}
