//! The formats in which a pack can be written.

use anyhow::{Context as _, ensure};

use super::choose::NamedTest;
use super::file::PackFile;
use super::flat::flat_files;
use super::kattis;
use super::numbered::numbered_files;
use crate::problem::{Edition, Judged};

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
    pub(crate) fn files<P: Judged>(
        self,
        tests: &[NamedTest<P>],
        edition: &'static Edition<P::Format>,
    ) -> anyhow::Result<Vec<PackFile>> {
        match self {
            Self::Flat => Ok(flat_files(tests)),
            Self::Kattis => {
                let mut files = kattis::problem_files::<P>(edition)
                    .with_context(|| format!("{} cannot be a kattis package", P::NAME))?;
                files.extend(kattis::test_files(tests));
                Ok(files)
            }
            Self::Numbered => {
                ensure!(
                    P::checker(&edition.format).is_none(),
                    "the {} edition has several right answers, and the numbered format cannot \
                     carry its checker; use --format kattis",
                    edition.name
                );
                Ok(numbered_files(tests))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;
    use crate::problem::toy::Toy;

    #[test]
    fn a_problem_without_a_validator_is_refused_only_as_a_kattis_package() {
        let files = |format: PackFormat| format.files::<Toy>(&[], &Toy::EDITIONS[0]);
        let refusal = format!("{:#}", files(PackFormat::Kattis).err().unwrap());
        assert_eq!(refusal, "toy cannot be a kattis package: it has no input validator");
        assert!(files(PackFormat::Numbered).is_ok());
    }
}
