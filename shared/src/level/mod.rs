//! The level model: the part of a game that does not change while it is played.
//!
//! [`formats`](crate::formats) reads levels from files.

mod arena;
mod kind;
mod limits;
mod objects;
mod packed_layer;
mod spiral;
mod tile;
mod tile_map;
mod tile_table;
mod tile_type;

#[doc(hidden)]
pub use crate::compat::level::*;
pub use kind::LevelKind;
pub(crate) use limits::*;
pub use limits::{MAX_FILE_BYTES, MAX_IMAGE_SIDE};
pub use objects::{Ballot, Checkpoint, Sign};
pub(crate) use objects::{Door, Passages, Spawn};
#[doc(hidden)]
pub use objects::{Pipe, PipeDestination};
pub(crate) use packed_layer::PackedLayer;
pub(crate) use spiral::Spiral;
pub use tile::{Flip, Tile};
pub(crate) use tile::{Layer, Slot};
pub(crate) use tile_map::TileMap;
pub use tile_table::Behavior;
pub(crate) use tile_type::{Damage, Medium, Slope, TileType};

use crate::core::{Cell, EntityId, Item, Point, Rect};

/// A level: its tiles, its checkpoints and goal, and where its creatures start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) look: String,
    pub(crate) tune: String,
    pub(crate) own_sheets: Vec<OwnSheet>,
    pub(crate) kind: LevelKind,
    pub(crate) map: TileMap,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) layers: Vec<PackedLayer>,
    /// Never empty: the first is the start. In a level with no goal, all are starts.
    pub(crate) checkpoints: Vec<Checkpoint>,
    pub(crate) goal: Option<Rect>,
    pub(crate) spawns: Vec<Spawn>,
    pub(crate) passages: Passages,
    pub(crate) signs: Vec<Sign>,
    pub(crate) ballots: Vec<Ballot>,
    pub(crate) spiral: Spiral,
    /// The power-ups that every player of an arena starts with.
    pub(crate) start_items: Vec<Item>,
}

/// The contents of a sprite sheet's two files. Only the client parses them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnSheet {
    /// The JSON that names the parts of the image.
    pub description: String,
    /// The image, which should be a PNG.
    pub image: Vec<u8>,
}

impl Level {
    /// A level with no name and nothing on its tiles, whose start is its top left corner.
    pub(crate) fn on_map(
        kind: LevelKind,
        map: TileMap,
        layers: &[Layer],
        tiles: Vec<Tile>,
    ) -> Level {
        let corner = Cell::default();
        Level {
            name: String::new(),
            title: String::new(),
            look: String::new(),
            tune: String::new(),
            own_sheets: Vec::new(),
            kind,
            spiral: Spiral::default(),
            map,
            tiles,
            layers: PackedLayer::pack_all(layers),
            checkpoints: vec![Checkpoint { position: corner.corner(), area: corner.bounds() }],
            goal: None,
            spawns: Vec::new(),
            passages: Passages::default(),
            signs: Vec::new(),
            ballots: Vec::new(),
            start_items: Vec::new(),
        }
    }

    /// Its file's name, without the folder and the extension.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// This level under another name, for a playlist that has its own already.
    #[doc(hidden)]
    #[must_use]
    pub fn renamed(self, name: &str) -> Level {
        Level { name: name.into(), ..self }
    }

    /// The title that players see.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The level's own sprite sheets, whose tiles replace the built-in look's.
    pub fn own_sheets(&self) -> &[OwnSheet] {
        &self.own_sheets
    }

    /// The name of its built-in look, or an empty string if it names none.
    pub fn look(&self) -> &str {
        &self.look
    }

    /// The name of its music, or an empty string if it has its look's.
    pub fn tune(&self) -> &str {
        &self.tune
    }

    /// Which game it is for.
    pub fn kind(&self) -> LevelKind {
        self.kind
    }

    /// Its width in cells.
    pub fn width(&self) -> i32 {
        self.map.width
    }

    /// Its height in cells.
    pub fn height(&self) -> i32 {
        self.map.height
    }

    /// Whether a cell stops a body. The sides are walls, below is a pit, and above is open air,
    /// except that a solid cell in the top row continues upward.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.map.is_solid(cell)
    }

    /// What a cell does, with all layers combined.
    #[inline]
    pub fn behavior(&self, cell: Cell) -> Behavior {
        self.map.behavior(cell)
    }

    /// The collision map, a line a row: `#` solid, `.` not.
    pub fn map_rows(&self) -> impl Iterator<Item = String> {
        let symbol = |&behavior: &Behavior| if self.map.stops(behavior) { '#' } else { '.' };
        self.map
            .cells
            .chunks(self.map.width as usize)
            .map(move |row| row.iter().map(symbol).collect())
    }

    /// The distinct tiles that its layers hold.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The number of tile layers. The first is drawn first.
    pub fn layer_count(&self) -> usize {
        self.layers.len()
    }

    /// Whether a layer is drawn in front of the entities.
    pub fn is_foreground(&self, layer: usize) -> bool {
        self.layers.get(layer).is_some_and(|layer| layer.foreground)
    }

    /// The tile that a layer has in a cell, as an index into [`Level::tiles`].
    pub fn tile_at(&self, layer: usize, cell: Cell) -> Option<usize> {
        self.layers.get(layer)?.at(self.map.index(cell)?).index()
    }

    /// Where players first appear.
    pub fn start(&self) -> Point {
        self.checkpoints[0].position
    }

    /// The start, and then the other checkpoints in the order that they are meant to be reached.
    /// An arena or a versus map has its starts here.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// The area that players must reach, if there is one. Only a platform level has one.
    pub fn goal(&self) -> Option<Rect> {
        self.goal
    }

    /// Where it places the creature with this id. Players and projectiles have no spawn.
    #[inline]
    pub(crate) fn spawn_of(&self, id: EntityId) -> Option<&Spawn> {
        self.spawns.get(id.spawn_index())
    }

    /// The prize block below this cell, if a power-up from it can appear here.
    #[inline]
    pub(crate) fn block_under_item(&self, cell: Cell) -> Option<Behavior> {
        let block = self.behavior(cell.offset(0, 1));
        (block.holds_item() && cell.y >= 0 && self.behavior(cell).is_passive()).then_some(block)
    }

    /// Its signs.
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// The levels on offer, if this is the level in which a party votes.
    pub fn ballots(&self) -> &[Ballot] {
        &self.ballots
    }

    /// The mouths of its pipes.
    #[doc(hidden)]
    pub fn pipes(&self) -> &[Pipe] {
        &self.passages.pipes
    }

    /// Whether a cell is under water.
    #[doc(hidden)]
    pub fn is_under_water(&self, cell: Cell) -> bool {
        self.map.is_wet(cell)
    }

    /// The name of the level behind each pipe or trigger that leads to another level.
    pub fn doors(&self) -> impl Iterator<Item = &str> {
        self.passages.doors.iter().map(|door| &*door.level)
    }
}
