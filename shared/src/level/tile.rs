//! Tiles, and the layers that hold them.

/// What a tile does to whoever meets it. Where layers meet, the later in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Behavior {
    /// Nothing.
    Scenery,
    /// It is collected.
    Coin,
    /// Touching its lower half hurts.
    Spikes,
    /// It kills whatever sinks into it.
    Lava,
    /// It is stood on, and passed through from below and from the sides.
    Platform,
    /// It is solid, until a big player knocks it from below.
    Brick,
    /// It is solid.
    Ground,
    /// It is solid, and gives each player who knocks it a coin.
    Prize,
    /// The same, with a power-up: to grow, or for a big player, to throw.
    PowerPrize,
    /// The same, with a spell of invincibility.
    StarPrize,
}

impl Behavior {
    /// The words for behaviours in level files. The first for each is its name on the wire.
    pub(crate) const WORDS: [(&str, Behavior); 13] = [
        ("scenery", Behavior::Scenery),
        ("sky", Behavior::Scenery),
        ("air", Behavior::Scenery),
        ("coin", Behavior::Coin),
        ("brick", Behavior::Brick),
        ("ground", Behavior::Ground),
        ("solid", Behavior::Ground),
        ("spikes", Behavior::Spikes),
        ("lava", Behavior::Lava),
        ("platform", Behavior::Platform),
        ("prize", Behavior::Prize),
        ("prize-power", Behavior::PowerPrize),
        ("prize-star", Behavior::StarPrize),
    ];

    pub(crate) fn named(word: &str) -> Option<Behavior> {
        Behavior::WORDS.iter().find(|(known, _)| *known == word).map(|&(_, behavior)| behavior)
    }

    pub(crate) fn name(self) -> &'static str {
        Behavior::WORDS.iter().find(|(_, known)| *known == self).map_or("", |(word, _)| word)
    }

    /// Whether it stops a body.
    pub fn is_solid(self) -> bool {
        self >= Behavior::Brick
    }

    /// Whether it is a block that gives something.
    pub fn is_prize(self) -> bool {
        self >= Behavior::Prize
    }

    pub(crate) fn holds_item(self) -> bool {
        self >= Behavior::PowerPrize
    }
}

/// A sprite's name together with a behaviour.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Tile {
    /// The sprite, as the level file names it. Empty if it names none.
    pub style: String,
    /// What it does.
    pub behavior: Behavior,
    /// How its sprite is mirrored.
    pub flip: Flip,
}

/// The mirrorings of a sprite. As in Tiled, the diagonal one comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flip {
    /// Left for right.
    pub horizontal: bool,
    /// Top for bottom.
    pub vertical: bool,
    /// Columns for rows.
    pub diagonal: bool,
}

impl Flip {
    /// From any of the letters `h`, `v` and `d`.
    pub(crate) fn from_letters(letters: &str) -> Flip {
        let [horizontal, vertical, diagonal] = ['h', 'v', 'd'].map(|it| letters.contains(it));
        Flip { horizontal, vertical, diagonal }
    }

    pub(crate) fn letters(self) -> String {
        let flips = [('h', self.horizontal), ('v', self.vertical), ('d', self.diagonal)];
        flips.into_iter().filter_map(|(letter, is_set)| is_set.then_some(letter)).collect()
    }
}

impl Tile {
    /// Returns the built-in tile that has this behaviour.
    pub(crate) fn standard(behavior: Behavior) -> Tile {
        let style = match behavior {
            Behavior::Brick => "bricks",
            prize if prize.is_prize() => "chance",
            other => other.name(),
        };
        Tile { style: style.into(), behavior, flip: Flip::default() }
    }

    pub(crate) fn is_water(&self) -> bool {
        matches!(&*self.style, "water" | "waves")
    }

    /// Whether it is a piece of a goal pole, by the tutorial's names for those.
    pub fn is_pole(&self) -> bool {
        self.style.starts_with("pole-") || self.style.starts_with("flag-")
    }
}

/// What a layer has in a cell: nothing, or one of the level's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(pub(crate) u16);

impl Slot {
    pub(crate) const EMPTY: Slot = Slot(0);

    pub(crate) fn of(index: usize) -> Slot {
        Slot(index as u16 + 1)
    }

    pub(crate) fn index(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    pub(crate) foreground: bool,
    /// Row by row, and as large as the level.
    pub(crate) cells: Vec<Slot>,
}
