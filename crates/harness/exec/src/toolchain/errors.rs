//! Reading a compiler's or a crash's message, by its language's patterns.

use gridlab_words::{Message, message};
use regex_lite::{Captures, Regex};

/// One of our own regular expressions.
pub fn pattern(expression: &str) -> Regex {
    Regex::new(expression).expect("our patterns are valid")
}

/// How a language's errors look, as regular expressions.
pub struct Errors {
    /// With the groups `file`, `line`, `message` and perhaps `column`.
    pub(crate) compile_error: &'static str,
    /// Patterns for the text of the first compile error, and the id of advice, whose `$name` is the
    /// first group.
    pub(crate) compile_advice: &'static [[&'static str; 2]],
    /// With the groups `name` and `message`. The stack follows, innermost frame first, unless it is
    /// in a group `trace`, innermost last.
    pub(crate) exception: &'static str,
    /// Exceptions that have only a number, and the ids of what they mean.
    pub(crate) exception_names: &'static [[&'static str; 2]],
    /// A frame in `{file}`, with the group `line` and perhaps `column`.
    pub(crate) frame: &'static str,
    pub(crate) out_of_memory: &'static str,
    /// These three are matched against an exception's name and message.
    pub stack_overflow: &'static str,
    pub missing_file: &'static str,
    pub out_of_bounds: Option<&'static str>,
    /// The id of what to do about a recursion that is merely deep.
    pub recursion_remedy: &'static str,
}

/// A line and perhaps a column, as a tool gives them.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) column: Option<usize>,
}

/// The line with which a compile error starts.
pub(crate) struct ErrorLine<'a> {
    /// Its offset in the compiler's text.
    pub(crate) start: usize,
    pub(crate) file: &'a str,
    pub(crate) position: Position,
    pub(crate) message: &'a str,
}

pub struct Exception<'a> {
    pub name: &'a str,
    pub message: &'a str,
    /// Its stack, innermost frame first.
    pub trace: String,
}

impl Errors {
    pub(crate) fn compile_errors<'a>(&self, complaint: &'a str) -> Vec<ErrorLine<'a>> {
        let read = |found: Captures<'a>| {
            Some(ErrorLine {
                start: found.get(0)?.start(),
                file: found.name("file")?.as_str(),
                position: position(&found)?,
                message: found.name("message")?.as_str(),
            })
        };
        pattern(self.compile_error).captures_iter(complaint).filter_map(read).collect()
    }

    /// What to add or change, if the text of one `error` shows that.
    pub fn compile_advice(&self, error: &str) -> Option<Message> {
        let error = error.replace(['‘', '’'], "'");
        self.compile_advice.iter().find_map(|[sign, advice]| {
            let found = pattern(sign).captures(&error)?;
            let name = found.get(1).map_or("", |name| name.as_str());
            Some(message(advice).with("name", name))
        })
    }

    /// The last exception on standard error. Of a chain of causes, that is the root.
    pub fn exception<'a>(&self, errors: &'a str) -> Option<Exception<'a>> {
        let found = pattern(self.exception).captures_iter(errors).last()?;
        let name = found.name("name")?.as_str();
        let message = found.name("message").map_or("", |message| message.as_str());
        let trace = match found.name("trace") {
            Some(trace) => trace.as_str().lines().rev().map(|line| format!(" {line}\n")).collect(),
            None => errors[found.get(0)?.end()..].to_owned(),
        };
        Some(Exception { name, message, trace })
    }

    /// An exception that has only a number, with its meaning.
    pub fn explain_number(&self, name: &str) -> Option<Message> {
        let [_, meaning] = self.exception_names.iter().find(|[known, _]| *known == name)?;
        Some(message(meaning).with("name", name))
    }

    /// The frames of a stack that are in the file of this name, each with its offset in `trace`.
    pub(crate) fn frames(&self, trace: &str, file: &str) -> Vec<(usize, Position)> {
        let frame = pattern(&self.frame.replace("{file}", &regex_lite::escape(file)));
        let read = |found: Captures<'_>| Some((found.get(0)?.start(), position(&found)?));
        frame.captures_iter(trace).filter_map(read).collect()
    }

    pub(crate) fn says_out_of_memory(&self, errors: &str) -> bool {
        pattern(self.out_of_memory).is_match(errors)
    }
}

fn position(found: &Captures<'_>) -> Option<Position> {
    let number = |name: &str| found.name(name)?.as_str().parse().ok();
    Some(Position { line: number("line")?, column: number("column") })
}
