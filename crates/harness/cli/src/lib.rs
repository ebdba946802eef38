//! The command line that gridlab's solvers share.
//!
//! | Folder | Its job |
//! |---|---|
//! | `commands` | One thin file for each command: arguments in, text or JSON out |
//! | `round` | What `judge` and `run` share: their options, and a round at every save |
//! | `class` | Many submissions: the roster, the table, the spreadsheet and the pages |
//! | `report` | What the judge found, as a full report or JSON |
//! | `pack` | Test packs: their `formats`, and reading, writing and auditing them |
//! | `files` | Reading the user's input, writing a file whole or not at all, and the cache |
//! | `help` | `--help` and the errors of usage, in the user's language |
//! | `terminal` | Printing, wrapping and progress |
//! | `shell` | Wildcards and quoting, for `sh` and for PowerShell and cmd |

mod allocator;
mod class;
mod commands;
mod context;
mod files;
mod help;
mod pack;
mod report;
mod round;
mod shell;
mod start;
mod terminal;

use std::process::ExitCode;

use gridlab_problem::Problem;

/// Runs the command line of `P`.
///
/// The status is 0 for success, 1 for a negative result such as bad input, and 2 when the command
/// could not be carried out.
pub fn main<P: Problem>() -> ExitCode {
    start::main(&P::EDITIONS[0])
}
