//! What all the black-box tests share.

mod broken_inputs;
mod command;
pub(crate) mod drawings;
pub(crate) mod drawn_inputs;
mod korean;
mod outcome;
mod problems;
mod snapshots;
mod test_dir;

pub(crate) use self::broken_inputs::broken_inputs;
pub(crate) use self::command::{CommandExt, binary, command, cpython, run_in_fixtures};
pub(crate) use self::korean::{english_in, translated_problems};
pub(crate) use self::outcome::Outcome;
pub(crate) use self::problems::{editions, mistakes, problems, programs_folder, sample, samples};
pub(crate) use self::snapshots::{Snapshots, hash};
pub(crate) use self::test_dir::{BARN, TestDir, dir_with_barn, names_in};
