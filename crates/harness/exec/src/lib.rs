//! Building a source file, and running a program confined and within limits. It knows no problem, and
//! gives no verdict.
//!
//! | Folder | Its job |
//! |---|---|
//! | `languages` | A folder for each language |
//! | `toolchain` | What such a folder must give |
//! | `source` | The user's file and its helpers, of which only copies are built |
//! | `build` | From a source or a typed command to a [`Program`] |
//! | `inventory` | Which tools this machine has, and what installs the others |
//! | [`process`] | One run of one program, with a folder for each family of systems |
#![allow(missing_docs, reason = "only the harness uses it")]

mod build;
mod inventory;
mod languages;
pub mod process;
mod source;
mod toolchain;

pub use self::build::{Builder, Built, Checks, Complaint, Program, TypedCommand};
pub use self::inventory::{PackageManager, Tool, ToolState, tools};
pub use self::languages::{describe_languages, is_source};
pub use self::source::{Loss, Place, Reach, Source, in_real_folder};
pub use self::toolchain::{CheckedBuild, DraftKind, Exception, Objection, pattern};
