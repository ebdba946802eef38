//! `solution LANGUAGE`: the program that a learner should write.

use gridlab_problem::solutions::{SolutionLanguage, model_solution};
use gridlab_words::language;

use crate::context::{Context, Outcome};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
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

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let written_in = match args.language {
        LanguageName::Cpp => SolutionLanguage::Cpp,
        LanguageName::Java => SolutionLanguage::Java,
        LanguageName::Py => SolutionLanguage::Python,
    };
    terminal::print(&model_solution(written_in, context.task, language())?)?;
    Ok(Outcome::Success)
}
