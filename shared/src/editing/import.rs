//! Opens a level as a document.

use std::collections::BTreeMap;

use serde_json::Value;

use super::stack::Role;
use super::{
    Area, Change, Depth, Document, Header, Object, ObjectId, Place, Prop, RoleDepths, Run, Setting,
    Stack,
};
use crate::formats::{FlatEntity, Problem, Reader, Reading};
use crate::level::{Level, Slot};

impl Reader<'_> {
    /// Reads a level for editing. Unlike [`Reader::read`], it accepts one that cannot be played yet.
    #[doc(hidden)]
    pub fn read_document(self, bytes: &[u8]) -> Result<Document, Problem> {
        self.read_draft(bytes).map(|reading| Document::from_reading(&reading))
    }
}

impl Document {
    /// The document of a level that was read from a file.
    pub fn from_reading(reading: &Reading) -> Document {
        // A word that the file's version ignored must not gain a meaning when it is saved.
        let entities = reading.entities.iter().filter(|it| !it.is_version_dependent);
        Document::of_level(&reading.level, &reading.metadata, entities.map(object))
    }

    /// A document with a level's tiles and sheets, these top-level keys and these objects.
    pub(super) fn of_level(
        level: &Level,
        metadata: &[(&str, String)],
        objects: impl Iterator<Item = Object>,
    ) -> Document {
        let value = |key: &str| Some(metadata.iter().find(|it| it.0 == key)?.1.clone());
        let depths = level.layers.iter().enumerate();
        let depths =
            Vec::from_iter(depths.map(|(index, it)| Depth::of_layer(index, it.foreground)));
        let mut document = Document::empty(Header {
            name: level.name.clone(),
            kind: level.kind,
            sprite_sheet: value("spriteSheet").unwrap_or_default(),
            own_sheets: level.own_sheets.clone(),
            linked_levels: level.doors().map(String::from).collect(),
            depths: role_depths(level, &depths),
        });
        let settings =
            Setting::ALL.map(|it| Change::Setting(it, value(it.key()).unwrap_or_default()));
        let objects = (1..).zip(objects);
        let objects =
            objects.map(|(counter, it)| Change::Object(ObjectId { counter, seat: 0 }, Some(it)));
        let frame = Change::Frame(Area::sized(level.width(), level.height()));
        let changes =
            cells(level, &depths).into_iter().chain(objects).chain(settings).chain([frame]);
        document.load(&Vec::from_iter(changes));
        document
    }
}

fn object(entity: &FlatEntity) -> Object {
    let prop = |value: &Value| match value {
        Value::String(text) => Prop::Text(text.clone()),
        _ => value.as_i64().map_or_else(|| Prop::Text(value.to_string()), Prop::Number),
    };
    Object {
        name: entity.name.clone(),
        place: entity.cell.map_or(Place::Pixels(entity.pos), Place::Cell),
        id: entity.id.clone(),
        props: entity.props.iter().map(|(key, value)| (key.clone(), prop(value))).collect(),
    }
}

fn role_depths(level: &Level, depths: &[Depth]) -> RoleDepths {
    let roles = Vec::from_iter(level.tiles.iter().map(Role::of));
    let counts = level.layers.iter().map(|layer| {
        let mut counts = [0; _];
        for tile in layer.slots().filter_map(Slot::index) {
            counts[roles[tile] as usize] += 1;
        }
        counts
    });
    RoleDepths::choose(&Vec::from_iter(depths.iter().copied().zip(counts)))
}

/// One change for each run of equal cells, in reading order. Equal stacks share their memory.
fn cells(level: &Level, depths: &[Depth]) -> Vec<Change> {
    let (mut stacks, mut changes) = (BTreeMap::new(), Vec::new());
    let mut slots = Vec::new();
    for (index, cell) in Area::sized(level.width(), level.height()).cells().enumerate() {
        let here = || level.layers.iter().map(|layer| layer.at(index).0);
        match changes.last_mut() {
            Some(Change::Cells(_, runs)) if cell.x > 0 && here().eq(slots.iter().copied()) => {
                runs[0].len += 1
            }
            _ => {
                slots = here().collect();
                let tile =
                    |(&depth, &slot)| Some((depth, level.tiles[Slot(slot).index()?].clone()));
                let stack = || Stack::new(depths.iter().zip(&slots).filter_map(tile));
                let stack = stacks.entry(slots.clone()).or_insert_with(stack);
                changes.push(Change::Cells(stack.clone(), vec![Run::of(cell)]));
            }
        }
    }
    changes
}
