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
    /// In an arena, lets a player throw bombs.
    Glove,
    /// In an arena, lets a player choose when their bombs explode.
    Remote,
    /// In an arena, makes flames go through crates.
    Pierce,
    /// In an arena, absorbs one hit.
    Shield,
    /// In an arena, handicaps a player for a while, and those whom they touch.
    Curse,
    /// In an arena, lets a player lay all their bombs in a row.
    Line,
}

impl Item {
    pub(crate) const ALL: [Item; 13] = {
        use Item::*;
        [Grow, Throw, Star, Range, Bomb, Speed, Kick, Glove, Remote, Pierce, Shield, Curse, Line]
    };

    /// The power-ups that an arena can give its players at the start.
    pub(crate) fn for_starts() -> impl Iterator<Item = Item> + Clone {
        let is_unfit =
            |it: &Item| matches!(it, Item::Grow | Item::Throw | Item::Star | Item::Curse);
        Item::ALL.into_iter().filter(move |it| !is_unfit(it))
    }

    pub(crate) fn for_start_named(name: &str) -> Option<Item> {
        Item::for_starts().find(|item| item.name() == name)
    }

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
            Item::Glove => "glove",
            Item::Remote => "remote",
            Item::Pierce => "pierce",
            Item::Shield => "shield",
            Item::Curse => "curse",
            Item::Line => "line",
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

field_enum!(Item {
    Grow = 0, Throw = 1, Star = 2, Range = 3, Bomb = 4, Speed = 5, Kick = 6,
    Glove = 7, Remote = 8, Pierce = 9, Shield = 10, Curse = 11, Line = 12
});
field_enum!(Power { Small = 0, Big = 1, Thrower = 2 });
