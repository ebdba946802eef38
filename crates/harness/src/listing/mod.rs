//! A problem's source files, written out for one edition and one reader.

mod solution;
mod template;

pub(crate) use self::solution::{SolutionLanguage, model_solution};
pub(crate) use self::template::{PYTHON_COMMENT, comment, expand};
