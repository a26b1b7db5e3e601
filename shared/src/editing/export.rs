//! Turns a document into a level file, a level, or a preview of its tiles.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use serde_json::Value;

use super::stack::Role;
use super::{Area, Depth, Document, Object, Place, Prop, Setting};
use crate::core::{Cell, Point, printable};
use crate::formats::{FlatEntity, FlatLevel, Problem, Reader, Reading, Version, write_json};
use crate::level::{Behavior, Layer, Level, LevelKind, MAX_WORD_LEN, Slot, Tile, TileMap};

/// Distinct tiles, in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub(super) struct TileSet {
    list: Vec<Tile>,
    slots: BTreeMap<Tile, Slot>,
}

impl TileSet {
    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    pub(super) fn find(&self, tile: &Tile) -> Option<Slot> {
        self.slots.get(tile).copied()
    }

    pub(super) fn add(&mut self, tile: &Tile) -> Slot {
        self.find(tile).unwrap_or_else(|| {
            self.list.push(tile.clone());
            *self.slots.entry(tile.clone()).or_insert(Slot::of(self.list.len() - 1))
        })
    }
}

impl Document {
    /// The document as a level file, whose tiles and entities are rows of text.
    pub fn to_json(&self) -> String {
        let (bounds, mut tiles) = (self.bounds(), TileSet::default());
        let terrain = self.header.depths.of(Role::Terrain);
        let layers = self.layers(bounds, [terrain], |tile| tiles.add(tile));
        let kind = Some(self.kind()).filter(|&kind| kind != LevelKind::default());
        let sheet = Some(&*self.header.sprite_sheet).filter(|name| !name.is_empty());
        let settings = self.settings.iter().map(|(key, value)| (key.key(), Some(&**value)));
        let metadata = [("kind", kind.map(LevelKind::name)), ("spriteSheet", sheet)];
        let metadata = metadata.into_iter().chain(settings);
        write_json(&FlatLevel {
            version: self.version(&tiles.list),
            metadata: metadata.filter_map(|(key, value)| Some((key, value?.into()))).collect(),
            width: bounds.width() as usize,
            tiles: tiles.list,
            main_layer: layers.keys().position(|&depth| depth == terrain),
            layers: layers.into_values().collect(),
            entities: self.entities(bounds.first),
        })
    }

    /// Builds the level by reading its file, so that it plays exactly as it will once it is saved.
    pub fn to_level(&self) -> Result<Reading, Problem> {
        let linked = |path: &Path| {
            let names = &self.header.linked_levels;
            let is_linked = names.iter().any(|name| path == Path::new(&format!("{name}.json")));
            if is_linked { Ok(Vec::new()) } else { Err(ErrorKind::NotFound.into()) }
        };
        let mut reading = Reader::new("level").files(linked).read(self.to_json().as_bytes())?;
        self.copy_settings_to(&mut reading.level);
        Ok(reading)
    }

    /// A level with only the tiles of an area, whose first cell is that level's (0, 0). Its list of
    /// tiles is the same for every area.
    pub fn preview(&self, area: Area) -> Level {
        let slot = |tile: &Tile| self.tiles.find(tile).unwrap_or(Slot::EMPTY);
        let layers = self.layers(area, self.depths.iter().copied(), slot);
        let mut cells = vec![Behavior::Scenery; (area.width() * area.height()) as usize];
        for (run, stack) in self.runs_in(area) {
            cells[index(area, run.start)..][..run.len as usize].fill(stack.behavior());
        }
        let (layers, tiles) = (Vec::from_iter(layers.into_values()), self.tiles.list.clone());
        let map = TileMap::new(self.kind(), area.width(), cells, &layers, &tiles);
        let mut level = Level::on_map(self.kind(), map, &layers, tiles);
        self.copy_settings_to(&mut level);
        level
    }

    /// The objects in the reader's order, so that saving a file that was just opened gives the same text.
    fn entities(&self, origin: Cell) -> Vec<FlatEntity> {
        let is_listed_checkpoint = |it: &FlatEntity| it.name == "checkpoint" && it.cell.is_none();
        let mut entities = Vec::<FlatEntity>::new();
        for (id, object) in self.objects() {
            let mut entity = entity(object, origin);
            // Listed checkpoints count before those in the rows. A new one that is left of a listed
            // one must be listed before it, or whoever reached it could claim no other.
            let is_new_checkpoint = object.name == "checkpoint" && !id.is_from_file();
            let is_later = |it: &FlatEntity| is_listed_checkpoint(it) && it.pos[0] > entity.pos[0];
            match is_new_checkpoint.then(|| entities.iter().position(is_later)).flatten() {
                Some(index) => {
                    entity.cell = None;
                    entities.insert(index, entity);
                }
                None => entities.push(entity),
            }
        }
        entities.sort_by_key(|entity| entity.cell);
        entities
    }

    fn copy_settings_to(&self, level: &mut Level) {
        level.name = self.name().into();
        level.title = printable(self.setting(Setting::Title), MAX_WORD_LEN);
        level.look = self.setting(Setting::Look).into();
        level.tune = self.setting(Setting::Tune).into();
        level.own_sheets = self.header.own_sheets.clone();
    }

    /// The layers that have tiles in an area, and those of `required`.
    fn layers(
        &self,
        area: Area,
        required: impl IntoIterator<Item = Depth>,
        mut slot_of: impl FnMut(&Tile) -> Slot,
    ) -> BTreeMap<Depth, Layer> {
        let empty = |depth: Depth| Layer {
            foreground: depth.is_foreground(),
            cells: vec![Slot::EMPTY; (area.width() * area.height()) as usize],
        };
        let mut layers = BTreeMap::from_iter(required.into_iter().map(|it| (it, empty(it))));
        for (run, stack) in self.runs_in(area) {
            for &(depth, ref tile) in stack.layers() {
                let cells = &mut layers.entry(depth).or_insert_with(|| empty(depth)).cells;
                cells[index(area, run.start)..][..run.len as usize].fill(slot_of(tile));
            }
        }
        layers
    }

    /// The oldest version of the level format that has everything in the document.
    fn version(&self, tiles: &[Tile]) -> Version {
        let kinds = self.objects().filter_map(|(_, object)| object.kind());
        let of_objects = kinds.filter(|it| it.belongs_in(self.kind())).map(|it| it.version());
        let of_tiles = tiles.iter().map(|tile| tile.behavior.version());
        let of_items = self.settings.get(&Setting::StartWith).map(|_| 2);
        Version(of_objects.chain(of_tiles).chain(of_items).fold(self.kind().version(), u8::max))
    }
}

fn index(area: Area, cell: Cell) -> usize {
    ((cell.y - area.first.y) * area.width() + cell.x - area.first.x) as usize
}

fn entity(object: &Object, origin: Cell) -> FlatEntity {
    let value = |prop: &Prop| match prop {
        Prop::Text(text) => Value::from(&**text),
        Prop::Number(number) => Value::from(*number),
    };
    let (pos, cell) = match object.place.offset(-origin.x, -origin.y) {
        Place::Cell(cell) => ([cell.x * 16, cell.y * 16], Some(cell)),
        Place::Pixels(pos) => (pos, None),
    };
    FlatEntity {
        pos,
        cell,
        id: object.id.clone(),
        props: object.props.iter().map(|(key, prop)| (key.clone(), value(prop))).collect(),
        ..FlatEntity::new(&object.name, Point::default())
    }
}
