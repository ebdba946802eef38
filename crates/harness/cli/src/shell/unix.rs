//! `sh`, and the shells that follow it.

use std::convert::identity;
use std::ffi::OsStr;

use gridlab_words::is_printable;

use super::Shell;

pub(super) const SHELL: Shell = Shell {
    quote,
    expand: identity,
    adapt_example: identity,
    continues_lines: true,
    end_of_input: "Ctrl-D",
};

/// What cannot be printed is left for the shell's `printf` to make.
fn quote(word: &OsStr) -> String {
    let quote_text = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let spell_out = |bytes: &[u8]| -> String {
        let octal: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
        format!("\"$(printf '{octal}')\"")
    };
    // A line end stays as it is, because `$(...)` would drop it.
    let is_hidden = |character: char| !is_printable(character) && character != '\n';

    let mut quoted = String::new();
    for chunk in word.as_encoded_bytes().utf8_chunks() {
        for piece in chunk.valid().split_inclusive(is_hidden) {
            let visible = piece.trim_end_matches(is_hidden);
            quoted += &quote_text(visible);
            if visible.len() < piece.len() {
                quoted += &spell_out(&piece.as_bytes()[visible.len()..]);
            }
        }
        if !chunk.invalid().is_empty() {
            quoted += &spell_out(chunk.invalid());
        }
    }
    if quoted.is_empty() { quote_text("") } else { quoted }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_keeps_wide_spaces_and_hides_control_characters() {
        let quote = |word: &str| super::quote(word.as_ref());
        assert_eq!(quote("a.cpp"), "a.cpp");
        assert_eq!(quote(""), "''");
        assert_eq!(quote("성\u{3000}곽.c"), "'성\u{3000}곽.c'");
        assert_eq!(quote("a\x1bb"), r#"a"$(printf '\033')"b"#);
    }
}
