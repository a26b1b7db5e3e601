//! The tiles and objects of a piece, or of a level that is being put together.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use serde_json::{Map, Value, json};

use crate::core::Cell;
use crate::editing::{Area, Document, Object, Prop};
use crate::level::Behavior;

/// The legend's first character, which is past all that have a built-in meaning.
const FIRST_SYMBOL: char = 'À';

/// From the back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    BackWall,
    Water,
    Scenery,
    Course,
    Cover,
}

const LAYERS: usize = Layer::Cover as usize + 1;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Tile {
    pub(super) style: Rc<str>,
    pub(super) behavior: Behavior,
}

impl From<Behavior> for Tile {
    fn from(behavior: Behavior) -> Tile {
        Tile { style: behavior.style().into(), behavior }
    }
}

impl Tile {
    pub(super) fn scenery(style: &str) -> Tile {
        Tile { style: style.into(), behavior: Behavior::Scenery }
    }

    /// `is_deep` is for lava that has more above it.
    pub(super) fn lava(is_deep: bool) -> Tile {
        Tile { style: if is_deep { "lava-deep" } else { "lava" }.into(), behavior: Behavior::Lava }
    }

    fn layer(&self) -> Layer {
        match (self.behavior, &*self.style) {
            (Behavior::Scenery, "wall") => Layer::BackWall,
            (Behavior::Scenery, "water" | "waves") => Layer::Water,
            (Behavior::Scenery, _) => Layer::Scenery,
            (Behavior::Cover, _) => Layer::Cover,
            _ => Layer::Course,
        }
    }
}

type Stack = [Option<Tile>; LAYERS];

/// A list that grows at either end, and is indexed by a coordinate.
#[derive(Default)]
struct Line<T> {
    first: i32,
    items: VecDeque<T>,
}

impl<T: Default> Line<T> {
    fn get(&self, at: i32) -> Option<&T> {
        self.items.get(usize::try_from(at - self.first).ok()?)
    }

    fn get_or_add(&mut self, at: i32) -> &mut T {
        if self.items.is_empty() {
            self.first = at;
        }
        while at < self.first {
            self.items.push_front(T::default());
            self.first -= 1;
        }
        let index = (at - self.first) as usize;
        self.items.resize_with(self.items.len().max(index + 1), T::default);
        &mut self.items[index]
    }

    fn iter(&self) -> impl Iterator<Item = (i32, &T)> {
        (self.first..).zip(&self.items)
    }
}

/// It has no edges, and its cells are in order column by column.
#[derive(Default)]
pub(super) struct Canvas {
    columns: Line<Line<Stack>>,
    pub(super) objects: BTreeMap<Cell, Object>,
}

impl Canvas {
    pub(super) fn of(document: &Document) -> Canvas {
        let mut canvas = Canvas::default();
        for (run, stack) in document.runs_in(document.bounds()) {
            for tile in stack.tiles() {
                let tile = Tile { style: tile.style.as_str().into(), behavior: tile.behavior };
                run.cells().for_each(|cell| canvas.put(cell, &tile));
            }
        }
        canvas.objects.extend(document.objects().map(|(_, it)| (it.cell(), it.clone())));
        canvas
    }

    fn stacks(&self) -> impl Iterator<Item = (Cell, &Stack)> {
        let columns = self.columns.iter();
        columns.flat_map(|(x, column)| column.iter().map(move |(y, it)| (Cell { x, y }, it)))
    }

    fn stack_mut(&mut self, cell: Cell) -> &mut Stack {
        self.columns.get_or_add(cell.x).get_or_add(cell.y)
    }

    pub(super) fn get(&self, layer: Layer, cell: Cell) -> Option<&Tile> {
        self.columns.get(cell.x)?.get(cell.y)?[layer as usize].as_ref()
    }

    pub(super) fn has(&self, layer: Layer, cell: Cell) -> bool {
        self.get(layer, cell).is_some()
    }

    /// The behaviour of the course's tile.
    pub(super) fn behavior(&self, cell: Cell) -> Behavior {
        self.get(Layer::Course, cell).map_or(Behavior::Scenery, |tile| tile.behavior)
    }

    /// Whether it is earth or rock, and not something built such as a pipe.
    pub(super) fn is_ground(&self, cell: Cell) -> bool {
        self.get(Layer::Course, cell).is_some_and(|tile| &*tile.style == "ground")
    }

    /// Puts a tile on the layer that is for its sort.
    pub(super) fn put(&mut self, cell: Cell, tile: &Tile) {
        self.stack_mut(cell)[tile.layer() as usize] = Some(tile.clone());
    }

    pub(super) fn fill(&mut self, cells: impl Iterator<Item = Cell>, behavior: Behavior) {
        let tile = behavior.into();
        cells.for_each(|cell| self.put(cell, &tile));
    }

    pub(super) fn erase(&mut self, layer: Layer, cell: Cell) {
        self.stack_mut(cell)[layer as usize] = None;
    }

    pub(super) fn tiles(&self, layer: Layer) -> impl Iterator<Item = (Cell, &Tile)> {
        self.stacks().filter_map(move |(cell, it)| Some((cell, it[layer as usize].as_ref()?)))
    }

    pub(super) fn cells_of(&self, name: &str) -> Vec<Cell> {
        self.objects.iter().filter(|(_, it)| it.name == name).map(|(&cell, _)| cell).collect()
    }

    /// Copies an area of `other`, moved by whole cells.
    pub(super) fn paste(&mut self, other: &Canvas, area: Area, right: i32, down: i32) {
        for (cell, stack) in other.stacks().filter(|(cell, _)| area.contains(*cell)) {
            self.stack_mut(cell.offset(right, down)).clone_from(stack);
        }
        let objects = other.objects.iter().filter(|(cell, _)| area.contains(**cell));
        self.objects.extend(objects.map(|(cell, it)| (cell.offset(right, down), it.clone())));
    }

    /// Returns an area as a level file, with these top-level keys.
    pub(super) fn to_file(&self, area: Area, keys: &[(&str, &str)]) -> String {
        let (mut legend, mut symbols) = (Map::new(), FIRST_SYMBOL..);
        let mut define = |entry: Value| {
            let symbol = symbols.next().expect("there are more characters than entries");
            legend.insert(symbol.into(), entry);
            symbol
        };
        let blank = vec![vec!['.'; area.width() as usize]; area.height() as usize];
        // The objects have the last layer to themselves.
        let mut layers = vec![blank; LAYERS + 1];
        let mut write = |layer: usize, cell: Cell, symbol| {
            let (x, y) = (cell.x - area.first.x, cell.y - area.first.y);
            layers[layer][y as usize][x as usize] = symbol;
        };
        let mut known: Vec<(&Tile, char)> = Vec::new();
        for (cell, tiles) in self.stacks().filter(|(cell, _)| area.contains(*cell)) {
            for (layer, tile) in tiles.iter().enumerate() {
                let Some(tile) = tile else { continue };
                let index = known.iter().position(|it| it.0 == tile).unwrap_or_else(|| {
                    let entry = json!({"style": &*tile.style, "behavior": tile.behavior.name()});
                    known.push((tile, define(entry)));
                    known.len() - 1
                });
                write(layer, cell, known[index].1);
            }
        }
        for (&cell, object) in &self.objects {
            write(LAYERS, cell, define(entry_of(object)));
        }
        let used = layers.iter().filter(|rows| rows.iter().flatten().any(|&it| it != '.'));
        let layers =
            used.map(|rows| json!({"rows": Vec::from_iter(rows.iter().map(String::from_iter))}));
        let mut file = json!({"version": 2, "legend": legend, "layers": Vec::from_iter(layers)});
        for &(key, value) in keys.iter().filter(|(_, value)| !value.is_empty()) {
            file[key] = value.into();
        }
        file.to_string()
    }
}

fn entry_of(object: &Object) -> Value {
    let mut entry = json!({"entity": object.name});
    if let Some(id) = &object.id {
        entry["id"] = json!(id);
    }
    for (key, prop) in &object.props {
        entry["props"][key] = match prop {
            Prop::Text(text) => json!(text),
            Prop::Number(number) => json!(number),
        };
    }
    entry
}
