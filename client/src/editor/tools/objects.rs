//! What the editor knows about each entity: the cells that it covers, and the props that it has.

use stompede_shared::Cell;
use stompede_shared::editing::{Area, Document, Object, ObjectId, Place, Prop};
use stompede_shared::level::LevelKind;

use super::pipes;

/// The path of a lift or a flyer that has no path props.
const DEFAULT_PATH: (i32, i32) = (4, 0);
const MAX_PATH: i32 = 256;
const PATH_PROPS: [[&str; 2]; 2] = [["right", "left"], ["down", "up"]];

/// Its name in the palette, whichever alias the file uses.
pub(in crate::editor) fn name(object: &Object) -> &str {
    match &*object.name {
        "flag-pole" => "goal",
        name => object.kind().map_or(name, |kind| kind.name()),
    }
}

pub(in crate::editor) fn text<'a>(object: &'a Object, key: &str) -> Option<&'a str> {
    match object.props.get(key)? {
        Prop::Text(text) => Some(text),
        Prop::Number(_) => None,
    }
}

pub(in crate::editor) fn set_text(object: &mut Object, key: &str, text: &str) {
    object.props.insert(key.into(), Prop::Text(text.into()));
}

/// The top left corner of its cell, in pixels.
pub(in crate::editor) fn corner(object: &Object) -> [i32; 2] {
    match object.place {
        Place::Cell(Cell { x, y }) => [x * 16, y * 16],
        Place::Pixels(pixels) => pixels,
    }
}

pub(super) fn moved(object: &Object, right: i32, down: i32) -> Object {
    Object { place: object.place.offset(right, down), ..object.clone() }
}

/// The cells that its body covers. It is placed by the bottom left one.
pub(in crate::editor) fn footprint(object: &Object) -> Area {
    let (width, height) = match name(object) {
        "lift" => (3, 1),
        "plant" => (2, 1),
        "door" => (1, 2),
        "boss" => (2, 2),
        "pipe" => (pipes::mouth(object).width(), pipes::mouth(object).height()),
        _ => (1, 1),
    };
    Area { first: object.cell().offset(0, 1 - height), end: object.cell().offset(width, 1) }
}

/// Whether pointing at a cell means this entity. A pipe's entity is invisible, so its mouth counts.
pub(super) fn is_in(object: &Object, cell: Cell) -> bool {
    footprint(object).contains(cell)
        || (name(object) == "pipe" && pipes::mouth(object).contains(cell))
}

/// The entity that is pointed at. A plant wins over the pipe that it lives in.
pub(in crate::editor) fn at(document: &Document, cell: Cell) -> Option<(ObjectId, &Object)> {
    let found = document.objects().filter(|(_, it)| is_in(it, cell));
    found.max_by_key(|(_, it)| (name(it) != "pipe", it.cell() == cell))
}

/// How many of this entity a level may have, if that is few.
pub(super) fn limit(name: &str, kind: LevelKind) -> Option<usize> {
    match name {
        "start" if kind.has_goal() => Some(1),
        "goal" | "crown" => Some(1),
        "flag" => Some(2),
        _ => None,
    }
}

/// For a creature that can face either way, whether it faces right.
pub(in crate::editor) fn faces_right(object: &Object) -> Option<bool> {
    let is_right = text(object, "dir").is_some_and(|it| it.eq_ignore_ascii_case("right"));
    matches!(name(object), "walker" | "shell" | "fish" | "cannon" | "boss").then_some(is_right)
}

pub(super) fn turn_round(object: &mut Object) {
    match faces_right(object) {
        Some(true) => drop(object.props.remove("dir")),
        Some(false) => set_text(object, "dir", "right"),
        None => {}
    }
}

/// For a lift or a flyer, the cells that it travels to the right and down.
pub(in crate::editor) fn path(object: &Object) -> Option<(i32, i32)> {
    let number = |key: &str| match object.props.get(key)? {
        &Prop::Number(cells) => Some(cells.clamp((-MAX_PATH).into(), MAX_PATH.into()) as i32),
        Prop::Text(_) => None,
    };
    matches!(name(object), "lift" | "flyer").then(|| {
        let along = |[forward, back]: [&str; 2]| match (number(forward), number(back)) {
            (None | Some(0), Some(back)) => Some(-back),
            (forward, _) => forward,
        };
        match PATH_PROPS.map(along) {
            [None, None] => DEFAULT_PATH,
            [right, down] => (right.unwrap_or(0), down.unwrap_or(0)),
        }
    })
}

pub(super) fn set_path(object: &mut Object, (right, down): (i32, i32)) {
    for ([forward, back], cells) in PATH_PROPS.into_iter().zip([right, down]) {
        object.props.retain(|key, _| key != forward && key != back);
        // With no prop at all it would take the default path.
        if cells != 0 || (right, down, forward) == (0, 0, "right") {
            let key = if cells < 0 { back } else { forward };
            object.props.insert(key.into(), Prop::Number(cells.abs().min(MAX_PATH).into()));
        }
    }
}

/// The lift or the flyer whose path ends in this cell.
pub(super) fn path_ending_at(document: &Document, cell: Cell) -> Option<(ObjectId, &Object)> {
    document.objects().find(|(_, it)| {
        path(it).is_some_and(|(right, down)| footprint(it).contains(cell.offset(-right, -down)))
    })
}
