//! Checks for a problem's own tests. Each panics if it fails.

use std::sync::LazyLock;

use gridlab_core::Engine;
use gridlab_core::scan::Scanner;
use gridlab_problem::suite::{self, Test};
use gridlab_problem::{AnyCase, Task};

use crate::naming::name_mistakes;
use crate::runner::{Function, RunResult};
use crate::search::{Plan, run_to_first_failure};

/// The tests that every problem has, given its type.
#[macro_export]
macro_rules! problem_tests {
    ($problem:ty) => {
        $crate::problem_tests!($problem: the_suite_expects_the_references_answers);
        $crate::problem_tests!($problem: #[ignore = "slow"] mistakes_get_their_names);
        $crate::problem_tests!($problem: #[ignore = "slow"] trivial_programs_get_no_name);
    };
    ($problem:ty: $(#[$ignore:meta])? $check:ident) => {
        #[test]
        $(#[$ignore])?
        fn $check() {
            $crate::testing::$check(&<$problem as gridlab_problem::Problem>::EDITIONS[0]);
        }
    };
}

/// Writes `case`, and checks that the fast solver reads it and agrees with the plain one
/// on every vector level, on the portable path and on several thread counts.
pub fn assert_solvers_agree(case: &AnyCase) {
    static ENGINES: LazyLock<Vec<Engine>> = LazyLock::new(Engine::every_kind);
    let mut text = Vec::new();
    case.write(&mut text).expect("memory can be written");
    let expected = case.reference();
    for engine in ENGINES.iter() {
        let mut scanner = Scanner::new(&text[..], engine);
        let input = case.task().read(&mut scanner).expect("a case is readable");
        let output = input.solve(engine).map(|solution| solution.output);
        assert_eq!(output, expected, "on {engine:?}");
        let at_once = case.task().read_and_solve(&mut Scanner::new(&text[..], engine));
        assert_eq!(at_once.map(|solution| solution.output), expected, "at once, on {engine:?}");
    }
}

/// Checks every expected output of the judge's suite and tiny tests, in every edition, against the plain solver.
pub fn the_suite_expects_the_references_answers(task: &dyn Task) {
    for task in task.editions() {
        let mut tests = suite::default_tests(task).expect("the suite is valid");
        tests.extend(suite::tiny_tests(task, suite::DEFAULT_SEED, suite::TINY_TESTS));
        for test in tests {
            let expected = test.case.reference().expect("a test has an answer");
            assert_eq!(test.expected, expected, "in {}, on\n{}", task.edition(), test.input);
        }
    }
}

/// Checks that no mistake, and no pair of mistakes, is named for a program that has one answer or all
/// of them constant, nearly constant or trivial.
pub fn trivial_programs_get_no_name(task: &'static dyn Task) {
    let suite = suite::default_tests(task).expect("the suite is valid");
    let check = |what: &str, changed: &[usize], value: &dyn Fn(&Test, usize) -> usize| {
        let names = names_of(&suite, |test| {
            let mut answers: Vec<String> = test.expected.lines().map(String::from).collect();
            for &position in changed {
                let right = answers[position].parse().expect("an answer is a number");
                answers[position] = value(test, right).to_string();
            }
            answers.join("\n")
        });
        assert!(names.is_empty(), "{what} for the answers {changed:?} is called {names:?}");
    };

    let answer_names = task.answer_names();
    let mut choices: Vec<Vec<usize>> = (0..answer_names.len()).map(|only| vec![only]).collect();
    choices.push(choices.concat());
    choices.dedup();
    for changed in &choices {
        for constant in 0..=3 {
            check(&format!("{constant}"), changed, &|_, _| constant);
        }
        check("at most 1", changed, &|_, right| right.min(1));
        check("at most 2", changed, &|_, right| right.min(2));
        check("1 on most inputs", changed, &|test, right| {
            if test.numbers % 7 == 0 { right } else { 1 }
        });
        check("1 or 2", changed, &|test, _| 1 + test.numbers / 4 % 2);
    }
    for trivial in task.trivial_answers() {
        let position = answer_names.iter().position(|&name| name == trivial.answer);
        let position = position.expect("a trivial answer is for one of the answers");
        check(trivial.what, &[position], &|test, _| (trivial.value)(&test.case));
    }
}

/// Checks that the most usual program with each mistake gets that name and no other.
pub fn mistakes_get_their_names(task: &dyn Task) {
    // The edition with the most answers shows every mistake.
    let fullest = task.editions().into_iter().rev().max_by_key(|task| task.answer_names().len());
    let suite =
        suite::default_tests(fullest.expect("there is an edition")).expect("the suite is valid");
    let mut models = task.models();
    models.dedup_by_key(|model| model.mistake);
    for model in models {
        let output = |test: &Test| test.case.mistaken_output(&model.variant).unwrap_or_default();
        assert_eq!(names_of(&suite, output), [model.mistake.name]);
    }
}

/// What the most usual program with both of these mistakes prints, if there is one.
pub fn output_with(mistakes: [&str; 2], case: &AnyCase) -> Option<String> {
    let models = case.task().models();
    let usual = |name| models.iter().find(|model| model.mistake.name == name).expect("it is known");
    let [first, second] = mistakes.map(usual);
    case.mistaken_output(&case.task().combine(&first.variant, &second.variant)?)
}

/// The mistakes that are named for a program which prints `output`.
fn names_of(suite: &[Test], output: impl Fn(&Test) -> String) -> Vec<&'static str> {
    let program = Function(|_, test: &Test| RunResult::of_output(test, output(test)));
    let results = run_to_first_failure(&program, &Plan::of(suite)).expect("a function can be run");
    let naming = name_mistakes(&program, suite, &results.failure.expect("it fails a test"));
    naming.expect("a function can be run").models.iter().map(|model| model.mistake.name).collect()
}
