//! Parses the JSON files of effects and tunes, within limits on their size and length.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::notation::{Phrase, Steps};
use super::{Instrument, Note, Score};
use crate::audio::Effect;
use crate::audio::units::Seconds;

const VERSION: u32 = 1;
const MAX_BYTES: usize = 256 * 1024;
const MAX_SECTIONS: usize = 256;
const MIN_STEP: Seconds = Seconds(0.005);
const EFFECT_LIMITS: Limits = Limits { notes: 256, length: Duration::from_secs(5) };
const TUNE_LIMITS: Limits = Limits { notes: 20_000, length: Duration::from_secs(600) };

struct Limits {
    notes: usize,
    length: Duration,
}

/// This is checked while parsing, so that the error for a newer file is about its version and not
/// about an unknown field.
#[derive(Deserialize)]
#[serde(try_from = "u32")]
struct Version;

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Version, String> {
        (version == VERSION).then_some(Version).ok_or_else(|| {
            format!("this file is version {version}, and this Stompede reads version {VERSION}")
        })
    }
}

type Instruments = BTreeMap<String, Instrument>;

/// The bars of each voice, by the name of its instrument.
type Section = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EffectsFile {
    #[serde(rename = "version")]
    _version: Version,
    instruments: Instruments,
    effects: BTreeMap<Effect, EffectEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EffectEntry {
    step: Seconds,
    voices: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneFile {
    #[serde(rename = "version")]
    _version: Version,
    step: Seconds,
    bar: Steps,
    instruments: Instruments,
    sections: BTreeMap<String, Section>,
    order: Vec<String>,
}

pub(crate) fn parse_effects(bytes: &[u8]) -> Result<BTreeMap<Effect, Arc<Score>>, String> {
    let file: EffectsFile = parse(bytes)?;
    let compose = |entry: &EffectEntry| {
        let mut builder = ScoreBuilder::new(&file.instruments, entry.step, EFFECT_LIMITS)?;
        for (voice, text) in &entry.voices {
            let mut phrase = Phrase::default();
            phrase.append(text).map_err(|cause| format!("voice {voice:?}: {cause}"))?;
            builder.add(voice, &phrase, Steps(0))?;
        }
        builder.finish(false)
    };
    let scores = file.effects.iter().map(|(&effect, entry)| match compose(entry) {
        Ok(score) => Ok((effect, Arc::new(score))),
        Err(cause) => Err(format!("effect {effect:?}: {cause}")),
    });
    scores.collect()
}

pub(crate) fn parse_tune(bytes: &[u8]) -> Result<Score, String> {
    let file: TuneFile = parse(bytes)?;
    if file.bar == Steps(0) {
        return Err("a bar needs at least one step".into());
    }
    if file.order.len() > MAX_SECTIONS {
        return Err(format!("the order names more than {MAX_SECTIONS} sections"));
    }
    let mut builder = ScoreBuilder::new(&file.instruments, file.step, TUNE_LIMITS)?;
    for name in &file.order {
        let missing = || format!("the order names {name:?}, which is no section");
        let section = file.sections.get(name).ok_or_else(missing)?;
        builder.append(section, file.bar).map_err(|cause| format!("section {name:?}: {cause}"))?;
    }
    builder.finish(true)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("the file is larger than {} KiB", MAX_BYTES / 1024));
    }
    json5::from_str(&String::from_utf8_lossy(bytes)).map_err(|error| error.to_string())
}

struct ScoreBuilder<'a> {
    instruments: &'a Instruments,
    step: Seconds,
    limits: Limits,
    notes: Vec<Note>,
    end: Steps,
}

impl<'a> ScoreBuilder<'a> {
    fn new(instruments: &'a Instruments, step: Seconds, limits: Limits) -> Result<Self, String> {
        if step < MIN_STEP {
            return Err(format!("a step must last at least {} seconds", MIN_STEP.0));
        }
        Ok(ScoreBuilder { instruments, step, limits, notes: Vec::new(), end: Steps(0) })
    }

    /// Shorter voices repeat to fill the section, so that all of them end together.
    fn append(&mut self, section: &Section, bar: Steps) -> Result<(), String> {
        let start = self.end;
        let longest = section.values().map(Vec::len).max().unwrap_or(0);
        for (voice, bars) in section {
            if bars.is_empty() || longest % bars.len() != 0 {
                let count = bars.len();
                return Err(format!(
                    "voice {voice:?} has {count} bars, which cannot repeat to fill {longest}"
                ));
            }
            let mut phrase = Phrase::default();
            for (number, text) in (1..).zip(bars) {
                let locate = |cause| format!("voice {voice:?}, bar {number}: {cause}");
                let length = phrase.append(text).map_err(locate)?;
                if length != bar {
                    return Err(locate(format!("it has {} steps, not {}", length.0, bar.0)));
                }
            }
            for repeat in 0..(longest / bars.len()) as u32 {
                self.add(voice, &phrase, Steps(start.0 + repeat * phrase.length.0))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, voice: &str, phrase: &Phrase, start: Steps) -> Result<(), String> {
        let missing = || format!("voice {voice:?} is not among the instruments");
        let &instrument = self.instruments.get(voice).ok_or_else(missing)?;
        self.end = Steps(self.end.0.max(start.0 + phrase.length.0));
        if self.time(self.end) > self.limits.length {
            return Err(format!("it runs past {} seconds", self.limits.length.as_secs()));
        }
        if self.notes.len() + phrase.notes.len() > self.limits.notes {
            return Err(format!("it runs past {} notes", self.limits.notes));
        }
        for note in &phrase.notes {
            self.notes.push(Note {
                start: self.time(Steps(start.0 + note.start.0)),
                length: Seconds(self.time(note.length).as_secs_f32()),
                pitch: note.pitch,
                end_pitch: note.end_pitch,
                instrument,
            });
        }
        Ok(())
    }

    fn time(&self, steps: Steps) -> Duration {
        Duration::from_secs_f32(self.step.0) * steps.0
    }

    fn finish(mut self, loops: bool) -> Result<Score, String> {
        if self.end == Steps(0) {
            return Err("it is empty; for silence, write a rest".into());
        }
        self.notes.sort_by_key(|note| note.start);
        Ok(Score { length: self.time(self.end), notes: self.notes, loops })
    }
}
