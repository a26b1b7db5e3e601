//! The arena as one bot sees it, at a moment when the bot is exactly on a cell.

use super::cell_set::CellSet;
use super::floors::{Floors, arrival};
use super::forecast::{Bomb, Hazard};
use crate::bots::skill::ArenaParams;
use crate::core::{Cell, Facing, Item, Subpixels};
use crate::games::arena::Square;
use crate::games::arena::traits::{Curse, Fuse, Rider, StepTime};
use crate::games::{Entity, Occupancy};
use crate::level::Level;
use crate::modes::Bomber;
use crate::world::World;

/// The closing walls are predicted at each of these ticks from now.
const WALL_LOOKAHEAD: [u32; 7] = [20, 40, 60, 90, 120, 180, 300];

#[derive(Clone)]
pub(super) struct ArenaView<'a> {
    pub(super) world: &'a World,
    pub(super) level: &'a Level,
    pub(super) me: &'a Entity,
    /// The cells with no wall or crate, including those with a bomb.
    pub(super) open: CellSet,
    pub(super) crates: CellSet,
    pub(super) floors: Option<Floors>,
    /// The cells in which the bot could catch a curse.
    pub(super) cursed: CellSet,
    pub(super) bombs: Vec<Bomb>,
    /// The current flames, and the closing walls.
    pub(super) hazards: Vec<Hazard>,
}

impl<'a> ArenaView<'a> {
    pub(super) fn new(
        world: &'a World,
        level: &'a Level,
        me: &'a Entity,
        params: &ArenaParams,
    ) -> ArenaView<'a> {
        let remaining =
            level.spiral.cells.iter().skip(world.round.info().closed_cells.into()).copied();
        let broken = CellSet::from_iter(world.game.broken.iter().map(|(cell, _)| cell));
        let crates =
            CellSet::from_iter(remaining.clone().filter(|&it| level.is_solid(it))) & !broken;
        let open = CellSet::from_iter(remaining) & !crates;
        let mut hazards = Vec::new();
        for (flame, flame_cell) in
            world.entities().iter().filter_map(|it| Some((it, it.traits.flame_cell?)))
        {
            Hazard::record(&mut hazards, 0..flame_cell.left.0.into(), flame.cell());
        }
        for (from, until) in [0].into_iter().chain(WALL_LOOKAHEAD).zip(WALL_LOOKAHEAD) {
            for &cell in world.doomed_cells(level, until) {
                Hazard::record(&mut hazards, from..u32::MAX, cell);
            }
        }
        let is_catching = |it: &&Entity| {
            it.pickup() == Some(Item::Curse) || (it.curse().is_some() && me.curse().is_none())
        };
        let cursed = world.entities().iter().filter(is_catching).map(Entity::cell).collect();
        let (floors, bombs) = (Floors::of(level, open), Vec::new());
        let mut view = ArenaView { world, level, me, open, crates, floors, cursed, bombs, hazards };
        let occupancy = Occupancy::of(world.entities());
        let bombs = world.entities().iter().filter_map(|it| view.bomb(it, &occupancy, params));
        view.bombs = bombs.collect();
        view
    }

    /// A sliding bomb is put where it will stop.
    fn bomb(&self, entity: &Entity, occupancy: &Occupancy, params: &ArenaParams) -> Option<Bomb> {
        let fuse = entity.traits.fuse?;
        let is_own = entity.id.thrower() == Some(self.me.id);
        let whole = if fuse.awaits_signal() { Fuse::REMOTE_TIME } else { Fuse::TIME };
        let is_noticed =
            is_own || u32::from(whole.0.saturating_sub(fuse.left.0)) >= params.reaction_time;
        let slides =
            if fuse.is_sliding { fuse.left.0 / u16::from(Fuse::SLIDING_STEP_TIME.0) } else { 0 };
        let mut cell = entity.cell();
        for _ in 0..slides {
            let next = cell.towards(entity.facing());
            let is_taken = occupancy.bomb_in(next).is_some_and(|other| other != entity.id);
            if !self.open.contains(next) || is_taken || occupancy.has_body_in(next) {
                break;
            }
            cell = arrival(self.level, &self.open, next);
        }
        Some(Bomb {
            id: Some(entity.id),
            cell,
            range: is_noticed.then_some(fuse.range),
            laid: 0,
            fuse: u32::from(fuse.left.0) + u32::from(fuse.flight.0),
            pierces: fuse.pierces,
            is_unpredictable: fuse.awaits_signal() && !is_own,
        })
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = &'a Entity> + Clone {
        let (world, me) = (self.world, self.me);
        world.players().iter().filter(move |it| it.body.is_alive() && !is_ally(world, me, it))
    }

    pub(super) fn teammates(&self) -> impl Iterator<Item = &'a Entity> {
        let (world, me) = (self.world, self.me);
        let others = world.players().iter().filter(move |it| it.id != me.id && it.body.is_alive());
        others.filter(move |it| is_ally(world, me, it))
    }

    /// Whether these flames reach a person of the bot's team, who might not be watching. A computer
    /// player gets out of the way.
    pub(super) fn endangers_a_person(&self, flames: CellSet) -> bool {
        let is_person = |it: &Entity| {
            it.id.seat().and_then(|id| self.world.seat(id)).is_some_and(|it| !it.is_bot)
        };
        self.teammates().any(|it| flames.contains(it.cell()) && is_person(it))
    }

    pub(super) fn monsters(&self) -> impl Iterator<Item = &'a Entity> + Clone {
        self.world.entities().iter().filter(|it| it.is_harmful() && it.body.is_alive())
    }

    pub(super) fn spare_bombs_of(&self, player: &Entity) -> usize {
        let laid = player.id.bomb_ids().filter(|&id| self.world.entity(id).is_some()).count();
        let layer =
            player.traits.bomb_layer.filter(|_| player.active_curse() != Some(Curse::Unarmed));
        layer.map_or(0, |layer| usize::from(layer.bombs).saturating_sub(laid))
    }

    /// Returns the bomb that a player would lay in the next tick, if they can lay one. A remote one
    /// is given the usual fuse, so that its owner must have a way to safety.
    pub(super) fn next_bomb_of(&self, player: &Entity) -> Option<Bomb> {
        let (fuse, cell) = (player.next_fuse()?, player.cell());
        let can_lay =
            self.spare_bombs_of(player) > 0 && self.bombs.iter().all(|it| it.cell != cell);
        can_lay.then_some(Bomb {
            id: None,
            cell,
            range: Some(fuse.range),
            laid: 0,
            fuse: u32::from(Fuse::TIME.0) + 1,
            pierces: fuse.pierces,
            is_unpredictable: false,
        })
    }

    /// The index in `bombs` of the one that lies still in this cell.
    pub(super) fn resting_bomb_in(&self, cell: Cell) -> Option<usize> {
        let rests = |it: &Entity| {
            it.cell() == cell && it.body.past_cell() == Subpixels::ZERO && !it.is_airborne()
        };
        let entity = |bomb: &Bomb| self.world.entity(bomb.id?);
        self.bombs.iter().position(|it| it.cell == cell && entity(it).is_some_and(rests))
    }

    /// The cells in a straight line from `origin`, up to the first that a bomb cannot be in.
    pub(super) fn empty_cells_after(
        &self,
        origin: Cell,
        direction: Facing,
        walkable: CellSet,
    ) -> impl Iterator<Item = Cell> {
        let bodies = self.rivals().chain(self.teammates()).chain(self.monsters());
        let empty = walkable & !CellSet::from_iter(bodies.flat_map(|it| it.bounds().cells()));
        let cells = std::iter::successors(Some(origin), move |cell| Some(cell.towards(direction)));
        cells.skip(1).take_while(move |&cell| empty.contains(cell))
    }

    /// The direction in which the floor carries the bot if it presses nothing.
    pub(super) fn drift(&self, walkable: &CellSet) -> Option<Facing> {
        let here = self.me.cell();
        let drift = Rider::drift(self.level.behavior(here), &self.me.body);
        drift.filter(|&direction| walkable.contains(here.towards(direction)))
    }

    /// Returns the cells that the flame of one of the bot's bombs would cover if it exploded now.
    pub(super) fn blast(&self, origin: Cell, range: u8) -> impl Iterator<Item = Cell> {
        let pierces = self.me.traits.bomb_layer.is_some_and(|it| it.pierces);
        Square::cross(origin, range, move |cell| (self.square(cell).to_flame(pierces), false))
    }

    pub(super) fn flames_of(&self, bomb: Bomb) -> CellSet {
        let at = |cell| (self.square(cell).to_flame(bomb.pierces), false);
        Square::cross(bomb.cell, bomb.range.unwrap_or(0), at).collect()
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        if self.open.contains(cell) {
            Square::Open
        } else if self.crates.contains(cell) {
            Square::Crate
        } else {
            Square::Wall
        }
    }
}

/// The time of a step on a plain floor.
pub(super) fn step_time_of(walker: &Entity) -> StepTime {
    let usual = walker.traits.grid_walk.map_or(StepTime::DEFAULT, |walk| walk.step_time);
    usual.under(walker.active_curse())
}

/// Whether `other` is the bot or one of its team.
pub(super) fn is_ally(world: &World, me: &Entity, other: &Entity) -> bool {
    Bomber::are_on_one_side(&world.round, &world.seats, [me.id, other.id])
}
