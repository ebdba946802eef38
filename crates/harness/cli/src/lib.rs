//! The command line that gridlab's solvers share.
//!
//! | Folder | Its job |
//! |---|---|
//! | `commands` | One thin file for each command: arguments in, text or JSON out |
//! | `class` | Many submissions: the roster, the table, the spreadsheet and the pages |
//! | `report` | What the judge found, as a full report or JSON |
//! | `pack` | Test packs: their `formats`, and reading, writing and auditing them |
//! | `files` | Reading the user's input, and writing a file whole or not at all |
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
