//! A pipe as one stamp: its tiles, and the entity in front of its mouth.

use stompede_shared::editing::{Area, Document, Object};
use stompede_shared::level::{Behavior, Tile};
use stompede_shared::{Cell, Facing};

use super::objects::{self, text};
use super::palette::tile;

pub(super) const MIN_LENGTH: i32 = 2;
/// A pipe grows back to a wall or a floor that is this near.
const MAX_LENGTH: i32 = 8;

/// The two cells across a pipe, `depth` cells in from its mouth. `mouth` is the left or the lower one.
fn ring(mouth: Cell, way_in: Facing, depth: i32) -> [Cell; 2] {
    let (right, down) = way_in.step();
    let first = mouth.offset(right * depth, down * depth);
    [first, if right == 0 { first.offset(1, 0) } else { first.offset(0, -1) }]
}

pub(super) fn tiles(mouth: Cell, way_in: Facing, length: i32) -> Vec<(Cell, Tile)> {
    let halves = match way_in.step() {
        (0, _) => ["vert-left", "vert-right"],
        _ => ["hor-bottom", "hor-top"],
    };
    let tiles = (0..length).flat_map(|depth| {
        let part = if depth == 0 { "pipe-insert" } else { "pipe" };
        let tiles = halves.map(|half| tile(&format!("{part}-{half}"), Behavior::Ground));
        ring(mouth, way_in, depth).into_iter().zip(tiles)
    });
    tiles.collect()
}

/// The length at which a pipe with this mouth meets something solid.
pub(super) fn length(document: &Document, mouth: Cell, way_in: Facing) -> i32 {
    let is_blocked = |&depth: &i32| {
        ring(mouth, way_in, depth)
            .into_iter()
            .any(|cell| document.stack(cell).behavior().is_solid())
    };
    (1..=MAX_LENGTH).find(is_blocked).unwrap_or(MIN_LENGTH)
}

pub(super) fn entity(mouth: Cell, way_in: Facing) -> Object {
    let mut pipe = Object::new("pipe", ring(mouth, way_in, -1)[0]);
    objects::set_text(&mut pipe, "dir", way_in.name());
    pipe
}

pub(in crate::editor) fn way_in(pipe: &Object) -> Facing {
    let is_named =
        |it: &Facing| text(pipe, "dir").is_some_and(|dir| dir.eq_ignore_ascii_case(it.name()));
    [Facing::Left, Facing::Right, Facing::Up].into_iter().find(is_named).unwrap_or(Facing::Down)
}

/// The two tiles of its mouth.
pub(in crate::editor) fn mouth(pipe: &Object) -> Area {
    let [one, other] = ring(pipe.cell(), way_in(pipe), 1);
    Area::spanning(one, other)
}
