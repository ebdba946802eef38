//! Each language: built from an awkward path, given its limits, and refused when it is broken.

use crate::support::{CommandExt, dir_with_barn};

struct Limits {
    seconds: u64,
    megabytes: u64,
}

const NATIVE: Limits = Limits { seconds: 2, megabytes: 512 };
const RUST: Limits = Limits { seconds: 2, megabytes: 528 };
const JAVA: Limits = Limits { seconds: 6, megabytes: 1056 };
const JAVASCRIPT: Limits = Limits { seconds: 8, megabytes: 1056 };
const PYPY: Limits = Limits { seconds: 8, megabytes: 1152 };

/// `source` must print 2.
fn assert_is_judged(name: &str, source: &str, limits: Limits) {
    let dir = dir_with_barn();
    let path = format!("내 과제/{name}");
    let judge = || dir.command("lights judge --json --input barn").arg(&path).run();

    dir.write(&path, source);
    let report = judge().assert_verdict("accepted");
    assert_eq!(report["time_limit_ms"], limits.seconds * 1000);
    assert_eq!(report["memory_limit_kb"], limits.megabytes * 1024);
    let mut diagnostics = report["diagnostics"].as_array().unwrap().iter();
    assert!(diagnostics.all(|diagnostic| diagnostic["kind"] == "portability"), "{report}");
    assert_eq!(dir.list("내 과제"), [name]);

    dir.write(&path, "this is ( no program");
    let report = judge().assert_verdict("compile-error");
    assert!(report["counterexample"].is_null());
    assert!(report["stderr"].as_str().unwrap().contains(name), "{report}");
}

#[test]
fn c() {
    assert_is_judged("a b.c", "#include <stdio.h>\nint main() { puts(\"2\"); }", NATIVE);
}

#[test]
fn cpp() {
    let source = "#include <cstdio>
        consteval int two() { return 2; }
        int main() { printf(\"%d\", two()); }";
    assert_is_judged("a b.cpp", source, NATIVE);
}

#[test]
fn java() {
    let source = "package week.one; // public class Decoy
        public class Barn {}
        class Start { public static void main(String[] args) { System.out.println(2); } }";
    assert_is_judged("11967 풀이.java", source, JAVA);
}

#[test]
fn python() {
    assert_is_judged("a b.py", "print(2)", PYPY);
}

#[test]
fn rust() {
    assert_is_judged("a b.rs", "fn main() { println!(\"2\") }", RUST);
}

#[test]
fn pascal() {
    assert_is_judged("a b.pas", "begin writeln(2) end.", NATIVE);
}

#[test]
fn kotlin() {
    assert_is_judged("a b.kt", "fun main() = println(readln()[0])", JAVA);
}

#[test]
fn javascript() {
    let source = "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0])";
    assert_is_judged("a b.js", source, JAVASCRIPT);
}

#[test]
fn a_full_java_heap_is_a_memory_limit() {
    let source = "class A {
        public static void main(String[] args) { System.out.println(new long[1 << 26]); }
    }";
    let dir = dir_with_barn();
    dir.write("A.java", source);
    let outcome = dir.run("lights judge --json --memory-limit 64 --input barn A.java");
    outcome.assert_verdict("memory-limit");
}
