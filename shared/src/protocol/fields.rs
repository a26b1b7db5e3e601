//! Fields: the integers that state is sent as, each with a rule for guessing its next value.

use crate::collision::Side;
use crate::entities::Life;
use crate::traits::Pace;
use crate::units::Countdown;
use crate::{Activity, EntityId, Facing, Item, Keys, Mode, Phase, Power, Speed, Subpixels};

/// How a field is expected to change in one tick. No guess knows any rule of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    /// It stays as it is.
    Holds,
    /// It falls by one, down to zero.
    CountsDown,
    /// It repeats its last change, if that was no larger than this.
    Trends { up_to: u16 },
    /// It grows by the new value of an earlier field.
    Moves { fields_back: u16 },
}

/// Something that goes through the fields of a value: to list them, read them or set them.
pub(crate) trait Fields {
    fn field(&mut self, name: &'static str, guess: Guess, value: &mut impl Field);
}

pub(crate) trait Field {
    fn to_wire(&self) -> i32;

    /// Any integer gives a value that the rules can step without overflowing.
    fn from_wire(wire: i32) -> Self;
}

macro_rules! field {
    ($type:ty, |$value:ident| $to:expr, |$wire:ident| $from:expr) => {
        impl Field for $type {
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

/// An enum as a field. The numbers are for good; an unknown one reads as the first.
macro_rules! numbered {
    ($type:ident { $first:ident = $zero:literal $(, $variant:ident = $number:literal)* }) => {
        field!(
            $type,
            |value| match value { $type::$first => $zero, $($type::$variant => $number),* },
            |wire| match wire { $($number => $type::$variant,)* _ => $type::$first }
        );
    };
}

const FASTEST: i32 = 1 << 15;

field!(bool, |truth| truth.into(), |wire| wire != 0);
field!(u8, |number| number.into(), |wire| wire as u8);
field!(u16, |number| number.into(), |wire| wire as u16);
field!(u32, |number| number as i32, |wire| wire as u32);
field!(Keys, |keys| keys.0.into(), |wire| Keys(wire as u8));
field!(Countdown, |ticks| ticks.0.into(), |wire| Countdown(wire as u16));
field!(Subpixels, |length| length.0, |wire| Subpixels::bounded(wire));
field!(Speed, |speed| speed.0, |wire| Speed(wire.clamp(-FASTEST, FASTEST)));
numbered!(Facing { Right = 0, Left = 1, Up = 2, Down = 3 });
numbered!(Life { Alive = 0, Dead = 1, Finished = 2, Gone = 3, Piped = 4, Haunting = 5 });
numbered!(Phase { Playing = 0, Results = 1, Waiting = 2, Countdown = 3 });
numbered!(Mode { Coop = 0, Race = 1, Bomber = 2, Party = 3 });
numbered!(Activity { Coop = 0, Race = 1, Bomber = 2, Vote = 3, Podium = 4 });
numbered!(Item { Grow = 0, Throw = 1, Star = 2, Range = 3, Bomb = 4, Speed = 5, Kick = 6 });
field!(Pace, |pace| pace.0.into(), |wire| Pace((wire as u8).max(1)));
numbered!(Power { Small = 0, Big = 1, Thrower = 2 });
numbered!(Side { Bottom = 0, Top = 1, Left = 2, Right = 3 });
field!(EntityId, |id| id.0 as i32, |wire| EntityId(wire as u32));

/// None is 0, and any other value is one more than it would be.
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
