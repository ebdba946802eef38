//! A model solution as a whole program.

use anyhow::Context as _;

use super::template::{C_COMMENT, PYTHON_COMMENT, comment, expand};
use crate::messages::message;
use crate::problem::{Edition, Judged};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SolutionLanguage {
    Cpp,
    Java,
    Python,
}

/// The program for one edition, with comments in the language whose tag is `language`.
pub(crate) fn model_solution<P: Judged>(
    written_in: SolutionLanguage,
    edition: &Edition<P::Format>,
    language: &str,
) -> anyhow::Result<String> {
    let solutions =
        P::model_solutions().with_context(|| message("no-solutions").with("problem", P::NAME))?;
    let (source, start) = match written_in {
        SolutionLanguage::Cpp => (solutions.cpp, C_COMMENT),
        SolutionLanguage::Java => (solutions.java, C_COMMENT),
        SolutionLanguage::Python => (solutions.python, PYTHON_COMMENT),
    };

    let title = message("solution-title").with("problem", P::NAME).with("edition", edition.name);
    let mut heading = vec![title];
    if let Some([input, output]) = edition.files {
        heading.push(message("solution-files").with("input", input).with("output", output));
    }
    if written_in == SolutionLanguage::Java {
        heading.push(message("solution-java"));
    }

    let mut text = String::new();
    for sentence in heading {
        text += &comment(start, &sentence.in_language(language));
    }
    text += &format!("{start}\n");
    text += &expand::<P>(source, edition, Some(language))?;
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;
    use crate::problem::toy::Toy;

    #[test]
    fn a_problem_without_solutions_says_so() {
        let refusal = model_solution::<Toy>(SolutionLanguage::Cpp, &Toy::EDITIONS[0], "en");
        assert_eq!(refusal.unwrap_err().to_string(), "toy has no model solutions");
    }
}
