//! The arena as one bot sees it, at a moment when the bot is exactly on a cell.

use super::cell_set::CellSet;
use super::forecast::{Bomb, Hazard};
use crate::bots::skill::ArenaParams;
use crate::core::Cell;
use crate::games::arena::Square;
use crate::games::arena::traits::{Fuse, StepTime};
use crate::games::{Entity, Occupancy};
use crate::level::Level;
use crate::world::World;

/// The closing walls are predicted at each of these ticks from now.
const WALL_LOOKAHEAD: [u32; 7] = [20, 40, 60, 90, 120, 180, 300];

pub(super) struct ArenaView<'a> {
    pub(super) world: &'a World,
    pub(super) level: &'a Level,
    pub(super) me: &'a Entity,
    /// The cells with no wall or crate, including those with a bomb.
    pub(super) open: CellSet,
    pub(super) crates: CellSet,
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
        let occupancy = Occupancy::of(world.entities());
        let mut bombs = Vec::new();
        for (entity, fuse) in world.entities().iter().filter_map(|it| Some((it, it.traits.fuse?))) {
            let age = Fuse::TIME.0.saturating_sub(fuse.left.0);
            let is_noticed =
                entity.id.thrower() == Some(me.id) || u32::from(age) >= params.reaction_time;
            let mut bomb = Bomb {
                cell: entity.cell(),
                range: is_noticed.then_some(fuse.range),
                laid: 0,
                fuse: fuse.left.0.into(),
            };
            let slides = if fuse.is_sliding {
                fuse.left.0 / u16::from(Fuse::SLIDING_STEP_TIME.0)
            } else {
                0
            };
            for _ in 0..slides {
                let next = bomb.cell.towards(entity.facing());
                let is_taken = occupancy.bomb_in(next).is_some_and(|other| other != entity.id);
                if open.contains(next) && !is_taken && !occupancy.has_body_in(next) {
                    bomb.cell = next;
                }
            }
            bombs.push(bomb);
        }
        ArenaView { world, level, me, open, crates, bombs, hazards }
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = &'a Entity> + Clone {
        let me = self.me.id;
        self.world.players().iter().filter(move |it| it.id != me && it.body.is_alive())
    }

    pub(super) fn monsters(&self) -> impl Iterator<Item = &'a Entity> + Clone {
        self.world.entities().iter().filter(|it| it.is_harmful() && it.body.is_alive())
    }

    /// Returns the bomb that a player would lay in the next tick, if they can lay one.
    pub(super) fn next_bomb_of(&self, player: &Entity) -> Option<Bomb> {
        let (bomb_layer, cell) = (player.traits.bomb_layer?, player.cell());
        let laid = player.id.bomb_ids().filter(|&id| self.world.entity(id).is_some()).count();
        let can_lay = laid < bomb_layer.bombs.into() && self.bombs.iter().all(|it| it.cell != cell);
        can_lay.then_some(Bomb {
            cell,
            range: Some(bomb_layer.range),
            laid: 0,
            fuse: u32::from(Fuse::TIME.0) + 1,
        })
    }

    /// Returns the cells that a bomb's flame would cover if it exploded now.
    pub(super) fn blast(&self, origin: Cell, range: u8) -> impl Iterator<Item = Cell> {
        Square::cross(origin, range, |cell| (self.square(cell), false))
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

pub(super) fn step_time_of(walker: &Entity) -> StepTime {
    walker.traits.grid_walk.map_or(StepTime::DEFAULT, |walk| walk.step_time)
}
