//! Power-ups: what a prize block or a crate holds, and what a player becomes by taking it.

use super::field_enum;

/// A power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// Makes a player big.
    Grow,
    /// Lets a big player throw.
    Throw,
    /// Makes a player invincible for a while.
    Star,
    /// In an arena, makes flames a cell longer.
    Range,
    /// In an arena, gives one more bomb.
    Bomb,
    /// In an arena, makes a player faster.
    Speed,
    /// In an arena, lets a player kick bombs.
    Kick,
}

impl Item {
    pub(crate) const ALL: [Item; 7] =
        [Item::Grow, Item::Throw, Item::Star, Item::Range, Item::Bomb, Item::Speed, Item::Kick];

    /// Its name in the sprite sheets.
    pub fn name(self) -> &'static str {
        match self {
            Item::Grow => "grow",
            Item::Throw => "throw",
            Item::Star => "star",
            Item::Range => "range",
            Item::Bomb => "bomb",
            Item::Speed => "speed",
            Item::Kick => "kick",
        }
    }
}

/// A player's power-up level. A hit lowers it by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Power {
    /// Dies from one hit.
    Small,
    /// Breaks bricks.
    Big,
    /// Also throws acorns.
    Thrower,
}

impl Power {
    /// Its name in the JSON protocol and in the sprite sheets.
    pub fn name(self) -> &'static str {
        match self {
            Power::Small => "small",
            Power::Big => "big",
            Power::Thrower => "thrower",
        }
    }
}

field_enum!(Item { Grow = 0, Throw = 1, Star = 2, Range = 3, Bomb = 4, Speed = 5, Kick = 6 });
field_enum!(Power { Small = 0, Big = 1, Thrower = 2 });
