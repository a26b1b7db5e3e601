//! Previews: enough of a level to draw a picture of it, and a player's best time on it.

use crate::core::{Cell, Point, Rect, printable};
use crate::level::{Checkpoint, Layer, Level, Slot, Spawn, Spiral, TileMap};
use crate::protocol::wire::{MAX_TEXT_LEN, Malformed, Parts, ensure, put_part, to_client};

mod part {
    pub(super) const NAME: u8 = 0;
    pub(super) const LEVEL: u8 = 1;
    pub(super) const BEST: u8 = 2;
}

/// The width and the height of the largest part of a level that is sent.
const MAX_SIZE: (i32, i32) = (512, 64);
/// The limit on a preview's cells times its layers, which bounds its memory in a client.
const MAX_LAYER_CELLS: usize = 1 << 18;

/// The server's answer to a request for a preview. A best time that had to be read from the disk
/// follows in a message of its own, with no level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The name that was asked for.
    pub name: String,
    /// The level, or the part around its start if it is large. It is for drawing and not for playing.
    pub level: Option<Box<Level>>,
    /// The best time of the client's first player, in ticks.
    pub best: Option<u32>,
}

impl Preview {
    /// The limit on the level in a preview, in bytes.
    pub const MAX_BYTES: usize = 32 << 10;

    /// Encodes as much of a level as fits in a preview, without its own sprite sheets.
    pub fn encode_level(level: &Level) -> Vec<u8> {
        let mut size = (level.width().min(MAX_SIZE.0), level.height().min(MAX_SIZE.1));
        loop {
            let part = crop(level, size);
            let bytes = part.encode();
            if size == (1, 1) || (bytes.len() <= Preview::MAX_BYTES && has_few_cells(&part)) {
                return bytes;
            }
            // A picture is wider than it is high.
            size = if size.0 > 2 * size.1 || size.1 == 1 {
                (size.0 / 2, size.1)
            } else {
                (size.0, size.1 / 2)
            };
        }
    }

    /// Encodes the message as a binary frame. `level` is from [`Preview::encode_level`].
    pub fn encode(name: &str, level: Option<&[u8]>, best: Option<u32>) -> Vec<u8> {
        let mut frame = vec![to_client::PREVIEW];
        put_part(&mut frame, part::NAME, &[name]);
        put_part(&mut frame, part::LEVEL, level.as_slice());
        put_part(&mut frame, part::BEST, best.as_slice());
        frame
    }

    /// A level that is too large is left out, since a later server may send more than this one.
    pub(crate) fn read(parts: &Parts) -> Result<Preview, Malformed> {
        let name = parts.bounded_list::<1, &str>(part::NAME)?.pop().unwrap_or_default();
        let frame = parts.bounded_list::<1, &[u8]>(part::LEVEL)?.pop();
        let level = frame.filter(|frame| frame.len() <= Preview::MAX_BYTES).map(|frame| {
            ensure(frame.first() == Some(&to_client::LEVEL), "a preview holds no level")?;
            super::level::read(&mut &frame[1..])
        });
        Ok(Preview {
            name: printable(name, MAX_TEXT_LEN),
            level: level.transpose()?.filter(has_few_cells).map(Box::new),
            best: parts.bounded_list::<1, u32>(part::BEST)?.pop(),
        })
    }
}

fn has_few_cells(level: &Level) -> bool {
    level.map.cells.len() * level.layers.len().max(1) <= MAX_LAYER_CELLS
}

/// Returns the part of this size around the start, with only what a picture of it shows.
fn crop(level: &Level, (width, height): (i32, i32)) -> Level {
    let start = level.start().cell();
    let first = Cell {
        x: (start.x - width / 2).clamp(0, level.width() - width),
        y: (start.y - height / 2).clamp(0, level.height() - height),
    };
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| first.offset(x, y)));

    // Tiles are numbered again, so that those which the part does not use take no space.
    let (mut tiles, mut slots) = (Vec::new(), vec![None; level.tiles.len()]);
    let mut slot_at = |layer, cell| {
        let Some(tile) = level.tile_at(layer, cell) else { return Slot::EMPTY };
        *slots[tile].get_or_insert_with(|| {
            tiles.push(level.tiles[tile].clone());
            Slot::of(tiles.len() - 1)
        })
    };
    let layers = Vec::from_iter(level.layers.iter().enumerate().map(|(index, layer)| Layer {
        foreground: layer.foreground,
        cells: cells().map(|cell| slot_at(index, cell)).collect(),
    }));
    let behaviors = cells().map(|cell| level.behavior(cell)).collect();
    let map = TileMap::new(level.kind, width, behaviors, &layers, &tiles);

    let Point { x: left, y: top } = first.corner();
    let point = |it: Point| Point { x: it.x - left, y: it.y - top };
    let rect = |it: Rect| Rect {
        left: it.left - left,
        top: it.top - top,
        right: it.right - left,
        bottom: it.bottom - top,
    };
    let is_inside = |position: Point| map.index(position.cell()).is_some();
    let spawns = level.spawns.iter().map(|it| Spawn { position: point(it.position), ..*it });
    let mut checkpoints = (level.checkpoints.iter())
        .map(|it| Checkpoint { position: point(it.position), area: rect(it.area) });
    let start = checkpoints.next();
    Level {
        name: level.name.clone(),
        title: level.title.clone(),
        look: level.look.clone(),
        checkpoints: start
            .into_iter()
            .chain(checkpoints.filter(|it| is_inside(it.position)))
            .collect(),
        goal: level.goal.map(rect),
        spawns: spawns.filter(|it| is_inside(it.position)).collect(),
        spiral: Spiral::of(&map, level.kind),
        ..Level::on_map(level.kind, map, &layers, tiles)
    }
}
