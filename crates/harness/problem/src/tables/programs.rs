//! The programs that a problem hands out: its model solutions, and those of a judge's package.

/// The source files of one edition.
///
/// One file serves every edition and every reader. A line that starts with `//@`, or in Python with
/// `#@`, is not printed:
///
/// | Line | Meaning |
/// |---|---|
/// | `//@ say "ID"` | A comment, whose words are the problem's message with this id |
/// | `//@ only usaco ioi` | What follows is for these editions, up to the next `only` or `end` |
/// | `//@ end` | What follows is for every edition |
pub struct Programs {
    /// The solution that a learner should write, in C++.
    pub cpp: &'static str,
    /// The same in Java, as the class `Main`.
    pub java: &'static str,
    /// The same in Python 3.
    pub python: &'static str,
    /// The rules of a valid input, in Python.
    ///
    /// It calls `read_line(ranges)` for each line, with a `(lowest, highest)` for each number, and
    /// gets the numbers back. It calls `require(condition, reason)` for any other rule.
    pub validator: &'static str,
    /// The constants that the validator uses.
    pub limits: Vec<(&'static str, usize)>,
    /// A Kattis output validator in C++, if the edition has several right answers.
    pub checker: Option<&'static str>,
    /// Programs that must get a wrong answer on the package's tests.
    pub wrong_solutions: Vec<WrongSolution>,
}

/// The Python model solution, without its comments and with one change that spoils it.
#[derive(Clone, Copy, Debug)]
pub struct WrongSolution {
    /// Its file's name, without `.py`.
    pub name: &'static str,
    /// What it does wrong, as a sentence.
    pub about: &'static str,
    /// Text that the model solution has exactly once.
    pub right: &'static str,
    /// What takes its place.
    pub wrong: &'static str,
}
