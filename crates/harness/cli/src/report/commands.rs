//! The commands that a report offers, laid out so that they can be pasted.

use console::measure_text_width;
use gridlab_words::{Message, message};

use super::parts::{BOLD, Lines, Report, Rerun, WIDTH, Whereabouts};
use super::sketch::Sketch;
use crate::shell::{SHELL, shell_word};

impl Report<'_> {
    pub(super) fn see_why(&self, sketch: &Sketch) -> Lines {
        let mut command = self.task.suggested_command("explain");
        if let Some(name) = sketch.mistake {
            command += &format!(" --mistake {name}");
        }
        if let Some(step) = sketch.step {
            command += &format!(" --step {step}");
        }
        let pieces = match self.input {
            Whereabouts::File(file) => [command, shell_word(file)],
            Whereabouts::Sample => [self.task.command_line("gen sample") + " |", command],
            Whereabouts::Nowhere => return Lines::new(),
        };
        section(message("offer-see-why"), &pieces)
    }

    pub(super) fn see_fix(&self) -> Option<String> {
        let Some(Rerun::Source(source)) = self.rerun else { return None };
        let start = self.task.suggested_command("fix") + &self.options.rules.to_repeat();
        Some(format!("  {}", message("offer-see-fix").with("command", format!("{start} {source}"))))
    }

    pub(super) fn run_again(&self) -> Lines {
        let (Whereabouts::File(file), Some(rerun)) = (self.input, self.rerun) else {
            return Lines::new();
        };
        let start =
            |name: &str| self.task.suggested_command(name) + &self.options.rules.to_repeat();
        let file = shell_word(file);
        let pieces = match rerun {
            Rerun::Source(source) => [start("run"), source.into(), file],
            Rerun::Command(line) => {
                [start("judge"), format!("--input {file}"), format!("-- {line}")]
            }
        };
        section(message("offer-run-again"), &pieces)
    }
}

/// A title, and one command on as few lines as its `pieces` allow.
fn section(title: Message, pieces: &[String]) -> Lines {
    const GOES_ON: &str = " \\";
    let mut lines = vec![format!("{BOLD}{title}{BOLD:#}")];
    let mut line = format!("  {}", pieces[0]);
    for piece in &pieces[1..] {
        let longer = format!("{line} {piece}");
        // Where a command cannot go on over several lines, one line must do however long it is.
        if measure_text_width(&longer) + GOES_ON.len() <= WIDTH || !SHELL.continues_lines {
            line = longer;
        } else {
            lines.push(line + GOES_ON);
            line = format!("  {piece}");
        }
    }
    lines.push(line);
    lines
}
