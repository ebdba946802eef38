//! `mistakes`: the table of known mistakes, or one of them with its example drawn.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use console::{Alignment, measure_text_width, pad_str};
use gridlab_picture::{Replay, cause_sentence, text, wrap};
use gridlab_problem::suite::smallest_example;
use gridlab_problem::{KnownMistake, Task};
use gridlab_words::{Message, escape, message};

use crate::context::{Context, Outcome};
use crate::files::picture_file::PictureFile;
use crate::terminal;

const GAP: &str = "  ";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The mistake to show [default: list them all]
    name: Option<String>,

    /// Write its picture to OUT.svg, or a page with every step to OUT.html
    #[arg(short, long, value_name = "OUT", requires = "name")]
    output: Option<PathBuf>,
}

/// The smallest input that shows a mistake, and the two runs on it.
struct Example {
    input: String,
    replay: Replay,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let Some(name) = &args.name else {
        // A script that reads the list gets one line for each mistake.
        let width = if io::stdout().is_terminal() { terminal::width() } else { usize::MAX };
        terminal::print(&list(context.task, width))?;
        return Ok(Outcome::Success);
    };
    let mistake = find(context.task, name)?;
    match &args.output {
        Some(path) => save(context, mistake, path),
        None => {
            terminal::print(&show(context, mistake)?)?;
            Ok(Outcome::Success)
        }
    }
}

pub(super) fn find(task: &'static dyn Task, name: &str) -> anyhow::Result<KnownMistake> {
    let mistakes = task.mistakes();
    mistakes.iter().copied().find(|mistake| mistake.name == name).with_context(|| {
        let known: Vec<&str> = mistakes.iter().map(|mistake| mistake.name).collect();
        message("mistakes-unknown").with("name", escape(name)).with("names", known.join(", "))
    })
}

/// Each name, and beside it the cause on as many lines as it needs.
fn list(task: &'static dyn Task, width: usize) -> String {
    let mistakes = task.mistakes();
    let name_widths = mistakes.iter().map(|mistake| measure_text_width(mistake.name));
    let name_width = name_widths.max().unwrap_or(0);
    let cause_width = width.saturating_sub(name_width + GAP.len());

    let mut text = String::new();
    for mistake in mistakes {
        let cause = mistake.cause().to_string();
        for (index, line) in wrap(&cause, cause_width).iter().enumerate() {
            let name = if index == 0 { mistake.name } else { "" };
            let name = pad_str(name, name_width, Alignment::Left, None);
            text += &format!("{name}{GAP}{line}\n");
        }
    }
    text
}

fn show(context: &Context, mistake: KnownMistake) -> anyhow::Result<String> {
    let width = terminal::width();
    let wrapped = |sentence: String| wrap(&sentence, width).join("\n");
    let cause = wrapped(cause_sentence(mistake));
    let fix = message("mistakes-fix").with("fix", mistake.fix());
    let fix = wrapped(fix.to_string());
    let Some(Example { input, replay }) = example(context, mistake)? else {
        let advice = wrapped(other_editions(context.task, mistake)?.to_string());
        return Ok(format!("{cause}\n{fix}\n\n{advice}\n"));
    };

    let mut frame = replay.frame(replay.default_step());
    // Its first paragraph gives the cause again.
    frame.paragraphs.remove(0);
    let picture = text::draw(&frame, width);
    let label = message("mistakes-example");
    Ok(format!("{cause}\n{fix}\n\n{label}\n{input}\n{picture}"))
}

fn save(context: &Context, mistake: KnownMistake, path: &Path) -> anyhow::Result<Outcome> {
    let file = PictureFile::new(path, None)?;
    let Some(example) = example(context, mistake)? else {
        terminal::warn(&other_editions(context.task, mistake)?.to_string());
        return Ok(Outcome::Negative);
    };
    file.save(&example.replay, None, context.task.name())?;
    Ok(Outcome::Success)
}

/// `None` if the mistake cannot show in the chosen edition.
fn example(context: &Context, mistake: KnownMistake) -> anyhow::Result<Option<Example>> {
    let found = smallest_example(context.task, mistake)?;
    Ok(found.map(|(test, model)| Example {
        replay: Replay::beside(&test.case, &model),
        input: test.input,
    }))
}

/// Says where to look for a mistake that the chosen edition cannot show.
fn other_editions(task: &'static dyn Task, mistake: KnownMistake) -> anyhow::Result<Message> {
    for other in task.other_editions() {
        if smallest_example(other, mistake)?.is_some() {
            return Ok(message("mistakes-in-other-edition").with("edition", other.edition()));
        }
    }
    Ok(message("mistakes-not-in-edition"))
}

#[cfg(test)]
mod tests {
    use gridlab_problem::toy;

    use super::list;

    #[test]
    fn a_long_cause_wraps_beside_its_name() {
        let end = "first-is-largest  the first digit is taken\n                  as the largest\n";
        let list = list(toy::task(), 42);
        assert!(list.ends_with(end), "{list}");
    }
}
