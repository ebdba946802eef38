//! A source and the helper files that it names, as UTF-8 text with plain line ends.
//!
//! Only copies of these are built, so nothing else in the user's folder can matter.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::Context as _;

use super::columns::{Imports, Language};
use super::messages::pattern;
use super::table::is_source;
use crate::messages::message;
use crate::text::{decode, show_path};

/// More than any solution has. It ends a chain of links that lead to one another.
const MAX_FILES: usize = 200;

/// Whose the other sources in a source's folder are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Neighbours {
    Own,
    /// They cannot be imported. Headers, which are nobody's source, still can.
    Classmates,
}

pub(crate) struct Files {
    /// The source first.
    pub(super) all: Vec<SourceFile>,
    /// The folder of the user's own file.
    pub(crate) home: PathBuf,
    neighbours: Neighbours,
}

pub(super) struct SourceFile {
    /// Where its copy goes, from the top folder of all the copies.
    pub(super) copy: PathBuf,
    /// What the user calls it.
    shown: String,
    pub(super) text: String,
}

/// A line of the user's own code.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) file: String,
    pub(crate) line: usize,
    /// If a tool gives none, that of the line's first character.
    pub(crate) column: usize,
    pub(crate) text: String,
}

impl Files {
    pub(super) fn read(
        path: &Path,
        shown: &str,
        language: &Language,
        neighbours: Neighbours,
    ) -> anyhow::Result<Self> {
        let mut text =
            read_text(path).with_context(|| message("source-cannot-read").with("file", shown))?;
        if let Some([old, new]) = language.rewrite {
            text = pattern(old).replace(&text, new).into_owned();
        }
        let home = path::absolute(path)?.parent().context("a file has a folder")?.canonicalize()?;
        let name = format!("{}.{}", (language.file_stem)(&text), language.extensions[0]);
        let source = SourceFile { copy: home.join(name), shown: shown.into(), text };
        let mut files = Self { all: vec![source], home, neighbours };
        if let Some(imports) = &language.imports {
            files.add_helpers(imports);
        }
        files.make_relative();
        Ok(files)
    }

    /// A source of our own.
    pub(super) fn of_text(text: &str, language: &Language) -> Self {
        let name = format!("{}.{}", (language.file_stem)(text), language.extensions[0]);
        let source = SourceFile { copy: name.clone().into(), shown: name, text: text.into() };
        Self { all: vec![source], home: ".".into(), neighbours: Neighbours::Own }
    }

    /// Adds the files that the source names, then those that they name, and so on.
    fn add_helpers(&mut self, imports: &Imports) {
        let import = pattern(imports.pattern);
        let mut next = 0;
        while next < self.all.len().min(MAX_FILES) {
            let file = &self.all[next];
            let stem = file.copy.file_stem().unwrap_or_default().to_string_lossy();
            let mut candidates = Vec::new();
            for found in import.captures_iter(&file.text) {
                for path in imports.paths {
                    let name = path.replace("{stem}", &stem).replace("{name}", &found[1]);
                    if Path::new(&name).is_relative() {
                        candidates.push(file.copy.with_file_name(name));
                    }
                }
            }
            for path in candidates {
                self.add(&path);
            }
            next += 1;
        }
    }

    fn add(&mut self, path: &Path) -> Option<()> {
        // The folder is resolved, but a file that is a link keeps the name by which it is imported.
        let copy = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
        let is_classmates = self.neighbours == Neighbours::Classmates && is_source(&copy);
        if !is_classmates && copy.is_file() && self.all.iter().all(|file| file.copy != copy) {
            let shown = show_path(copy.strip_prefix(&self.home).unwrap_or(&copy));
            self.all.push(SourceFile { text: read_text(&copy).ok()?, copy, shown });
        }
        Some(())
    }

    /// Takes off the part of the path that all the files share.
    fn make_relative(&mut self) {
        let holds_all = |folder: &&Path| self.all.iter().all(|file| file.copy.starts_with(folder));
        let top = self.home.ancestors().find(holds_all).unwrap_or(&self.home);
        let depth = top.components().count();
        for file in &mut self.all {
            file.copy = file.copy.components().skip(depth).collect();
        }
    }

    /// The text of the source itself.
    pub(crate) fn text(&self) -> &str {
        &self.all[0].text
    }

    /// What the user calls each file, and its text.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.all.iter().map(|file| (file.shown.as_str(), file.text.as_str()))
    }

    /// The folder in which its tools may look for more helpers.
    pub(super) fn search_folder(&self) -> &Path {
        match self.neighbours {
            Neighbours::Own => &self.home,
            // This is where the copies are.
            Neighbours::Classmates => Path::new("."),
        }
    }

    /// The file name of the source's copy.
    pub(crate) fn name(&self) -> String {
        self.all[0].name()
    }

    /// The folder of the source's copy, from the top folder of all the copies.
    pub(super) fn folder(&self) -> &Path {
        self.all[0].copy.parent().unwrap_or(Path::new(""))
    }

    /// The place that a tool means, if it is in one of these files.
    pub(crate) fn place(&self, file: &str, line: usize, column: Option<usize>) -> Option<Place> {
        let name = Path::new(file).file_name()?;
        let file = self.all.iter().find(|file| file.copy.file_name() == Some(name))?;
        let lines: Vec<&str> = file.text.lines().collect();
        // An error at the end of a file may be given the line after the last.
        let line = if line == lines.len() + 1 { lines.len() } else { line };
        let text = *lines.get(line.checked_sub(1)?)?;
        let indent = text.chars().take_while(|character| character.is_whitespace()).count();
        let column = column.unwrap_or(indent + 1);
        Some(Place { file: file.shown.clone(), line, column, text: text.into() })
    }

    /// The lines of the source on which `expression` matches. Lines of comment are left out.
    pub(crate) fn find(&self, expression: &str) -> Vec<Place> {
        let wanted = pattern(expression);
        let comment = pattern(r"^\s*(?://|#\s|/\*|\*)");
        let mut places = Vec::new();
        for (number, line) in (1..).zip(self.text().lines()) {
            if wanted.is_match(line) && !comment.is_match(line) {
                places.extend(self.place(&self.name(), number, None));
            }
        }
        places
    }

    /// A tool's message, with the user's name for the source in place of the copy's.
    pub(crate) fn with_real_name(&self, message: &str) -> String {
        let folder = r#"(?:/|\b[A-Z]:\\)[^\s"(]*[/\\]"#;
        let copy = pattern(&format!(r"(?:{folder})?\b{}", regex_lite::escape(&self.name())));
        copy.replace_all(message, regex_lite::NoExpand(&self.all[0].shown)).into_owned()
    }
}

impl SourceFile {
    pub(super) fn name(&self) -> String {
        self.copy.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn read_text(path: &Path) -> io::Result<String> {
    let text = decode(&fs::read(path)?);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
