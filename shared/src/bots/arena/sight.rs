//! An arena as one computer player sees it, at a moment when it stands on a cell.

use super::cells::Cells;
use super::forecast::{Charge, Hazard};
use crate::bots::skill::Tactics;
use crate::core::Cell;
use crate::games::arena::Square;
use crate::games::arena::traits::{Fuse, StepTime};
use crate::games::{Entity, Occupancy};
use crate::level::Level;
use crate::world::World;

/// Walls are looked ahead for in these steps, up to the last.
const WALL_TIMES: [u32; 7] = [20, 40, 60, 90, 120, 180, 300];

pub(super) struct Sight<'a> {
    pub(super) world: &'a World,
    pub(super) level: &'a Level,
    pub(super) me: &'a Entity,
    /// With or without a bomb on them.
    pub(super) open: Cells,
    pub(super) crates: Cells,
    pub(super) charges: Vec<Charge>,
    /// Flames that burn now, and the closing walls.
    pub(super) hazards: Vec<Hazard>,
}

impl<'a> Sight<'a> {
    pub(super) fn new(
        world: &'a World,
        level: &'a Level,
        me: &'a Entity,
        tactics: &Tactics,
    ) -> Sight<'a> {
        let unwalled =
            level.spiral.cells.iter().skip(world.round.info().closed_cells.into()).copied();
        let broken = Cells::from_iter(world.game.broken.iter().map(|(cell, _)| cell));
        let crates = Cells::from_iter(unwalled.clone().filter(|&it| level.is_solid(it))) & !broken;
        let open = Cells::from_iter(unwalled) & !crates;
        let mut hazards = Vec::new();
        for (flame, flame_cell) in
            world.entities().iter().filter_map(|it| Some((it, it.traits.flame_cell?)))
        {
            Hazard::note(&mut hazards, 0..flame_cell.left.0.into(), flame.cell());
        }
        for (from, by) in [0].into_iter().chain(WALL_TIMES).zip(WALL_TIMES) {
            for &cell in world.doomed_cells(level, by) {
                Hazard::note(&mut hazards, from..u32::MAX, cell);
            }
        }
        let occupancy = Occupancy::of(world.entities());
        let mut charges = Vec::new();
        for (bomb, fuse) in world.entities().iter().filter_map(|it| Some((it, it.traits.fuse?))) {
            let age = Fuse::TIME.0.saturating_sub(fuse.left.0);
            let is_noticed =
                bomb.id.thrower() == Some(me.id) || u32::from(age) >= tactics.overlooks;
            let mut charge = Charge {
                cell: bomb.cell(),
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
                let next = charge.cell.towards(bomb.facing());
                let is_taken = occupancy.bomb_in(next).is_some_and(|other| other != bomb.id);
                if open.has(next) && !is_taken && !occupancy.has_body_in(next) {
                    charge.cell = next;
                }
            }
            charges.push(charge);
        }
        Sight { world, level, me, open, crates, charges, hazards }
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = &'a Entity> + Clone {
        let me = self.me.id;
        self.world.players().iter().filter(move |it| it.id != me && it.body.is_alive())
    }

    pub(super) fn monsters(&self) -> impl Iterator<Item = &'a Entity> + Clone {
        self.world.entities().iter().filter(|it| it.is_harmful() && it.body.is_alive())
    }

    /// The bomb that a player would lay in the next tick, if they have one left.
    pub(super) fn next_bomb_of(&self, player: &Entity) -> Option<Charge> {
        let (bomb_layer, cell) = (player.traits.bomb_layer?, player.cell());
        let laid = player.id.bomb_ids().filter(|&id| self.world.entity(id).is_some()).count();
        let can = laid < bomb_layer.bombs.into() && self.charges.iter().all(|it| it.cell != cell);
        can.then_some(Charge {
            cell,
            range: Some(bomb_layer.range),
            laid: 0,
            fuse: u32::from(Fuse::TIME.0) + 1,
        })
    }

    /// The cells that a bomb's flame would cover, with things as they are.
    pub(super) fn blast(&self, origin: Cell, range: u8) -> impl Iterator<Item = Cell> {
        Square::cross(origin, range, |cell| (self.square(cell), false))
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        match () {
            _ if self.open.has(cell) => Square::Open,
            _ if self.crates.has(cell) => Square::Crate,
            _ => Square::Wall,
        }
    }
}

pub(super) fn pace_of(walker: &Entity) -> StepTime {
    walker.traits.grid_walk.map_or(StepTime::DEFAULT, |walk| walk.step_time)
}
