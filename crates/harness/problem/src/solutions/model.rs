//! A model solution as a whole program.

use anyhow::Context as _;
use gridlab_words::message;

use super::template::{C_COMMENT, PYTHON_COMMENT, comment, expand};
use crate::task::Task;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SolutionLanguage {
    Cpp,
    Java,
    Python,
}

/// The program for one edition, with comments in the language whose tag is `language`.
pub fn model_solution(
    written_in: SolutionLanguage,
    task: &'static dyn Task,
    language: &str,
) -> anyhow::Result<String> {
    let solutions =
        task.programs().with_context(|| message("no-solutions").with("problem", task.name()))?;
    let (source, start) = match written_in {
        SolutionLanguage::Cpp => (solutions.cpp, C_COMMENT),
        SolutionLanguage::Java => (solutions.java, C_COMMENT),
        SolutionLanguage::Python => (solutions.python, PYTHON_COMMENT),
    };

    let title =
        message("solution-title").with("problem", task.name()).with("edition", task.edition());
    let mut heading = vec![title];
    if let Some([input, output]) = task.files() {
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
    text += &expand(source, task, Some(language))?;
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy;

    #[test]
    fn a_problem_without_solutions_says_so() {
        let refusal = model_solution(SolutionLanguage::Cpp, toy::task(), "en");
        assert_eq!(refusal.unwrap_err().to_string(), "toy has no model solutions");
    }
}
