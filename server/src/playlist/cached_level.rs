//! A level as the server holds it: with its encodings, and with how it came to a room.

use std::sync::{Arc, OnceLock};

use stompede_shared::Level;
use stompede_shared::generator::{Date, Seed};

/// A level with its encodings, each computed once and shared by all rooms.
pub(crate) struct CachedLevel {
    pub(crate) level: Arc<Level>,
    binary: OnceLock<Vec<u8>>,
    pub(crate) json: OnceLock<String>,
    pub(crate) preview: OnceLock<Vec<u8>>,
    /// The hash that its records are stored under.
    pub(crate) content_hash: OnceLock<String>,
    pub(crate) origin: Origin,
}

/// How a level came to a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// From the server's settings or its console.
    Host,
    /// It is the daily level of this date, and is replaced by each later one.
    Daily(Date),
    /// A room's owner brought it.
    Upload,
    /// It was generated because a command or a rule named it.
    Requested,
    /// It was generated under the `fresh` rule.
    Fresh,
}

impl CachedLevel {
    pub(crate) fn new(level: Level) -> Arc<CachedLevel> {
        CachedLevel::with_origin(level, Origin::Host)
    }

    pub(crate) fn with_origin(level: Level, origin: Origin) -> Arc<CachedLevel> {
        Arc::new(CachedLevel {
            origin,
            level: level.into(),
            binary: OnceLock::new(),
            json: OnceLock::new(),
            preview: OnceLock::new(),
            content_hash: OnceLock::new(),
        })
    }

    /// A level that only one room has sets no records, since they would outlast it.
    pub(crate) fn sets_records(&self) -> bool {
        matches!(self.origin, Origin::Host | Origin::Daily(_))
    }

    /// `daily` is a second name of the level that follows the date.
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.level.name() == name
            || (name == Seed::DAILY && matches!(self.origin, Origin::Daily(_)))
    }

    /// The level as a binary frame.
    pub(crate) fn binary(&self) -> &[u8] {
        self.binary.get_or_init(|| self.level.encode())
    }
}
