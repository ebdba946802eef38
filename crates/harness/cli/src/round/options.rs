//! The options that say how a program is run.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use gridlab_exec::process::{self, Limits, interrupt};
use gridlab_judge::{Inputs, Judge};
use gridlab_problem::Task;

use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Do it again whenever the source is saved, until Ctrl-C
    #[arg(long)]
    pub(crate) watch: bool,

    #[command(flatten)]
    pub(crate) rules: Rules,
}

/// The limits and the rights that a program gets.
#[derive(clap::Args)]
pub(crate) struct Rules {
    /// The time for one input, before a language's extra time [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// The memory, before a language's extra memory [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,

    /// Run the sources with all your rights, and not confined
    #[arg(long)]
    pub(crate) trust: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

impl Rules {
    /// A judge for sources, which it confines if it can.
    pub(crate) fn judge(&self, task: &'static dyn Task, inputs: Inputs) -> anyhow::Result<Judge> {
        let judge = self.unconfined_judge(task, inputs)?;
        Ok(Judge { is_confined: !self.trust && process::can_confine()?, ..judge })
    }

    /// From here on there are files and processes to clear away, so Ctrl-C must wait for that.
    pub(crate) fn unconfined_judge(
        &self,
        task: &'static dyn Task,
        inputs: Inputs,
    ) -> anyhow::Result<Judge> {
        interrupt::defer()?;
        Ok(Judge {
            task,
            limits: Limits {
                time: self.time_limit.unwrap_or(task.time_limit()),
                memory_mb: self.memory_limit.unwrap_or(task.memory_limit_mb()),
            },
            inputs,
            may_run_warm: true,
            is_confined: false,
            headers: None,
            pack: None,
            suite: OnceLock::new(),
            tiny: OnceLock::new(),
        })
    }

    /// Those that a report's commands must repeat, each after a space.
    pub(crate) fn to_repeat(&self) -> String {
        let mut options = String::new();
        if let Some(time) = self.time_limit {
            options += &format!(" --time-limit {}", time.as_secs_f64());
        }
        if let Some(megabytes) = self.memory_limit {
            options += &format!(" --memory-limit {megabytes}");
        }
        if self.trust {
            options += " --trust";
        }
        options
    }
}

impl Options {
    /// A closed pipe ends a watch. It must not change the status of a single round.
    pub(crate) fn print(&self, text: &str) -> io::Result<()> {
        if self.watch { terminal::print(text) } else { terminal::print_result(text) }
    }
}
