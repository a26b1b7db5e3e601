//! Queries on the platformer's entities and tiles, for the client and the JSON protocol.

use super::Threat;
use super::crumbling::CRUMBLING_TIME;
use super::floating::nearest_friend;
use crate::core::{Cell, EntityId, RaceItem, Rect, RespawnTimers, Side, Subpixels};
use crate::games::{Entity, GameState};
use crate::level::Level;
use crate::physics::{Life, Terrain, sweep};

impl Entity {
    /// The race item that a player holds.
    pub fn race_item(&self) -> Option<RaceItem> {
        self.traits.inventory?.item
    }

    /// Whether it is a player who is out of a stampede. Their [state](Entity::state) is `Dead`.
    pub fn is_out(&self) -> bool {
        self.body.life == Life::Out
    }

    /// Whether it is a player who floats to a friend. Their [state](Entity::state) is `Dead`.
    pub fn is_floating(&self) -> bool {
        self.body.life == Life::Floating
    }

    /// The player who holds it, if it is a crown or a flag.
    pub fn holder(&self) -> Option<EntityId> {
        self.traits.objective?.holder()
    }
}

#[doc(hidden)]
impl Entity {
    /// The ticks until a new race item can be shown and used.
    pub fn roulette_ticks(&self) -> u32 {
        self.traits.inventory.map_or(0, |it| it.roulette.0.into())
    }

    /// The ticks left of a boost.
    pub fn boost_ticks(&self) -> u32 {
        self.traits.inventory.map_or(0, |it| it.boost.0.into())
    }

    /// The ticks left of the shield item.
    pub fn item_shield_ticks(&self) -> u32 {
        self.traits.stun.map_or(0, |it| it.shield().0.into())
    }

    /// Whether it is stunned, or in the immunity that follows.
    pub fn is_immune(&self) -> bool {
        self.traits.stun.is_some_and(|it| it.is_immune())
    }

    /// The hornet or storm that is about to hit it.
    pub fn threat(&self) -> Option<Threat> {
        self.traits.target?.threat()
    }

    /// The ticks left of a ground pound's wind-up.
    pub fn wind_up_ticks(&self) -> Option<u32> {
        self.traits.stance?.wind_up().map(u32::from)
    }

    /// Whether it carries a crown or a flag.
    pub fn is_carrying(&self) -> bool {
        self.traits.inventory.is_some_and(|it| it.is_carrying)
    }

    /// Whether it is a crown or a flag.
    pub fn is_objective(&self) -> bool {
        self.traits.objective.is_some()
    }

    /// Whether it is a crown or a flag that is at its own place.
    pub fn is_at_home(&self) -> bool {
        self.traits.objective.is_some_and(|it| it.is_at_home())
    }

    /// For a player in a stampede, the ticks until they are out, or once out until their next trap.
    pub fn elimination_ticks(&self) -> u32 {
        self.traits.elimination.map_or(0, |it| it.timer.0.into())
    }

    /// Whether the action key would float this player to one of `players`.
    pub fn can_float(&self, players: &[Entity]) -> bool {
        self.traits.rescue.is_some_and(|it| it.offer.is_running())
            && nearest_friend(self, players).is_some()
    }

    /// For a door, how far it is open, from 0 to 1.
    pub fn openness(&self) -> Option<f32> {
        self.traits.sliding_door.map(|door| door.openness())
    }

    /// For a plate, a switch or a door, the index of its channel in the level.
    pub fn channel(&self, level: &Level) -> Option<usize> {
        level.spawn_of(self.id).filter(|_| self.kind.is_device()).map(|it| it.group.into())
    }
}

#[doc(hidden)]
impl Level {
    /// How far below its box to draw a figure, so that the middle of its feet is on a slope. The box
    /// itself rests on its uphill corner. The offset fades out as the box leaves the ground.
    pub fn slope_offset(&self, body: Rect) -> Subpixels {
        let reach = (body.right - body.left).half();
        if self.map.slope_in(body.below(reach)).is_none() {
            return Subpixels::ZERO;
        }
        let terrain = Terrain { map: &self.map, broken: &RespawnTimers::default() };
        let middle =
            Rect { left: body.middle().x, right: body.middle().x + Subpixels::ONE, ..body };
        let height = sweep(terrain, body, Side::Bottom, reach);
        let gap = sweep(terrain, middle, Side::Bottom, height + reach);
        (gap - height * 2).max(Subpixels::ZERO)
    }

    /// The number of gems that it places.
    pub fn gem_count(&self) -> usize {
        self.spawns.iter().filter(|spawn| spawn.kind.is_gem()).count()
    }

    /// The oldest version of the level format that has all of its tiles and entities.
    pub fn format_version(&self) -> u8 {
        let tiles = self.tiles.iter().map(|tile| tile.behavior.version());
        let spawns = self.spawns.iter().map(|spawn| spawn.kind.version());
        tiles.chain(spawns).chain(self.start_items.first().map(|_| 2)).max().unwrap_or(1)
    }
}

impl GameState {
    /// For a block that has been stood on, how near it is to crumbling, from 0 to 1.
    pub(crate) fn crumbling(&self, cell: Cell) -> Option<f32> {
        let left = f32::from(self.cracked.get(cell)?.0) / f32::from(CRUMBLING_TIME.0);
        Some((1.0 - left).max(0.0))
    }
}
