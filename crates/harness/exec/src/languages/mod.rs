//! One folder for each language, with the small programs that are built or run beside a submission.
//!
//! A new language is a folder that implements [`Language`], an entry in [`LANGUAGES`], and the messages
//! that it names, in each locale of `gridlab-words`.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod pascal;
pub(crate) mod python;
mod rust;

use std::path::Path;

use crate::toolchain::Language;

pub(crate) const LANGUAGES: &[&dyn Language] = &[
    &c::C,
    &cpp::Cpp,
    &java::Java,
    &kotlin::Kotlin,
    &python::Python,
    &javascript::JavaScript,
    &rust::Rust,
    &pascal::Pascal,
];

/// Such as "C (.c), C++ (.cpp)".
pub fn describe_languages() -> String {
    let all = LANGUAGES.iter().map(|language| language.about());
    Vec::from_iter(all.map(|about| format!("{} (.{})", about.name, about.extensions[0]))).join(", ")
}

pub(crate) fn language_of(path: &Path) -> Option<&'static dyn Language> {
    let extension = match path.extension()?.to_str()? {
        // The one extension whose letter case matters.
        "C" => "cpp".to_owned(),
        other => other.to_ascii_lowercase(),
    };
    LANGUAGES
        .iter()
        .copied()
        .find(|language| language.about().extensions.contains(&extension.as_str()))
}

pub fn is_source(path: &Path) -> bool {
    language_of(path).is_some()
}
