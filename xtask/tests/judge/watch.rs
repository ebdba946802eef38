//! `--watch`: a round at every save.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::support::{CommandExt, TestDir, dir_with_barn};

/// Only so that a test fails instead of waiting for ever.
const TIMEOUT: Duration = Duration::from_secs(120);

struct Watch {
    child: Child,
    /// Those of both its streams.
    lines: Receiver<String>,
}

impl Watch {
    fn start(dir: &TestDir, line: &str) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let child =
            dir.command(line).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Checks all that it prints up to the end of the next round.
    #[track_caller]
    fn assert_round_says(&self, phrase: &str) {
        let mut round = String::new();
        while !round.contains("Watching") {
            round += &self.lines.recv_timeout(TIMEOUT).expect(&round);
        }
        assert!(round.contains(phrase), "{round}");
    }

    /// Presses Ctrl-C, and gives the status.
    fn interrupt(&mut self) -> Option<i32> {
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", self.child.id())])
            .run()
            .assert_success();
        self.child.wait().unwrap().code()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Saves as the editors do that put a new file in the old one's place.
fn replace(dir: &TestDir, name: &str, text: &str) {
    dir.write("new", text);
    fs::rename(dir.path("new"), dir.path(name)).unwrap();
}

#[test]
fn every_save_is_judged_and_stops_the_round_before_it() {
    let dir = dir_with_barn();
    dir.write("a.py", "print(2");
    dir.write("helper.py", "answer = 2");
    let mut watch =
        Watch::start(&dir, "lights judge --watch --trust --time-limit 900 --input barn a.py");
    watch.assert_round_says("compile error");

    replace(&dir, "a.py", &format!("open({:?}, 'w')\nwhile True: pass", dir.path("started")));
    while !dir.path("started").exists() {
        assert!(watch.lines.recv_timeout(Duration::from_millis(20)).unwrap_or_default().is_empty());
    }
    replace(&dir, "a.py", "import helper\nprint(helper.answer)");
    watch.assert_round_says("accepted");
    replace(&dir, "helper.py", "answer = [][0]");
    watch.assert_round_says("helper.py:1:");

    fs::remove_file(dir.path("a.py")).unwrap();
    watch.assert_round_says("cannot open a.py");
    replace(&dir, "a.py", "print(2)");
    watch.assert_round_says("accepted");
    assert_eq!(watch.interrupt(), Some(130));
}

#[test]
fn run_watches_its_input_too() {
    let dir = dir_with_barn();
    dir.write("a.py", "print(2)");
    let watch = Watch::start(&dir, "lights run --watch a.py barn");
    watch.assert_round_says("accepted");
    replace(&dir, "barn", "2 1\n1 1 1 1\n");
    watch.assert_round_says("wrong answer");
    dir.write("a.py", "print(1)");
    watch.assert_round_says("accepted");
}

#[test]
fn a_watch_needs_one_source_and_a_reader() {
    let dir = dir_with_barn();
    dir.write("a.py", "print(2)");
    for rest in ["a.py a.py", ".", "-- true"] {
        dir.run(&format!("lights judge --watch {rest}")).assert_error(2, &["one source"]);
    }
    dir.run("lights judge --watch b.py").assert_error(2, &["cannot open b.py"]);
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    assert_eq!(dir.command("lights run --watch a.py").stdout(writer).run().status, 0);
}
