//! A package's source files: its validators, and its right and wrong submissions.

use anyhow::{Context as _, ensure};
use gridlab_problem::solutions::{
    PYTHON_COMMENT, SolutionLanguage, comment, expand, model_solution,
};
use gridlab_problem::{Programs, Task, WrongSolution};
use gridlab_words::ENGLISH;

use crate::pack::formats::PackFile;

/// All of the input validator but a problem's own rules, which take the place of one line.
const VALIDATOR: &str = include_str!("validator.py");
const PLACE_OF_RULES: &str = "# RULES\n";

const ACCEPTED: [(&str, SolutionLanguage); 3] = [
    ("solution.cpp", SolutionLanguage::Cpp),
    ("Main.java", SolutionLanguage::Java),
    ("solution.py", SolutionLanguage::Python),
];

pub(super) fn files(programs: &Programs, task: &'static dyn Task) -> anyhow::Result<Vec<PackFile>> {
    let validator = validator(programs, task)?;
    let mut files = vec![PackFile::new("input_validators/strict/validate.py", validator)];
    if task.has_checker() {
        let checker = programs.checker.context("it has no source file for its checker")?;
        files.push(PackFile::new("output_validators/any_answer/check.cpp", checker));
    }

    for (name, written_in) in ACCEPTED {
        let source = model_solution(written_in, task, ENGLISH)?;
        files.push(PackFile::new(format!("submissions/accepted/{name}"), source));
    }
    let python = expand(programs.python, task, None)?;
    for wrong in &programs.wrong_solutions {
        let name = format!("submissions/wrong_answer/{}.py", wrong.name);
        files.push(PackFile::new(name, spoil(&python, wrong)?));
    }
    Ok(files)
}

fn validator(programs: &Programs, task: &'static dyn Task) -> anyhow::Result<String> {
    let mut rules = String::new();
    for (name, value) in &programs.limits {
        rules += &format!("{name} = {value}\n");
    }
    rules.push('\n');
    rules += &expand(programs.validator, task, Some(ENGLISH))?;
    Ok(VALIDATOR.replace(PLACE_OF_RULES, &rules))
}

fn spoil(python: &str, solution: &WrongSolution) -> anyhow::Result<String> {
    let WrongSolution { name, about, right, wrong } = solution;
    let count = python.matches(right).count();
    ensure!(count == 1, "its wrong solution {name} must change one place, but finds {count}");
    let heading = comment(PYTHON_COMMENT, &format!("Wrong on purpose. {about}"));
    Ok(heading + &python.replace(right, wrong))
}
