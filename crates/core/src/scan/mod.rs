//! Reading whole numbers from text: fast when it is clean, forgiving when it is messy, and exact
//! about where it is wrong.

// Each file uses only those below it:
//
//   grids              a whole grid in one call
//   scanner            the public reader
//   bulk, parallel     reading a section on one thread, and on several
//   layout, titles     what a strict scanner demands, and what a forgiving one skips
//   cursor, section    the place reached in the input; what to read, and what was read
//   decode, position   plain text to numbers; lines and columns
//   source, token      the stream as chunks; a chunk as tokens
//   error, phrase, integer

mod bulk;
mod cursor;
mod decode;
mod error;
mod grids;
mod integer;
mod layout;
mod parallel;
mod phrase;
mod position;
mod scanner;
mod section;
mod source;
mod titles;
mod token;

pub use self::error::{Fault, InputError, Note, Place};
pub use self::integer::Integer;
pub use self::phrase::Phrase;
pub use self::scanner::Scanner;
pub use self::section::{Batch, Section};
