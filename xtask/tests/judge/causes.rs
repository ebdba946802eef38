//! Each kind of diagnostic, in each language where it applies, with its line.
//!
//! Every program is judged on one barn, whose answer is 2. The word `HERE` marks the line that the
//! diagnostic must name; a program without it must get no line.

use crate::support::{dir_with_barn};

/// A file's name, its text, and a phrase of the message.
type Case = (&'static str, &'static str, &'static str);

/// Checks every case before it fails, so that one mismatch hides no other.
fn assert_diagnosed(kind: &str, flags: &str, cases: &[Case]) {
    let mut mismatches = Vec::new();
    for &(name, source, phrase) in cases {
        let dir = dir_with_barn();
        dir.write(name, source);
        let report = dir.run(&format!("lights judge --json --input barn {flags} {name}")).json();
        let line = source.lines().position(|line| line.contains("HERE")).map(|index| index + 1);
        let first = &report["diagnostics"][0];
        let is_right = first["kind"] == kind
            && first["line"] == serde_json::json!(line)
            && first["message"].as_str().unwrap().contains(phrase);
        if !is_right {
            mismatches.push(format!("{name}, line {line:?}, {phrase:?}:\n{source}\n{report}"));
        }
        assert_eq!(dir.list(".").len(), 2, "something was written beside {name}");
    }
    assert!(mismatches.is_empty(), "expected {kind} for\n{}", mismatches.join("\n\n"));
}

#[test]
fn an_overrun_in_an_accepted_program_is_a_warning() {
    let dir = dir_with_barn();
    let source = "#include <stdio.h>
        int seen[2], n;
        int main() { scanf(\"%d\", &n);
            volatile int outside = seen[n];
            puts(\"2\"); }";
    dir.write("a.c", source);
    let phrases = ["accepted", "warning, out-of-bounds: Index 2", "a.c:4:"];
    dir.run("lights judge --input barn a.c").assert_says(0, &phrases);
}

#[test]
fn a_command_is_told_what_was_not_tried() {
    let outcome = dir_with_barn().run("lights judge --input barn -- true");
    outcome.assert_says(1, &["no-output: It prints nothing", "Not tried: "]);
}

#[test]
fn out_of_bounds() {
    assert_diagnosed("out-of-bounds", "", &[
        ("a.c", "#include <stdio.h>
            int a[2], n;
            int main() { scanf(\"%d\", &n);
                a[n] = 1; /* HERE */
                puts(\"77\"); }", "Index 2 is out of bounds for an array of size 2"),
        ("a.c", "#include <stdio.h>
            #include <stdlib.h>
            int main() { int n, *a = calloc(3, sizeof *a); scanf(\"%d\", &n);
                printf(\"%d\", 77 + a[n + 2]); /* HERE */
            }", "Index 4 is out of bounds for an array of size 3"),
        ("a.cpp", "#include <cstdio>
            #include <vector>
            int main() { int n; scanf(\"%d\", &n); std::vector<int> a(n);
                printf(\"%d\", 77 + a[n + 1]); // HERE
            }", "index 3, but container only holds 2"),
        ("a.pas", "var a: array[1..2] of longint; n: longint;
            begin read(n);
                a[n + 1] := 1; { HERE }
                writeln(77) end.", "range check"),
    ]);
}

#[test]
fn undefined() {
    assert_diagnosed("undefined", "", &[
        ("a.c", "#include <stdio.h>
            int main() { int n; scanf(\"%d\", &n);
                printf(\"%d\", n * 2000000000); /* HERE */
            }", "signed integer overflow"),
        ("a.c", "#include <stdio.h>
            int main() { int n; scanf(\"%d\", &n);
                printf(\"%d\", 7 / (n - 2)); /* HERE */
            }", "division by zero"),
        ("a.cpp", "#include <cstdio>
            int show(int n) { // HERE
                printf(\"%d\", n + 77); }
            int main() { show(1); }", "without a `return`"),
        ("a.cpp", "#include <cstdio>
            int a[9]; int same(int n) { return n; }
            int main() { int n = 0;
                a[++n] = same(n); // HERE
                printf(\"%d\", 77 + a[1]); }", "`n`"),
    ]);
}

#[test]
fn uninitialised() {
    assert_diagnosed("uninitialised", "", &[
        ("a.c", "#include <stdio.h>
            int main() { int count;
                printf(\"%d\", count + 77); /* HERE */
            }", "`count`"),
        ("a.cpp", "#include <cstdio>
            int main() { int sizes[9], n; scanf(\"%d\", &n); sizes[n + 1] = 1;
                printf(\"%d\", sizes[n] + 77); // HERE
            }", "`sizes`"),
    ]);
}

#[test]
fn exception() {
    assert_diagnosed("exception", "", &[
        ("a.py", "def last(items):\n    return items[5]  # HERE\nprint(last([]))", "IndexError"),
        ("a.java", "class Main { public static void main(String[] a) {
                System.err.println(\"chatter\".repeat(2000));
                new java.util.ArrayList<Integer>().get(3); // HERE
            } }", "IndexOutOfBoundsException: Index 3"),
        ("a.kt", "fun main() {
                println(\"x\".toInt()) // HERE
            }", "NumberFormatException"),
        ("a.js", "const rows = [];
            console.log(rows[1][2]); // HERE", "TypeError: Cannot read"),
        ("a.rs", "fn main() { let a = vec![1];
                println!(\"{}\", a[a.len() + 2]); // HERE
            }", "the len is 1 but the index is 3"),
        ("a.cpp", "#include <vector>
            int main() { std::vector<int> a(1);
                return a.at(3); // HERE
            }", "std::out_of_range"),
        ("a.c", "#include <assert.h>
            int main(int count, char **words) {
                assert(count == 9); /* HERE */
            }", "count == 9"),
        ("a.pas", "var n: longint;
            begin read(n);
                writeln(7 div (n - 2)) { HERE }
            end.", "division by zero"),
        ("a.c", "int main() { return 3; }", "exit status 3"),
    ]);
}

#[test]
fn recursion() {
    assert_diagnosed("recursion", "--memory-limit 64", &[
        ("a.py", "def visit(n):\n    return visit(n + 1) + 1  # HERE\nprint(visit(0))", "endless"),
        ("a.py", "def visit(n):\n    return n and visit(n - 1)  # HERE\nprint(visit(50000))", "setrecursionlimit"),
        ("a.java", "class Main { static int visit(int n) {
                return visit(n + 1) * 3 + visit(n); // HERE
            } public static void main(String[] a) { visit(0); } }", "endless"),
        ("a.js", "function visit(n) {
                return visit(n + 1) + 1; // HERE
            }
            visit(0);", "endless"),
        ("a.c", "int seen[9];
            void visit(int n) { seen[n & 7]++;
                visit(n + 1); /* HERE */
                seen[n & 3]--; }
            int main() { visit(0); }", "endless"),
        // The bad index does no harm. The crash is the recursion's.
        ("a.c", "int seen[9][9]; volatile int outside = 9;
            void visit(int n) { seen[1][n & 7] += seen[0][outside];
                visit(n + 1); /* HERE */
                seen[2][n & 3]--; }
            int main() { visit(0); }", "endless"),
        ("a.cpp", "int seen[9];
            void visit(int n) { seen[n & 7]++;
                visit(n + 1); // HERE
                seen[n & 3]--; }
            int main() { visit(0); }", "endless"),
        ("a.rs", "fn visit(n: u64) -> u64 {
                std::hint::black_box(visit(n + 1)) + n // HERE
            }
            fn main() { visit(0); }", "endless"),
        ("a.pas", "function visit(n: longint): longint;
            begin
                visit := visit(n) xor visit(n) { HERE }
            end;
            begin writeln(visit(0)) end.", "endless"),
    ]);
}

#[test]
fn slow() {
    assert_diagnosed("slow", "--time-limit 0.1", &[
        ("a.py", "n = 0\nwhile True: n = (n + 1) % 7  # HERE", "never ends"),
        ("a.java", "class Main { static volatile int n; public static void main(String[] a) {
                while (true) n++; // HERE
            } }", "never ends"),
        ("a.kt", "@Volatile var n = 0
            fun main() {
                while (true) n++ // HERE
            }", "never ends"),
        ("a.js", "let n = 0;
            while (true) n = (n + 1) % 7; // HERE", "never ends"),
        ("a.c", "volatile unsigned n;
            int main() {
                while (1) n++; /* HERE */
            }", "never ends"),
        ("a.cpp", "volatile unsigned n;
            int main() {
                while (true) n = n + 1; // HERE
            }", "never ends"),
        ("a.rs", "fn main() { let mut n = 0;
                while n < 9 { n = (n + 1) % 7 } } // HERE", "never ends"),
        ("a.pas", "var n: longint;
            begin n := 0;
                while true do n := (n + 1) mod 7 { HERE }
            end.", "never ends"),
    ]);
}

#[test]
fn reads_file() {
    assert_diagnosed("reads-file", "", &[
        ("a.py", "import sys\nsys.stdin = open('sample_input.txt')  # HERE", "`sample_input.txt`"),
        ("a.java", "class Main { public static void main(String[] a) throws Exception {
                System.setIn(new java.io.FileInputStream(\"res/in.txt\")); // HERE
            } }", "`res/in.txt`"),
        ("a.js", "const fs = require('fs');
            fs.readFileSync('in.txt'); // HERE", "`in.txt`"),
        ("a.c", "#include <stdio.h>
            int main() { int n = 77;
                freopen(\"in.txt\", \"r\", stdin); /* HERE */
                scanf(\"%d\", &n); printf(\"%d\", n); }", "`in.txt`"),
        ("a.cpp", "#include <fstream>
            int main() {
                std::ifstream in(\"lightson.in\"); // HERE
            }", "`lightson.in`"),
        ("a.rs", "fn main() {
                std::fs::read(\"in.txt\").unwrap(); // HERE
            }", "standard input"),
        ("a.pas", "begin
                assign(input, 'in.txt'); reset(input); { HERE }
            end.", "standard input"),
    ]);
}

#[test]
fn compile() {
    assert_diagnosed("compile", "", &[
        ("a.c", "int main() {
                return missing; /* HERE */
            }", "missing"),
        ("a.cpp", "#include <cstdio>
            int main() {
                std::vector<int> a; // HERE
            }", "#include <vector>"),
        // Only C++14 and older take `size`, and only there is the typo the first error.
        ("a.cpp", "#include <vector>
            using namespace std;
            int size;
            int main() { size = 1;
                return typo; // HERE
            }", "typo"),
        // C++98 stumbles over the `>>` before it notices that rooms cannot be compared.
        ("a.cpp", "#include <queue>
            struct Room { int size; };
            int main() { std::priority_queue<Room> rooms; Room room;
                rooms.push(room); // HERE
                std::vector<std::vector<int>> grid;
            }", "To put `Room` in order"),
        ("a.js", "import fs from 'fs';
            let n, n; // HERE", "already been declared"),
        ("a.java", "class Main { public static void main(String[] a) {
                Scanner in; // HERE
            } }", "import java.util.Scanner;"),
        ("a.kt", "fun main() {
                println(missing) // HERE
            }", "missing"),
        ("a.py", "n = 1\nif n = 2: pass  # HERE", "SyntaxError"),
        ("a.js", "let n;
            let n; // HERE", "already been declared"),
        ("a.rs", "fn main() {
                let a: VecDeque<u8>; // HERE
            }", "use std::collections::VecDeque;"),
        ("a.pas", "begin
                writeln(missing) { HERE }
            end.", "missing"),
    ]);
}

#[test]
fn no_output() {
    assert_diagnosed("no-output", "", &[
        ("a.py", "import sys\nprint(2, file=sys.stderr)", "went to standard error"),
        ("a.js", "console.error(2);", "went to standard error"),
        ("a.java", "class Main { public static void main(String[] a) {
                new java.io.PrintWriter(System.out).println(2); } }", "flushes"),
        ("a.c", "#include <stdio.h>
            int main() {
                freopen(\"output.txt\", \"w\", stdout); /* HERE */
                puts(\"2\"); }", "`output.txt`"),
        ("a.cpp", "int main() {}", "prints nothing"),
        ("a.rs", "fn main() { eprintln!(\"2\") }", "went to standard error"),
        ("a.pas", "begin end.", "prints nothing"),
    ]);
}

#[test]
fn portability() {
    assert_diagnosed("portability", "", &[
        ("a.java", "package week.one; // HERE
            class Main { public static void main(String[] a) { System.out.println(2); } }", "`package`"),
        ("a.java", "// A solution.
            class Barn { // HERE
                public static void main(String[] a) { System.out.println(2); } }", "`Main`"),
        ("a.py", "import sys\nsys.stdin = open('input.txt')  # HERE\nprint(input()[0])", "`input.txt`"),
    ]);
}

#[test]
fn suspicious() {
    assert_diagnosed("suspicious", "", &[
        ("a.cpp", "#include <cstdio>
            int main() { int n; scanf(\"%d\", &n);
                if (n & 1 << 1 != 0) puts(\"2\"); // HERE
                else puts(\"77\"); }", "before `&`"),
        ("a.c", "#include <stdio.h>
            int main() { int n; scanf(\"%d\", &n);
                if (n = 77) n++; /* HERE */
                printf(\"%d\", n); }", "write `==`"),
        ("a.cpp", "#include <cstdio>
            int main() { int n; scanf(\"%d\", &n);
                if (n > 9) // HERE
                    n++;
                    n += 77;
                printf(\"%d\", n); }", "without braces"),
        ("a.cpp", "#include <cstdio>
            int main() { int n, lit = 77; scanf(\"%d\", &n);
                lit == n; // HERE
                printf(\"%d\", lit); }", "throws it away"),
    ]);
}

#[test]
fn code_from_a_web_page_or_from_visual_studio() {
    assert_diagnosed("compile", "", &[
        ("a.cpp", "int main() {\n\u{a0}\u{a0}return 0; // HERE\n}", "no-break space"),
        ("a.cpp", "int main() {\n  \u{200b}int n; // HERE\n}", "zero-width space"),
        ("a.py", "n = 2\nprint(n,\u{a0}n)  # HERE", "no-break space"),
        ("a.java", "class Main {\n\u{a0}int n; // HERE\n}", "no-break space"),
        ("a.js", "let n;\n\u{200b}\u{200b}let m; // HERE", "zero-width space"),
        // JavaScript takes a no-break space, and any language takes one in a comment.
        ("a.js", "let n;\n\u{a0}let n; // HERE", "already been declared"),
        ("a.c", "int main() {\n  return missing; /*\u{a0}HERE */\n}", "missing"),
        ("a.cpp", "#include <cstdio>
            int main() { int n;
                scanf_s(\"%d\", &n); // HERE
            }", "`scanf_s` is Visual Studio's"),
        ("a.c", "#include <stdio.h>
            int main() { int n;
                scanf_s(\"%d\", &n); /* HERE */
            }", "`scanf_s` is Visual Studio's"),
        ("a.cpp", "\nvoid main() {} // HERE", "wants `int main`"),
        ("a.cpp", "#include \"stdafx.h\" // HERE", "`stdafx.h` comes with Visual Studio"),
        ("a.cpp", "#include <stdc++.h> // HERE", "`<bits/stdc++.h>`"),
        ("a.cpp", "int main() {\n  unsigned __int64 n; // HERE\n}", "`long long`"),
    ]);
    assert_diagnosed("exception", "", &[
        ("a.c", "#include <stdio.h>
            void main() { puts(\"2\"); } /* HERE */", "wants `int main`"),
    ]);
}
