//! A C++ comparison that is not strict. The library notices it at a `push` or a `sort`, but the fault
//! is in the function that compares.

use gridlab_exec::{Place, pattern};
use gridlab_words::message;

use crate::diagnosis::diagnostic::{Diagnostic, Kind};
use crate::diagnosis::evidence::Evidence;

const NOT_STRICT: &str = "comparison-not-strict";

/// `call` is where the library stopped, and `functor` is the comparator's type as the library gives it.
pub(crate) fn not_strict(
    evidence: &Evidence<'_>,
    call: Option<Place>,
    functor: &str,
) -> Diagnostic {
    let place = evidence.source.zip(call).and_then(|(source, call)| {
        let line = comparing_line(&source.files.code(), call.line, functor)?;
        source.files.place(&source.files.name(), line, None)
    });
    Diagnostic::new(Kind::Undefined, place, message(NOT_STRICT))
}

pub(crate) fn is_about_comparison(diagnostic: &Diagnostic) -> bool {
    diagnostic.says(NOT_STRICT)
}

/// The comparator's line with `<=` or `>=`, or else its first line. Lines count from 1.
fn comparing_line(code: &str, call: usize, functor: &str) -> Option<usize> {
    let lines: Vec<&str> = code.lines().collect();
    let start = first_line(&lines, call.checked_sub(1)?, functor)?;
    let mut depth = 0;
    for (index, line) in lines.iter().enumerate().skip(start) {
        if line.contains("<=") || line.contains(">=") {
            return Some(index + 1);
        }
        depth += line.matches('{').count();
        let closed = line.matches('}').count();
        if closed > 0 && closed >= depth {
            break;
        }
        depth -= closed;
    }
    Some(start + 1)
}

/// The index of the line on which the comparator starts, if only one can be meant.
fn first_line(lines: &[&str], call: usize, functor: &str) -> Option<usize> {
    let matching = |expression: &str| -> Vec<usize> {
        let wanted = pattern(expression);
        (0..lines.len()).filter(|&index| wanted.is_match(lines[index])).collect()
    };
    let candidates = if functor.contains("lambda") {
        matching(r"\[[^\]]*\]\s*\([^()]*,[^()]*\)")
    } else if functor.contains("(*)") {
        // A comparator's name is passed on without being called.
        let header = pattern(r"\b(?:bool|int)\s+(\w+)\s*\([^()]*,[^()]*\)\s*(?:\{|$)");
        let is_passed = |name: &str| !matching(&format!(r"[(,&]\s*{name}\s*\)")).is_empty();
        let is_comparator = |&index: &usize| {
            header.captures(lines[index]).is_some_and(|found| is_passed(&found[1]))
        };
        (0..lines.len()).filter(is_comparator).collect()
    } else if functor.is_empty() || functor.starts_with("std::") {
        matching(r"\boperator\s*[<>]\s*\(")
    } else {
        let name = regex_lite::escape(functor.trim_end_matches(';').rsplit("::").next()?);
        let declaration = *matching(&format!(r"\b(?:struct|class)\s+{name}\b")).first()?;
        return matching(r"\boperator\s*\(\s*\)").into_iter().find(|&index| index >= declaration);
    };
    if let [only] = candidates[..] {
        return Some(only);
    }
    // Of several, the one that the call itself holds or names.
    let name = pattern(r"\b(?:bool|int|auto)\s+(\w+)");
    candidates.into_iter().find(|&index| {
        let named = name.captures(lines[index]).map(|found| format!(r"\b{}\s*\)", &found[1]));
        index == call || named.is_some_and(|named| matching(&named).contains(&call))
    })
}

#[cfg(test)]
mod tests {
    use super::comparing_line;

    const CODE: &str = "struct Room { int size;
        bool operator<(const Room &other) const {
            return size <= other.size; } };
    struct BySize {
        bool operator()(Room a, Room b) { return !(a.size < b.size); } };
    bool inside(int row, int col) { return row >= 0; }
    bool up(int a, int b) { return a < b; }
    bool down(int a, int b)
    {
        return a >= b;
    }
    sort(a, a + n, up);
    sort(a, a + n, down);
    sort(a, a + n, [](int a, int b) { return a <= b; });
    queue.push(room);";

    #[test]
    fn each_form_of_comparator_is_found() {
        assert_eq!(comparing_line(CODE, 15, "std::less<Room>;"), Some(3));
        assert_eq!(comparing_line(CODE, 15, "BySize;"), Some(5));
        assert_eq!(comparing_line(CODE, 13, "bool (*)(int, int);"), Some(10));
        assert_eq!(comparing_line(CODE, 14, "main::{lambda(int, int)#1};"), Some(14));
    }

    #[test]
    fn one_of_several_is_not_guessed() {
        assert_eq!(comparing_line(CODE, 15, "bool (*)(int, int);"), None);
    }
}
