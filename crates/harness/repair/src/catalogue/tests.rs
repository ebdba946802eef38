//! A slip for each rule, in the order of the rules.
//!
//! In a source, `«old»new»` stands for `old` in the faulty form and `new` in the mended.

use std::time::{Duration, Instant};

use gridlab_exec::pattern;

use super::*;
use crate::syntax::Language::{self, C, Cpp, Java, JavaScript, Python};

/// The code of C, C++ and Java stands in the function of [`whole`].
#[rustfmt::skip]
const SLIPS: &[(Language, &str)] = &[
    (C, "if (x «<=»<» n) y++;"),
    (C, "if (x «=»==» n) y++;"),
    (C, "if (x «<=»<» n && y «<=»<» n) n++;"),
    (C, "list[«++x»x++»] = y;"),
    (Java, "x = «2 ^ n»1 << n»;"),
    (C, "if («x & 1»(x & 1)» == 0) y++;"),
    (Python, "dx = [0, 0, 1, «1»-1»]"),
    (Python, "walls = [«1, 2, 3, 4»1, 2, 4, 8»]"),
    (Java, "boolean seen = «false»true»;"),
    (JavaScript, r#"text.split("«\r\n»\n»");"#),
    (Java, "x = «Integer.MIN_VALUE»0»;"),
    (C, "int sizes[«250»2500»];"),
    (C, "«char»int» room[9][9];"),
    (C, "grid[x][«y»y + 1»] = 0;"),
    (C, "x = «y + 1»y»;"),
    (C, "list[«x»x + y»] = y;"),
    (C, "n = list[x] + «y»list[y]»;"),
    (C, "for (int i = 0; i < n; i++)\n  for (int j = 0; j < n; j++) grid[«i][j»i + x][j + y»] = grid[x][y];"),
    (C, "for (x = 0; x < n; «x++»x += y») list[x] = y;"),
    (Java, "x = «y»Math.max(x, y)»;"),
    (C, "grid[x][«x»y»] = 0;"),
    (Python, "best = size = 0\nlargest = 1\n«best = max(best»largest = max(largest», size)"),
    (C, "int a = x, b = y;\n  if (grid[a][b]) grid[«x][y»a][b»] = 0;"),
    (Cpp, "pair<int, int> p;\n  x = p.«first»second»;"),
    (Cpp, "struct { int x, y; } cell;\n  grid[cell.x][«y»cell.y»] = 0;"),
    (Python, "best = «min»max»(1, 2)"),
    (C, "y = list[x];\n  n = «x»list[x]»;"),
    (JavaScript, "let head = [], cell = {};\ncell.next = «null»head[0]»;\nhead[0] = cell;"),
    (C, "grid[«y][x»x][y»] = 0;"),
    (Python, "«n, m»m, n» = map(int, input().split())"),
    (C, "n = «x - y»y - x»;"),
    (C, "if («grid[x][y] && x >= 0 && y >= 0»x >= 0 && y >= 0 && grid[x][y]») n++;"),
    (C, "grid[«x][y] = grid[y][x»y][x] = grid[x][y»];"),
    (Python, "a = 1\n«print(a)\n»»print(2)"),
    (Python, "for i in range(3):\n    a = i\n«    »»print(a)"),
    (C, "while (n--) if (x) «break»continue»;"),
    (C, "if (x) n++;\n  «else »»if (y) n--;"),
    (Python, "n = 3\n«if»while» n:\n    n -= 1"),
    (C, "if (x)«;»» n++;"),
    (C, "if (x« && y»») n++;"),
    (Python, "seen = False\nif «seen»not seen»:\n    pass"),
    (C, "if (n«» && grid[x][y] != 0») list[0] = grid[x][y];"),
    (C, "while (n--) {\n    «»if (x < 0) continue;\n    »grid[x][y] = 0;\n  }"),
    (Python, "grid = [[0] * 3«] * 4» for _ in range(4)]»"),
    (JavaScript, "const a = [[1]];\na[0][0] = 2;\nconst b = «a»a.map((row) => [...row])»;"),
    (Cpp, "«»x = »max(x, y);"),
    (C, "int count«» = 0»;"),
    (JavaScript, "for (const x «in»of» [1]) {}"),
    (Cpp, "auto turn = [](vector<int> «»&»row) { row[0] = 1; };"),
    (C, "\n#define SIDE «1 << n»(1 << n)»\n"),
    (JavaScript, "function visit() { for («»let »i = 0; i < 4; i++) visit(); }"),
    (Python, "count = 0\ndef visit():\n    «»global count\n    »count += 1"),
    (Python, "«»import sys\nsys.setrecursionlimit(10**6)\n»def visit():\n    visit()"),
    (C, "grid[x][y] = 7;\n  int a = x, b = y;\n  if (grid[a][b])« n++;» {\n      n++;\n      grid[a][b] = 7;\n  }»"),
];

#[rustfmt::skip]
const BUILD_SLIPS: &[(Language, &str)] = &[
    (Python, "«»from collections import deque\n»queue = deque()"),
    (Python, "a =«\u{a0}» »1"),
    (C, "if (x) n = (y + 1«»)»;"),
    (Java, "x = 1«»;»\n  y = 2;"),
    (C, "int count = 0;\n  «cuont»count»++;"),
    (Python, "«Taken from a blog\n»»a = 1"),
];

fn whole(language: Language, code: &str) -> String {
    let function = format!("void f(int x, int y, int n) {{\n  {code}\n}}\n");
    match language {
        C => format!("int grid[9][9], list[9];\n{function}"),
        Cpp => format!("using namespace std;\n{function}"),
        Java => format!("class Main {{ {function} }}\n"),
        JavaScript | Python => format!("{code}\n"),
    }
}

/// The faulty source, and the mended one.
fn both_forms(&(language, code): &(Language, &str)) -> [String; 2] {
    let slip = pattern("«([^»]*)»([^»]*)»");
    ["$1", "$2"].map(|form| whole(language, &slip.replace_all(code, form)))
}

fn far_off() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

#[test]
fn each_rule_mends_its_slip() {
    assert_eq!([RULES.len(), BUILD_RULES.len()], [SLIPS.len(), BUILD_SLIPS.len()]);
    let mut unmended = Vec::new();
    for (&rule, slip) in RULES.iter().zip(SLIPS).chain(BUILD_RULES.iter().zip(BUILD_SLIPS)) {
        let [faulty, mended] = both_forms(slip);
        let edits = proposed_by(&[rule], &Tree::parse(slip.0, &faulty), far_off());
        if !edits.iter().any(|edit| edit.applied_to(&faulty) == mended) {
            unmended.push(slip);
        }
    }
    assert!(unmended.is_empty(), "{unmended:#?}");
}

#[test]
fn the_edits_of_a_broken_source_stay_within_it() {
    for slip in SLIPS.iter().chain(BUILD_SLIPS) {
        let [source, _] = both_forms(slip);
        for (cut, _) in source.char_indices().step_by(11) {
            let broken = format!("{}가{}", &source[..cut], &source[cut..].replacen(')', "", 1));
            let tree = Tree::parse(slip.0, &broken);
            let edits = [true, false].map(|does_build| edits(&tree, does_build, far_off()));
            for change in edits.iter().flatten().flat_map(|edit| &edit.changes) {
                assert!(broken.get(change.range.clone()).is_some(), "{broken}");
            }
        }
    }
}

#[test]
fn a_source_may_be_nested_without_end() {
    let source = format!("a = {}1{}\n", "(".repeat(30_000), ")".repeat(30_000));
    assert!(!edits(&Tree::parse(Python, &source), true, far_off()).is_empty());
}
