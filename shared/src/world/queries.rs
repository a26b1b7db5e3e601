//! Read-only access to a world's seats, entities and cells.

use super::World;
use crate::core::{Cell, EntityId, Item, Point, Rect, Seat, SeatId, Tick};
use crate::games::arena::{Board, Flame, Square};
use crate::games::{Comparisons, Entity, GameState, Occupancy};
use crate::level::Level;

/// What an entity adds to [`World::effort`] even if it meets nothing.
const BASE_COST: usize = 64;

impl World {
    /// The tick that was stepped last.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The seats, sorted by id.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seats that are not computer players.
    pub fn people(&self) -> impl Iterator<Item = &Seat> {
        self.seats.people()
    }

    /// One seat, if it is taken.
    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.find(id)
    }

    /// Players and creatures, sorted by id.
    pub fn entities(&self) -> &[Entity] {
        &self.game.entities
    }

    /// The entities that seats control, sorted by id. A seat that waits for an arena's next round
    /// has none.
    pub fn players(&self) -> &[Entity] {
        self.game.entities.players()
    }

    /// One entity, if it exists.
    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        self.game.entities.find(id)
    }

    /// Whether a seat has taken the coin, or opened the prize block, in a cell.
    pub fn has_taken(&self, seat: SeatId, cell: Cell) -> bool {
        self.game.collected.contains(cell, seat)
    }

    /// The power-up that a seat can collect in a cell.
    pub fn item(&self, level: &Level, seat: SeatId, cell: Cell) -> Option<Item> {
        level.block_under_item(cell)?;
        self.game.collected.item(level, cell, seat, self.entity(seat.entity())?.power())
    }

    /// Whether a solid cell is open now: its bricks are broken, its block has crumbled, or its door
    /// is open.
    pub fn is_broken(&self, cell: Cell) -> bool {
        self.game.broken.contains(cell)
    }

    /// For a block that has been stood on, how near it is to crumbling, from 0 to 1.
    #[doc(hidden)]
    pub fn crumbling(&self, cell: Cell) -> Option<f32> {
        self.game.crumbling(cell)
    }

    /// The ground that the shock reaches if this player lands a ground pound straight below, as up to
    /// `count` evenly spaced points.
    #[doc(hidden)]
    pub fn shock_points(&self, level: &Level, player: &Entity, count: u8) -> Vec<Point> {
        self.game.shock_points(level, player.bounds(), count.into())
    }

    /// The area of a geyser's jet, while it blows.
    #[doc(hidden)]
    pub fn jet(&self, level: &Level, geyser: &Entity) -> Option<Rect> {
        self.game.jet(level, geyser)
    }

    /// Every cell that [is broken](World::is_broken).
    #[doc(hidden)]
    pub fn broken_cells(&self) -> impl Iterator<Item = Cell> {
        self.game.broken.iter().map(|(cell, _)| cell)
    }

    /// The current state of a cell of an arena.
    pub fn square(&self, level: &Level, cell: Cell) -> Square {
        self.board(level).square(cell)
    }

    pub(crate) fn board<'a>(&'a self, level: &'a Level) -> Board<'a> {
        Board::of(&self.game, &self.context(level))
    }

    /// The flame that burns in a cell of an arena.
    pub fn flame_in(&self, cell: Cell) -> Option<Flame> {
        self.game.entities.flame_in(cell)
    }

    /// Where a bomb would land if this player tossed it from the rim now. `None` if they cannot.
    pub fn toss_target(&self, level: &Level, player: &Entity) -> Option<Cell> {
        player
            .traits
            .arena_life
            .filter(|it| player.is_haunting() && !it.toss_cooldown.is_running())?;
        self.board(level).toss_from(player.cell(), &Occupancy::of(self.entities()))
    }

    /// The number of items that it holds, each of about 100 bytes or less. A client uses this to
    /// bound the memory that a server can make it use.
    pub fn item_count(&self) -> usize {
        let GameState { entities, collected, broken, cracked, defeated } = &self.game;
        let site = self.site.contestants.len() + self.site.pieces.len();
        entities.len() + collected.len() + broken.len() + cracked.len() + defeated.len() + site
    }

    /// An estimate of the most comparisons that the next step makes. A client uses this to bound the
    /// work that a server can make it do. The worst case needs everything to be in one place, which
    /// no game reaches but a hostile server can send.
    pub fn effort(&self, level: &Level) -> u64 {
        let GameState { entities, broken, defeated, .. } = &self.game;
        let Comparisons { pairwise, against_all } = level.kind.game().comparisons(entities);
        let against_all = BASE_COST + against_all + broken.due() + defeated.due();
        let building = 4 * self.site.contestants.len() * self.site.pieces.len();
        (pairwise as u64).pow(2)
            + building as u64
            + against_all as u64 * (entities.len() + defeated.due()) as u64
    }
}
