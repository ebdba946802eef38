use std::sync::LazyLock;

use gridlab_core::Engine;
use gridlab_core::scan::Scanner;

use crate::Problem;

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
        let input =
            P::read(&mut Scanner::new(&text[..], engine), format).expect("a case is readable");
        assert_eq!(P::solve(&input, format, engine).map(|it| it.output), expected, "on {engine:?}");
    }
}
