//! The wire format of a level. Its tiles are already resolved, so only the host needs level files
//! and their parsers.

use serde::{Deserialize, Serialize};

use super::level_objects::{self, WireObjects};
use crate::core::{Item, MAX_ARENA_SIDE, MAX_CREATURES, Point, Rect, Subpixels, printable};
use crate::level::{
    Ballot, Behavior, Checkpoint, Flip, Layer, Level, LevelKind, MAX_CELLS, MAX_CHECKPOINTS,
    MAX_HEIGHT, MAX_LAYER_CELLS, MAX_LAYERS, MAX_SHEET_BYTES, MAX_SHEETS, MAX_TILES, MAX_WIDTH,
    MAX_WORD_LEN, OwnSheet, PackedLayer, Slot, Spiral, Tile, TileMap,
};
use crate::protocol::wire::{
    BoundedVec, MAX_TEXT_LEN, Malformed, Parts, ensure, message, put, put_part, take, to_client,
};

const MAX_BEHAVIORS: usize = 256;
const MAX_BALLOTS: usize = u8::MAX as usize;

/// The tag of the part that holds each tile's flip flags, if any tile is flipped.
const FLIPS: u8 = 0;
/// The tag of the part that holds the description and image of each of the level's tile sheets.
const SHEETS: u8 = 1;
/// The tag of the part that holds the title and area of each ballot.
const BALLOTS: u8 = 2;
/// The tag of the part that holds the channels of devices and the teams of flags.
const GROUPS: u8 = 3;
/// The tag of the part that holds the names of the power-ups that an arena's players start with.
const START_ITEMS: u8 = 4;
/// The tag of the part that holds the name of its music.
const TUNE: u8 = 5;

/// Cells row by row, run-length encoded as (count, value).
type Runs = BoundedVec<MAX_CELLS, (u32, u16)>;
/// Left, top, right and bottom, in subpixels.
pub(super) type Edges = [i32; 4];

#[derive(Serialize, Deserialize)]
struct WireLevel<'a> {
    name: &'a str,
    title: &'a str,
    look: &'a str,
    kind: &'a str,
    width: u16,
    height: u16,
    /// The names of the behaviours. `map` and `tiles` hold indices into this list.
    #[serde(borrow)]
    behaviors: BoundedVec<MAX_BEHAVIORS, &'a str>,
    map: Runs,
    #[serde(borrow)]
    tiles: BoundedVec<MAX_TILES, (&'a str, u16)>,
    /// For each layer, whether it is foreground, and its cells: 0 for empty, or a 1-based index
    /// into `tiles`.
    layers: BoundedVec<MAX_LAYERS, (bool, Runs)>,
    checkpoints: BoundedVec<MAX_CHECKPOINTS, ([i32; 2], Edges)>,
    goal: Option<Edges>,
    #[serde(borrow)]
    objects: WireObjects<'a>,
}

impl Level {
    /// Encodes the level as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        let number = |behavior: Behavior| behavior as u16;
        let checkpoint = |c: &Checkpoint| (coordinates(c.position), edges(c.area));
        let wire = WireLevel {
            name: &self.name,
            title: &self.title,
            look: &self.look,
            kind: self.kind.name(),
            width: self.map.width as u16,
            height: self.map.height as u16,
            behaviors: Behavior::ALL.iter().map(|behavior| behavior.name()).collect(),
            map: run_length_encode(&self.map.cells, number),
            tiles: self.tiles.iter().map(|tile| (&*tile.style, number(tile.behavior))).collect(),
            layers: self
                .layers
                .iter()
                .map(|l| (l.foreground, run_length_encode(&l.unpack().cells, |slot| slot.0)))
                .collect(),
            checkpoints: self.checkpoints.iter().map(checkpoint).collect(),
            goal: self.goal.map(edges),
            objects: WireObjects::of(self),
        };
        let mut frame = message(to_client::LEVEL, &wire);
        if self.tiles.iter().any(|tile| tile.flip != Flip::default()) {
            put_part(
                &mut frame,
                FLIPS,
                &Vec::from_iter(self.tiles.iter().map(|it| it.flip.letters())),
            );
        }
        put_sheets(&mut frame, SHEETS, &self.own_sheets);
        let ballots = self.ballots.iter().map(|ballot| (&ballot.title, edges(ballot.area)));
        put_part(&mut frame, BALLOTS, &Vec::from_iter(ballots));
        put_part(&mut frame, GROUPS, &level_objects::groups(self));
        put_part(&mut frame, START_ITEMS, &self.start_item_names());
        put_part(&mut frame, TUNE, Some(&self.tune).filter(|it| !it.is_empty()).as_slice());
        frame
    }

    /// Returns bytes that are equal for two levels that play the same, whatever their names and
    /// looks. Records are stored under a hash of them, so they must not change between releases.
    pub fn canonical_bytes(&self) -> Vec<u8> {
        let runs = self.map.cells.chunk_by(Behavior::eq).map(|run| (run.len(), run[0].name()));
        let wet = self.map.wet.chunk_by(bool::eq).map(|run| (run.len(), run[0]));
        let checkpoints =
            self.checkpoints.iter().map(|it| (coordinates(it.position), edges(it.area)));
        let mut bytes = Vec::new();
        put(&mut bytes, &(self.map.width, Vec::from_iter(runs), Vec::from_iter(wet)));
        put(&mut bytes, &(Vec::from_iter(checkpoints), self.goal.map(edges)));
        put(&mut bytes, &WireObjects::of(self).without_signs());
        put_part(&mut bytes, GROUPS, &level_objects::groups(self));
        put_part(&mut bytes, START_ITEMS, &self.start_item_names());
        bytes
    }

    fn start_item_names(&self) -> Vec<&str> {
        self.start_items.iter().map(|item| item.name()).collect()
    }
}

pub(crate) fn read(head: &mut &[u8]) -> Result<Level, Malformed> {
    let wire: WireLevel = take(head)?;
    let parts = Parts::read(head)?;
    let flips = parts.bounded_list::<MAX_TILES, &str>(FLIPS)?;
    let ballots = parts.bounded_list::<MAX_BALLOTS, (&str, Edges)>(BALLOTS)?;
    let start_items = parts.bounded_list::<MAX_WORD_LEN, &str>(START_ITEMS)?;
    let kind = LevelKind::named(wire.kind).unwrap_or_default();
    let (width, height) = (i32::from(wire.width), i32::from(wire.height));
    let count = usize::from(wire.width) * usize::from(wire.height);
    let is_in_limits = (1..=MAX_WIDTH).contains(&width)
        && (1..=MAX_HEIGHT).contains(&height)
        && count <= MAX_CELLS
        && (!kind.is_grid() || width.max(height) <= MAX_ARENA_SIDE)
        && wire.layers.len() <= MAX_LAYER_CELLS / count
        && !wire.checkpoints.is_empty();
    ensure(is_in_limits, "the level is past the limits")?;

    // An unknown behaviour is read as scenery. It comes from a server with other rules, so the
    // client does not predict and only has to draw it.
    let behavior = |number: u16| {
        let name = wire.behaviors.get(usize::from(number)).ok_or(Malformed("no such behaviour"))?;
        Ok(Behavior::ALL.iter().copied().find(|it| it.name() == *name).unwrap_or(Behavior::Scenery))
    };
    let slot = |number| {
        ensure(usize::from(number) <= wire.tiles.len(), "no such tile").map(|()| Slot(number))
    };
    let tile = |(index, &(style, number))| {
        let flip = Flip::from_letters(flips.get(index).copied().unwrap_or(""));
        Ok(Tile { style: printable(style, MAX_TEXT_LEN), behavior: behavior(number)?, flip })
    };
    let layer = |(foreground, runs): &(bool, Runs)| {
        Ok(Layer { foreground: *foreground, cells: run_length_decode(runs, count, slot)? })
    };
    let checkpoint =
        |&(position, area): &(_, Edges)| Checkpoint { position: point(position), area: rect(area) };
    let tiles: Vec<Tile> = wire.tiles.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
    let layers: Vec<Layer> = wire.layers.iter().map(layer).collect::<Result<_, _>>()?;
    let (mut spawns, passages, signs) = wire.objects.read();
    level_objects::set_groups(&mut spawns, &parts.bounded_list::<MAX_CREATURES, _>(GROUPS)?);
    let cells = run_length_decode(&wire.map, count, behavior)?;
    let map = TileMap::new(kind, width, cells, &layers, &tiles);
    let ballot = |(title, area)| Ballot { title: printable(title, MAX_TEXT_LEN), area: rect(area) };
    Ok(Level {
        name: printable(wire.name, MAX_TEXT_LEN),
        title: printable(wire.title, MAX_TEXT_LEN),
        look: printable(wire.look, MAX_TEXT_LEN),
        tune: printable(parts.value(TUNE)?.unwrap_or(""), MAX_TEXT_LEN),
        own_sheets: read_sheets(&parts, SHEETS)?,
        kind,
        ballots: ballots.into_iter().map(ballot).collect(),
        spiral: Spiral::of(&map, kind),
        start_items: start_items.into_iter().filter_map(Item::for_start_named).collect(),
        map,
        tiles,
        layers: PackedLayer::pack_all(&layers),
        checkpoints: wire.checkpoints.iter().map(checkpoint).collect(),
        goal: wire.goal.map(rect),
        spawns,
        passages,
        signs,
    })
}

pub(in crate::protocol) fn put_sheets(frame: &mut Vec<u8>, tag: u8, sheets: &[OwnSheet]) {
    put_part(frame, tag, &Vec::from_iter(sheets.iter().map(|it| (&it.description, &it.image))));
}

pub(in crate::protocol) fn read_sheets(parts: &Parts, tag: u8) -> Result<Vec<OwnSheet>, Malformed> {
    let sheets = parts.bounded_list::<MAX_SHEETS, (&str, &[u8])>(tag)?;
    let bytes = sheets.iter().map(|(text, image)| text.len() + image.len()).sum::<usize>();
    ensure(bytes <= MAX_SHEET_BYTES, "the level is past the limits")?;
    let sheet =
        |(text, image): (&str, &[u8])| OwnSheet { description: text.into(), image: image.into() };
    Ok(sheets.into_iter().map(sheet).collect())
}

pub(super) fn coordinates(point: Point) -> [i32; 2] {
    [point.x.0, point.y.0]
}

pub(super) fn point(coordinates: [i32; 2]) -> Point {
    let [x, y] = coordinates.map(Subpixels::bounded);
    Point { x, y }
}

pub(super) fn edges(rect: Rect) -> Edges {
    [rect.left.0, rect.top.0, rect.right.0, rect.bottom.0]
}

pub(super) fn rect(edges: Edges) -> Rect {
    let [left, top, right, bottom] = edges.map(Subpixels::bounded);
    Rect { left, top, right, bottom }
}

fn run_length_encode<T: Copy + Eq>(cells: &[T], number: impl Fn(T) -> u16) -> Runs {
    cells.chunk_by(T::eq).map(|run| (run.len() as u32, number(run[0]))).collect()
}

fn run_length_decode<T: Copy>(
    runs: &Runs,
    count: usize,
    value: impl Fn(u16) -> Result<T, Malformed>,
) -> Result<Vec<T>, Malformed> {
    let total: u64 = runs.iter().map(|&(length, _)| u64::from(length)).sum();
    ensure(total == count as u64, "a layer is not the size of its level")?;
    let mut cells = Vec::with_capacity(count);
    for &(length, number) in runs.iter() {
        cells.extend(std::iter::repeat_n(value(number)?, length as usize));
    }
    Ok(cells)
}
