//! Where the answer stands in an output that holds other text too.

use gridlab_problem::suite::Test;
use gridlab_words::tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerPlace {
    End,
    Start,
    /// It is all the numbers, with words or signs around them.
    Numbers,
    /// It is all the lines that hold just a number.
    NumberLines,
}

impl AnswerPlace {
    /// The likeliest first.
    pub(crate) const ALL: [Self; 4] = [Self::End, Self::Start, Self::Numbers, Self::NumberLines];

    /// The part of an `output` on `test` that would be its answer.
    pub(crate) fn answer(self, test: &Test, output: &str) -> String {
        let count = tokens(&test.expected).count();
        let is_in_number = |character: char| character.is_ascii_digit() || "-.".contains(character);
        let words: Vec<&str> = match self {
            Self::End => {
                tokens(output).skip(tokens(output).count().saturating_sub(count)).collect()
            }
            Self::Start => tokens(output).take(count).collect(),
            Self::Numbers => output.split(|character| !is_in_number(character)).collect(),
            Self::NumberLines => {
                output.lines().filter(|line| line.trim().parse::<i64>().is_ok()).collect()
            }
        };
        words.join(" ")
    }

    /// Whether that part is right.
    pub(crate) fn is_right(self, test: &Test, output: &str) -> bool {
        test.accepts(&self.answer(test, output))
    }

    /// Whether that part has as many words as an answer, and numbers in the same places.
    pub(crate) fn is_well_formed(self, test: &Test, output: &str) -> bool {
        let is_number = |word: &str| word.parse::<i64>().is_ok();
        tokens(&self.answer(test, output)).map(is_number).eq(tokens(&test.expected).map(is_number))
    }
}
