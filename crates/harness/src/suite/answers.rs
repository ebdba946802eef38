//! An output, taken apart into the answers that the problem asks for.

use super::test::Test;
use crate::problem::Judged;
use crate::text::tokens;

/// One line of the expected output, and what the program printed for it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    /// Empty if the problem does not name its answers.
    pub(crate) name: &'static str,
    pub(crate) expected: String,
    pub(crate) actual: String,
    pub(crate) is_wrong: bool,
}

/// The answers, unless the output has too many lines to tell which is which.
pub(crate) fn answers<P: Judged>(test: &Test<P>, output: &str) -> Option<Vec<Answer>> {
    let expected: Vec<&str> = test.expected.lines().collect();
    let mut actual: Vec<String> = Vec::new();
    if tokens(output).count() == tokens(&test.expected).count() {
        // The program's own line ends do not matter.
        let mut words = tokens(output);
        for line in &expected {
            let group: Vec<&str> = words.by_ref().take(tokens(line).count()).collect();
            actual.push(group.join(" "));
        }
    } else {
        let lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
        actual.extend(lines.map(String::from));
    }
    if actual.len() > expected.len() {
        return None;
    }
    actual.resize(expected.len(), String::new());

    let names = P::answer_names(test.format);
    let answer = |(index, actual): (usize, String)| {
        // Where several answers are right, one is wrong only if it spoils a right output.
        let mut lines = expected.clone();
        lines[index] = &actual;
        let is_wrong = !test.accepts(&lines.join("\n"));
        let name = names.get(index).copied().unwrap_or_default();
        Answer { name, expected: expected[index].into(), actual, is_wrong }
    };
    Some(actual.into_iter().enumerate().map(answer).collect())
}

/// The position of the first answer that is wrong in `output`.
pub(crate) fn first_wrong_answer<P: Judged>(test: &Test<P>, output: &str) -> Option<usize> {
    answers(test, output)?.iter().position(|answer| answer.is_wrong)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::toy::Toy;

    fn wrong_ones(output: &str) -> Option<Vec<bool>> {
        let test = Test::<Toy>::of(&vec![3, 1, 4], &()).unwrap();
        Some(answers(&test, output)?.iter().map(|answer| answer.is_wrong).collect())
    }

    #[test]
    fn answers_are_matched_whatever_the_line_ends() {
        assert_eq!(wrong_ones("8 5"), Some(vec![false, true]));
        assert_eq!(wrong_ones("8\n"), Some(vec![false, true]));
        assert_eq!(wrong_ones("sum 8\n4"), Some(vec![true, false]));
        assert_eq!(wrong_ones("1\n8\n4"), None);
    }
}
