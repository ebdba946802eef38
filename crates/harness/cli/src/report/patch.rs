//! A fix as a unified diff: coloured and safe on a terminal, and otherwise the very bytes that `patch` needs.

use std::io::{self, IsTerminal};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridlab_words::{escape, is_printable};

use crate::terminal;

pub(crate) fn print(source: &Path, hunks: &[Vec<u8>]) -> io::Result<()> {
    let name = name_for_patch(&source.to_string_lossy());
    let header = [format!("--- {name}\n"), format!("+++ {name}\n")].map(String::into_bytes);
    let lines = header.iter().chain(hunks);
    if io::stdout().is_terminal() {
        terminal::print_result(&lines.map(|line| coloured(line)).collect::<String>())
    } else {
        terminal::print_bytes(&Vec::from_iter(lines.flatten().copied()))
    }
}

/// `patch` takes a name in quotes, with C's escapes.
fn name_for_patch(name: &str) -> String {
    let name = if cfg!(windows) { name.replace('\\', "/") } else { name.into() };
    let is_plain = |character: char| is_printable(character) && !" \"\\".contains(character);
    if name.chars().all(is_plain) {
        return name;
    }
    let mut quoted = String::new();
    for character in name.chars() {
        if is_plain(character) || character == ' ' {
            quoted.push(character);
        } else {
            quoted.extend(character.to_string().bytes().map(|byte| format!("\\{byte:03o}")));
        }
    }
    format!("\"{quoted}\"")
}

fn coloured(line: &[u8]) -> String {
    let style = match line {
        [b'-', b'-', b'-', b' ', ..] | [b'+', b'+', b'+', b' ', ..] => Style::new().bold(),
        [b'-', ..] => AnsiColor::Red.on_default(),
        [b'+', ..] => AnsiColor::Green.on_default(),
        [b'@', ..] => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    };
    // Without its zero bytes, the code of a file in UTF-16 can be read too.
    let text = String::from_utf8_lossy(line).replace(['\0', '\u{feff}'], "").replace('\t', "    ");
    format!("{style}{}{style:#}\n", escape(text.trim_end()))
}
