//! What the editor knows about each entity: the cells that it covers, and the props that it has.

use stompede_shared::editing::{Area, Document, Object, ObjectId, Place, Prop};
use stompede_shared::level::LevelKind;
use stompede_shared::{Cell, Kind};

use super::pipes;

const MAX_PATH: i32 = 256;
const MAX_JET: i32 = 16;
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

/// The cells that its body covers. It is placed by the bottom left one, or if it hangs by the top left.
pub(in crate::editor) fn footprint(object: &Object) -> Area {
    let (width, height) = match name(object) {
        "plant" => (2, 1),
        "pipe" => (pipes::mouth(object).width(), pipes::mouth(object).height()),
        _ => object.kind().map_or([16; 2], Kind::pixels).map(|it| (it + 15) / 16).into(),
    };
    let first = object
        .cell()
        .offset(0, if object.kind().is_some_and(Kind::hangs) { 0 } else { 1 - height });
    Area { first, end: first.offset(width, height) }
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
    object.kind().filter(|it| it.has_facing() && it.default_path().is_none()).map(|_| is_right)
}

pub(super) fn reverse_facing(object: &mut Object) {
    match faces_right(object) {
        Some(true) => drop(object.props.remove("dir")),
        Some(false) => set_text(object, "dir", "right"),
        None => {}
    }
}

/// For a creature on the clock, the quarters of its cycle by which it is late.
pub(in crate::editor) fn phase(object: &Object) -> Option<i64> {
    object.kind()?.phases()?;
    Some(if let Some(&Prop::Number(phase)) = object.props.get("phase") { phase } else { 0 })
}

/// What a click does. It goes through every direction in every phase.
pub(super) fn next_setting(object: &mut Object) {
    reverse_facing(object);
    if let Some((phase, count)) = phase(object).zip(object.kind().and_then(Kind::phases))
        && faces_right(object) != Some(true)
    {
        match phase.saturating_add(1).rem_euclid(count.into()) {
            0 => object.props.remove("phase"),
            next => object.props.insert("phase".into(), Prop::Number(next)),
        };
    }
}

/// For what follows a path, the cells that it travels to the right and down.
pub(in crate::editor) fn path(object: &Object) -> Option<(i32, i32)> {
    let number = |key: &str| match object.props.get(key)? {
        &Prop::Number(cells) => Some(cells.clamp((-MAX_PATH).into(), MAX_PATH.into()) as i32),
        Prop::Text(_) => None,
    };
    object.kind()?.default_path().map(|default| {
        let along = |[forward, back]: [&str; 2]| match (number(forward), number(back)) {
            (None | Some(0), Some(back)) => Some(-back),
            (forward, _) => forward,
        };
        match PATH_PROPS.map(along) {
            [None, None] => default,
            [right, down] => (right.unwrap_or(0), down.unwrap_or(0)),
        }
    })
}

pub(super) fn set_path(object: &mut Object, (right, down): (i32, i32)) {
    let is_jet = name(object) == "geyser";
    let (right, down) = if is_jet { (0, down.clamp(-MAX_JET, -1)) } else { (right, down) };
    for ([forward, back], cells) in PATH_PROPS.into_iter().zip([right, down]) {
        object.props.retain(|key, _| key != forward && key != back);
        // With no prop at all it would take the default path.
        if cells != 0 || (right, down, forward) == (0, 0, "right") {
            let key = if cells < 0 { back } else { forward };
            object.props.insert(key.into(), Prop::Number(cells.abs().min(MAX_PATH).into()));
        }
    }
}

/// The entity whose path ends in this cell.
pub(super) fn path_ending_at(document: &Document, cell: Cell) -> Option<(ObjectId, &Object)> {
    document.objects().find(|(_, it)| {
        path(it).is_some_and(|(right, down)| footprint(it).contains(cell.offset(-right, -down)))
    })
}
