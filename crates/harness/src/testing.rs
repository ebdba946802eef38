//! Checks for a problem's own tests.

use std::sync::LazyLock;

use gridlab_core::Engine;
use gridlab_core::scan::Scanner;

use crate::problem::{Judged, Problem};
use crate::suite;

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

/// Checks every expected output of the judge's suite, in every edition, against the plain solver.
///
/// # Panics
/// If one differs.
pub fn assert_suite_matches_reference<P: Judged>() {
    for edition in P::EDITIONS {
        for test in suite::default_tests::<P>(&edition.format).expect("the suite is valid") {
            let expected = P::reference(&test.case, &edition.format).expect("a test has an answer");
            assert_eq!(test.expected, expected, "in {}, on\n{}", edition.name, test.input);
        }
    }
}
