//! Loads all effects and tunes from their files.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::Effect;
use super::score::{self, Score};
use crate::assets::{ACTIVITY_TUNES, LATER_TUNES, TUNES};

/// A sound file is missing or invalid.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub(crate) struct SoundError {
    pub(crate) file: String,
    pub(crate) cause: String,
}

#[derive(Clone)]
pub(crate) struct Sounds {
    pub(super) effects: BTreeMap<Effect, Arc<Score>>,
    pub(super) tunes: BTreeMap<&'static str, Arc<Score>>,
}

impl Sounds {
    /// Loads the scores. `open` is called with names such as `sounds/effects.json`.
    ///
    /// The effects of the first release are in `effects.json` and later ones in `more-effects.json`,
    /// so that a replacement for the first does not silence effects that its author never knew. For
    /// the same reason `open` need not have the later files.
    pub(crate) fn load(
        mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Sounds, SoundError> {
        let first = read(&mut open, "effects", score::parse_effects)?;
        let mut effects =
            read_optional(&mut open, "more-effects", score::parse_effects)?.unwrap_or_default();
        effects.extend(first);
        let mut tunes = BTreeMap::new();
        for name in TUNES {
            tunes.insert(name, Arc::new(read(&mut open, name, score::parse_tune)?));
        }
        for (name, substitute) in
            ACTIVITY_TUNES.map(|it| (it, "arena")).into_iter().chain(LATER_TUNES)
        {
            let tune = read_optional(&mut open, name, score::parse_tune)?;
            tunes.insert(name, tune.map_or_else(|| tunes[substitute].clone(), Arc::new));
        }
        Ok(Sounds { effects, tunes })
    }
}

fn read<T>(
    open: impl FnOnce(&str) -> io::Result<Vec<u8>>,
    name: &str,
    parse: fn(&[u8]) -> Result<T, String>,
) -> Result<T, SoundError> {
    let file = path(name);
    let bytes = open(&file).map_err(|error| error.to_string());
    bytes.and_then(|bytes| parse(&bytes)).map_err(|cause| SoundError { file, cause })
}

fn read_optional<T>(
    open: impl FnOnce(&str) -> io::Result<Vec<u8>>,
    name: &str,
    parse: fn(&[u8]) -> Result<T, String>,
) -> Result<Option<T>, SoundError> {
    match open(&path(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        opened => read(|_| opened, name, parse).map(Some),
    }
}

fn path(name: &str) -> String {
    format!("sounds/{name}.json")
}
