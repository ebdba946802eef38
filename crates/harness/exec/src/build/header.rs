//! Precompiled headers. Reading `<bits/stdc++.h>` is most of a compiler's work, so it is done once.
//!
//! ```text
//! HEADERS/COMPILER/usual/bits/stdc++.h.gch     for the first dialect
//! HEADERS/COMPILER/checked/bits/stdc++.h.gch   for its first checked build
//! ```
//!
//! Each has about 100 MB, so only those of one compiler are kept. None holds any of the user's code.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use gridlab_core::Engine;
use tempfile::TempDir;

use super::builder::Builder;
use crate::process;
use crate::toolchain::{CheckedBuild, Header};

impl Builder<'_> {
    /// Makes later builds of this source quicker. The first time, that takes longer than a build does.
    pub fn precompile_headers(&self, engine: &Engine) -> anyhow::Result<()> {
        let Some(((name, folder), headers)) = self.header_and_folder().zip(self.headers) else {
            return Ok(());
        };
        if folder.exists() {
            return Ok(());
        }
        engine.report("precompiling", 0, 1);
        let _ = fs::remove_dir_all(headers);
        fs::create_dir_all(headers)?;
        // Another round must never find half a header, so they get their place only at the end.
        let unfinished = TempDir::new_in(headers)?;
        let builds = [None, self.source.language.checked_build()];
        let precompile = |index: usize, _: &dyn Fn() -> bool| {
            self.precompile(name, builds[index], unfinished.path()).map(Some)
        };
        process::in_order(engine, builds.len(), precompile, |()| false)?;
        Ok(fs::rename(unfinished.path(), folder)?)
    }

    /// The folder that holds the header for this build in the first dialect, if one does.
    pub(super) fn precompiled_header(&self, checked: Option<&CheckedBuild>) -> Option<PathBuf> {
        let first_checked = self.source.language.checked_build()?;
        let is_first = checked.is_none_or(|checked| std::ptr::eq(checked, first_checked));
        let (_, folder) = self.header_and_folder().filter(|_| is_first)?;
        Some(folder.join(subfolder(checked))).filter(|folder| folder.exists())
    }

    /// The header that the source includes, and the folder of today's compiler.
    fn header_and_folder(&self) -> Option<(&'static str, PathBuf)> {
        let headers = self.headers?;
        let tool = &self.source.toolchains[0].tool;
        let name = self.source.language.slow_header(&self.source.files, tool)?;
        let compiler = (tool, tool.metadata().ok()?.modified().ok()?, env!("CARGO_PKG_VERSION"));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(compiler);
        Some((name, headers.join(format!("{hash:x}"))))
    }

    /// A build that this compiler cannot make gets no header.
    fn precompile(
        &self,
        name: &str,
        checked: Option<&'static CheckedBuild>,
        folder: &Path,
    ) -> anyhow::Result<()> {
        let files = self.files_of(&format!("#include <{name}>\n"));
        let Some(Ok(made)) = self.compile(&files, 0, checked, Header::Make, &|| false)? else {
            return Ok(());
        };
        let path = folder.join(subfolder(checked)).join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::copy(&made.command[0], path.with_added_extension("gch"))?;
        // The compiler reads this one where it cannot use the other, as at a second `#include`.
        Ok(fs::write(path, format!("#include_next <{name}>\n"))?)
    }
}

fn subfolder(checked: Option<&CheckedBuild>) -> &'static str {
    if checked.is_some() { "checked" } else { "usual" }
}
