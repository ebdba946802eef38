//! The user's file and its helpers.

mod files;
mod opened;
mod reach;

pub(crate) use self::files::{Files, relative_path};
pub use self::files::{Loss, Place, in_real_folder};
pub use self::opened::Source;
pub(crate) use self::opened::Toolchain;
pub use self::reach::Reach;
