//! Writing a picture to a file: whole or not at all, and never over the input.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::terminal;

pub(super) struct Destination {
    name: String,
    path: PathBuf,
}

impl Destination {
    /// With no `input` file, standard input may still be redirected from one.
    pub(super) fn new(path: &Path, input: Option<&Path>) -> anyhow::Result<Self> {
        let name = terminal::show_path(path);
        // Resolving a link replaces the file that it leads to, and leaves the link alone.
        let Ok(path) = path.canonicalize() else { return Ok(Self { name, path: path.into() }) };
        ensure!(path.is_file(), "cannot write {name}: it is not a file");
        let input = match input {
            Some(input) if input.is_file() => Handle::from_path(input).ok(),
            Some(_) => None,
            None => Handle::stdin().ok(),
        };
        let is_input = input.is_some() && input == Handle::from_path(&path).ok();
        ensure!(!is_input, "{name} is the input; choose another name for the picture");
        ensure!(!path.metadata()?.permissions().readonly(), "cannot write {name}: it is read-only");
        Ok(Self { name, path })
    }

    pub(super) fn write(&self, contents: &str) -> anyhow::Result<()> {
        // The temporary file's name, which the error would give, means nothing to the user.
        let written = self.replace(contents).map_err(|error| io::Error::from(error.kind()));
        written.with_context(|| format!("cannot write {}", self.name))
    }

    fn replace(&self, contents: &str) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        // Opened in the ordinary way, it gets the ordinary permissions and not a temporary file's.
        let mut file =
            tempfile::Builder::new().make_in(folder, |it| std::fs::File::create_new(it))?;
        file.write_all(contents.as_bytes())?;
        if let Ok(old) = self.path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&self.path)?;
        Ok(())
    }
}
