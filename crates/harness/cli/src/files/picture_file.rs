//! Writing a picture to a file: whole or not at all, and over nothing but an older picture of ours.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use gridlab_picture::{Replay, html, svg};
use gridlab_words::{decode, message, show_path};
use same_file::Handle;

use super::whole_file;

enum FileType {
    Svg,
    Html,
}

pub(crate) struct PictureFile {
    file_type: FileType,
    name: String,
    path: PathBuf,
}

impl PictureFile {
    /// Checks that `path` may be written.
    pub(crate) fn new(path: &Path, input: Option<&Path>) -> anyhow::Result<Self> {
        let name = show_path(path);
        let about_file = |id| message(id).with("file", name.as_str());
        let file_type = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => FileType::Svg,
            Some("html" | "htm") => FileType::Html,
            _ => bail!(about_file("picture-file-wrong-ending")),
        };
        // Resolving a link replaces the file that it leads to, and leaves the link alone.
        let Ok(path) = path.canonicalize() else {
            return Ok(Self { file_type, name, path: path.into() });
        };
        ensure!(path.is_file(), about_file("picture-file-not-a-file"));
        ensure!(!is_input(&path, input), about_file("picture-file-is-input"));
        ensure!(!path.metadata()?.permissions().readonly(), about_file("picture-file-read-only"));

        let old = decode(&fs::read(&path).context(about_file("cannot-read-file"))?);
        let is_ours = old.is_empty() || svg::is_ours(&old) || html::is_ours(&old);
        ensure!(is_ours, about_file("picture-file-not-ours"));
        Ok(Self { file_type, name, path })
    }

    /// Writes the picture of `step`, or a page that opens on it. With `None`, `replay` chooses.
    pub(crate) fn save(
        &self,
        replay: &Replay,
        step: Option<usize>,
        title: &str,
    ) -> anyhow::Result<()> {
        let contents = match self.file_type {
            FileType::Svg => svg::draw_slide(replay, step.or(replay.default_step()), title),
            FileType::Html => {
                let (frames, start) = replay.page_frames(step);
                html::draw(frames, start, title)
            }
        };
        whole_file::write(&self.path, contents.as_bytes())
            .map_err(|error| self.write_error(error.kind()))
    }

    fn write_error(&self, kind: ErrorKind) -> anyhow::Error {
        let about_file = |id| message(id).with("file", self.name.as_str());
        match kind {
            ErrorKind::NotFound => about_file("picture-file-no-folder").into(),
            ErrorKind::PermissionDenied => about_file("picture-file-not-allowed").into(),
            _ => anyhow::Error::new(io::Error::from(kind))
                .context(about_file("picture-file-cannot-write")),
        }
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
