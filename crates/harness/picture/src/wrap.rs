//! Breaking a sentence into lines.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// Breaks `text` at its spaces into lines of at most `width` columns.
///
/// A position such as `(1, 2)`, a name such as `same-room` and a Korean word each stay in one piece.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Splits after each space that is not inside brackets.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut is_in_brackets = false;
    let ends_a_word = move |character: char| {
        match character {
            '(' => is_in_brackets = true,
            ')' => is_in_brackets = false,
            _ => {}
        }
        character == ' ' && !is_in_brackets
    };
    Box::new(line.split_inclusive(ends_a_word).map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn a_line_may_fill_the_whole_width() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
    }

    #[test]
    fn a_position_stays_in_one_piece() {
        assert_eq!(wrap("wall of (1, 2) and more", 12), ["wall of", "(1, 2) and", "more"]);
    }

    #[test]
    fn korean_takes_two_columns_a_syllable_and_breaks_at_spaces() {
        assert_eq!(wrap("방 (1, 2)에 불이 켜집니다", 12), ["방 (1, 2)에", "불이", "켜집니다"]);
    }

    #[test]
    fn a_word_is_never_split() {
        assert_eq!(wrap("like same-room", 10), ["like", "same-room"]);
        assert_eq!(wrap("a counter-clockwise turn", 8), ["a", "counter-clockwise", "turn"]);
    }
}
