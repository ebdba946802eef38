//! The formats in which a pack can be written. A new one is a file here, and a [`PackFormat`].

mod flat;
pub(super) mod kattis;
mod numbered;

use anyhow::{Context as _, ensure};
use gridlab_problem::Task;

use self::flat::flat_files;
use self::numbered::numbered_files;
use super::choose::NamedTest;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum PackFormat {
    /// NN-shape.in beside NN-shape.out, for oj and `judge --input`
    Flat,
    /// The legacy ICPC package, for Kattis and DOMjudge
    Kattis,
    /// 1.in, 1.out and so on with init.yml, for QingdaoU and DMOJ
    Numbered,
}

impl PackFormat {
    /// All of a pack's files, unless this format cannot carry the edition.
    pub(crate) fn files(
        self,
        tests: &[NamedTest],
        task: &'static dyn Task,
    ) -> anyhow::Result<Vec<PackFile>> {
        match self {
            Self::Flat => Ok(flat_files(tests)),
            Self::Kattis => {
                let mut files = kattis::problem_files(task)
                    .with_context(|| format!("{} cannot be a kattis package", task.name()))?;
                files.extend(kattis::test_files(tests, task)?);
                Ok(files)
            }
            Self::Numbered => {
                ensure!(
                    !task.has_checker(),
                    "the {} edition has several right answers, and the numbered format cannot \
                     carry its checker; use --format kattis",
                    task.edition()
                );
                Ok(numbered_files(tests))
            }
        }
    }
}

/// One file of a pack, before it is written.
pub(crate) struct PackFile {
    /// Its path inside the pack, with `/` after each folder.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl PackFile {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

#[cfg(test)]
mod tests {
    use gridlab_problem::toy;

    use super::*;

    #[test]
    fn a_problem_without_programs_is_refused_only_as_a_kattis_package() {
        let files = |format: PackFormat| format.files(&[], toy::task());
        let refusal = format!("{:#}", files(PackFormat::Kattis).err().unwrap());
        assert_eq!(refusal, "toy cannot be a kattis package: it has no programs");
        assert!(files(PackFormat::Numbered).is_ok());
    }
}
