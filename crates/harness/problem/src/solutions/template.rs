//! The `//@` lines of a source file, which [`Programs`](crate::Programs) describes.

use anyhow::{bail, ensure};
use textwrap::{Options, WordSplitter};

use crate::task::Task;

pub(super) const C_COMMENT: &str = "//";
pub const PYTHON_COMMENT: &str = "#";
const COMMENT_WIDTH: usize = 80;

/// The lines of `source` that are for the edition, with comments in the language `language`, or with
/// `None` no comments.
pub fn expand(
    source: &'static str,
    task: &'static dyn Task,
    language: Option<&str>,
) -> anyhow::Result<String> {
    let mut text = String::new();
    let mut is_wanted = true;
    for line in source.lines() {
        let Some((start, instruction)) = split_instruction(line) else {
            if is_wanted {
                text += line;
                text.push('\n');
            }
            continue;
        };
        if let Some(names) = instruction.strip_prefix("only ") {
            for name in names.split(' ') {
                let exists = task.editions().iter().any(|task| task.edition() == name);
                ensure!(exists, "{} has no edition `{name}`, as in `{line}`", task.name());
            }
            is_wanted = names.split(' ').any(|name| name == task.edition());
        } else if instruction == "end" {
            is_wanted = true;
        } else if let Some(id) = instruction.strip_prefix("say ") {
            if is_wanted && let Some(language) = language {
                let words = task.message(id.trim_matches('"')).in_language(language);
                text += &comment(start, &words);
            }
        } else {
            bail!("a program of {} has the unknown instruction `{line}`", task.name());
        }
    }
    Ok(text)
}

/// Splits `  //@ end` into `  //` and `end`.
fn split_instruction(line: &str) -> Option<(&str, &str)> {
    let (start, instruction) = line.split_once("@ ")?;
    [C_COMMENT, PYTHON_COMMENT].contains(&start.trim_start()).then_some((start, instruction))
}

/// `words` in lines that each begin with `start`, such as `  //`.
pub fn comment(start: &str, words: &str) -> String {
    let indent = format!("{start} ");
    let options = Options::new(COMMENT_WIDTH)
        .initial_indent(&indent)
        .subsequent_indent(&indent)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(words, options) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy;

    fn expanded(source: &'static str, language: Option<&str>) -> anyhow::Result<String> {
        expand(source, toy::task(), language)
    }

    #[test]
    fn a_comment_keeps_its_indent_and_can_be_left_out() {
        let source = "#@ only one\n  #@ say \"line-sum\"\n  x = a @ b\n#@ end\n";
        assert_eq!(expanded(source, Some("en")).unwrap(), "  # sum\n  x = a @ b\n");
        assert_eq!(expanded(source, None).unwrap(), "  x = a @ b\n");
    }

    #[test]
    fn a_misspelt_instruction_or_edition_is_an_error() {
        assert!(expanded("//@ ned\n", None).unwrap_err().to_string().contains("`//@ ned`"));
        assert!(expanded("//@ only one two\n", None).unwrap_err().to_string().contains("`two`"));
    }
}
