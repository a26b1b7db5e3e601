//! A boss's room: the flat, safe stretch of floor that the level puts it on.

use crate::core::{Cell, Fields, Guess, Point, Rect, Side, Subpixels};
use crate::games::Entity;
use crate::level::{Spawn, TileMap};
use crate::physics::{Terrain, sweep};

/// A room reaches at most this many cells to each side of the boss.
const MAX_CELLS: usize = 24;
/// A player up to this far above the floor is in the room. A boss is put down on a floor that is
/// up to this far below it.
const HEIGHT: Subpixels = Subpixels::from_pixels(9 * 16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub(super) left: Subpixels,
    pub(super) right: Subpixels,
    pub(super) floor: Subpixels,
}

impl Room {
    pub(super) const UNMEASURED: Room =
        Room { left: Subpixels::ZERO, right: Subpixels::ZERO, floor: Subpixels::ZERO };

    /// Goes by the level as it was drawn, so the room is the same whatever has been broken or
    /// opened. With no floor below, the boss stays where it is put.
    pub(super) fn around(spawn: &Spawn, map: &TileMap) -> Room {
        let body = spawn.bounds();
        let drop = sweep(Terrain { map, broken: &Default::default() }, body, Side::Bottom, HEIGHT);
        let floor = if drop < HEIGHT { body.bottom + drop } else { body.bottom };
        let is_in_room = |&x: &i32| {
            let is_safe = |cell| map.behavior(cell).damage().is_none();
            let feet = Cell { x, y: floor.tile() - 1 };
            let head = feet.offset(0, -1);
            map.is_standable(feet)
                && !map.is_slope(feet.offset(0, 1))
                && !map.is_solid(head)
                && is_safe(feet)
                && is_safe(head)
        };
        let last_column = |first: i32, step: i32| {
            let columns = (0..).map(|count| first + count * step);
            columns.take(MAX_CELLS).take_while(is_in_room).last()
        };
        let left = last_column((body.left - Subpixels::ONE).tile(), -1);
        let right = last_column(body.right.tile(), 1);
        Room {
            left: left.map_or(body.left, |x| Subpixels::TILE * x),
            right: right.map_or(body.right, |x| Subpixels::TILE * (x + 1)),
            floor,
        }
    }

    pub(super) fn area(self) -> Rect {
        Rect { left: self.left, top: self.floor - HEIGHT, right: self.right, bottom: self.floor }
    }

    pub(crate) fn has(self, player: &Entity) -> bool {
        player.body.is_alive() && player.bounds().overlaps(self.area())
    }

    /// The middle of its floor, once it has been measured.
    pub(crate) fn middle(self) -> Option<Point> {
        (self != Room::UNMEASURED).then(|| Point { y: self.floor, ..self.area().middle() })
    }

    /// The nearest `x` that is at least `margin` from both ends.
    pub(super) fn confine(self, x: Subpixels, margin: Subpixels) -> Subpixels {
        x.min(self.right - margin).max(self.left + margin)
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("room-left", Guess::Unchanged, &mut self.left);
        fields.field("room-right", Guess::Unchanged, &mut self.right);
        fields.field("room-floor", Guess::Unchanged, &mut self.floor);
    }
}
