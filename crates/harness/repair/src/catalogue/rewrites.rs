//! The traps of each language that a pattern can tell.

use gridlab_exec::pattern;
use regex_lite::Regex;

use super::Proposals;
use crate::edit::Cost;
use crate::syntax::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::syntax::{Kind, Node};

const ALL: &[Language] = &[C, Cpp, Java, JavaScript, Python];

/// In these languages, an expression that matches the pattern may have been meant as the replacement.
#[rustfmt::skip]
const REWRITES: &[(&[Language], &str, &str, Cost)] = &[
    // Rows that share one list
    (&[Python], r"\[(\[.*)\] *\* *(.+)", "[$1 for _ in range($2)]", 7),
    (&[JavaScript], r"(?:new )?Array\(([^()]*)\)\.fill\(((?:new |Array|\[).*)\)", "Array.from({ length: $1 }, () => $2)", 7),
    // A shallow copy, or none
    (&[Python], r"(\w+)(?:\[:\]|\.copy\(\))|(?:list|copy|copy\.copy)\((\w+)\)", "[row[:] for row in $1$2]", 9),
    (&[Python], r"\[(\w+) for (\w+) in (\w+)\]", "[$1[:] for $2 in $3]", 9),
    (&[JavaScript], r"\[\.\.\.(\w+)\]|(\w+)\.slice\(\)|Array\.from\((\w+)\)", "$1$2$3.map((row) => [...row])", 9),
    (&[JavaScript], r"(\w+)\.map\(\(?(\w+)\)? *=> *\w+\)", "$1.map(($2) => [...$2])", 9),
    (&[Java], r"(\w+)\.clone\(\)|Arrays\.copyOf\((\w+),.*\)", "java.util.Arrays.stream($1$2).map(int[]::clone).toArray(int[][]::new)", 9),
    // Numbers that are left as text, and the lines that hold them
    (&[Python], r"(?:.*input|.*readline)\(\)(?:\.r?strip\(\))?", "int($0)", 15),
    (&[Python], r"(?:.*input|.*readline)\(\)(?:\.r?strip\(\))?", "$0.split()", 15),
    (&[Python], r".*\.split\(.*\)", "list(map(int, $0))", 12),
    (&[Python], r"map\(.*\)|zip\(.*\)|reversed\(.*\)", "list($0)", 13),
    (&[JavaScript], r"(?s).*\.split\([^()]*\)", "$0.map(Number)", 11),
    (&[JavaScript], r"(?s).*\.(?:toString\(\)|readFileSync\(.*\)|shift\(\))", "$0.trim()", 17),
    (&[JavaScript], r"\w+\[[^\[\]]*\]|\w+\.shift\(\)", "Number($0)", 24),
    // One item taken for several, and a list that starts over
    (&[Python], r"deque\((\(.*\)|\[[^\[(].*\])\)", "deque([$1])", 10),
    (&[Python], r"(.*\.append)\(([^\[(].*,.*)\)", "$1(($2))", 12),
    (&[JavaScript], r"(.*\.push)\(([^\[{].*,.*)\)", "$1([$2])", 12),
    (&[JavaScript], r"(.*\]) = \[(.+)\]", "$1.push($2)", 12),
    (&[Python], r"(.*\]) = (\(.*\)|\[.*\])", "$1.append($2)", 14),
    // A block of a grid that is turned the other way: `a[top + j][left + n - 1 - i]`
    (ALL, r"(.*\[\w+ *\+ *)(\w+)(\]\[\w+ *\+ *)(\w+ *- *(?:1 *- *)?)(\w+)( *- *1)?\]", "$1$4$2$6$3$5]", 12),
    (ALL, r"(.*\[\w+ *\+ *)(\w+ *- *(?:1 *- *)?)(\w+)( *- *1)?(\]\[\w+ *\+ *)(\w+)\]", "$1$3$5$2$6$4]", 12),
    // Division, order and equality
    (&[JavaScript], r"[^=]* / [^=]*|\w+/\w+", "Math.floor($0)", 13),
    (&[JavaScript], r"(.*)\.sort\(\)", "$1.sort((a, b) => a - b)", 9),
    (&[JavaScript], r"(.*)\.sort\(\)", "$1.sort((a, b) => b - a)", 10),
    (&[JavaScript], r"(Math\.m..)\((\w+)\)", "$1(...$2)", 9),
    (&[JavaScript], r"(Math\.m..)\((\.\.\..*)\)", "$1(0, $2)", 13),
    (&[Python], r"max\(([^,]*)\)", "max($1, default=0)", 13),
    (&[Python], r"range\(([^,]*)\)", "range(1, $1)", 17),
    (&[Python], r"range\(([^,]*)\)", "range(1, $1 + 1)", 14),
    (&[Python], r"range\(1, *([^,]*?) *\+ *1\)", "range($1)", 15),
    (&[Python], r"(.*)\.pop\(\)", "$1.pop(0)", 16),
    (&[Python], r"(.*)\[::-1\]", "$1", 17),
    (&[Python], r"(?:format|bin|list|sorted)\(.*|.*\.zfill\(.*", "$0[::-1]", 17),
    (&[Python], r"zip\(\*(.*)\)", "zip(*$1[::-1])", 15),
    (&[Java], r"(.*[)\]]) *== *(.*[)\]])", "$1.equals($2)", 12),
    (&[Java], r"(.*[)\]]) *!= *(.*[)\]])", "!$1.equals($2)", 12),
    (&[Java], r"(\w+\.write)\((\w+)\)", r#"$1($2 + "\n")"#, 10),
    (&[Java], r"\w+\.append\(\w+\)", r#"$0.append("\n")"#, 14),
    (&[C, Cpp], r"(scanf\(.*, *)([a-zA-Z_].*)", "$1&$2", 9),
    (&[Cpp], r"(?:std::)?cout *<<.*", r"$0 << '\n'", 16),
];

/// The patterns of [`REWRITES`] for one language, each made to match a whole text.
pub(super) fn patterns(language: Language) -> Vec<(Regex, &'static str, Cost)> {
    let own = REWRITES.iter().filter(|(languages, ..)| languages.contains(&language));
    own.map(|&(_, old, new, cost)| (pattern(&format!("^(?:{old})$")), new, cost)).collect()
}

pub(super) fn rewrite<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let kinds = [Kind::Call, Kind::Binary, Kind::Index, Kind::List, Kind::Assignment];
    let is_expression = kinds.contains(&node.kind()) || node.name() == "list_comprehension";
    if !is_expression || node.is_written() {
        return None;
    }
    for (old, new, cost) in &out.survey.rewrites {
        out.replace(node, old.replace(node.text(), *new), *cost);
    }
    Some(())
}
