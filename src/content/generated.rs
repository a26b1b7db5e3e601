//! Tells the names of generated levels from those of files, and gives the daily level its date.

use std::path::Path;
use std::time::UNIX_EPOCH;

use stompede_client::files;
use stompede_shared::generator::{Date, Seed, SeedError};

/// The date in UTC, by the system's clock.
#[doc(hidden)]
pub fn today() -> Date {
    Date::from_unix_seconds(files::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}

/// Whether this is meant as a generated level's name. A file or a folder of that name comes first.
#[doc(hidden)]
pub fn is_generated(level: &Path) -> bool {
    let name = level.to_str().unwrap_or_default();
    Seed::parse(name, Date::default()).is_some() && !level.exists()
}

pub(super) fn seed_named(level: &Path) -> Option<Result<Seed, SeedError>> {
    is_generated(level).then(|| Seed::parse(level.to_str()?, today()))?
}
