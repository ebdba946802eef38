//! Checks for a problem's own tests.

use std::sync::LazyLock;

use gridlab_core::Engine;
use gridlab_core::scan::Scanner;

use crate::problem::{Explained, Judged, Problem};
use crate::suite::{self, Model, Observation, RunResult, Runner, Stage, Stop, Test, Verdict};

/// Writes `case` in `format`, and checks that the fast solver reads it and agrees with the plain one
/// on every vector level, on the portable path and on several thread counts.
///
/// # Panics
/// If it does not.
pub fn assert_solvers_agree<P: Problem>(case: &P::Case, format: &P::Format) {
    static ENGINES: LazyLock<Vec<Engine>> = LazyLock::new(Engine::every_kind);
    let mut text = Vec::new();
    P::write(case, format, &mut text).expect("memory can be written");
    let expected = P::reference(case, format);
    for engine in ENGINES.iter() {
        let mut scanner = Scanner::new(&text[..], engine);
        let input = P::read(&mut scanner, format).expect("a case is readable");
        let output = P::solve(&input, format, engine).map(|solution| solution.output);
        assert_eq!(output, expected, "on {engine:?}");
    }
}

/// Checks every expected output of the judge's suite and tiny tests, in every edition, against the plain solver.
///
/// # Panics
/// If one differs.
pub fn assert_suite_matches_reference<P: Judged>() {
    for edition in P::EDITIONS {
        let mut tests = suite::default_tests::<P>(&edition.format).expect("the suite is valid");
        tests.extend(suite::tiny_tests(&edition.format, suite::DEFAULT_SEED, suite::TINY_TESTS));
        for test in tests {
            let expected = P::reference(&test.case, &edition.format).expect("a test has an answer");
            assert_eq!(test.expected, expected, "in {}, on\n{}", edition.name, test.input);
        }
    }
}

/// Checks that no mistake, and no pair of mistakes, is named for a program that has one answer or all
/// of them constant, nearly constant or trivial.
///
/// # Panics
/// If one is named.
pub fn assert_trivial_programs_get_no_name<P: Judged + Explained>() {
    let format = &P::EDITIONS[0].format;
    let suite = suite::default_tests::<P>(format).expect("the suite is valid");
    let check = |what: &str, changed: &[usize], value: &dyn Fn(&Test<P>, usize) -> usize| {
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

    let answer_names = P::answer_names(format);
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
    for trivial in P::trivial_answers() {
        let position = answer_names.iter().position(|&name| name == trivial.answer);
        let position = position.expect("a trivial answer is for one of the answers");
        check(trivial.what, &[position], &|test, _| (trivial.value)(&test.case));
    }
}

/// Checks that the most usual program with each mistake gets that name and no other.
///
/// # Panics
/// If one does not.
pub fn assert_mistakes_get_their_names<P: Judged + Explained>(format: &'static P::Format) {
    let suite = suite::default_tests::<P>(format).expect("the suite is valid");
    for mistake in P::MISTAKES {
        let output = |test: &Test<P>| P::mistaken_output(&test.case, &mistake.variants[0], format);
        assert_eq!(names_of(&suite, |test| output(test).unwrap_or_default()), [mistake.name]);
    }
}

/// The mistakes that are named for a program which prints `output`.
fn names_of<P: Judged + Explained>(
    suite: &[Test<P>],
    output: impl Fn(&Test<P>) -> String,
) -> Vec<&'static str> {
    let program = Function(output);
    let tests = Vec::from_iter(suite);
    let results = program.run_until(Stage::Judging, &tests, &RunResult::is_failure);
    let mut results = results.expect("a function can be run");
    let result = results.pop().expect("a suite has tests");
    let failure = Observation { test: suite[results.len()].clone(), result };
    let naming = suite::name_mistakes(&program, suite, &failure).expect("a function can be run");
    naming.models.iter().map(|Model { mistake, .. }| mistake.name).collect()
}

/// A program that is a function from a test to its output.
struct Function<F>(F);

impl<P: Judged, F: Fn(&Test<P>) -> String> Runner<P> for Function<F> {
    fn run_until(
        &self,
        _: Stage,
        tests: &[&Test<P>],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>> {
        let mut results = Vec::new();
        for test in tests {
            let output = self.0(test);
            let verdict =
                if test.accepts(&output) { Verdict::Accepted } else { Verdict::WrongAnswer };
            results.push(RunResult { output, ..RunResult::bare(verdict) });
            if results.last().is_some_and(stop) {
                break;
            }
        }
        Ok(results)
    }

    fn starts_slowly(&self) -> bool {
        false
    }

    fn stop_running_warm(&self) {}
}
