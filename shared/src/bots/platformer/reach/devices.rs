//! What a player sets off by getting to a cell: switches, plates, doors that are pushed, and pipes.

use std::collections::BTreeMap;

use super::footholds::feet_cells_touching;
use super::places::feet;
use crate::bots::platformer::grid::Grid;
use crate::core::{Cell, Kind, Point, Rect, Side, Subpixels};
use crate::level::{Level, PipeDestination};

pub(super) enum Effect {
    /// A door with this area opens.
    Open(Rect),
    /// The player is put at this position.
    Warp(Point),
}

enum Cause {
    Channel(u16),
    Direct(Effect),
}

pub(super) struct Devices {
    causes: BTreeMap<Cell, Vec<Cause>>,
    /// The doors of each channel that has not been on yet.
    doors: BTreeMap<u16, Vec<Rect>>,
}

impl Devices {
    /// Cells outside `grid` count as the nearest one inside.
    pub(super) fn new<T: Copy>(level: &Level, grid: &Grid<T>, height: Subpixels) -> Devices {
        let (mut causes, mut doors) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        let mut add = |cell, cause| causes.entry(grid.clamp(cell)).or_default().push(cause);
        let touching = |area| feet_cells_touching(&level.map, area, height);
        for spawn in &level.spawns {
            let area = spawn.bounds();
            if spawn.kind.is_trigger() {
                touching(area).for_each(|cell| add(cell, Cause::Channel(spawn.group)));
            } else if spawn.kind.is_door() {
                doors.entry(spawn.group).or_default().push(area);
            }
            if let Some(out) = spawn.way_out {
                let shift = Subpixels::TILE * out.sign();
                let inside = Rect { left: area.left - shift, right: area.right - shift, ..area };
                touching(inside).for_each(|cell| add(cell, Cause::Direct(Effect::Open(area))));
            }
        }
        let pipes = &level.passages.pipes;
        for pipe in pipes {
            let end = match pipe.leads {
                PipeDestination::Nowhere => continue,
                PipeDestination::ToPipe(end) => pipes[usize::from(end)].stand,
                _ => pipe.stand,
            };
            // A big player's feet are lower than a small one's under a pipe in the ceiling.
            let mut mouth = feet(Rect::new(pipe.stand, Kind::PLAYER.size()));
            if pipe.inward == Side::Top {
                mouth.bottom = pipe.stand.y + height;
            }
            for cell in mouth.cells() {
                add(cell, Cause::Direct(Effect::Warp(pipe.stand)));
                add(cell, Cause::Direct(Effect::Warp(end)));
            }
        }
        Devices { causes, doors }
    }

    /// Returns what happens when a player first gets to a cell.
    pub(super) fn set_off(&mut self, cell: Cell) -> Vec<Effect> {
        let mut effects = Vec::new();
        for cause in self.causes.remove(&cell).unwrap_or_default() {
            match cause {
                Cause::Channel(channel) => effects
                    .extend(self.doors.remove(&channel).into_iter().flatten().map(Effect::Open)),
                Cause::Direct(effect) => effects.push(effect),
            }
        }
        effects
    }
}
