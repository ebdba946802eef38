//! Writing a picture to a file: whole or not at all, and over nothing but an older picture of ours.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use same_file::Handle;

use crate::picture::{html, svg};
use crate::text::{decode, show_path};

pub(super) enum FileType {
    Svg,
    Html,
}

pub(super) struct PictureFile {
    pub(super) file_type: FileType,
    name: String,
    path: PathBuf,
}

impl PictureFile {
    /// Checks that `path` may be written.
    pub(super) fn new(path: &Path, input: Option<&Path>) -> anyhow::Result<Self> {
        let name = show_path(path);
        let file_type = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => FileType::Svg,
            Some("html" | "htm") => FileType::Html,
            _ => bail!("the name {name} must end in .svg or .html"),
        };
        // Resolving a link replaces the file that it leads to, and leaves the link alone.
        let Ok(path) = path.canonicalize() else {
            return Ok(Self { file_type, name, path: path.into() });
        };
        ensure!(path.is_file(), "cannot write {name}: it is not a file");
        ensure!(
            !is_input(&path, input),
            "{name} is the input; choose another name for the picture"
        );
        ensure!(!path.metadata()?.permissions().readonly(), "cannot write {name}: it is read-only");

        let old = decode(&fs::read(&path).with_context(|| format!("cannot read {name}"))?);
        ensure!(
            old.is_empty() || svg::is_ours(&old) || html::is_ours(&old),
            "{name} exists and is not one of our pictures; choose another name, or delete it first"
        );
        Ok(Self { file_type, name, path })
    }

    pub(super) fn write(&self, contents: &str) -> anyhow::Result<()> {
        // The temporary file's name, which the error would give, means nothing to the user.
        let written = self.replace(contents).map_err(|error| io::Error::from(error.kind()));
        written.with_context(|| format!("cannot write {}", self.name))
    }

    fn replace(&self, contents: &str) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        // Opened in the ordinary way, it gets the ordinary permissions and not a temporary file's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents.as_bytes())?;
        if let Ok(old) = self.path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&self.path)?;
        Ok(())
    }
}

/// With no `input` file, standard input may still be redirected from one.
fn is_input(path: &Path, input: Option<&Path>) -> bool {
    let input = match input {
        Some(input) if input.is_file() => Handle::from_path(input).ok(),
        Some(_) => None,
        None => Handle::stdin().ok(),
    };
    input.is_some() && input == Handle::from_path(path).ok()
}
