//! A teacher's folder, with things in it that no submission may touch.

use std::fs;
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt as _;
use std::process::Command;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{CommandExt, TestDir, binary, dir_with_barn};

/// The teacher's file and a classmate's source each hold this word.
pub(super) const SECRET: &str = "swordfish";
/// The user id of `nobody`.
const ORDINARY_USER: u32 = 65534;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Teacher {
    ThisUser,
    /// Another user, if this one is root.
    OrdinaryUser,
}

pub(super) struct Classroom {
    pub(super) dir: TestDir,
    teacher: Teacher,
}

impl Classroom {
    pub(super) fn new(teacher: Teacher) -> Self {
        let dir = dir_with_barn();
        dir.write("teacher/private.txt", format!("{SECRET} is private\n"));
        dir.write("teacher/marks.txt", "");
        dir.write("class/yan/main.py", format!("print(2)  # {SECRET}\n"));
        dir.write("class/zoe/main.py", "print(2)\n");
        fs::create_dir(dir.path("tmp")).unwrap();
        // Another user may have no way to the build folder.
        let linked = fs::hard_link(binary("lights"), dir.path("lights"));
        linked.or_else(|_| fs::copy(binary("lights"), dir.path("lights")).map(drop)).unwrap();
        Self { dir, teacher }
    }

    /// Writes a file in which `@ROOT@` stands for the teacher's folder.
    pub(super) fn hand_in(&self, name: &str, text: &str) {
        let text = text.replace("@ROOT@/", &self.root()).replace("@ROOT@", &self.root());
        self.dir.write(&format!("class/{name}"), text);
    }

    pub(super) fn root(&self) -> String {
        self.dir.path("").display().to_string()
    }

    /// Judges the class on the barn, with a report in `out`. It gives the object of each row.
    pub(super) fn judge(&self, flags: &str) -> Vec<Value> {
        let mut judge = xtask::clean_command(self.dir.path("lights"));
        judge.args(
            format!("judge --json --input barn --report out class {flags}").split_whitespace(),
        );
        judge.current_dir(self.dir.path("")).env("TMPDIR", self.dir.path("tmp"));
        self.become_teacher(&mut judge);
        let outcome = judge.run();
        assert!(!outcome.stdout.is_empty(), "{outcome}");
        outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// All that is handed to the students, but for the page of the one whose source has the secret.
    pub(super) fn pages(&self) -> String {
        let mut names = self.dir.list("out/students");
        names.retain(|name| !name.contains("yan"));
        names.iter().map(|name| self.dir.read(&format!("out/students/{name}"))).collect()
    }

    /// The teacher owns every file, so that only confinement can protect them.
    fn become_teacher(&self, command: &mut Command) {
        let is_root = self.dir.path("barn").metadata().unwrap().uid() == 0;
        if is_root && self.teacher == Teacher::OrdinaryUser {
            for entry in WalkDir::new(self.dir.path("")).into_iter().map(Result::unwrap) {
                if entry.file_name() != "lights" {
                    lchown(entry.path(), Some(ORDINARY_USER), None).unwrap();
                }
            }
            command.uid(ORDINARY_USER).gid(ORDINARY_USER).env("HOME", self.dir.path(""));
        }
    }
}

/// The object of a student's only row.
#[track_caller]
pub(super) fn row_of<'a>(rows: &'a [Value], student: &str) -> &'a Value {
    let found = rows.iter().find(|row| row["student"] == student);
    found.unwrap_or_else(|| panic!("{student} is not in {rows:?}"))
}
