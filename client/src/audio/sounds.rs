//! Loads all effects and tunes from their files.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::Effect;
use super::score::{self, Score};

const TUNES: [&str; 6] = ["meadow", "cave", "sky", "castle", "arena", "title"];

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
    pub(crate) fn load(
        mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Sounds, SoundError> {
        let effects = read(&mut open, "effects", score::parse_effects)?;
        let mut tunes = BTreeMap::new();
        for name in TUNES {
            tunes.insert(name, Arc::new(read(&mut open, name, score::parse_tune)?));
        }
        Ok(Sounds { effects, tunes })
    }
}

fn read<T>(
    open: impl FnOnce(&str) -> io::Result<Vec<u8>>,
    name: &str,
    parse: fn(&[u8]) -> Result<T, String>,
) -> Result<T, SoundError> {
    let file = format!("sounds/{name}.json");
    let bytes = open(&file).map_err(|error| error.to_string());
    bytes.and_then(|bytes| parse(&bytes)).map_err(|cause| SoundError { file, cause })
}
