//! Refuses the edits after which a document could not be saved and opened again.

use std::collections::BTreeMap;

use super::{Change, Document, Object, Place, Prop};
use crate::core::{Cell, MAX_ARENA_SIDE, MAX_CREATURES, printable};
use crate::formats::{ALL_PROPS, PATH_PROPS, TRIGGER};
use crate::level::{
    LevelKind, MAX_CELLS, MAX_CHECKPOINTS, MAX_FILE_BYTES, MAX_HEIGHT, MAX_LAYER_CELLS, MAX_LAYERS,
    MAX_OBJECTS, MAX_PATH_CELLS, MAX_RUNS, MAX_TILES, MAX_VERSUS_SIZE, MAX_WIDTH, MAX_WORD_LEN,
};

/// No level reaches this far from (0, 0), and sums of such numbers cannot overflow.
const MAX_DISTANCE: i32 = 2 * MAX_WIDTH;
/// Each object in a cell takes a layer of the file.
const MAX_OBJECTS_IN_CELL: usize = 4;
/// The part of a file that is kept for its entities and legend. The rest is for its rows.
const MAX_OBJECT_BYTES: usize = MAX_FILE_BYTES / 4;
/// A run of the document can begin and end a run in each of the file's layers.
const MAX_DOCUMENT_RUNS: usize = MAX_RUNS / 4;

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum EditError {
    #[error("this kind of level can be at most {width} cells wide and {height} high")]
    TooLarge { width: i32, height: i32 },
    #[error("the level would not fit in a file of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// `what` is `entities`, `checkpoints`, `starts`, `pipes`, `signs`, `triggers`, `tiles` or `layers`.
    #[error("a level can have at most {max} {what}")]
    TooMany { what: &'static str, max: usize },
    #[error("a cell can hold at most {max} entities")]
    CellFull { max: usize },
    #[error("a text can have at most {max} characters, and no control characters")]
    BadText { max: usize },
    #[error("a path can be at most {max} cells long")]
    PathTooLong { max: i32 },
    #[error("an entity cannot have that prop")]
    BadProp,
    #[error("the room's owner does not allow you to edit")]
    NotAllowed,
    #[error("that is too much to change at once; do it in parts")]
    TooManyChanges,
}

fn ensure(condition: bool, error: EditError) -> Result<(), EditError> {
    if condition { Ok(()) } else { Err(error) }
}

fn at_most(count: usize, max: usize, what: &'static str) -> Result<(), EditError> {
    ensure(count <= max, EditError::TooMany { what, max })
}

pub(super) fn check_coordinates(change: &Change) -> Result<(), EditError> {
    let is_near = |number: i32| (-MAX_DISTANCE..=MAX_DISTANCE).contains(&number);
    let is_cell = |cell: Cell| is_near(cell.x) && is_near(cell.y);
    let is_valid = match change {
        Change::Cells(_, runs) => {
            runs.iter().all(|run| is_cell(run.start) && (1..=MAX_WIDTH).contains(&run.len))
        }
        Change::Object(_, Some(Object { place: Place::Cell(cell), .. })) => is_cell(*cell),
        Change::Object(_, Some(Object { place: Place::Pixels(pixels), .. })) => {
            pixels.iter().all(|it| (-1_000_000..=1_000_000).contains(it))
        }
        Change::Frame(area) => {
            is_cell(area.first) && is_cell(area.end) && area.width() > 0 && area.height() > 0
        }
        _ => true,
    };
    ensure(is_valid, EditError::TooLarge { width: MAX_WIDTH, height: MAX_HEIGHT })
}

/// Checks what can be told from a change alone.
pub(super) fn check_change(change: &Change) -> Result<(), EditError> {
    check_coordinates(change)?;
    match change {
        Change::Cells(stack, _) => stack.tiles().try_for_each(|tile| check_text(&tile.style)),
        Change::Object(_, Some(object)) => check_object(object),
        Change::Setting(_, text) => check_text(text),
        _ => Ok(()),
    }
}

fn check_text(text: &str) -> Result<(), EditError> {
    // A sign from a file may have line breaks and tabs, which the reader turns into spaces.
    let text = text.replace(['\r', '\n', '\t'], " ");
    let is_valid = text.chars().count() <= MAX_WORD_LEN && printable(&text, usize::MAX) == text;
    ensure(is_valid, EditError::BadText { max: MAX_WORD_LEN })
}

fn check_object(object: &Object) -> Result<(), EditError> {
    object.id.iter().chain([&object.name]).try_for_each(|text| check_text(text))?;
    if let Place::Pixels(pixels) = object.place {
        let too_far = EditError::TooLarge { width: MAX_WIDTH, height: MAX_HEIGHT };
        ensure(pixels.iter().all(|it| it.abs() / 16 <= MAX_DISTANCE), too_far)?;
    }
    object.props.iter().try_for_each(|(key, value)| match value {
        _ if !ALL_PROPS.contains(&&**key) => Err(EditError::BadProp),
        Prop::Text(text) => check_text(text),
        Prop::Number(cells) if PATH_PROPS.contains(&&**key) => ensure(
            cells.unsigned_abs() <= MAX_PATH_CELLS as u64,
            EditError::PathTooLong { max: MAX_PATH_CELLS },
        ),
        Prop::Number(_) => ensure(key != "text", EditError::BadProp),
    })
}

/// Checks the limits that hold for every level, and so bound the memory of building one.
pub(super) fn check_memory(document: &Document) -> Result<(), EditError> {
    let (width, height) = match document.kind() {
        LevelKind::Arena => (MAX_ARENA_SIDE, MAX_ARENA_SIDE),
        LevelKind::Versus => MAX_VERSUS_SIZE,
        LevelKind::Platform => (MAX_WIDTH, MAX_HEIGHT),
    };
    let bounds = document.bounds();
    let fits = bounds.width() <= width && bounds.height() <= height;
    ensure(fits, EditError::TooLarge { width, height })?;
    at_most(document.tiles.len(), MAX_TILES, "tiles")?;
    at_most(document.depths.len(), MAX_LAYERS, "layers")?;
    at_most(document.objects.len(), 2 * MAX_CREATURES, "entities")?;
    let fits = (bounds.width() * bounds.height()) as usize <= MAX_CELLS
        && layer_cells(document) <= MAX_LAYER_CELLS
        && document.grid.run_count() <= MAX_RUNS;
    ensure(fits, EditError::FileTooLarge)
}

/// The size of a file can only be estimated here. A level that was opened past an estimate can
/// still be edited in any way that does not raise it.
pub(super) fn check_edit(before: &Document, after: &Document) -> Result<(), EditError> {
    check_memory(after)?;
    let allows = |measure: fn(&Document) -> usize, max: usize| {
        let size = measure(after);
        size <= max || size <= measure(before)
    };
    let max = MAX_LAYERS - MAX_OBJECTS_IN_CELL;
    ensure(allows(|it| it.depths.len(), max), EditError::TooMany { what: "layers", max })?;
    ensure(allows(layer_cells, MAX_FILE_BYTES - MAX_OBJECT_BYTES), EditError::FileTooLarge)?;
    ensure(allows(|it| it.grid.run_count(), MAX_DOCUMENT_RUNS), EditError::FileTooLarge)?;
    if after.shares_objects_with(before) {
        return Ok(());
    }
    ensure(allows(object_bytes, MAX_OBJECT_BYTES), EditError::FileTooLarge)?;
    let max = MAX_OBJECTS_IN_CELL;
    ensure(allows(most_objects_in_a_cell, max), EditError::CellFull { max })?;
    check_object_counts(after)
}

fn layer_cells(document: &Document) -> usize {
    let bounds = document.bounds();
    (bounds.width() * bounds.height()) as usize * document.depths.len().max(1)
}

fn object_bytes(document: &Document) -> usize {
    let of_prop = |value: &Prop| 20 + if let Prop::Text(text) = value { text.len() } else { 0 };
    let of_object = |(_, it): (_, &Object)| {
        let texts = it.name.len() + it.id.as_ref().map_or(0, String::len);
        40 + texts + it.props.values().map(of_prop).sum::<usize>()
    };
    document.objects().map(of_object).sum()
}

fn most_objects_in_a_cell(document: &Document) -> usize {
    let mut counts = BTreeMap::new();
    for (_, object) in document.objects() {
        if let Place::Cell(cell) = object.place {
            *counts.entry(cell).or_default() += 1;
        }
    }
    counts.into_values().max().unwrap_or(0)
}

fn check_object_counts(document: &Document) -> Result<(), EditError> {
    let mut counts = BTreeMap::new();
    for (_, object) in document.objects() {
        let limit = match &*object.name {
            "start" => (MAX_CHECKPOINTS, "starts"),
            "checkpoint" => (MAX_CHECKPOINTS - 1, "checkpoints"),
            "pipe" | "pipe-portal" => (MAX_OBJECTS, "pipes"),
            "sign" => (MAX_OBJECTS, "signs"),
            TRIGGER => (MAX_OBJECTS, "triggers"),
            _ => (MAX_CREATURES - document.kind().objective_count(), "entities"),
        };
        *counts.entry(limit).or_default() += 1;
    }
    counts.into_iter().try_for_each(|((max, what), count)| at_most(count, max, what))
}
