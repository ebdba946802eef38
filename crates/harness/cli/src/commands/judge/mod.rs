//! `judge`: its arguments, and whether they mean one program or many.

mod many;
mod one;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use gridlab_core::Engine;
use gridlab_exec::describe_languages;
use gridlab_exec::process::interrupt;
use gridlab_judge::{Diagnostic, Finding, GivenTest, Inputs, Judge, Submission, Verdict};
use gridlab_problem::suite::DEFAULT_SEED;
use gridlab_repair::{Effort, Repair, repair};
use gridlab_words::{message, show_path};

use self::one::Learner;
use crate::class::{Project, Roster};
use crate::context::{Context, Outcome};
use crate::files::given_tests;
use crate::round::Options;
use crate::{pack, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    #[arg(help = format!("Source files in {}; an IDE's project; or the folder or zip file of a class", describe_languages()))]
    sources: Vec<PathBuf>,

    /// Any program and its arguments; it is not confined, and gets no extra time or memory
    #[arg(last = true)]
    command: Vec<OsString>,

    /// In place of the suite, run this input or each .in file of this folder; `-` is standard input
    #[arg(long, value_name = "PATH")]
    input: Option<PathBuf>,

    #[command(flatten)]
    options: Options,

    /// Start a new process for every input, and run all of the suite however long that takes
    #[arg(long)]
    fresh: bool,

    /// After a rejection, do not spend about 5 s on a search for the line that is at fault
    #[arg(long)]
    no_fix: bool,

    /// Write a new folder with a spreadsheet of scores, an index, and a page for each student
    #[arg(long, value_name = "OUT", conflicts_with_all = ["command", "watch"])]
    report: Option<PathBuf>,

    /// Print one JSON object for each program, a line each
    #[arg(long)]
    json: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let given = args.input.as_deref().map(|path| given_tests::read(context, path)).transpose()?;
    let learner = Learner { context, args, given: given.as_deref() };
    let is_folder = |path: &Path| path.is_dir() || (pack::is_zip(path) && path.is_file());
    let mut class = None;
    match args.sources.as_slice() {
        [] => return learner.judge_command(),
        [folder] if is_folder(folder) => {
            let project = Project::at(folder)?;
            if let Some(project) = project.as_ref().filter(|_| args.report.is_none())
                && let Some(source) = project.only_source()
            {
                terminal::warn(
                    &message("found-source").with("file", show_path(source)).to_string(),
                );
                return learner.judge_source(source, &|| project.open());
            }
            // A project with several programs is one student's folder.
            class = project.is_none().then_some(folder);
        }
        [source] if args.report.is_none() => {
            return learner.judge_source(source, &|| Submission::of_source(source));
        }
        _ => {}
    }
    ensure!(!args.options.watch, message("watch-needs-one-source"));

    let judge = judge_for_many(context, args, given)?;
    // One source is the learner's own.
    let is_learners = matches!(&args.sources[..], [only] if !is_folder(only));
    ensure!(
        judge.is_confined || args.options.rules.trust || is_learners,
        message("cannot-confine")
    );
    let roster = match class {
        Some(folder) => {
            let roster = Roster::of_class(folder)?;
            let is_empty = roster.students.is_empty();
            ensure!(!is_empty, message("no-students").with("folder", show_path(folder)));
            roster
        }
        None => Roster::of_paths(&args.sources, args.options.rules.trust)?,
    };
    many::run(&judge, &context.engine, &roster, args)
}

impl Args {
    /// Whether a search for a small fix follows this finding. Only the suite can prove one.
    fn wants_fix(&self, submission: &Submission, finding: &Finding) -> bool {
        let is_rejected = finding.summary.verdict != Verdict::Accepted;
        is_rejected && submission.source().is_some() && !self.no_fix && self.input.is_none()
    }
}

/// The line at which one small change passes every test, if a short search finds one.
fn fixable_line(
    judge: &Judge,
    submission: &Submission,
    finding: &Finding,
    engine: &Engine,
) -> anyhow::Result<Option<Diagnostic>> {
    let Some(source) = submission.source() else { return Ok(None) };
    let found = repair(judge, source, finding, Effort::BRIEF, engine);
    interrupt::check()?;
    // The verdict stands, whatever has kept the search from its work.
    Ok(if let Ok(Repair::Found(fix)) = found { Some(fix.hint) } else { None })
}

/// It uses no cache and has no deadline, so that a grade depends on the program alone.
fn judge_for_many(
    context: &Context,
    args: &Args,
    given: Option<Vec<GivenTest>>,
) -> anyhow::Result<Judge> {
    let pack = match &given {
        _ if args.report.is_none() => None,
        Some(given) => Some(given.iter().map(|given| given.test.clone()).collect()),
        None => {
            let chosen = pack::choose(context.task, DEFAULT_SEED)?;
            Some(chosen.into_iter().map(|named| named.test).collect())
        }
    };
    let whole_suite = Inputs::Suite { last_failure: None, has_deadline: false };
    let judge = args.options.rules.judge(context.task, given.map_or(whole_suite, Inputs::Given))?;
    Ok(Judge { pack, may_run_warm: !args.fresh, ..judge })
}
