//! The document: a level in the form in which it is edited.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::export::TileSet;
use super::grid::Grid;
use super::{Area, Change, Depth, Object, ObjectId, RoleDepths, Run, Setting, Stack};
use crate::core::{Cell, SeatId};
use crate::level::{LevelKind, OwnSheet};

/// The empty rows that a side-view level gets above whatever has grown it upward. Without them a
/// new platform would be in the top row, and so the foot of an endless wall.
const HEADROOM: i32 = 5;

/// The parts of a document that no edit changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) name: String,
    pub(crate) kind: LevelKind,
    /// The file's `spriteSheet`: the name of a look, or of the level's own sheet.
    pub(crate) sprite_sheet: String,
    pub(crate) own_sheets: Vec<OwnSheet>,
    /// The names of the levels beside it that its pipes and triggers lead to.
    pub(crate) linked_levels: Vec<String>,
    pub(crate) depths: RoleDepths,
}

/// A level that is being edited. It need not be playable, and it is cheap to clone.
///
/// Its coordinates can be negative, and stay the same when it grows to the left or upward. So an
/// edit that is on its way still means the same cells when it arrives.
#[derive(Clone, Debug)]
pub struct Document {
    pub(super) header: Arc<Header>,
    pub(super) grid: Grid,
    pub(super) objects: Arc<BTreeMap<ObjectId, Arc<Object>>>,
    pub(super) settings: BTreeMap<Setting, String>,
    pub(super) frame: Area,
    /// The smallest area that holds every object that is in a cell.
    pub(super) object_extent: Option<Area>,
    /// The highest counter of any object's id so far.
    pub(super) last_counter: u32,
    /// Every tile and every layer that it has had since it was opened.
    pub(super) tiles: Arc<TileSet>,
    pub(super) depths: BTreeSet<Depth>,
}

/// Documents are equal if their contents are, whatever they held earlier.
impl PartialEq for Document {
    fn eq(&self, other: &Document) -> bool {
        (&self.header, &self.grid, &self.objects, &self.settings, self.frame)
            == (&other.header, &other.grid, &other.objects, &other.settings, other.frame)
    }
}

impl Document {
    pub(crate) fn empty(header: Header) -> Document {
        Document {
            header: header.into(),
            grid: Grid::default(),
            objects: Arc::default(),
            settings: BTreeMap::new(),
            frame: Area::sized(1, 1),
            object_extent: None,
            last_counter: 0,
            tiles: Arc::default(),
            depths: BTreeSet::new(),
        }
    }

    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    /// Its file's name, without the folder and the extension.
    pub fn name(&self) -> &str {
        &self.header.name
    }

    /// Gives it the name of another file.
    pub fn rename(&mut self, name: &str) {
        Arc::make_mut(&mut self.header).name = name.into();
    }

    /// Which game it is for.
    pub fn kind(&self) -> LevelKind {
        self.header.kind
    }

    /// A setting's value, as a player sees it.
    pub fn setting(&self, key: Setting) -> &str {
        self.settings.get(&key).map(String::as_str).unwrap_or(match key {
            Setting::Title => &self.header.name,
            Setting::Look => &self.header.sprite_sheet,
            _ => "",
        })
    }

    /// The area that the level covers even where it is empty.
    pub fn frame(&self) -> Area {
        self.frame
    }

    /// The area of the level: its frame and all that is painted. The first cell is the level's (0, 0).
    pub fn bounds(&self) -> Area {
        let extents = self.grid.extent().into_iter().chain(self.object_extent);
        let mut bounds = extents.fold(self.frame, Area::union);
        if bounds.first.y < self.frame.first.y && !self.kind().is_grid() {
            bounds.first.y -= HEADROOM;
        }
        bounds
    }

    /// The tiles in a cell.
    pub fn stack(&self, cell: Cell) -> Stack {
        self.grid.get(cell).cloned().unwrap_or_default()
    }

    /// The parts of an area that have tiles, in reading order.
    pub fn runs_in(&self, area: Area) -> impl Iterator<Item = (Run, &Stack)> {
        area.rows().flat_map(|row| self.grid.within(row))
    }

    /// Its objects, the oldest first.
    pub fn objects(&self) -> impl DoubleEndedIterator<Item = (ObjectId, &Object)> {
        self.objects.iter().map(|(&id, object)| (id, &**object))
    }

    /// The object with this id.
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.objects.get(&id).map(|object| &**object)
    }

    /// Unused ids, for the objects that a seat's player adds.
    pub fn new_object_ids(&self, seat: SeatId) -> impl Iterator<Item = ObjectId> + use<> {
        let (last, seat) = (self.last_counter, seat.number());
        (1..).map(move |step| ObjectId { counter: last.wrapping_add(step), seat })
    }

    /// The changes that turn an empty document into this one.
    pub(crate) fn as_changes(&self) -> Vec<Change> {
        let mut runs = BTreeMap::<&Stack, Vec<Run>>::new();
        for (run, stack) in self.grid.runs() {
            runs.entry(stack).or_default().push(*run);
        }
        let cells = runs.into_iter().map(|(stack, runs)| Change::Cells(stack.clone(), runs));
        let objects = self.objects().map(|(id, it)| Change::Object(id, Some(it.clone())));
        let settings = self.settings.iter().map(|(&key, it)| Change::Setting(key, it.clone()));
        cells.chain(objects).chain(settings).chain([Change::Frame(self.frame)]).collect()
    }
}
