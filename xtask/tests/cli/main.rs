//! Black-box tests of the real binaries, a file for each behaviour.

mod components_example;
mod large_inputs;
mod solving;
#[cfg(unix)]
mod test_all;
mod validate;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

/// Runs a line such as `castle --json` in the fixtures folder.
fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    let mut words = line.split(' ');
    let mut command = Command::new(xtask::binary(words.next().unwrap()));
    feed(command.args(words).current_dir(xtask::root().join("fixtures")), input.as_ref())
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that refuses its input need not read the rest of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().expect("no signal"), stdout, stderr }
}

impl Run {
    #[track_caller]
    fn prints(&self, stdout: &str) {
        assert_eq!((self.status, &*self.stdout), (0, stdout), "{}", self.stderr);
    }

    #[track_caller]
    fn fails(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, status, "{}", self.stderr);
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "no {phrase:?} in:\n{}", self.stderr);
        }
    }
}
