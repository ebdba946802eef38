//! The folder of `judge --report`. Each row is in it as soon as it is known.
//!
//! ```text
//! results.csv   index.html   students/01-NAME.html   students/02-NAME.html   ...
//! ```

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};

use super::file_names::{INDEX_FILE, SPREADSHEET_FILE, STUDENTS_FOLDER};
use super::pages::{self, StudentPage};
use super::row::Row;
use super::spreadsheet::Spreadsheet;
use super::totals::Totals;
use crate::messages::{Message, message};
use crate::problem::{Edition, Explained, Judged};
use crate::text::show_path;

pub(crate) struct ReportFolder {
    path: PathBuf,
    spreadsheet: Spreadsheet<File>,
}

impl ReportFolder {
    /// `path` must be new, or an empty folder.
    pub(crate) fn create(path: &Path) -> anyhow::Result<Self> {
        let is_empty = path.read_dir().is_ok_and(|mut inside| inside.next().is_none());
        let is_free = is_empty || path.symlink_metadata().is_err();
        ensure!(is_free, message("report-exists").with("folder", show_path(path)));
        let start = || -> io::Result<Spreadsheet<File>> {
            fs::create_dir_all(path.join(STUDENTS_FOLDER))?;
            Spreadsheet::new(File::create_new(path.join(SPREADSHEET_FILE))?)
        };
        let spreadsheet = start().with_context(|| cannot_write(path))?;
        Ok(Self { path: path.into(), spreadsheet })
    }

    /// Adds a row, and writes its student's page as far as it goes.
    pub(crate) fn add(&mut self, row: &Row, page: &StudentPage) -> anyhow::Result<()> {
        fs::write(self.path.join(pages::path_of(row)), page.html())
            .and_then(|()| self.spreadsheet.add(row))
            .with_context(|| cannot_write(&self.path))
    }

    /// Writes the index, and gives its path.
    pub(crate) fn finish<P: Judged + Explained>(
        self,
        edition: &'static Edition<P::Format>,
        rows: &[Row],
        totals: &Totals,
    ) -> anyhow::Result<PathBuf> {
        let index = self.path.join(INDEX_FILE);
        fs::write(&index, pages::index::<P>(edition, rows, totals)?)
            .with_context(|| cannot_write(&self.path))?;
        Ok(index)
    }
}

fn cannot_write(folder: &Path) -> Message {
    message("cannot-write-report").with("folder", show_path(folder))
}
