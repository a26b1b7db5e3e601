//! A draft: changes that are being put together, on a copy of the document that already has them.

use std::collections::{BTreeMap, HashSet};

use stompede_shared::editing::{Brush, Change, Document, Object, ObjectId, Run, Stack};
use stompede_shared::level::{Behavior, Tile};
use stompede_shared::{Cell, SeatId};

use super::palette::{Piece, tile};
use super::reflection::{Axis, Reflection};
use super::{links, objects, pipes};

/// The styles of each liquid's surface and of its depths.
const LIQUIDS: [[&str; 2]; 2] = [["waves", "water"], ["lava", "lava-deep"]];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::editor) enum Mirror {
    #[default]
    Off,
    LeftAndRight,
    FourWays,
}

impl Mirror {
    pub(in crate::editor) fn axes(self) -> &'static [Axis] {
        &[Axis::Horizontal, Axis::Vertical][..self as usize]
    }
}

pub(in crate::editor) struct Draft {
    pub(in crate::editor) document: Document,
    pub(in crate::editor) changes: Vec<Change>,
    seat: SeatId,
    /// The reflections that make each copy of what is painted. The first copy has none.
    copies: Vec<Vec<Reflection>>,
}

impl Draft {
    pub(in crate::editor) fn new(document: &Document, seat: SeatId, mirror: Mirror) -> Draft {
        let mut copies = vec![Vec::new()];
        for &axis in mirror.axes() {
            let reflection = [Reflection { axis, area: document.bounds() }];
            copies.extend(copies.clone().iter().map(|it| [&it[..], &reflection].concat()));
        }
        Draft { document: document.clone(), changes: Vec::new(), seat, copies }
    }

    /// Drops changes that have no effect. Those that exceed a limit are kept, so that sending them
    /// gives the reason.
    pub(super) fn push(&mut self, changes: Vec<Change>) {
        if !changes.is_empty() && !self.document.apply(&changes).is_ok_and(|it| it.size() == 0) {
            self.changes.extend(changes);
        }
    }

    pub(in crate::editor) fn set(&mut self, id: ObjectId, object: Option<Object>) {
        self.push(vec![Change::Object(id, object)]);
    }

    pub(super) fn new_ids(&self) -> impl Iterator<Item = ObjectId> + use<> {
        self.document.new_object_ids(self.seat)
    }

    /// Paints a tile in these cells and in their mirror images.
    pub(super) fn paint(&mut self, tile: &Tile, cells: &[Cell]) {
        // The original goes last, so that it wins where it meets its image.
        for copy in self.copies.clone().iter().rev() {
            let tile = copy.iter().fold(tile.clone(), |tile, it| it.tile(&tile));
            let cells = reflected(copy, cells);
            self.swap_ground_and_cover(&tile, &cells);
            self.paint_tile_only(tile, cells.iter().copied());
            self.update_liquid_surfaces(&cells);
        }
    }

    fn paint_tile_only(&mut self, tile: Tile, cells: impl IntoIterator<Item = Cell>) {
        self.push(self.document.paint(&Brush::Tile(tile), cells, self.seat));
    }

    /// A cover takes the place of ground, which digs a secret room in one stroke. Ground fills it again.
    fn swap_ground_and_cover(&mut self, new: &Tile, cells: &[Cell]) {
        let is_ground = |it: &Tile| it.behavior == Behavior::Ground && it.style == "ground";
        if new.behavior.is_cover() {
            self.replace_stacks(cells, |stack| stack.filter(|it| !is_ground(it)));
        } else if is_ground(new) {
            self.replace_stacks(cells, |stack| stack.filter(|it| !it.behavior.is_cover()));
        }
    }

    /// Gives water and lava a surface where they end, in these cells and in those below.
    fn update_liquid_surfaces(&mut self, cells: &[Cell]) {
        for styles @ [surface, depths] in LIQUIDS {
            let is_liquid = |it: &Tile| styles.contains(&&*it.style);
            let behavior = if surface == "lava" { Behavior::Lava } else { Behavior::Scenery };
            let has_liquid = |cell| self.document.stack(cell).tiles().any(is_liquid);
            let wet =
                cells.iter().flat_map(|it| [*it, it.offset(0, 1)]).filter(|&it| has_liquid(it));
            let (deep, shallow): (Vec<_>, _) = wet.partition(|cell| {
                let above = cell.offset(0, -1);
                has_liquid(above) || self.document.stack(above).behavior().is_solid()
            });
            self.paint_tile_only(tile(surface, behavior), shallow);
            self.paint_tile_only(tile(depths, behavior), deep);
        }
    }

    fn replace_stacks(&mut self, cells: &[Cell], replace: impl Fn(&Stack) -> Stack) {
        let mut runs = BTreeMap::<_, Vec<Run>>::new();
        for &cell in cells {
            let old = self.document.stack(cell);
            let Some(new) = Some(replace(&old)).filter(|new| *new != old) else { continue };
            let runs = runs.entry(new).or_default();
            match runs.last_mut() {
                Some(last) if last.start.offset(last.len, 0) == cell => last.len += 1,
                _ => runs.push(Run::of(cell)),
            }
        }
        self.push(runs.into_iter().map(|(stack, runs)| Change::Cells(stack, runs)).collect());
    }

    /// Erases everything in these cells.
    pub(super) fn clear(&mut self, cells: &[Cell]) {
        for copy in self.copies.clone() {
            let cells = reflected(&copy, cells);
            let set = HashSet::<&Cell>::from_iter(&cells);
            let inside = self.document.objects().filter(|(_, it)| set.contains(&it.cell()));
            for id in Vec::from_iter(inside.map(|it| it.0)) {
                self.remove(id);
            }
            self.replace_stacks(&cells, |_| Stack::default());
        }
    }

    /// Erases what is foremost in a cell: an entity, or else a tile that does something, or else all.
    /// So a coin can be taken out of water or a secret room.
    pub(super) fn erase(&mut self, cell: Cell) {
        let mut cells = Vec::from_iter(self.copies.iter().flat_map(|it| reflected(it, &[cell])));
        cells.sort();
        cells.dedup();
        for cell in cells {
            let found = objects::at(&self.document, cell);
            let is_mouth = found.is_some_and(|(_, it)| !objects::footprint(it).contains(cell));
            let id = found.map(|it| it.0);
            if let Some(id) = id {
                self.remove(id);
            }
            if id.is_none() || is_mouth {
                self.replace_stacks(&[cell], |stack| {
                    let backdrop = stack
                        .filter(|it| it.behavior == Behavior::Scenery || it.behavior.is_cover());
                    if backdrop == *stack { Stack::default() } else { backdrop }
                });
                self.update_liquid_surfaces(&[cell]);
            }
        }
    }

    /// Places a piece by the cell that is pointed at.
    pub(super) fn place(&mut self, piece: &Piece, cell: Cell) {
        match piece {
            Piece::Object(name) => self.add_mirrored(&Object::new(name, cell)),
            &Piece::Pipe(way_in) => {
                let length = pipes::length(&self.document, cell, way_in);
                for (cell, tile) in pipes::tiles(cell, way_in, length) {
                    self.paint(&tile, &[cell]);
                }
                self.add_mirrored(&pipes::entity(cell, way_in));
            }
            _ => {
                for (offset, tile) in piece.tiles() {
                    self.paint(&tile, &[cell.offset(offset.x, offset.y)]);
                }
            }
        }
    }

    pub(super) fn add_mirrored(&mut self, object: &Object) {
        let is_unique = objects::limit(&object.name, self.document.kind()) == Some(1);
        let mut cells = Vec::new();
        for copy in self.copies.clone().iter().take(if is_unique { 1 } else { usize::MAX }) {
            let mut object = copy.iter().fold(object.clone(), |object, it| it.object(&object));
            if !cells.contains(&object.cell()) {
                cells.push(object.cell());
                links::connect_new(&self.document, &mut object);
                self.add(object);
            }
        }
    }

    /// Adds an entity in place of any wall or other entity in its cell. If the level has all that it
    /// may of these, the nearest is moved here.
    pub(super) fn add(&mut self, object: Object) {
        let (name, cell) = (objects::name(&object), object.cell());
        let limit = objects::limit(name, self.document.kind()).unwrap_or(usize::MAX);
        let mut others =
            Vec::from_iter(self.document.objects().filter(|it| objects::name(it.1) == name));
        others.sort_by_key(|(_, it)| it.cell().steps_to(cell));
        let nearest = others.first().filter(|_| others.len() >= limit).map(|it| it.0);
        // A plant lives in a pipe, whose entity is in the same cell.
        let is_displaced =
            |it: &Object| it.cell() == cell && (objects::name(it) == "pipe") == (name == "pipe");
        let displaced = self.document.objects().filter(|it| is_displaced(it.1)).map(|it| it.0);
        for id in Vec::from_iter(displaced.chain(nearest)) {
            self.remove(id);
        }
        let is_grid = self.document.kind().is_grid();
        let is_wall = |it: &Tile| match is_grid {
            true => matches!(it.behavior, Behavior::Ground | Behavior::Brick),
            false => it.behavior.is_solid(),
        };
        let body = Vec::from_iter(objects::footprint(&object).cells());
        self.replace_stacks(&body, |stack| stack.filter(|it| !is_wall(it)));
        self.push(
            self.new_ids().zip([object]).map(|(id, it)| Change::Object(id, Some(it))).collect(),
        );
    }
}

fn reflected(copy: &[Reflection], cells: &[Cell]) -> Vec<Cell> {
    cells.iter().map(|&cell| copy.iter().fold(cell, |cell, it| it.cell(cell))).collect()
}
