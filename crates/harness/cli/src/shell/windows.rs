//! PowerShell and cmd. A command must suit both, since we cannot tell where it will be pasted.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use glob::MatchOptions;
use gridlab_words::show_path;

use super::Shell;

pub(super) const SHELL: Shell = Shell {
    quote,
    expand,
    adapt_example,
    // PowerShell goes on after a backtick, and cmd after `^`.
    continues_lines: false,
    end_of_input: "Ctrl-Z, Enter",
};

/// Both shells take double quotes. No quotes stop both from reading `$`, so PowerShell's are used then.
fn quote(word: &OsStr) -> String {
    let text = show_path(word.as_ref());
    let is_plain = |character: char| character.is_alphanumeric() || r"_-.\/:".contains(character);
    // PowerShell would cut `-Da.b` in two.
    let is_cut = text.starts_with('-') && text.contains(['.', ':']);
    if text.chars().all(is_plain) && !text.is_empty() && !is_cut {
        return text;
    }
    if text.contains(['$', '`', '“', '”', '„']) {
        let mut quoted = text;
        for mark in ['\'', '‘', '’', '‚', '‛'] {
            quoted = quoted.replace(mark, &format!("{mark}{mark}"));
        }
        return format!("'{quoted}'");
    }
    // A backslash before the closing quote would make that part of the word, unless it is doubled.
    let last_backslashes = &text[text.trim_end_matches('\\').len()..];
    format!("\"{}{last_backslashes}\"", text.replace('"', "\"\""))
}

/// Puts the files that match in place of each word with `*` or `?`, which no file's name can hold.
/// A word that matches nothing stays, and so do the words of a command after `--`.
fn expand(arguments: Vec<OsString>) -> Vec<OsString> {
    let mut expanded = Vec::new();
    let mut is_in_command = false;
    for word in arguments {
        is_in_command |= word == "--";
        let files = if is_in_command { Vec::new() } else { matching_files(&word) };
        if files.is_empty() {
            expanded.push(word);
        }
        expanded.extend(files.into_iter().map(OsString::from));
    }
    expanded
}

fn matching_files(word: &OsStr) -> Vec<PathBuf> {
    let Some(pattern) = word.to_str().filter(|text| text.contains(['*', '?'])) else {
        return Vec::new();
    };
    // Brackets are common in names, as in `[BOJ] 2234`, and Windows gives them no meaning.
    let pattern = pattern.replace('[', "[[]");
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    glob::glob_with(&pattern, options).into_iter().flatten().flatten().collect()
}

/// `echo` puts the input on one line in cmd, and a number on each in PowerShell. We read either.
fn adapt_example(help: String) -> String {
    let Some((before, rest)) = help.split_once("printf '") else { return help };
    let Some((input, after)) = rest.split_once("' |") else { return help };
    format!("{before}echo {} |{after}", input.replace(r"\n", " ").trim())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_word_suits_powershell_and_cmd() {
        let quote = |word: &str| quote(word.as_ref());
        assert_eq!(quote(r"C:\풀이\a-1.cpp"), r"C:\풀이\a-1.cpp");
        assert_eq!(quote("--"), "--");
        assert_eq!(quote(""), r#""""#);
        assert_eq!(quote("it's (1) & 2.c"), r#""it's (1) & 2.c""#);
        assert_eq!(quote("a,b;c.c"), r#""a,b;c.c""#);
        assert_eq!(quote("-Da.b"), r#""-Da.b""#);
        assert_eq!(quote(r"my tests\"), r#""my tests\\""#);
        assert_eq!(quote(r#"print("2")"#), r#""print(""2"")""#);
        assert_eq!(quote("it's $HOME.c"), "'it''s $HOME.c'");
    }

    #[test]
    fn wildcards_are_expanded_but_brackets_and_commands_are_not() {
        let dir = tempfile::tempdir().unwrap();
        let path = |name: &str| OsString::from(dir.path().join(name));
        for name in ["[1] b.cpp", "[1] a.CPP", "1 c.cpp", "._a.cpp", "a.py"] {
            fs::write(path(name), "").unwrap();
        }
        let both = [path("[1] a.CPP"), path("[1] b.cpp")];
        assert_eq!(expand(vec![path("[1]*.cpp")]), both);
        assert_eq!(expand(vec![path("*.cpp")]).len(), 3);
        let kept = vec![path("[1] c.cpp"), path("*.java"), "--".into(), path("*.py")];
        assert_eq!(expand(kept.clone()), kept);
    }

    #[test]
    fn the_example_needs_no_printf() {
        let help = "Example:\n  $ printf '2 1\\n1 1 1 2\\n' | lights\n  2\n";
        assert_eq!(adapt_example(help.into()), "Example:\n  $ echo 2 1 1 1 1 2 | lights\n  2\n");
    }
}
