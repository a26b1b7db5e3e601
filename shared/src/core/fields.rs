//! Describes state as named integer fields, so that the snapshot codec needs no code for each type.

use super::{Countdown, Keys, Speed, Subpixels};

/// How the codec guesses a field's next value. A delta snapshot carries only the wrong guesses. No
/// guess depends on a rule of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    /// The value stays the same.
    Unchanged,
    /// The value falls by one, down to zero.
    CountsDown,
    /// The value repeats its last change, if that was at most `up_to`.
    Trends { up_to: u16 },
    /// The value grows by the new value of an earlier field, as a position does by its velocity.
    Moves { fields_back: u16 },
}

/// A visitor over a value's fields. The snapshot codec has three: one lists the fields, one reads
/// them and one sets them.
pub(crate) trait Fields {
    fn field(&mut self, name: &'static str, guess: Guess, value: &mut impl Field);
}

/// A value that is sent as one integer.
pub(crate) trait Field {
    fn to_wire(&self) -> i32;

    /// Must accept any integer, and give a value that the simulation can step without overflow.
    fn from_wire(wire: i32) -> Self;
}

/// Implements [`Field`] from two expressions.
macro_rules! field {
    ($type:ty, |$value:ident| $to:expr, |$wire:ident| $from:expr) => {
        impl $crate::core::Field for $type {
            #[inline]
            fn to_wire(&self) -> i32 {
                let $value = *self;
                $to
            }

            #[inline]
            fn from_wire($wire: i32) -> $type {
                $from
            }
        }
    };
}

/// Implements [`Field`] for an enum. The numbers must never change. An unknown one is read as the
/// first variant.
macro_rules! field_enum {
    ($type:ident { $first:ident = $zero:literal $(, $variant:ident = $number:literal)* }) => {
        $crate::core::field!(
            $type,
            |value| match value { $type::$first => $zero, $($type::$variant => $number),* },
            |wire| match wire { $($number => $type::$variant,)* _ => $type::$first }
        );
    };
}

const MAX_SPEED: i32 = 1 << 15;

field!(bool, |truth| truth.into(), |wire| wire != 0);
field!(u8, |number| number.into(), |wire| wire as u8);
field!(u16, |number| number.into(), |wire| wire as u16);
field!(u32, |number| number as i32, |wire| wire as u32);
field!(Keys, |keys| keys.0.into(), |wire| Keys(wire as u8));
field!(Countdown, |ticks| ticks.0.into(), |wire| Countdown(wire as u16));
field!(Subpixels, |length| length.0, |wire| Subpixels::bounded(wire));
field!(Speed, |speed| speed.0, |wire| Speed(wire.clamp(-MAX_SPEED, MAX_SPEED)));

pub(crate) use {field, field_enum};

/// `None` is 0, and `Some` is one more than its value.
impl<T: Field> Field for Option<T> {
    #[inline]
    fn to_wire(&self) -> i32 {
        self.as_ref().map_or(0, |value| value.to_wire().wrapping_add(1))
    }

    #[inline]
    fn from_wire(wire: i32) -> Option<T> {
        (wire != 0).then(|| T::from_wire(wire.wrapping_sub(1)))
    }
}
