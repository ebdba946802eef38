//! Which diagnostic wins, and which is only a warning, for fake programs.

use super::fake::{Fake, Run};
use crate::verdict::Verdict::{MemoryLimit, RuntimeError, TimeLimit};

const C: &str = "int main() {\n  sum += a[i];\n  best = b[i];\n}";
const PYTHON: &str = "def go():\n    go()\nprint('digits:')\n";
const BAD_INDEX: &str = "submission.c:2:9: runtime error: index 9 out of bounds for type 'int [9]'";

fn wrong_with_nine(digits: &[usize]) -> Run {
    if digits.contains(&9) { Run::prints("0 0") } else { Run::right(digits) }
}

fn python_error(name: &str, frames: usize, more: &str) -> Run {
    let frames = "  File \"/submission.py\", line 2, in go\n".repeat(frames);
    let errors = format!("{more}\nTraceback (most recent call last):\n{frames}{name}: said\n");
    Run::ends(RuntimeError).logs(&errors)
}

#[test]
fn a_fault_that_only_the_failing_inputs_have_is_the_cause() {
    let mut program = Fake::new("a.c", C, wrong_with_nine);
    program.checked = Some(|digits| {
        wrong_with_nine(digits).logs(if digits.contains(&9) { BAD_INDEX } else { "" })
    });
    program.assert_says(&["out-of-bounds at 2: Index 9"]);
}

#[test]
fn a_fault_that_passing_inputs_have_too_is_only_a_warning() {
    let mut program = Fake::new("a.c", C, wrong_with_nine);
    program.checked = Some(|digits| wrong_with_nine(digits).logs(BAD_INDEX));
    program.assert_says(&["pattern:", "warning: out-of-bounds at 2"]);
}

#[test]
fn an_accepted_program_is_only_warned() {
    let mut program = Fake::new("a.c", C, Run::right);
    program.assert_says(&[]);
    program.checked = Some(|digits| Run::right(digits).logs(BAD_INDEX));
    program.assert_says(&["warning: out-of-bounds at 2"]);
}

#[test]
fn a_doubtful_warning_of_the_compiler_needs_a_build_that_behaves_otherwise() {
    let mut program = Fake::new("a.c", C, wrong_with_nine);
    program.warnings = "submission.c:3:3: warning: 'best' may be used [-Wmaybe-uninitialized]";
    program.checked = Some(wrong_with_nine);
    program.assert_says(&["pattern:"]);
    program.checked = Some(Run::right);
    program.assert_says(&["uninitialised at 3"]);
}

#[test]
fn an_exception_gets_its_line_and_a_bare_crash_gets_none() {
    let program = Fake::new("a.py", PYTHON, |_| python_error("IndexError", 1, ""));
    program.assert_says(&["exception at 2: IndexError: said"]);
    Fake::new("a.c", C, |_| Run::ends(RuntimeError)).assert_says(&["exception: ", "pattern:"]);
}

#[test]
fn a_recursion_is_endless_only_if_it_is_far_deeper_than_the_input() {
    let said = |program| Fake::new("a.py", PYTHON, program).diagnose().remove(0);
    let endless = said(|_| python_error("RecursionError", 5, "gridlab: depth 5432"));
    assert!(endless.starts_with("recursion at 2") && endless.contains("endless"), "{endless}");
    let deep = said(|_| python_error("RecursionError", 5, "gridlab: depth 2"));
    assert!(deep.contains("setrecursionlimit") && !deep.contains("is endless"), "{deep}");
}

#[test]
fn text_around_a_right_answer_is_traced_to_its_line() {
    let chatty = |digits: &[usize]| {
        Run::prints(format!("digits:\n{}", gridlab_problem::toy::Program::RIGHT.output(digits)))
    };
    Fake::new("a.py", PYTHON, chatty).assert_says(&["extra-output at 3"]);
    Fake::new("a.py", PYTHON, |_| Run::prints("")).assert_says(&["no-output"]);
}

#[test]
fn only_a_time_limit_is_called_slow() {
    Fake::new("a.py", PYTHON, |_| Run::ends(TimeLimit)).assert_says(&["slow: "]);
    Fake::new("a.py", PYTHON, |_| Run::ends(MemoryLimit)).assert_says(&["pattern: "]);
}

#[test]
fn a_stack_overflow_does_not_hide_the_compilers_warning() {
    const OVERFLOW: &str = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x1
    #0 0x1 in go submission.c:2\n    #1 0x1 in go submission.c:2\n    #2 0x1 in go submission.c:2";
    let mut program = Fake::new("a.c", C, |_| Run::ends(RuntimeError));
    program.checked = Some(|_| Run::ends(RuntimeError).logs(OVERFLOW));
    program.warnings =
        "submission.c:3:3: warning: operation on 'i' may be undefined [-Wsequence-point]";
    program.assert_says(&["recursion at 2", "warning: undefined at 3"]);
}
