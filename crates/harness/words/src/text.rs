//! Small helpers for words and safe printing.

use std::path::Path;

/// A number of things, such as "one switch" or "3 switches".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    if count == 1 { format!("one {one}") } else { format!("{count} {many}") }
}

/// The text of a file: UTF-8, or UTF-16 if it starts with that byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// The words of an input or an output.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace()
}

/// Spells out the characters that could disturb a terminal or hide in it. Line ends are kept.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' | '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// Whether a character may be printed as part of a name. Wide spaces and accents may.
pub fn is_printable(character: char) -> bool {
    let changes_direction = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !character.is_control() && !changes_direction
}

/// A path on one line, safe to print.
pub fn show_path(path: &Path) -> String {
    let mut shown = String::new();
    for character in path.to_string_lossy().chars() {
        if is_printable(character) {
            shown.push(character);
        } else {
            shown.extend(character.escape_debug());
        }
    }
    shown
}

/// At most `max_columns` of a line, safe to print.
pub fn clipped(line: &str, max_columns: usize) -> String {
    // A line can be very long, so only a part that is surely enough is escaped.
    let start: String = line.chars().take(max_columns + 1).collect();
    console::truncate_str(&escape(&start), max_columns, "...").into_owned()
}

/// The start of an output, in backticks and safe to print.
pub fn one_line(output: &str) -> String {
    const MAX_COLUMNS: usize = 60;
    let words: Vec<&str> = tokens(output).take(MAX_COLUMNS).collect();
    if words.is_empty() {
        return "nothing".into();
    }
    format!("`{}`", clipped(&words.join(" "), MAX_COLUMNS))
}

pub fn indented(text: &str) -> String {
    textwrap::indent(text, "  ")
}

/// Each paragraph, and each item of a list with its `- `, on one line.
pub fn paragraphs(text: &str) -> Vec<String> {
    let text = text.replace("\n- ", "\n\n- ");
    let one_line = |paragraph: &str| tokens(paragraph).collect::<Vec<&str>>().join(" ");
    text.split("\n\n").map(one_line).filter(|paragraph| !paragraph.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_line_or_an_item_starts_a_paragraph() {
        assert_eq!(paragraphs("a\nb\n\n- c\n  d\n- e\n\nf"), ["a b", "- c d", "- e", "f"]);
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clipped("가나다라마", 7), "가나...");
        assert_eq!(clipped("a\x07", 9), r"a\u{7}");
    }
}
