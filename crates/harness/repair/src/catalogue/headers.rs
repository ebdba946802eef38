//! Which header or import brings in which names.

use crate::syntax::{Language, Tree};

/// A header of C++, and names that need it. C's are the same without the `c`, and with `.h`.
const HEADERS: &[(&str, &str)] = &[
    ("cstdio", "printf scanf freopen fopen puts putchar getchar fread stdin stdout EOF"),
    ("cstdlib", "malloc calloc free exit qsort abs atoi"),
    ("cstring", "memset memcpy memmove memcmp strlen strcmp strtok"),
    ("cmath", "pow sqrt log2 floor ceil"),
    ("climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"),
    ("cassert", "assert"),
    ("cstdint", "int64_t int32_t uint8_t uint64_t"),
    ("iostream", "cin cout cerr endl ios ios_base"),
    ("fstream", "ifstream ofstream fstream"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("string", "string to_string stoi"),
    ("utility", "pair make_pair swap move"),
    ("vector", "vector"),
    ("array", "array"),
    ("queue", "queue priority_queue"),
    ("deque", "deque"),
    ("stack", "stack"),
    ("list", "list"),
    ("map", "map multimap"),
    ("set", "set multiset"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("bitset", "bitset"),
    ("tuple", "tuple tie get make_tuple"),
    ("functional", "function greater"),
    ("limits", "numeric_limits"),
    ("numeric", "accumulate iota"),
    (
        "algorithm",
        "min max sort reverse fill fill_n copy find count unique rotate min_element max_element",
    ),
];
const JAVA_IMPORTS: &[(&str, &str)] = &[
    ("java.io.*", "BufferedReader BufferedWriter IOException PrintWriter StreamTokenizer"),
    (
        "java.util.*",
        "Scanner StringTokenizer Arrays Collections List ArrayList LinkedList Queue ArrayDeque Stack Map HashMap Set HashSet",
    ),
    ("java.awt.Point", "Point"),
];
const PYTHON_IMPORTS: &[(&str, &str)] = &[
    ("import sys", "sys"),
    ("import copy", "copy"),
    ("import math", "math"),
    ("from copy import deepcopy", "deepcopy"),
    ("from collections import deque", "deque"),
    ("from collections import defaultdict", "defaultdict"),
];

/// The lines that bring in the library's names which a source uses, whether or not it has them already.
pub(crate) fn needed(tree: &Tree) -> Vec<String> {
    let table = match tree.language {
        Language::C | Language::Cpp => HEADERS,
        Language::Java => JAVA_IMPORTS,
        Language::Python => PYTHON_IMPORTS,
        Language::JavaScript => &[],
    };
    let words = tree.root().descendants().filter(|node| node.name().ends_with("identifier"));
    let words = Vec::from_iter(
        words
            .filter(|word| word.variable().is_none() && !word.is_new_name())
            .map(|word| word.text()),
    );
    let used = table.iter().filter(|(_, names)| names.split(' ').any(|name| words.contains(&name)));
    let line = |&(header, _): &(&str, &str)| match tree.language {
        Language::C => Some(format!("#include <{}.h>", header.strip_prefix('c')?)),
        Language::Cpp => Some(format!("#include <{header}>")),
        Language::Java => Some(format!("import {header};")),
        _ => Some(header.into()),
    };
    used.filter_map(line).collect()
}
