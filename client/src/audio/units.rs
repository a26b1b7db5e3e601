//! The units in sound files. Each checks its range when it is deserialised.

use serde::Deserialize;

macro_rules! unit {
    ($(#[$doc:meta])* $name:ident, $what:literal, $low:literal..=$high:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, PartialOrd)]
        #[serde(try_from = "f32")]
        pub(crate) struct $name(pub(crate) f32);

        impl TryFrom<f32> for $name {
            type Error = String;

            fn try_from(value: f32) -> Result<$name, String> {
                if ($low..=$high).contains(&value) {
                    Ok($name(value))
                } else {
                    Err(format!("{value} is not {} from {} to {}", $what, $low, $high))
                }
            }
        }
    };
}

unit!(Seconds, "a time in seconds", 0.0..=4.0);
unit!(Hertz, "a frequency in hertz", 0.0..=20_000.0);
unit!(Fraction, "a fraction", 0.0..=1.0);
unit!(
    /// An interval, or a pitch as its interval from `a4`.
    Semitones, "a number of semitones", -48.0..=48.0
);
unit!(
    /// From -1 (left) to 1 (right).
    Pan, "a pan", -1.0..=1.0
);

impl Semitones {
    pub(super) fn frequency(self) -> Hertz {
        Hertz(440.0 * (self.0 / 12.0).exp2())
    }
}

impl Fraction {
    /// Clamps to the range. NaN becomes 0.
    pub(super) fn clamped(value: f32) -> Fraction {
        Fraction(if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) })
    }
}

impl Pan {
    /// Clamps to the range. NaN becomes the centre.
    pub(super) fn clamped(value: f32) -> Pan {
        Pan(if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) })
    }
}
