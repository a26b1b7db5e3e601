//! Turns a level whose file is not at hand, such as one that a server sent, back into a document.
//!
//! Each function here undoes a step of the reader in `formats/json`.

use std::sync::Arc;

use super::{Document, Object, Place, Prop};
use crate::core::{Cell, Facing, Kind, Point, Rect, Subpixels};
use crate::formats::TRIGGER;
use crate::games::Placement;
use crate::level::{Level, OwnSheet, Pipe, PipeDestination, Spawn};

const TILE: Subpixels = Subpixels::TILE;

impl Document {
    /// A document that plays and looks as this level does.
    pub fn from_level(level: &Level) -> Document {
        let start_items = Vec::from_iter(level.start_items.iter().map(|item| item.name()));
        let metadata = [
            ("title", level.title.clone()),
            ("look", level.look.clone()),
            ("tune", level.tune.clone()),
            ("startWith", start_items.join(",")),
        ];
        let (objectives, creatures): (Vec<&Spawn>, _) =
            level.spawns.iter().partition(|spawn| spawn.kind.is_objective());
        let starts = level.checkpoints.iter().enumerate().map(|(index, it)| {
            let is_start = index == 0 || !level.kind.has_goal();
            placed(if is_start { "start" } else { "checkpoint" }, it.position, level)
        });
        let signs = level.signs.iter().map(|it| {
            let place = Place::Pixels([it.cell.x, it.cell.y].map(|cells| cells.saturating_mul(16)));
            with(
                in_cell(Object { place, ..Object::new("sign", it.cell) }, it.cell, level),
                "text",
                &it.text,
            )
        });
        let pipes = level.pipes().iter().enumerate().map(|(index, it)| pipe(index, it, level));
        let triggers = level.passages.doors.iter().filter_map(|door| {
            Some(with(in_pixels(TRIGGER, top_left(door.trigger?)), "name", &door.level))
        });
        let lists = [
            starts.collect(),
            creatures.into_iter().map(|it| creature(it, level)).collect(),
            pipes.collect(),
            signs.collect(),
            objectives.into_iter().map(|it| creature(it, level)).collect(),
        ];
        let objects = lists.into_iter().flat_map(|list| keep_order(list, level));
        let objects = objects.chain(goal(level)).chain(triggers);
        Document::of_level(level, &metadata, objects)
    }

    /// The level's own sprite sheets.
    pub fn own_sheets(&self) -> &[OwnSheet] {
        &self.header.own_sheets
    }

    /// Sets the name of the sheet that its file refers to.
    pub fn set_sprite_sheet(&mut self, name: &str) {
        Arc::make_mut(&mut self.header).sprite_sheet = name.into();
    }
}

/// The reader takes listed entities first, and then those in the rows from left to right. Their
/// order decides their ids, so only those that are in that order at the end can stay in the rows.
/// Those that share a cell are listed too, since each would need a layer.
fn keep_order(mut objects: Vec<Object>, level: &Level) -> Vec<Object> {
    let is_in_order = |a: &Object, b: &Object| match (a.place, b.place) {
        (Place::Cell(a), Place::Cell(b)) => a < b,
        _ => false,
    };
    let listed = objects.len() - objects.chunk_by(is_in_order).next_back().map_or(0, <[_]>::len);
    for object in &mut objects[..listed] {
        if let Place::Cell(cell) = object.place {
            object.place = pixels(position_in(cell, object.kind(), level));
        }
    }
    objects
}

/// Where the reader puts a character of the rows.
fn position_in(cell: Cell, kind: Option<Kind>, level: &Level) -> Point {
    kind.unwrap_or(level.kind.game().player()).centred_in(cell)
}

/// An object that is in a cell if that gives the same position.
fn placed(name: &str, position: Point, level: &Level) -> Object {
    let (cell, object) = (position.cell(), in_pixels(name, position));
    let is_exact = level.kind.is_grid() || position_in(cell, object.kind(), level) == position;
    if is_exact { in_cell(object, cell, level) } else { object }
}

/// The rows have no cell outside the level.
fn in_cell(object: Object, cell: Cell, level: &Level) -> Object {
    let place = level.map.index(cell).map_or(object.place, |_| Place::Cell(cell));
    Object { place, ..object }
}

fn in_pixels(name: &str, position: Point) -> Object {
    Object { place: pixels(position), ..Object::new(name, Cell::default()) }
}

/// It rounds down the screen, since the reader lifts a body back out of a slope.
fn pixels(Point { x, y }: Point) -> Place {
    let almost_a_pixel = Subpixels::from_pixels(1) - Subpixels::ONE;
    Place::Pixels([x.whole_pixels(), (y + almost_a_pixel).whole_pixels()])
}

fn top_left(area: Rect) -> Point {
    Point { x: area.left, y: area.top }
}

fn with(mut object: Object, key: &str, text: &str) -> Object {
    object.props.insert(key.into(), Prop::Text(text.into()));
    object
}

fn creature(spawn: &Spawn, level: &Level) -> Object {
    let Spawn { kind, position: position @ Point { x, y }, .. } = *spawn;
    let in_its_cell = |at: Point| in_cell(in_pixels(kind.name(), at), at.cell(), level);
    let mut object = match kind.placement() {
        _ if kind.is_door() => in_its_cell(Point { x, y: y + TILE }),
        Placement::Free | Placement::Fixed => {
            placed(kind.name(), Point { x, y: y + kind.size().height - TILE }, level)
        }
        Placement::OnGrid | Placement::Hanging => placed(kind.name(), position, level),
        Placement::InPipe => {
            let middle = x + kind.size().width.half();
            let above = Point { x: middle - TILE, y: y - TILE };
            let is_blocked = level.is_solid(Point { x: middle, ..above }.cell());
            match is_blocked || above != above.cell().corner() {
                true => in_pixels(
                    kind.name(),
                    Point { y: if is_blocked { y } else { above.y }, ..above },
                ),
                false => in_its_cell(above),
            }
        }
    };
    if kind.follows_path() {
        let lengths = [("right", spawn.path.0), ("down", spawn.path.1)];
        object.props.extend(lengths.map(|(key, it)| (key.into(), Prop::Number(it.into()))));
    } else if kind.is_device() {
        object.props.insert("channel".into(), Prop::Number(i64::from(spawn.group) + 1));
    }
    if kind.phases().is_some() && spawn.group != 0 {
        object.props.insert("phase".into(), Prop::Number(spawn.group.into()));
    }
    if spawn.facing == Facing::Right { with(object, "dir", "right") } else { object }
}

fn pipe(index: usize, pipe: &Pipe, level: &Level) -> Object {
    let (direction, id) = (pipe.direction(), |index: usize| (index + 1).to_string());
    // The free cell in front of the mouth: the left or the lower one of two.
    let cell = pipe.stand.cell();
    let object = in_cell(in_pixels("pipe", cell.corner()), cell, level);
    let mut object = match pipe.leads {
        PipeDestination::Nowhere => object,
        PipeDestination::ToPipe(other) => with(object, "to", &id(other.into())),
        PipeDestination::ToDoor(door) => {
            let door = &level.passages.doors[usize::from(door)];
            let object = with(object, "goesTo", &door.level);
            match level.pipes().iter().position(|it| Some(it.stand) == door.back_at) {
                Some(back) => with(object, "backTo", &id(back)),
                None => object,
            }
        }
        // Only the tutorial's portal ends a level. It lies in the mouth of its pipe.
        PipeDestination::Out => {
            let (right, down) = match direction {
                Facing::Down => (4, 16),
                Facing::Up => (4, -30),
                Facing::Right => (16, -14),
                Facing::Left => (-24, -14),
            };
            in_pixels("pipe-portal", Point::from_pixels(16 * cell.x + right, 16 * cell.y + down))
        }
    };
    object.id = Some(id(index));
    with(object, "dir", direction.name())
}

/// There is none for a goal that painted poles or a trigger to another level mark.
fn goal(level: &Level) -> Option<Object> {
    let area = level.goal?;
    let (width, x) = (area.right - area.left, area.middle().x);
    if width < TILE {
        let foot = Point { x, y: area.bottom - Subpixels::ONE }.cell();
        return Some(in_cell(in_pixels("goal", foot.corner()), foot, level));
    } else if width > TILE + TILE {
        let is_door = level.passages.doors.iter().any(|door| door.trigger == Some(area));
        return (!is_door).then(|| in_pixels(TRIGGER, top_left(area)));
    }
    // The pole is solid, and its area is a pixel larger.
    let top = Point { x, y: area.top + TILE.half() }.cell();
    let mut tiles = (0..level.layer_count()).filter_map(|layer| level.tile_at(layer, top));
    let name = if area.bottom > top.bounds().bottom { "flag-pole" } else { "goal" };
    (!tiles.any(|tile| level.tiles[tile].is_pole())).then(|| in_pixels(name, top.corner()))
}
