//! `judge` on one program: its full report, and its counterexample in the cache.

use std::path::Path;

use anyhow::ensure;
use gridlab_exec::process::interrupt;
use gridlab_judge::{GivenTest, Inputs, Judge, Submission, Summary};
use gridlab_words::message;

use super::{Args, fixable_line};
use crate::context::{Context, Outcome};
use crate::files::cache::{self, LastFailure};
use crate::report::{self, Report, Rerun, Whereabouts};
use crate::round;
use crate::shell::shell_word;
use crate::terminal::progress::ProgressDisplay;

pub(super) struct Learner<'a> {
    pub(super) context: &'a Context,
    pub(super) args: &'a Args,
    pub(super) given: Option<&'a [GivenTest]>,
}

impl Learner<'_> {
    pub(super) fn judge_command(&self) -> anyhow::Result<Outcome> {
        let Self { context, args, .. } = *self;
        ensure!(!args.options.watch, message("watch-needs-one-source"));
        let reserved = Vec::from_iter(context.task.files().into_iter().flatten());
        let line = Vec::from_iter(args.command.iter().map(shell_word)).join(" ");
        let submission = Submission::of_command(line.clone(), &args.command, &reserved)?;
        let last = LastFailure::of_command(context.task, &args.command);
        self.round(&submission, &last, Rerun::Command(&line))
    }

    /// `open` reads the source at `path`.
    pub(super) fn judge_source(
        &self,
        path: &Path,
        open: &dyn Fn() -> anyhow::Result<Submission>,
    ) -> anyhow::Result<Outcome> {
        let last = LastFailure::of_source(self.context.task, path);
        let word = shell_word(path);
        let round = |submission: &Submission| self.round(submission, &last, Rerun::Source(&word));
        if self.args.options.watch {
            round::at_every_save(open, None, &round)
        } else {
            round(&open()?)
        }
    }

    fn round(
        &self,
        submission: &Submission,
        last: &LastFailure,
        rerun: Rerun<'_>,
    ) -> anyhow::Result<Outcome> {
        let Self { context, args, given } = *self;
        let options = &args.options;
        let inputs = match given {
            Some(given) => Inputs::Given(given.to_vec()),
            None => Inputs::Suite { last_failure: last.read(), has_deadline: !args.fresh },
        };
        let judge = match rerun {
            Rerun::Source(_) => options.rules.judge(context.task, inputs)?,
            Rerun::Command(_) => options.rules.unconfined_judge(context.task, inputs)?,
        };
        let judge = Judge { may_run_warm: !args.fresh, headers: cache::headers(), ..judge };

        let progress = ProgressDisplay::at_once(&context.engine, &submission.name);
        let announce = |summary: &Summary| {
            if !args.json {
                // If this cannot be printed, neither can the rest, which reports that.
                let _ = progress.suspend(|| options.print(&report::headline(summary)));
            }
        };
        let mut finding = judge.judge(submission, &progress.engine, &announce)?;
        interrupt::check()?;

        let failure = finding.failure.as_ref();
        let saved =
            failure.map(|failure| last.save(&failure.counterexample.test.input)).transpose()?;
        let file = failure.and_then(|failure| failure.file.as_deref()).or(saved.as_deref());
        let report = Report {
            task: context.task,
            finding: &finding,
            input: file.map_or(Whereabouts::Nowhere, Whereabouts::File),
            rerun: Some(rerun),
            options,
            may_get_line: args.wants_fix(submission, &finding),
        };
        if !args.json {
            progress.suspend(|| options.print(&report.body()))?;
        }
        let mut hint = None;
        if report.may_get_line {
            hint = fixable_line(&judge, submission, &finding, &progress.engine)?;
        }
        drop(progress);

        if args.json {
            finding.diagnosis.add_cause(hint);
            options.print(&report::json_line(&report::json_object(
                submission,
                &finding,
                saved.as_deref(),
            )))?;
        } else if let Some(hint) = &hint {
            options.print(&report.fixable(hint))?;
        }
        round::finish(&judge, submission, &finding, &context.engine)
    }
}
