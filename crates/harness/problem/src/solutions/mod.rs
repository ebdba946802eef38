//! A problem's model solutions, written out for one edition and one reader.
#![allow(missing_docs, reason = "only the harness uses it")]

mod model;
mod template;

pub use self::model::{SolutionLanguage, model_solution};
pub use self::template::{PYTHON_COMMENT, comment, expand};
