//! Translating what the scanner and the solvers' libraries say about an input.
//!
//! Those libraries know no language but English, so that Rust programmers get them without Fluent.
//! Each of their sentences therefore has a message whose id starts with `scan-`, and whose English
//! is the same. Matching that gives the values back:
//!
//! ```text
//! scan-titles = skipped { $count } title lines     "skipped 3 title lines"     count = 3
//! ```

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex_lite::Regex;

use super::catalog::Catalog;
use super::locale::ENGLISH;
use super::message::{Message, Value};

/// The one value that is the user's own text, and so is never translated.
const USERS_TEXT: &str = "found";

/// The first message of `catalogs` that gives `text` in English. Its values are recognised in turn.
pub(crate) fn recognise(text: &str, catalogs: &[&'static Catalog]) -> Option<Message> {
    for catalog in catalogs {
        for (id, pattern) in scan_messages(catalog) {
            let Some(values) = values_in(text, &pattern) else { continue };
            let mut message = catalog.message(id);
            for (name, text) in values {
                let inner = if name == USERS_TEXT { None } else { recognise(text, catalogs) };
                message = message.with(name, inner.map_or(text.into(), Value::Message));
            }
            return Some(message);
        }
    }
    None
}

fn scan_messages(catalog: &Catalog) -> Vec<(&'static str, Pattern<&'static str>)> {
    let source = catalog.source(ENGLISH).unwrap_or_default();
    let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(rest, _)| rest);
    let mut messages = Vec::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && message.id.name.starts_with("scan-")
            && let Some(pattern) = message.value
        {
            messages.push((message.id.name, pattern));
        }
    }
    messages
}

/// Each value's name and text, if `text` is `pattern` with its values filled in.
fn values_in<'a>(
    text: &'a str,
    pattern: &Pattern<&'static str>,
) -> Option<Vec<(&'static str, &'a str)>> {
    let mut expression = String::new();
    let mut names = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => expression += &regex_lite::escape(value),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                expression += "(.+?)";
                names.push(id.name);
            }
            PatternElement::Placeable { .. } => return None,
        }
    }
    let found = Regex::new(&format!("^{expression}$")).ok()?.captures(text)?;
    let texts = found.iter().skip(1).flatten().map(|group| group.as_str());
    Some(names.into_iter().zip(texts).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const EN: &str = "scan-bad = { $name } (N) is bad, found { $found }\nscan-row = row { $row }";
    const KO: &str = "scan-bad = { $name } 오류: { $found }\nscan-row = { $row }행";
    static CATALOG: Catalog = Catalog::new(&[("en", EN), ("ko", KO)]);

    fn in_korean(text: &str) -> Option<String> {
        recognise(text, &[&CATALOG]).map(|message| message.in_language("ko"))
    }

    #[test]
    fn values_are_translated_but_the_users_text_is_not() {
        assert_eq!(in_korean("row 3 (N) is bad, found row 4").unwrap(), "3행 오류: row 4");
    }

    #[test]
    fn only_a_whole_sentence_is_recognised() {
        assert_eq!(in_korean("the row 3"), None);
    }
}
