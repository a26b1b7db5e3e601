//! Reflects cells, tiles and entities, for flipping a selection and for mirror painting.

use stompede_shared::editing::{Area, Object, Place};
use stompede_shared::level::{Behavior, Tile};
use stompede_shared::{Cell, Facing};

use super::{objects, pipes};

/// There are no slopes on ceilings, so one that is turned over only runs the other way.
const SLOPES: [[Behavior; 2]; 3] = {
    use Behavior::*;
    [[SlopeUp, SlopeDown], [SlopeUp1, SlopeDown2], [SlopeUp2, SlopeDown1]]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::editor) enum Axis {
    /// Swaps left and right.
    Horizontal,
    Vertical,
}

/// A reflection that maps an area onto itself.
#[derive(Clone, Copy)]
pub(super) struct Reflection {
    pub(super) axis: Axis,
    pub(super) area: Area,
}

fn other<T: Copy + PartialEq>(pairs: &[[T; 2]], one: T) -> Option<T> {
    pairs.iter().find(|pair| pair.contains(&one)).map(|pair| pair[usize::from(pair[0] == one)])
}

impl Reflection {
    pub(super) fn cell(self, cell: Cell) -> Cell {
        let Area { first, end } = self.area;
        match self.axis {
            Axis::Horizontal => Cell { x: first.x + end.x - 1 - cell.x, ..cell },
            Axis::Vertical => Cell { y: first.y + end.y - 1 - cell.y, ..cell },
        }
    }

    pub(super) fn tile(self, tile: &Tile) -> Tile {
        use Behavior::{ConveyorDown, ConveyorLeft, ConveyorRight, ConveyorUp};
        let (conveyors, halves) = match self.axis {
            Axis::Horizontal => ([ConveyorLeft, ConveyorRight], ["-left", "-right"]),
            Axis::Vertical => ([ConveyorUp, ConveyorDown], ["-top", "-bottom"]),
        };
        let mut tile = tile.clone();
        let behavior = other(&SLOPES, tile.behavior).or(other(&[conveyors], tile.behavior));
        let half = halves.into_iter().find(|it| tile.style.ends_with(it));
        let is_water = matches!(&*tile.style, "water" | "waves");
        match (behavior, half) {
            (Some(behavior), _) if tile.style == tile.behavior.style() => {
                tile.style = behavior.style().into()
            }
            (Some(_), _) if tile.behavior.is_sloped() => tile.flip.horizontal ^= true,
            // A pipe's halves are lit from one side, so they change places and are not mirrored.
            (None, Some(half)) if tile.style.starts_with("pipe-") => {
                let stem = tile.style.trim_end_matches(half);
                tile.style = format!("{stem}{}", other(&[halves], half).unwrap_or(half));
            }
            _ if behavior.is_some() || (tile.behavior == Behavior::Scenery && !is_water) => {
                tile.flip.horizontal ^= self.axis == Axis::Horizontal;
                tile.flip.vertical ^= self.axis == Axis::Vertical;
            }
            _ => {}
        }
        tile.behavior = behavior.unwrap_or(tile.behavior);
        tile
    }

    pub(super) fn object(self, object: &Object) -> Object {
        let (Area { first, end }, body) = (self.area, objects::footprint(object));
        let [x, y] = objects::corner(object);
        let [x, y] = match self.axis {
            Axis::Horizontal => [16 * (first.x + end.x - body.width()) - x, y],
            Axis::Vertical => [x, 16 * (first.y + end.y + body.height() - 2) - y],
        };
        let place = match object.place {
            Place::Cell(_) => Place::Cell(Cell { x: x / 16, y: y / 16 }),
            Place::Pixels(_) => Place::Pixels([x, y]),
        };
        let mut object = Object { place, ..object.clone() };
        let (sign, ways) = match self.axis {
            Axis::Horizontal => ((-1, 1), [Facing::Left, Facing::Right]),
            Axis::Vertical => ((1, -1), [Facing::Up, Facing::Down]),
        };
        if let Some((right, down)) = objects::path(&object) {
            objects::set_path(&mut object, (sign.0 * right, sign.1 * down));
        } else if objects::name(&object) == "pipe" {
            if let Some(way_in) = other(&[ways], pipes::way_in(&object)) {
                objects::set_text(&mut object, "dir", way_in.name());
            }
        } else if self.axis == Axis::Horizontal {
            objects::reverse_facing(&mut object);
        }
        object
    }
}
