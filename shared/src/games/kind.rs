//! Queries on a kind of entity, which its recipe answers.

use super::Placement;
use super::platformer::traits::routine::{PHASES, Script};
use crate::core::{Cell, Kind, Point, Rect, Size, Subpixels};
use crate::level::{LevelKind, Spawn};

impl Kind {
    /// Its name in the protocol and in the sprite sheets, such as `player` or `walker`.
    pub fn name(self) -> &'static str {
        self.recipe().name
    }

    /// What a player reads in English after being killed by it. `None` if it cannot kill.
    #[doc(hidden)]
    pub fn death_message(self) -> Option<&'static str> {
        self.recipe().death_message
    }

    pub(crate) fn named(name: &str) -> Option<Kind> {
        Kind::all().find(|kind| kind.name() == name)
    }

    /// The kinds that a level can place.
    pub(crate) fn placeable() -> impl Iterator<Item = Kind> {
        Kind::all().filter(|kind| kind.symbol().is_some())
    }

    /// The kind that a level file means by `name`.
    pub(crate) fn placed_as(name: &str) -> Option<Kind> {
        let matches = |alias: &&str| {
            alias.strip_suffix('*').map_or(name == *alias, |it| name.starts_with(it))
        };
        Kind::placeable().find(|kind| kind.name() == name || kind.aliases().iter().any(matches))
    }

    /// Its character in the built-in legend.
    pub(crate) fn symbol(self) -> Option<char> {
        self.recipe().symbol
    }

    /// Other engines' names for it in level files. A final `*` matches any ending.
    pub(crate) fn aliases(self) -> &'static [&'static str] {
        self.recipe().aliases
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn size(self) -> Size {
        self.recipe().size
    }

    /// The cell that holds the middle of its body, if that has its corner at `position`.
    pub(crate) fn middle_cell(self, position: Point) -> Cell {
        Rect::new(position, self.size()).middle().cell()
    }

    /// The position at which it is centred across a cell. A wider body starts at the cell's left.
    pub(crate) fn centred_in(self, cell: Cell) -> Point {
        let inset = (Subpixels::TILE - self.size().width).half().max(Subpixels::ZERO);
        Point { x: cell.corner().x + inset, ..cell.corner() }
    }

    pub(crate) fn placement(self) -> Placement {
        self.recipe().placement
    }

    /// Whether a seat controls it.
    pub(crate) fn is_player(self) -> bool {
        self == Kind::PLAYER || self == Kind::BOMBER
    }

    /// The version of the level format that added it.
    pub(crate) fn version(self) -> u8 {
        self.recipe().version
    }

    /// Whether it is a crown or a flag, which only a versus map can have.
    pub(crate) fn is_objective(self) -> bool {
        self.recipe().traits.objective.is_some()
    }

    /// Whether it turns a channel on and off.
    pub(crate) fn is_trigger(self) -> bool {
        self.recipe().traits.trigger.is_some()
    }

    /// Whether it is a trigger that stays on when the player leaves it.
    pub(crate) fn is_switch(self) -> bool {
        self.recipe().traits.trigger.is_some_and(|it| it.is_switch)
    }

    /// Whether it is a trigger that is on only while a player stands on it.
    pub(crate) fn is_plate(self) -> bool {
        self.is_trigger() && !self.is_switch()
    }

    /// Whether a channel opens it.
    pub(crate) fn is_door(self) -> bool {
        self.recipe().traits.sliding_door.is_some()
    }

    /// Whether it is on a channel.
    pub(crate) fn is_device(self) -> bool {
        self.is_trigger() || self.is_door()
    }

    pub(crate) fn is_gem(self) -> bool {
        self.recipe().traits.gem.is_some()
    }

    /// Whether it stays in its place and neither harms nor moves a player who touches it.
    pub(crate) fn is_inert(self) -> bool {
        self.is_device() || self.is_gem() || self.is_objective()
    }

    /// Whether this kind of level can have it.
    pub(crate) fn belongs_in(self, level: LevelKind) -> bool {
        match self.is_objective() {
            true => level == LevelKind::Versus,
            false => self.level_kind().is_grid() == level.is_grid(),
        }
    }

    pub(crate) fn is_ever_stompable(self) -> bool {
        self.recipe().traits.harmful.is_some_and(|it| it.can_be_stomped)
    }

    pub(crate) fn is_spring(self) -> bool {
        self.recipe().traits.spring.is_some()
    }

    pub(crate) fn is_carrier(self) -> bool {
        self.recipe().traits.carrier.is_some()
    }

    pub(crate) fn is_moving_carrier(self) -> bool {
        self.is_carrier() && (self.follows_path() || self.script().is_some())
    }

    pub(crate) fn follows_path(self) -> bool {
        self.default_path().is_some()
    }

    /// If a level can give it a path, the cells right and down of the one that it has otherwise.
    #[doc(hidden)]
    pub fn default_path(self) -> Option<(i32, i32)> {
        self.recipe().path
    }

    /// If a level can delay its cycle, the number of values that the prop `phase` has.
    #[doc(hidden)]
    pub fn phases(self) -> Option<u16> {
        self.script().filter(|it| it.is_on_clock).map(|_| PHASES)
    }

    /// The width and the height of its box, in pixels.
    #[doc(hidden)]
    pub fn pixels(self) -> [i32; 2] {
        [self.size().width, self.size().height].map(|it| it.whole_pixels())
    }

    /// Whether it is placed at the top of its cell.
    #[doc(hidden)]
    pub fn hangs(self) -> bool {
        matches!(self.placement(), Placement::Hanging)
    }

    pub(crate) fn script(self) -> Option<&'static Script> {
        self.recipe().traits.routine.map(|it| it.script)
    }

    pub(crate) fn shoots(self) -> bool {
        self.recipe().traits.shooter.is_some()
    }

    pub(crate) fn hits_blocks(self) -> bool {
        self.recipe().traits.block_hitter.is_some()
    }

    /// Whether it faces left or right when it starts.
    #[doc(hidden)]
    pub fn has_facing(self) -> bool {
        if let Some(script) = self.script() {
            return script.is_directed();
        }
        matches!(self.placement(), Placement::Free | Placement::Fixed)
            && (self.recipe().traits.harmful.is_some() || self.recipe().traits.shooter.is_some())
    }
}

impl Spawn {
    /// The creature's box where it starts.
    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(self.position, self.kind.size())
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
