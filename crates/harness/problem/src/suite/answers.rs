//! An output, taken apart into the answers that the problem asks for.

use gridlab_words::{Message, tokens};

use super::test::Test;

/// One line of the expected output, and what the program printed for it.
pub struct Answer {
    pub name: Message,
    pub expected: String,
    pub actual: String,
    pub is_wrong: bool,
}

/// The answers, unless the output has too many lines to tell which is which.
pub fn answers(test: &Test, output: &str) -> Option<Vec<Answer>> {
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

    let names = test.task.answer_names();
    let answer = |(index, actual): (usize, String)| {
        // Where several answers are right, one is wrong only if it spoils a right output.
        let mut lines = expected.clone();
        lines[index] = &actual;
        let is_wrong = !test.accepts(&lines.join("\n"));
        let name = test.task.message(names[index]);
        Answer { name, expected: expected[index].into(), actual, is_wrong }
    };
    Some(actual.into_iter().enumerate().map(answer).collect())
}

/// The position of the first answer that is wrong in `output`.
pub fn first_wrong_answer(test: &Test, output: &str) -> Option<usize> {
    answers(test, output)?.iter().position(|answer| answer.is_wrong)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy;

    fn wrong_ones(output: &str) -> Option<Vec<bool>> {
        let test = toy::test(&[3, 1, 4]);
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
