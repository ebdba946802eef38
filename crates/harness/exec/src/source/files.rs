//! A source and the helper files that it names, as UTF-8 text with plain line ends.
//!
//! Only copies of these are built, so nothing else in the user's folder can matter.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, ensure};
use gridlab_words::{message, show_path};

use super::reach::Reach;
use crate::toolchain::{Import, Language, pattern};

/// More than any solution has. It ends a chain of links that lead to one another.
const MAX_FILES: usize = 200;
/// More than any source has, and little enough to read and to show.
const MAX_FILE_MB: u64 = 16;

/// Characters that come with code copied from a web page. Some look like a space, and some like nothing.
const WIDE_SPACES: [char; 7] =
    ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{202f}', '\u{3000}', '\u{3164}'];
const ZERO_WIDTH: [char; 7] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

#[derive(Clone)]
pub struct Files {
    /// The source first.
    pub(crate) all: Vec<SourceFile>,
    /// The folder of the user's own file.
    pub home: PathBuf,
    /// The user's folder of packages, if there is one that it may read.
    pub(crate) packages: Option<PathBuf>,
    /// The names of the files that it asks for, and that are there but beyond its reach.
    withheld: Vec<String>,
    language: &'static dyn Language,
}

#[derive(Clone)]
pub(crate) struct SourceFile {
    /// The user's file, with no link in the path of its folder.
    pub(crate) path: PathBuf,
    /// Where its copy goes, from the top folder of all the copies.
    pub(crate) copy: PathBuf,
    /// What the user calls it.
    shown: String,
    text: String,
    /// The file itself.
    saved: Vec<u8>,
    /// Whether it is not UTF-8, so that `text` has U+FFFD for some of its characters.
    has_lost_characters: bool,
    /// Whether the copy has the saved bytes, because the source states their encoding.
    is_copied_as_is: bool,
}

/// Where the copy of a file that is not UTF-8 has lost characters.
pub enum Loss {
    InComments,
    InCode(Place),
}

/// A line of the user's own code.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
    /// If a tool gives none, that of the line's first character.
    pub column: usize,
    pub text: String,
}

impl Files {
    pub(crate) fn read(
        path: &Path,
        shown: &str,
        language: &'static dyn Language,
        reach: &Reach,
    ) -> anyhow::Result<Self> {
        let home = path::absolute(path)?.parent().context("a file has a folder")?.canonicalize()?;
        let may_follow = || path.canonicalize().is_ok_and(|real| reach.allows_link(&real));
        ensure!(
            !path.is_symlink() || may_follow(),
            message("source-is-a-link").with("file", shown)
        );
        let path = home.join(path.file_name().unwrap_or_default());
        let mut source = SourceFile::read(&path, shown.into(), language)
            .with_context(|| message("source-cannot-read").with("file", shown))?;
        let name =
            format!("{}.{}", language.file_stem(&source.text), language.about().extensions[0]);
        source.copy = home.join(name);

        let packages = language.packages().and_then(|name| home.join(name).canonicalize().ok());
        let packages = packages.filter(|real| reach.allows_packages(&home, real));
        let mut files = Self { all: vec![source], home, packages, withheld: Vec::new(), language };
        files.add_helpers(reach);
        files.make_relative();
        Ok(files)
    }

    /// A source of our own.
    pub(crate) fn of_text(text: &str, language: &'static dyn Language) -> Self {
        let name = format!("{}.{}", language.file_stem(text), language.about().extensions[0]);
        let all = vec![SourceFile::new(name.clone().into(), name, text.as_bytes(), language)];
        Self { all, home: ".".into(), packages: None, withheld: Vec::new(), language }
    }

    /// Adds the files that the source names, then those that they name, and so on.
    fn add_helpers(&mut self, reach: &Reach) {
        let mut next = 0;
        while next < self.all.len().min(MAX_FILES) {
            let copy = self.all[next].copy.clone();
            let names = self.language.helpers(&Import {
                code: &without_comments(&self.all[next].text, self.language),
                stem: &copy.file_stem().unwrap_or_default().to_string_lossy(),
                extension: self.language.about().extensions[0],
            });
            for name in names {
                // A helper may name another from its own folder, or from the source's.
                let mut paths = vec![copy.with_file_name(&name), self.home.join(&name)];
                paths.dedup();
                for path in paths {
                    self.add(&path, Path::new(&name).is_relative(), reach);
                }
            }
            next += 1;
        }
    }

    /// A copy can stand in only for a file whose name `is_relative`.
    fn add(&mut self, path: &Path, is_relative: bool, reach: &Reach) -> Option<()> {
        let real = path.canonicalize().ok().filter(|real| real.is_file())?;
        // The folder is resolved, but a file that is a link keeps the name by which it is imported.
        let copy = in_real_folder(path)?;
        if self.all.iter().any(|file| file.copy == copy || file.path == copy) {
            return None;
        }
        if is_relative && reach.allows_file(&self.home, &real) {
            let shown = show_path(&relative_path(&self.home, &copy));
            self.all.push(SourceFile::read(&copy, shown, self.language).ok()?);
        } else {
            self.withheld.push(path.file_stem()?.to_string_lossy().into_owned());
        }
        Some(())
    }

    /// Whether this line seems to ask for a file that is beyond the source's reach.
    pub fn is_withheld_at(&self, place: &Place) -> bool {
        self.withheld.iter().any(|name| place.text.contains(name))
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
    pub fn text(&self) -> &str {
        &self.all[0].text
    }

    /// The bytes of the user's own file.
    pub fn saved(&self) -> &[u8] {
        &self.all[0].saved
    }

    /// The same files, as they would be if the source were saved with these bytes.
    pub(crate) fn saved_as(&self, bytes: &[u8]) -> Self {
        let SourceFile { path, copy, shown, .. } = self.all[0].clone();
        let mut files = self.clone();
        files.all[0] = SourceFile { path, ..SourceFile::new(copy, shown, bytes, self.language) };
        files
    }

    /// The lines of the source itself, without its comments.
    pub fn code(&self) -> String {
        without_comments(self.text(), self.language)
    }

    /// What the user calls each file, and its text.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.all.iter().map(|file| (file.shown.as_str(), file.text.as_str()))
    }

    /// The file name of the source's copy.
    pub fn name(&self) -> String {
        self.all[0].name()
    }

    /// The folder of the source's copy, from the top folder of all the copies.
    pub(crate) fn folder(&self) -> &Path {
        self.all[0].copy.parent().unwrap_or(Path::new(""))
    }

    /// The place that a tool means, if it is in one of these files.
    pub fn place(&self, file: &str, line: usize, column: Option<usize>) -> Option<Place> {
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

    /// The lines of the source on which `expression` matches. Comments are left out.
    pub fn find(&self, expression: &str) -> Vec<Place> {
        self.find_in(&self.all[..1], expression)
    }

    /// The same in its helpers too.
    pub fn find_in_all(&self, expression: &str) -> Vec<Place> {
        self.find_in(&self.all, expression)
    }

    fn find_in(&self, files: &[SourceFile], expression: &str) -> Vec<Place> {
        let wanted = pattern(expression);
        let mut places = Vec::new();
        for file in files {
            for (number, line) in (1..).zip(without_comments(&file.text, self.language).lines()) {
                if wanted.is_match(line) {
                    places.extend(self.place(&file.name(), number, None));
                }
            }
        }
        places
    }

    /// The first place outside a comment at which a copy has lost a character, if any has lost one.
    pub fn loss(&self) -> Option<Loss> {
        let mut loss = None;
        for file in self.all.iter().filter(|file| file.has_lost_characters && !file.is_copied_as_is)
        {
            let code = without_comments(&file.text, self.language);
            let line = code.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            match line.and_then(|index| self.place(&file.name(), index + 1, None)) {
                Some(place) => return Some(Loss::InCode(place)),
                None => loss = Some(Loss::InComments),
            }
        }
        loss
    }

    /// The first odd space on the line of `error`, or else on the nearest line before it that has one.
    pub(crate) fn odd_space_up_to(&self, error: &Place) -> Option<(Place, char)> {
        let file = self.all.iter().find(|file| file.shown == error.file)?;
        let is_odd =
            |character: &char| WIDE_SPACES.contains(character) || ZERO_WIDTH.contains(character);
        (1..=error.line).rev().find_map(|line| {
            let place = self.place(&file.name(), line, None)?;
            let (column, odd) = (1..).zip(place.text.chars()).find(|(_, each)| is_odd(each))?;
            Some((Place { column, ..place }, odd))
        })
    }

    pub(crate) fn without_odd_spaces(&self) -> Self {
        let mut cleaned = self.clone();
        for file in &mut cleaned.all {
            file.text = file.text.replace(WIDE_SPACES, " ").replace(ZERO_WIDTH, "");
        }
        cleaned
    }

    /// A tool's message, with the user's name for the source in place of the copy's.
    pub fn with_real_name(&self, message: &str) -> String {
        // A program's log can be long, and the search below is slow.
        if !message.contains(&self.name()) {
            return message.into();
        }
        let folder = r#"(?:/|\b[A-Z]:\\)[^\s"(]*[/\\]"#;
        let copy = pattern(&format!(r"(?:{folder})?\b{}", regex_lite::escape(&self.name())));
        copy.replace_all(message, regex_lite::NoExpand(&self.all[0].shown)).into_owned()
    }
}

impl SourceFile {
    fn read(path: &Path, shown: String, language: &dyn Language) -> anyhow::Result<Self> {
        let is_small = path.metadata()?.len() <= MAX_FILE_MB << 20;
        ensure!(is_small, message("source-too-large").with("megabytes", MAX_FILE_MB));
        Ok(Self::new(path.into(), shown, &fs::read(path)?, language))
    }

    /// The bytes are UTF-8, or UTF-16 if they start with that byte order mark.
    fn new(copy: PathBuf, shown: String, bytes: &[u8], language: &dyn Language) -> Self {
        let (text, _, has_lost_characters) = encoding_rs::UTF_8.decode(bytes);
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut is_copied_as_is = false;
        if let Some(coding_line) = language.coding_line().map(pattern) {
            let stated = coding_line.captures(&text).map(|found| found[2].to_lowercase());
            is_copied_as_is =
                has_lost_characters && stated.is_some_and(|name| !name.starts_with("utf"));
            // A copy in UTF-8 must say so, whatever the line said.
            if !has_lost_characters {
                text = coding_line.replace(&text, "${1}utf-8").into_owned();
            }
        }
        let saved = bytes.to_vec();
        Self { path: copy.clone(), copy, shown, text, saved, has_lost_characters, is_copied_as_is }
    }

    pub(crate) fn name(&self) -> String {
        self.copy.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// What its copy holds.
    pub(crate) fn bytes(&self) -> &[u8] {
        if self.is_copied_as_is { &self.saved } else { self.text.as_bytes() }
    }
}

/// The same file, with no link among its folders. The file itself may still be one.
pub fn in_real_folder(path: &Path) -> Option<PathBuf> {
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// The way from the folder `home` to `path`, such as `../lib/grid.h`.
pub(crate) fn relative_path(home: &Path, path: &Path) -> PathBuf {
    let shared = home.components().zip(path.components()).take_while(|(a, b)| a == b).count();
    let up = home.components().skip(shared).map(|_| path::Component::ParentDir);
    up.chain(path.components().skip(shared)).collect()
}

/// The same lines, with nothing in place of each comment.
fn without_comments(text: &str, language: &dyn Language) -> String {
    let keep_code = |found: &regex_lite::Captures<'_>| match found.get(1) {
        Some(comment) => "\n".repeat(comment.as_str().matches('\n').count()),
        None => found[0].to_owned(),
    };
    pattern(language.literal_or_comment()).replace_all(text, keep_code).into_owned()
}
