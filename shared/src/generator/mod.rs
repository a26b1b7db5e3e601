//! Makes levels from seeds, out of the drawn pieces in `shared/pieces`.
//!
//! A seed gives the same level on every platform and in every release. So each version of the
//! generator is a folder that never changes, and uses only integers and its own random numbers.

mod date;
mod seed;
mod v1;

pub use date::Date;
pub use seed::{Seed, SeedError};
pub use v1::{piece_files, piece_on_its_own, title_nouns};
