//! Levels: reading them from files, and what the game needs of them afterwards.
//!
//! A file goes through `document` (syntax), `plan` (ranges, rows and patterns, and what painting
//! them would cost), `paint` (layers and collision), `landmarks` (start, checkpoints, goal),
//! `spawns` (creatures) and `passages` (pipes and doors), and an arena through `arena`. A map from
//! `tiled` first becomes a `draft`, and that a file of our own.

mod aliases;
mod arena;
mod coins;
mod document;
mod draft;
mod files;
mod foreign;
mod form;
mod kind;
mod landmarks;
mod legend;
mod limits;
mod objects;
mod paint;
mod passages;
mod plan;
mod problem;
mod ranges;
mod reader;
mod sheets;
mod signs;
mod spawns;
mod suggestion;
mod tile;
mod tiled;
mod warnings;

pub use arena::Flaw;
pub(crate) use arena::Spiral;
pub use kind::LevelKind;
pub(crate) use limits::LARGEST_ARENA;
pub use limits::{LARGEST_IMAGE, MOST_FILE_BYTES};
pub(crate) use limits::{LONGEST_PATH, MOST_CREATURES, MOST_FIXTURES, TALLEST, WIDEST};
pub(crate) use limits::{MOST_CELLS, MOST_CHECKPOINTS, MOST_LAYER_CELLS, MOST_LAYERS};
pub(crate) use limits::{MOST_SHEET_BYTES, MOST_SHEETS, MOST_TILES};
pub(crate) use passages::{Door, Leads, Passages, Pipe};
pub use problem::Problem;
pub use reader::{Reader, Reading};
pub use sheets::OwnSheet;
#[doc(hidden)]
pub use sheets::SheetPacker;
pub(crate) use spawns::Spawn;
#[doc(hidden)]
pub use suggestion::suggestion;
pub use tile::{Behavior, Flip, Tile};
pub(crate) use tile::{Layer, Slot};
pub use tiled::Tmx;

use crate::collision::TileMap;
use crate::{Cell, Point, Rect};

/// The part of a game that never changes: tiles, landmarks, and where creatures begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) look: String,
    pub(crate) own_sheets: Vec<OwnSheet>,
    pub(crate) kind: LevelKind,
    pub(crate) map: TileMap,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) layers: Vec<Layer>,
    /// Never empty: the first is the start. In an arena, all are starts.
    pub(crate) checkpoints: Vec<Checkpoint>,
    pub(crate) goal: Option<Rect>,
    pub(crate) spawns: Vec<Spawn>,
    pub(crate) passages: Passages,
    pub(crate) signs: Vec<Sign>,
    pub(crate) ballots: Vec<Ballot>,
    pub(crate) spiral: Spiral,
}

/// A place where players come back after dying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checkpoint {
    /// Where a player appears.
    pub position: Point,
    /// Touching this claims the checkpoint. It reaches from the floor to the ceiling.
    pub area: Rect,
}

/// Words that stand in the scenery.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sign {
    /// The cell that its post stands in.
    pub cell: Cell,
    /// `{jump}` and the like stand for the key that the reader uses for that.
    pub text: String,
}

/// A level that a party can vote for, and where to stand for that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ballot {
    /// The level's title.
    pub title: String,
    /// Touching this casts the vote.
    pub area: Rect,
}

impl Level {
    /// A level drawn as text, for tests.
    ///
    /// `#` is ground, `o` a coin, `S` the start, `C` a checkpoint, `G` the goal and `w` a walker.
    /// `docs/levels.md` has the other characters.
    ///
    /// ```
    /// let level = stompede_shared::Level::from_rows(&["S..o..G", "#######"])?;
    /// assert_eq!((level.width(), level.height()), (7, 2));
    /// # Ok::<(), stompede_shared::level::Problem>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        Level::drawn(LevelKind::Platform, rows)
    }

    /// An arena drawn as text, for tests: `#` is a wall, `B` a crate, `S` a start and `m` a slime.
    pub fn arena_from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        Level::drawn(LevelKind::Arena, rows)
    }

    fn drawn(kind: LevelKind, rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
        let file = serde_json::json!({"version": 1, "kind": kind.name(), "rows": rows});
        Ok(Reader::new("rows").read(file.to_string().as_bytes())?.level)
    }

    /// Its file's name, less the folder and the ending.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to call it on screen.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The sheets that came with it, whose tiles are drawn in place of the look's.
    pub fn own_sheets(&self) -> &[OwnSheet] {
        &self.own_sheets
    }

    /// The look that it asks to be drawn in. Empty if it names none.
    pub fn look(&self) -> &str {
        &self.look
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
    pub fn behavior(&self, cell: Cell) -> Behavior {
        self.map.behavior(cell)
    }

    /// The collision map, a line a row: `#` solid, `.` not.
    pub fn map_rows(&self) -> impl Iterator<Item = String> {
        let symbol = |behavior: &Behavior| if behavior.is_solid() { '#' } else { '.' };
        self.map
            .cells
            .chunks(self.map.width as usize)
            .map(move |row| row.iter().map(symbol).collect())
    }

    /// Every different tile that the layers hold.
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

    /// What one layer has in a cell, as a place in [`Level::tiles`].
    pub fn tile_at(&self, layer: usize, cell: Cell) -> Option<usize> {
        self.layers.get(layer)?.cells[self.map.index(cell)?].index()
    }

    /// Where players first appear.
    pub fn start(&self) -> Point {
        self.checkpoints[0].position
    }

    /// The start, and then the other checkpoints in the order that they are meant to be reached.
    /// An arena has its starts here.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// The area to reach. An arena has none, and nor has a level with nowhere to go.
    pub fn goal(&self) -> Option<Rect> {
        self.goal
    }

    /// If a power-up can wait in this cell, the block below that it comes from.
    pub(crate) fn block_under_item(&self, cell: Cell) -> Option<Behavior> {
        let block = self.behavior(cell.offset(0, 1));
        (block.holds_item() && cell.y >= 0 && self.behavior(cell) == Behavior::Scenery)
            .then_some(block)
    }

    /// Its signs.
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// What there is to vote for, if this is where a party meets between its rounds.
    pub fn ballots(&self) -> &[Ballot] {
        &self.ballots
    }

    /// For each pipe or trigger that leads to a level beside this one, that level's name.
    pub fn doors(&self) -> impl Iterator<Item = &str> {
        self.passages.doors.iter().map(|door| &*door.level)
    }
}
