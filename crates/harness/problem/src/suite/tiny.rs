//! Thousands of tiny tests, for the faults that only one small input in hundreds shows.

use std::collections::HashSet;
use std::iter::repeat_with;

use super::test::Test;
use crate::draw::Draw;
use crate::task::Task;

/// How many the judge has: about what a compiled program gets through in the time for them.
pub const TINY_TESTS: usize = 2000;

/// Valid tiny tests, no two alike. Any first part of the list is varied too, since a slow program
/// gets no further.
///
/// Every fourth is one of the problem's tiniest cases, as long as there are any.
pub fn tiny_tests(task: &'static dyn Task, seed: u64, count: usize) -> Vec<Test> {
    let mut draw = Draw::new(seed, 0, 0);
    let mut tiniest = task.tiniest_cases();
    draw.shuffle(&mut tiniest);

    let mut turn = 0;
    let next_case = || {
        turn += 1;
        tiniest.pop_if(|_| turn % 4 == 0).unwrap_or_else(|| task.tiny_case(&mut draw))
    };
    let mut inputs = HashSet::new();
    // Some cases are invalid or come twice, so there are more draws than tests.
    repeat_with(next_case)
        .take(2 * count)
        .filter_map(|case| Test::of(&case).ok())
        .filter(|test| inputs.insert(test.input.clone()))
        .take(count)
        .collect()
}
