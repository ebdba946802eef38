//! `judge`: its arguments, and one program's full report.

mod given_tests;
mod many;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context as _, ensure};
use gridlab_exec::describe_languages;
use gridlab_exec::process::{self, Limits, interrupt};
use gridlab_judge::{Finding, Judge, Submission, Summary, Verdict};
use gridlab_problem::suite::{DEFAULT_SEED, Test};
use gridlab_words::{message, show_path};

use crate::class::Roster;
use crate::context::{Context, Outcome};
use crate::report::{self, MAX_NUMBERS_SHOWN, Report};
use crate::shell::shell_word;
use crate::terminal::progress::ProgressDisplay;
use crate::{pack, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    #[arg(help = format!("Source files in {}; or the folder or zip file of a class", describe_languages()))]
    sources: Vec<PathBuf>,

    /// Any program and its arguments; it is not confined, and gets no extra time or memory
    #[arg(last = true)]
    command: Vec<OsString>,

    /// In place of the suite, run this input or each .in file of this folder; `-` is standard input
    #[arg(long, value_name = "PATH")]
    input: Option<PathBuf>,

    /// The time for one input, before a language's extra time [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// The memory, before a language's extra memory [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,

    /// Start a new process for every input; slower, so fewer of the tiny inputs are tried
    #[arg(long)]
    fresh: bool,

    /// Run the sources with all your rights, and not confined
    #[arg(long)]
    trust: bool,

    /// Write a new folder with a spreadsheet of scores, an index, and a page for each student
    #[arg(long, value_name = "OUT", conflicts_with = "command")]
    report: Option<PathBuf>,

    /// Print one JSON object for each program, a line each
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let is_folder = |path: &Path| path.is_dir() || (pack::is_zip(path) && path.is_file());
    let class = match args.sources.as_slice() {
        [folder] if is_folder(folder) => Some(folder),
        [] => {
            let reserved = Vec::from_iter(context.task.files().into_iter().flatten());
            let line = Vec::from_iter(args.command.iter().map(shell_word)).join(" ");
            let submission = Submission::of_command(line.clone(), &args.command, &reserved)?;
            return judge_one(context, args, &submission, &format!("-- {line}"));
        }
        [source] if args.report.is_none() => {
            return judge_one(context, args, &Submission::of_source(source)?, &shell_word(source));
        }
        _ => None,
    };
    let judge = new_judge(context, args)?;
    // One source is the learner's own.
    let is_learners = class.is_none() && args.sources.len() == 1;
    ensure!(judge.is_confined || args.trust || is_learners, message("cannot-confine"));

    let roster = match class {
        Some(folder) => {
            let roster = Roster::of_class(folder)?;
            let is_empty = roster.students.is_empty();
            ensure!(!is_empty, message("no-students").with("folder", show_path(folder)));
            roster
        }
        None => Roster::of_paths(&args.sources, args.trust)?,
    };
    many::run(&judge, &context.engine, &roster, args.report.as_deref(), args.json)
}

/// From here on there are files and processes to clear away, so Ctrl-C must wait for that.
fn new_judge(context: &Context, args: &Args) -> anyhow::Result<Judge> {
    let given = args.input.as_deref().map(|path| given_tests::read(context, path)).transpose()?;
    let pack: Option<Vec<Test>> = match &given {
        _ if args.report.is_none() => None,
        Some(given) => Some(given.iter().map(|given| given.test.clone()).collect()),
        None => {
            let chosen = pack::choose(context.task, DEFAULT_SEED)?;
            Some(chosen.into_iter().map(|named| named.test).collect())
        }
    };
    interrupt::defer()?;
    Ok(Judge {
        task: context.task,
        limits: Limits {
            time: args.time_limit.unwrap_or(context.task.time_limit()),
            memory_mb: args.memory_limit.unwrap_or(context.task.memory_limit_mb()),
        },
        given,
        may_run_warm: !args.fresh,
        is_confined: !args.sources.is_empty() && !args.trust && process::can_confine()?,
        pack,
        suite: OnceLock::new(),
        tiny: OnceLock::new(),
    })
}

/// The `arguments` would judge it again, as a shell needs them.
fn judge_one(
    context: &Context,
    args: &Args,
    submission: &Submission,
    arguments: &str,
) -> anyhow::Result<Outcome> {
    let judge = new_judge(context, args)?;
    let progress = ProgressDisplay::at_once(&context.engine, &submission.name);
    let announce = |summary: &Summary| {
        if !args.json {
            // If this cannot be printed, neither can the rest, which reports that.
            let _ = progress.suspend(|| terminal::print(&report::headline(summary)));
        }
    };
    let finding = &judge.judge(submission, &progress.engine, &announce)?;
    drop(progress);

    let text = if args.json {
        report::json_line(&report::json_object(submission, finding))
    } else {
        let file = counterexample_file(submission, finding)?.map(shell_word);
        let options = &options(args);
        Report { task: context.task, arguments, finding, file, options }.body()
    };
    terminal::print_result(&text)?;
    Ok(Outcome::success_if(finding.summary.verdict == Verdict::Accepted))
}

/// The options that a report's "run this input again" must repeat.
fn options(args: &Args) -> String {
    let mut options = String::new();
    if let Some(time) = args.time_limit {
        options += &format!(" --time-limit {}", time.as_secs_f64());
    }
    if let Some(megabytes) = args.memory_limit {
        options += &format!(" --memory-limit {megabytes}");
    }
    if args.trust {
        options += " --trust";
    }
    options
}

/// The user's own file, or a new one if the counterexample is too large to show.
fn counterexample_file(
    submission: &Submission,
    finding: &Finding,
) -> anyhow::Result<Option<PathBuf>> {
    let Some(failure) = &finding.failure else { return Ok(None) };
    let test = &failure.counterexample.test;
    if failure.file.is_some() || test.numbers <= MAX_NUMBERS_SHOWN {
        return Ok(failure.file.clone());
    }
    let save_in = |folder: &Path| save_new(folder, test.task.name(), &test.input);
    let here = Path::new(".").canonicalize().ok();
    // It goes in the working folder, unless that is the learner's or cannot be written.
    if here.as_deref() != submission.folder()
        && let Ok(path) = save_in(Path::new(""))
    {
        return Ok(Some(path));
    }
    let saved = save_in(&std::env::temp_dir());
    saved.map(Some).context(message("cannot-save-counterexample"))
}

fn save_new(folder: &Path, problem: &str, input: &str) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("{problem}-failure-{number}.in"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
            Ok(mut file) => {
                // A part of an input would be another input.
                let written = file.write_all(input.as_bytes());
                written.inspect_err(|_| drop(fs::remove_file(&path)))?;
                return Ok(path);
            }
        }
    }
}
