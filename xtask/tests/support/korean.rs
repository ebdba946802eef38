//! Looking for English in what should be Korean.

use regex_lite::Regex;

use super::problems::problems;

/// The problems that have messages in Korean.
pub(crate) fn translated_problems() -> Vec<String> {
    let mut problems = problems();
    problems.retain(|name| xtask::root().join("crates").join(name).join("locales/ko").is_dir());
    problems
}

/// The first two English words in a row, outside backticks and the commands that are offered.
pub(crate) fn english_in(text: &str) -> Option<String> {
    let code = format!(r"`[^`]*`|\b(?:{}) \w.*", problems().join("|"));
    let text = Regex::new(&code).unwrap().replace_all(text, "");
    let words = Regex::new(r"\b[A-Za-z]+ [a-z]{2,}\b").unwrap();
    words.find(&text).map(|found| found.as_str().to_owned())
}
