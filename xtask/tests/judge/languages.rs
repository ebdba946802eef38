//! Each language: built from an awkward path, given its allowance, and refused when it is broken.

use crate::{BARN, Desk, has_toolchain};

/// `source` must print 2. The allowance is in seconds and megabytes.
fn builds(name: &str, source: &str, allowance: [u64; 2]) {
    if !has_toolchain(name) {
        return;
    }
    let (desk, path) = (Desk::new(), format!("내 과제/{name}"));
    let judge = || desk.run_with("lights judge --json --input barn", &[&path]);
    desk.write("barn", BARN).write(&path, source);
    let report = judge().is("accepted");
    assert_eq!(report["time_limit_ms"], allowance[0] * 1000);
    assert_eq!(report["memory_limit_kb"], allowance[1] * 1024);
    assert_eq!(desk.list("내 과제"), [name]);

    desk.write(&path, "this is ( no program");
    let report = judge().is("compile-error");
    assert!(report["counterexample"].is_null());
    assert!(report["stderr"].as_str().unwrap().contains(name), "{report}");
}

#[test]
fn c() {
    builds("a b.c", "#include <stdio.h>\nint main() { puts(\"2\"); }", [2, 512]);
}

#[test]
fn cpp() {
    builds(
        "a b.cpp",
        "#include <cstdio>\nconsteval int two() { return 2; }\nint main() { printf(\"%d\", two()); }",
        [2, 512],
    );
}

#[test]
fn java() {
    let source = "package week.one; // public class Decoy
        public class Barn {}
        class Start { public static void main(String[] args) { System.out.println(2); } }";
    builds("11967 풀이.java", source, [6, 1056]);
}

#[test]
fn python() {
    builds("a b.py", "print(2)", [20, 1056]);
}

#[test]
fn rust() {
    builds("a b.rs", "fn main() { println!(\"2\") }", [2, 512]);
}

#[test]
fn javascript() {
    builds("a b.js", "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0])", [6, 1056]);
}

#[test]
fn a_full_java_heap_is_a_memory_limit() {
    let source = "class A { public static void main(String[] a) { System.out.println(new long[1 << 26]); } }";
    if has_toolchain("A.java") {
        let desk = Desk::new();
        desk.write("barn", BARN).write("A.java", source);
        desk.run("lights judge --json --memory-limit 64 --input barn A.java").is("memory-limit");
    }
}
