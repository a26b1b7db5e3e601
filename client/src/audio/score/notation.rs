//! Parses the notation for notes, such as `c4 e4:2 . c4+g4 c5>c4:3`.

use std::num::NonZeroU8;

use crate::audio::units::Semitones;

/// A position or a length on a score's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, serde::Deserialize)]
pub(super) struct Steps(pub(super) u32);

/// A note, before it has an instrument and a tempo.
#[derive(Debug, PartialEq)]
pub(super) struct PhraseNote {
    pub(super) start: Steps,
    pub(super) length: Steps,
    pub(super) pitch: Semitones,
    pub(super) end_pitch: Semitones,
}

/// The notes of one voice.
#[derive(Debug, Default)]
pub(super) struct Phrase {
    pub(super) notes: Vec<PhraseNote>,
    pub(super) length: Steps,
}

impl Phrase {
    /// Adds the notes and rests in `text`, and returns their total length.
    pub(super) fn append(&mut self, text: &str) -> Result<Steps, String> {
        let before = self.length;
        for word in text.split_whitespace() {
            let (chord, length) = word.split_once(':').unwrap_or((word, "1"));
            let length: NonZeroU8 = length
                .parse()
                .map_err(|_| format!("{word:?} needs 1 to 255 steps after its colon"))?;
            let length = Steps(length.get().into());
            if chord != "." {
                for note in chord.split('+') {
                    let (first, last) = note.split_once('>').unwrap_or((note, note));
                    let (pitch, end_pitch) = pitch(first).zip(pitch(last)).ok_or_else(|| {
                        format!("{word:?} is not a note like \"c4\", \"f#5:2\" or \"bb3>d4\"")
                    })?;
                    self.notes.push(PhraseNote { start: self.length, length, pitch, end_pitch });
                }
            }
            self.length.0 += length.0;
        }
        Ok(Steps(self.length.0 - before.0))
    }
}

fn pitch(name: &str) -> Option<Semitones> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let from_a = [0.0, 2.0, -9.0, -7.0, -5.0, -4.0, -2.0];
    let from_a = from_a.get(usize::from(letter.checked_sub(b'a')?))?;
    let octave = char::from(octave).to_digit(10)? as f32;
    Some(Semitones(from_a + accidental + 12.0 * (octave - 4.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rests_chords_and_slides_fall_on_their_steps() {
        let mut phrase = Phrase::default();
        assert_eq!(phrase.append("a4 .:2"), Ok(Steps(3)));
        assert_eq!(phrase.append("c4+bb4:2 f#5>a3"), Ok(Steps(3)));
        let notes = phrase.notes.iter().map(|m| (m.start.0, m.length.0, m.pitch.0, m.end_pitch.0));
        let expected = [(0, 1, 0.0, 0.0), (3, 2, -9.0, -9.0), (3, 2, 1.0, 1.0), (5, 1, 9.0, -12.0)];
        assert_eq!(notes.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_error_for_an_invalid_note_quotes_it() {
        for word in ["h4", "C4", "c", "c44", "é4", "c4+", "c4>", "c4:0", "c4:256", ".:x", ":2"] {
            let error = Phrase::default().append(word).unwrap_err();
            assert!(error.starts_with(&format!("{word:?}")), "{error}");
        }
    }
}
