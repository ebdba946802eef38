//! `hint [K]`: one hint at a time, so that the learner sees no more than they need.

use anstyle::Style;
use anyhow::{Context as _, ensure};
use gridlab_words::message;

use crate::context::{Context, Outcome};
use crate::terminal::{self, prose};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which hint to show; each tells more than the one before
    #[arg(value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    number: i64,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let hints = context.task.statement().hints;
    ensure!(!hints.is_empty(), message("no-hints").with("problem", context.task.name()));
    let number = usize::try_from(args.number).unwrap_or(0);
    let hint = number.checked_sub(1).and_then(|index| hints.get(index)).with_context(|| {
        message("no-such-hint").with("number", args.number.to_string()).with("count", hints.len())
    })?;

    let bold = Style::new().bold();
    let heading = message("hint-heading").with("number", number).with("count", hints.len());
    let text = prose::wrapped(&hint.to_string(), 0);
    let command = |name: &str| context.task.suggested_command(name);
    let next = if number < hints.len() {
        message("hint-next").with("command", command(&format!("hint {}", number + 1)))
    } else {
        message("hint-last").with("command", command("solution cpp"))
    };
    terminal::print(&format!("{bold}{heading}{bold:#}\n{text}\n{next}\n"))?;
    Ok(Outcome::Success)
}
