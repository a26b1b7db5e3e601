//! The wire format of a level's objects: spawns, pipes, doors and signs.

use serde::{Deserialize, Serialize};

use super::level::{Edges, coordinates, edges, point, rect};
use crate::core::{Cell, Field, Kind, MAX_CREATURES, printable};
use crate::level::{
    Door, Level, MAX_OBJECTS, MAX_PATH_CELLS, Passages, Pipe, PipeDestination, Sign, Spawn,
};
use crate::protocol::wire::{BoundedVec, MAX_TEXT_LEN};

type Coordinates = [i32; 2];

/// Each pipe and each trigger can have a door.
const MAX_DOORS: usize = 2 * MAX_OBJECTS;

#[derive(Serialize, Deserialize)]
pub(super) struct WireObjects<'a> {
    /// Kind, position, facing, and the path in cells.
    #[serde(borrow)]
    spawns: BoundedVec<MAX_CREATURES, (&'a str, Coordinates, i32, (i32, i32))>,
    /// Where a player stands, the direction of entry, and the destination: nowhere, a pipe, a door
    /// or the level's exit.
    pipes: BoundedVec<MAX_OBJECTS, (Coordinates, i32, (u8, u16))>,
    /// The destination level, the trigger area, and the position to return to.
    #[serde(borrow)]
    doors: BoundedVec<MAX_DOORS, (&'a str, Option<Edges>, Option<Coordinates>)>,
    /// The cell and the text.
    #[serde(borrow)]
    signs: BoundedVec<MAX_OBJECTS, ([i32; 2], &'a str)>,
}

/// A spawn's index, its group and its way out.
type WireGroup = (u16, u16, i32);

/// Lists only the spawns that have either, so the list is empty for a level with no devices.
pub(super) fn groups(level: &Level) -> Vec<WireGroup> {
    let all = (0..).zip(&level.spawns).map(|(index, it)| (index, it.group, it.way_out.to_wire()));
    all.filter(|&(_, group, way_out)| group != 0 || way_out != 0).collect()
}

pub(super) fn set_groups(spawns: &mut [Spawn], groups: &[WireGroup]) {
    for &(index, group, way_out) in groups {
        if let Some(spawn) = spawns.get_mut(usize::from(index)) {
            (spawn.group, spawn.way_out) = (group, Field::from_wire(way_out));
        }
    }
}

impl<'a> WireObjects<'a> {
    pub(super) fn of(level: &'a Level) -> WireObjects<'a> {
        let spawn =
            |s: &Spawn| (s.kind.name(), coordinates(s.position), s.facing.to_wire(), s.path);
        let pipe = |pipe: &Pipe| {
            let leads = match pipe.leads {
                PipeDestination::Nowhere => (0, 0),
                PipeDestination::ToPipe(pipe) => (1, pipe),
                PipeDestination::ToDoor(door) => (2, door),
                PipeDestination::Out => (3, 0),
            };
            (coordinates(pipe.stand), pipe.inward.to_wire(), leads)
        };
        let door =
            |door: &'a Door| (&*door.level, door.trigger.map(edges), door.back_at.map(coordinates));
        WireObjects {
            spawns: level.spawns.iter().map(spawn).collect(),
            pipes: level.passages.pipes.iter().map(pipe).collect(),
            doors: level.passages.doors.iter().map(door).collect(),
            signs: level
                .signs
                .iter()
                .map(|sign| ([sign.cell.x, sign.cell.y], &*sign.text))
                .collect(),
        }
    }

    pub(super) fn without_signs(self) -> WireObjects<'a> {
        WireObjects { signs: BoundedVec(Vec::new()), ..self }
    }

    /// Spawns are read only up to the first unknown kind. They are used only for prediction, and a
    /// server that has an unknown kind has other rules, which turns prediction off.
    pub(super) fn read(&self) -> (Vec<Spawn>, Passages, Vec<Sign>) {
        let spawn = |&(kind, position, facing, path): &(_, _, _, (i32, i32))| {
            let [right, down] =
                [path.0, path.1].map(|cells| cells.clamp(-MAX_PATH_CELLS, MAX_PATH_CELLS));
            let kind = Kind::named(kind).filter(|kind| !kind.is_player())?;
            Some(Spawn {
                kind,
                position: point(position),
                facing: Field::from_wire(facing),
                path: (right, down),
                group: 0,
                way_out: None,
            })
        };
        let pipe = |&(stand, inward, leads): &(_, _, (u8, u16))| {
            let leads = match leads {
                (1, pipe) if usize::from(pipe) < self.pipes.len() => PipeDestination::ToPipe(pipe),
                (2, door) if usize::from(door) < self.doors.len() => PipeDestination::ToDoor(door),
                (3, _) => PipeDestination::Out,
                _ => PipeDestination::Nowhere,
            };
            Pipe { stand: point(stand), inward: Field::from_wire(inward), leads }
        };
        let door = |&(level, trigger, back_at): &(_, Option<_>, Option<_>)| Door {
            level: printable(level, MAX_TEXT_LEN),
            trigger: trigger.map(rect),
            back_at: back_at.map(point),
        };
        let sign = |&([x, y], text): &([i32; 2], _)| Sign {
            cell: Cell { x, y },
            text: printable(text, MAX_TEXT_LEN),
        };
        let passages = Passages {
            pipes: self.pipes.iter().map(pipe).collect(),
            doors: self.doors.iter().map(door).collect(),
        };
        (
            self.spawns.iter().map_while(spawn).collect(),
            passages,
            self.signs.iter().map(sign).collect(),
        )
    }
}
