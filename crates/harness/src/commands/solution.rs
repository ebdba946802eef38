//! `solution LANGUAGE`: the program that a learner should write.

use super::context::{Context, Outcome};
use super::terminal;
use crate::listing::{SolutionLanguage, model_solution};
use crate::messages::language;
use crate::problem::Judged;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The programming language
    language: LanguageName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LanguageName {
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "python")]
    Py,
}

pub(super) fn run<P: Judged>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let written_in = match args.language {
        LanguageName::Cpp => SolutionLanguage::Cpp,
        LanguageName::Java => SolutionLanguage::Java,
        LanguageName::Py => SolutionLanguage::Python,
    };
    terminal::print(&model_solution::<P>(written_in, context.edition, language())?)?;
    Ok(Outcome::Success)
}
