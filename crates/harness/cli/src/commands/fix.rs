//! `fix SOURCE`: a small change that makes it pass, as a unified diff.

use std::path::PathBuf;
use std::time::Instant;

use gridlab_exec::Source;
use gridlab_exec::process::interrupt;
use gridlab_judge::{Inputs, Judge, Submission, Verdict};
use gridlab_repair::{Effort, Repair, Tried, repair};
use gridlab_words::{Message, message};

use crate::context::{Context, Outcome};
use crate::files::cache;
use crate::report::{self, patch};
use crate::round::Rules;
use crate::terminal;
use crate::terminal::progress::ProgressDisplay;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The source file, in Python, C, C++, Java or JavaScript; it is never written to
    source: PathBuf,

    #[command(flatten)]
    rules: Rules,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let source = Source::open(&args.source)?;
    let submission = Submission::of_opened(&args.source, source.clone());
    let inputs = Inputs::Suite { last_failure: None, has_deadline: true };
    let judge = Judge { headers: cache::headers(), ..args.rules.judge(context.task, inputs)? };

    let start = Instant::now();
    let progress = ProgressDisplay::at_once(&context.engine, &submission.name);
    let finding = judge.judge(&submission, &progress.engine, &|_| {})?;
    interrupt::check()?;
    let say = |text: &str| progress.suspend(|| terminal::warn(text.trim_end()));
    say(&(report::headline(&finding.summary) + &report::named_mistakes(&finding)));
    if finding.summary.verdict == Verdict::Accepted {
        say(&message("fix-needless").to_string());
        return Ok(Outcome::Success);
    }

    let found = repair(&judge, &source, &finding, Effort::FULL, &progress.engine)?;
    drop(progress);
    interrupt::check()?;
    match found {
        Repair::Found(fix) => {
            terminal::warn(&message("fix-found").to_string());
            patch::print(&args.source, &fix.hunks)?;
            Ok(Outcome::Success)
        }
        Repair::NotFound(tried) => {
            let sentences =
                what_was_tried(tried, finding.summary.verdict, start.elapsed().as_secs());
            terminal::warn(&report::paragraph(&sentences).join("\n"));
            Ok(Outcome::Negative)
        }
        Repair::Skipped(reason) => Err(reason.into()),
    }
}

fn what_was_tried(tried: Tried, verdict: Verdict, seconds: u64) -> Vec<Message> {
    let Tried { single, catalogue, built_on, in_all } = tried;
    let mut sentences = vec![message("fix-not-found").with("seconds", seconds)];
    let kinds = if verdict == Verdict::CompileError {
        message("fix-tried-to-build")
    } else {
        message("fix-tried")
    };
    sentences.push(kinds.with("tried", single).with("count", catalogue));
    if built_on > 0 {
        sentences.push(
            message("fix-tried-more").with("partial", built_on).with("more", in_all - single),
        );
    }
    sentences.push(message("fix-needs-more"));
    sentences
}
