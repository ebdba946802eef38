//! The folder of `judge --report`. Each row is in it as soon as it is known, and each file is whole.
//!
//! ```text
//! results.csv   index.html   students/01-NAME.html   students/02-NAME.html   ...
//! ```

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use gridlab_problem::Task;
use gridlab_words::{Message, message, show_path};

use super::file_names::{INDEX_FILE, SPREADSHEET_FILE, STUDENTS_FOLDER};
use super::pages::{self, StudentPage};
use super::row::Row;
use super::spreadsheet::spreadsheet;
use super::totals::Totals;
use crate::files::whole_file;

pub(crate) struct ReportFolder {
    path: PathBuf,
}

impl ReportFolder {
    /// `path` must be new, or an empty folder.
    pub(crate) fn create(path: &Path) -> anyhow::Result<Self> {
        let is_empty = path.read_dir().is_ok_and(|mut inside| inside.next().is_none());
        let is_free = is_empty || path.symlink_metadata().is_err();
        ensure!(is_free, message("report-exists").with("folder", show_path(path)));
        fs::create_dir_all(path.join(STUDENTS_FOLDER)).with_context(|| cannot_write(path))?;
        let folder = Self { path: path.into() };
        folder.write(SPREADSHEET_FILE, &spreadsheet(&[])?)?;
        Ok(folder)
    }

    /// Writes a row's page, as far as it goes.
    pub(crate) fn write_page(&self, row: &Row, page: &StudentPage) -> anyhow::Result<()> {
        self.write(&pages::path_of(row), page.html().as_bytes())
    }

    /// A new row can change which one counts, so each time they are all written.
    pub(crate) fn write_rows(&self, rows: &[Row]) -> anyhow::Result<()> {
        self.write(SPREADSHEET_FILE, &spreadsheet(rows)?)
    }

    /// Writes the index, and gives its path.
    pub(crate) fn finish(
        self,
        task: &'static dyn Task,
        rows: &[Row],
        totals: &Totals,
    ) -> anyhow::Result<PathBuf> {
        self.write(INDEX_FILE, pages::index(task, rows, totals)?.as_bytes())?;
        Ok(self.path.join(INDEX_FILE))
    }

    fn write(&self, name: &str, contents: &[u8]) -> anyhow::Result<()> {
        whole_file::write(&self.path.join(name), contents).with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(folder: &Path) -> Message {
    message("cannot-write-report").with("folder", show_path(folder))
}
