//! Which of the files that a source names the judge will read for it.
//!
//! The judge has the user's rights, and shows what it reads in reports and pages. So this, and not
//! confinement, is what keeps a classmate's or a teacher's file out of them.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_words::decode;

use crate::languages::{is_source, language_of};

/// Files that are code, but no program.
const HEADERS: [&str; 9] = ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tpp"];

/// Its paths have no link in them.
#[derive(Clone)]
pub enum Reach {
    /// The learner's own source: any file in its folder, and code anywhere.
    Anywhere,
    /// A source in a student's folder: any file in there.
    Folder(PathBuf),
    /// One of several files that were named: code in its own folder, but none of these.
    Except(Vec<PathBuf>),
    /// A loose file in the folder of a class: only a Java class beside it that is no program.
    Loose,
}

impl Reach {
    /// Whether the source may itself be a link to `real`.
    pub(crate) fn allows_link(&self, real: &Path) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Folder(folder) => real.starts_with(folder),
            Self::Except(_) | Self::Loose => false,
        }
    }

    /// Whether a source in the folder `home` may have the file `real` as a helper.
    pub(crate) fn allows_file(&self, home: &Path, real: &Path) -> bool {
        let extension = real.extension().unwrap_or_default().to_ascii_lowercase();
        let is_code = is_source(real) || HEADERS.iter().any(|header| extension == *header);
        match self {
            Self::Anywhere => is_code || extension == "json" || real.starts_with(home),
            Self::Folder(folder) => real.starts_with(folder),
            Self::Except(others) if others.iter().any(|other| other == real) => {
                real.starts_with(home) && is_only_a_class(real)
            }
            Self::Except(_) => is_code && real.starts_with(home),
            Self::Loose => real.parent() == Some(home) && is_only_a_class(real),
        }
    }

    /// Whether a source in the folder `home` may read a whole folder of packages.
    pub(crate) fn allows_packages(&self, home: &Path, real: &Path) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Folder(folder) => real.starts_with(folder),
            Self::Except(_) => real.starts_with(home) && real != home,
            Self::Loose => false,
        }
    }
}

/// Whether a file is a part of some program: it has the class of its name, and no `main`.
fn is_only_a_class(path: &Path) -> bool {
    let Some(classes) = language_of(path).and_then(|language| language.classes()) else {
        return false;
    };
    let Ok(text) = fs::read(path).map(|bytes| decode(&bytes)) else { return false };
    let is_declared =
        (classes.declared)(&text).iter().any(|name| path.file_stem() == Some(name.as_ref()));
    is_declared && !(classes.has_main)(&text)
}
