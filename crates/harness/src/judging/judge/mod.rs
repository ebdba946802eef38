//! `judge SOURCE...` and `judge -- COMMAND...`.

mod command;
mod java;
mod languages;
mod naming;
mod processes;
mod report;
mod runner;
mod summary;
pub(super) mod supervisor;
mod trial;
mod verdict;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridlab_core::scan::Scanner;

use self::languages::Source;
use self::report::Report;
use self::runner::{Limits, Program, Runner, Workshop};
use self::trial::{Finding, Tests};
use self::verdict::Verdict;
use super::test::Test;
use super::words::quoted;
use super::{Judged, announce, files, interrupt, outcome, suite};
use crate::commands::{Context, Outcome};
use crate::explaining::Explained;
use crate::input::Input;
use crate::terminal::{self, Meter};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Source files in C, C++, Java, Python, Rust or JavaScript; several give one table
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,

    /// Any program and its arguments, which gets no allowance
    #[arg(last = true)]
    command: Vec<OsString>,

    /// In place of the suite, run this input or each .in file of this folder; `-` is standard input
    #[arg(long, value_name = "PATH")]
    input: Option<PathBuf>,

    /// The time for one input; Java and JavaScript get 3 times it, and Python 10 [default: the
    /// problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// The memory; Java, JavaScript and Python get twice it and 32 more [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,

    /// Print one JSON object for each program, a line each
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

/// A program to judge.
struct Entrant {
    /// What the report calls it.
    name: String,
    /// What would judge it again, as a shell needs it.
    arguments: String,
    form: Form,
}

enum Form {
    Source(Source),
    Command(Vec<OsString>),
}

pub(super) fn run<P: Judged + Explained>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let entrants = entrants(context, args)?;
    let given = args.input.as_deref().map(|path| read_tests(context, path)).transpose()?;
    let tests = match given {
        Some(tests) => Tests::Given(tests),
        None => Tests::Suite(suite::tests(context)?),
    };
    let limits = Limits {
        time: args.time_limit.unwrap_or(P::TIME_LIMIT),
        megabytes: args.memory_limit.unwrap_or(P::MEMORY_LIMIT_MB),
    };

    interrupt::defer()?;
    let (mut rows, mut all_accepted) = (Vec::new(), true);
    for entrant in &entrants {
        let (workshop, meter) = (&Workshop::new()?, Meter::new());
        let (built, environment) = match &entrant.form {
            Form::Source(source) => (source.build(workshop, limits)?, Vec::new()),
            Form::Command(command) => (
                Ok(Program { command: command.clone(), limits, is_slow: false }),
                command::search_paths(command)?,
            ),
        };
        let finding = match &built {
            Ok(program) => {
                let (name, environment, meter) = (&entrant.name, &environment, &meter);
                let runner = Runner { context, workshop, name, program, environment, meter };
                trial::hold(&runner, &tests)?
            }
            Err(complaint) => Finding::NotCompiled { complaint: complaint.clone() },
        };
        drop(meter);
        all_accepted &= finding.verdict() == Verdict::Accepted;
        let report = Report { context, args, entrant, finding };
        match entrants.len() {
            _ if args.json => announce(&format!("{}\n", summary::json(&report)))?,
            1 => announce(&report.in_full()?)?,
            _ => rows.push(summary::row(&report)?),
        }
    }
    if !rows.is_empty() {
        announce(&summary::table(rows))?;
    }
    Ok(outcome(all_accepted))
}

/// Finds every file and toolchain first, so that a long table cannot fail half way for want of one.
fn entrants<P: Judged>(context: &Context<P>, args: &Args) -> anyhow::Result<Vec<Entrant>> {
    if !args.command.is_empty() {
        let reserved = context.edition.files.as_slice().as_flattened();
        let form = Form::Command(command::anchor(&args.command, reserved)?);
        let name = Vec::from_iter(args.command.iter().map(quoted)).join(" ");
        return Ok(vec![Entrant { arguments: format!("-- {name}"), name, form }]);
    }
    let entrant = |path: &PathBuf| {
        let form = Form::Source(Source::open(path)?);
        Ok(Entrant { name: terminal::show_path(path), arguments: quoted(path), form })
    };
    args.sources.iter().map(entrant).collect()
}

fn read_tests<P: Judged>(context: &Context<P>, path: &Path) -> anyhow::Result<Vec<Test<P>>> {
    if path == "-" || !path.is_dir() {
        return Ok(vec![read_test(context, path)?]);
    }
    let inputs = Vec::from_iter(files::find(path)?.into_iter().flat_map(|group| group.inputs));
    anyhow::ensure!(!inputs.is_empty(), "{} holds no .in file", terminal::show_path(path));
    inputs.iter().map(|input| read_test(context, input)).collect()
}

/// Forgives an input's layout, but not a breach of the limits: no program need survive that.
fn read_test<P: Judged>(context: &Context<P>, path: &Path) -> anyhow::Result<Test<P>> {
    let read = |scanner: &mut Scanner<'_>| {
        Test::of(context, &P::case(&P::read(scanner, &context.edition.format)?))
    };
    Input::open(Some(path))?.scan(&context.engine, read).report_notes()
}
