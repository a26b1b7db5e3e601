//! The entities of a document: creatures, devices, starts, pipes and signs.

use std::collections::BTreeMap;

use crate::core::{Cell, Kind, Point, Rect, Size};
use crate::formats::ORDER;

/// Identifies an object for as long as its document is open. Each seat makes ids of its own, so
/// two people who add objects at once never choose the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId {
    /// It is higher for a later object.
    pub(crate) counter: u32,
    pub(crate) seat: u16,
}

impl ObjectId {
    /// Whether the object was there when the document was opened. No seat has the number 0.
    pub(super) fn is_from_file(self) -> bool {
        self.seat == 0
    }
}

/// An entity, as a level file describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// What it is, such as `walker` or `pipe`.
    pub name: String,
    /// Where it is.
    pub place: Place,
    /// The name by which a pipe leads to it.
    pub id: Option<String>,
    /// Its props.
    pub props: BTreeMap<String, Prop>,
}

/// Where an object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a cell. It is saved as a character in the rows.
    Cell(Cell),
    /// With its top left corner at this pixel. It is saved in the list of entities.
    Pixels([i32; 2]),
}

/// The value of a prop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prop {
    /// Text.
    Text(String),
    /// A whole number.
    Number(i64),
}

impl Object {
    /// An object with no id and no props.
    pub fn new(name: &str, cell: Cell) -> Object {
        Object { name: name.into(), place: Place::Cell(cell), id: None, props: BTreeMap::new() }
    }

    /// The cell that it is in, or mostly in.
    pub fn cell(&self) -> Cell {
        match self.place {
            Place::Cell(cell) => cell,
            Place::Pixels([x, y]) => {
                Rect::new(Point::from_pixels(x, y), Size::CELL).middle().cell()
            }
        }
    }

    /// A checkpoint's number, if it has one.
    pub fn order(&self) -> Option<i32> {
        match self.props.get(ORDER)? {
            &Prop::Number(number) => number.try_into().ok(),
            Prop::Text(_) => None,
        }
    }

    /// Its kind, unless it is a marker such as a start, or is unknown.
    pub fn kind(&self) -> Option<Kind> {
        Kind::placed_as(&self.name)
    }
}

impl Place {
    /// This place, moved by whole cells.
    #[must_use]
    pub fn offset(self, right: i32, down: i32) -> Place {
        match self {
            Place::Cell(cell) => Place::Cell(cell.offset(right, down)),
            Place::Pixels([x, y]) => Place::Pixels([x + 16 * right, y + 16 * down]),
        }
    }
}
