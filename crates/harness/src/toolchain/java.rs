//! The two names that Java needs and a submission does not give: its file's, and its main class's.

use std::path::Path;
use std::{fs, io};

/// The public type at the top level, after which the file must be named.
pub(super) fn public_type(source: &str) -> Option<String> {
    let outline = top_level(source);
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let words = outline.split(|character| !is_in_name(character)).filter(|word| !word.is_empty());
    let mut declaration = words
        .skip_while(|&word| word != "public")
        .skip_while(|word| !["class", "enum", "interface", "record"].contains(word));
    declaration.nth(1).map(String::from)
}

/// The source without its comments, its literals and all that is between braces.
fn top_level(source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut outline, mut depth, mut rest) = (String::new(), 0, source.chars());
    loop {
        let text = rest.as_str();
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| text.starts_with(open)) {
            rest = text[open.len()..].chars();
            while !rest.as_str().starts_with(close)
                && let Some(character) = rest.next()
            {
                if character == '\\' && open == close {
                    rest.next();
                }
            }
            rest.nth(close.len() - 1);
            outline.push(' ');
            continue;
        }
        match rest.next() {
            Some('{') => depth += 1,
            Some('}') => depth -= 1,
            Some(character) if depth == 0 => outline.push(character),
            Some(_) => outline.push(' '),
            None => return outline,
        }
    }
}

/// The full name of a compiled class with a `main` method: if there is a choice, `preferred`.
pub(super) fn main_class(classes: &Path, preferred: &str) -> io::Result<Option<String>> {
    // A class file holds each name and signature after its length.
    const MARKS: [&[u8]; 2] = [b"\0\x04main", b"\0\x16([Ljava/lang/String;)V"];
    let (mut found, mut folders) = (Vec::new(), vec![(classes.to_owned(), String::new())]);
    while let Some((folder, package)) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if path.is_dir() {
                folders.push((path, format!("{package}{name}.")));
                continue;
            }
            let class = fs::read(path)?;
            if MARKS.iter().all(|&mark| class.windows(mark.len()).any(|bytes| bytes == mark)) {
                found.push((name != preferred, name.contains('$'), format!("{package}{name}")));
            }
        }
    }
    Ok(found.into_iter().min().map(|(.., name)| name))
}

#[cfg(test)]
mod tests {
    use super::public_type;

    #[test]
    fn only_a_top_level_declaration_names_the_file() {
        let decoys = r#"// public class A
            /* public class B */ class C { public class D {} char c = '"', d = '\''; String s = "}\""; }"#;
        assert_eq!(public_type(decoys), None);
        assert_eq!(public_type(&format!("{decoys}public final class 성곽{{}}")).unwrap(), "성곽");
    }
}
