//! `run SOURCE [INPUT]`: one run, all that it prints, and whether its answer is right.

use std::path::{Path, PathBuf};

use gridlab_exec::process::interrupt;
use gridlab_judge::{Inputs, Judge, Submission};
use gridlab_problem::suite::Test;

use crate::context::{Context, Outcome};
use crate::files::cache::{self, LastFailure};
use crate::files::given_tests::read_one;
use crate::report::{self, Report, Whereabouts};
use crate::round::{self, Options};
use crate::terminal::progress::ProgressDisplay;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The source file, in any language that `judge` takes
    source: PathBuf,

    /// The input, or `-` for standard input [default: the sample]
    input: Option<PathBuf>,

    /// Take the last counterexample that `judge` has found
    #[arg(long, conflicts_with = "input")]
    failed: bool,

    #[command(flatten)]
    options: Options,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let open = || Submission::of_source(&args.source);
    let first = open()?;
    // A file is read anew for each round. A pipe can be read only once.
    let file = args.input.as_deref().filter(|&path| path != "-" && path.is_file());
    let pipe = args.input.as_deref().filter(|_| file.is_none());
    let piped = pipe.map(|path| read_one(context, path)).transpose()?;

    let round = |submission: &Submission| {
        let run_on =
            |test: Test, input: Whereabouts<'_>| run_once(context, args, submission, test, input);
        let run_on_file =
            |path: &Path| run_on(read_one(context, path)?.test, Whereabouts::File(path));
        if args.failed {
            run_on_file(&LastFailure::of_source(context.task, &args.source).or_latest()?)
        } else if let Some(path) = file {
            run_on_file(path)
        } else if let Some(piped) = &piped {
            run_on(piped.test.clone(), Whereabouts::Nowhere)
        } else {
            run_on(Test::of(&context.task.samples()[0])?, Whereabouts::Sample)
        }
    };
    if args.options.watch { round::at_every_save(&open, file, &round) } else { round(&first) }
}

fn run_once(
    context: &Context,
    args: &Args,
    submission: &Submission,
    test: Test,
    input: Whereabouts<'_>,
) -> anyhow::Result<Outcome> {
    let options = &args.options;
    let judge = Judge {
        headers: cache::headers(),
        ..options.rules.judge(context.task, Inputs::One(test))?
    };
    let progress = ProgressDisplay::at_once(&context.engine, &submission.name);
    let finding = &judge.judge(submission, &progress.engine, &|_| {})?;
    drop(progress);
    interrupt::check()?;

    report::show_printed(finding, &|text| options.print(text))?;
    let report =
        Report { task: context.task, finding, input, rerun: None, options, may_get_line: false };
    options.print(&(report::headline(&finding.summary) + &report.body()))?;
    round::finish(&judge, submission, finding, &context.engine)
}
