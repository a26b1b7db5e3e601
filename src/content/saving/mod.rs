//! Writes the levels that are edited, so that no work and no earlier version is lost.

mod copy;
mod level_file;
mod versions;

pub use copy::{free_file, write_copy};
pub use level_file::LevelFile;
pub use versions::{Version, Versions};
