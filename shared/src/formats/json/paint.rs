//! Paints a paint list into layers, and combines those into the collision map.

use super::dialect::Dialect;
use super::document::JsonNode;
use super::paint_list::{Brush, Drawing, PaintList, Shape, runs};
use super::ranges::CellRect;
use crate::core::{Cell, MAX_CREATURES};
use crate::formats::Problem;
use crate::formats::version::Version;
use crate::level::{
    Behavior, Layer, LevelKind, MAX_CELLS, MAX_CHECKPOINTS, MAX_HEIGHT, MAX_LAYER_CELLS, MAX_RUNS,
    MAX_WIDTH, Slot, Tile, TileMap,
};

pub(super) struct PaintedLevel<'a> {
    pub(super) map: TileMap,
    pub(super) layers: Vec<Layer>,
    pub(super) entities: Vec<PaintedEntity<'a>>,
}

/// An entity that was painted like a tile.
pub(super) struct PaintedEntity<'a> {
    pub(super) name: &'a str,
    pub(super) version: Version,
    pub(super) cell: Cell,
    pub(super) node: JsonNode<'a>,
}

pub(super) fn paint<'a>(
    list: &PaintList<'a>,
    dialect: Dialect,
    kind: LevelKind,
    level: JsonNode,
) -> Result<PaintedLevel<'a>, Problem> {
    let (end, entities) = measure(list)?;
    if end.x == 0 {
        return Err(level.error(
            "found no tiles; looked for \"layers\", \"tiles\" and \"backgrounds\" whose entries \
             have \"ranges\", and for \"rows\"",
        ));
    }
    let count = (end.x * end.y) as usize;
    let mut layers = Vec::new();
    for drawing in &list.layers {
        let mut cells = vec![Slot::EMPTY; count];
        walk(list, drawing, Cell::default(), &mut |brush, rect, _| {
            if let Brush::Tile(slot) = brush {
                for y in rect.first.y..rect.end().y {
                    cells[(y * end.x + rect.first.x) as usize..][..rect.width as usize].fill(slot);
                }
            }
            Ok(())
        })?;
        layers.push(Layer { foreground: drawing.foreground, cells });
    }
    let mut cells = combine(&mut layers, &list.tiles, dialect, kind);
    fill_prize_blocks(&mut cells, end.x as usize, &layers, &list.tiles);
    if layers.iter().map(|layer| layer.cells.chunk_by(Slot::eq).count()).sum::<usize>() > MAX_RUNS {
        let message =
            format!("the tiles change more than the limit of {MAX_RUNS} times along the rows");
        return Err(level.error(message));
    }
    Ok(PaintedLevel {
        map: TileMap::new(kind, end.x, cells, &layers, &list.tiles),
        layers,
        entities,
    })
}

/// Returns the level's size and its painted entities. This checks the limits before any layer is
/// allocated.
fn measure<'a>(list: &PaintList<'a>) -> Result<(Cell, Vec<PaintedEntity<'a>>), Problem> {
    let max_cells = MAX_CELLS.min(MAX_LAYER_CELLS / list.layers.len().max(1));
    let (mut end, mut entities) = (Cell::default(), Vec::new());
    for layer in &list.layers {
        walk(list, layer, Cell::default(), &mut |brush, rect, node| {
            end = Cell { x: end.x.max(rect.end().x), y: end.y.max(rect.end().y) };
            if end.x > MAX_WIDTH || end.y > MAX_HEIGHT || (end.x * end.y) as usize > max_cells {
                return Err(node.error(format!(
                    "this makes the level {} by {} cells; the limit is {MAX_WIDTH} wide, {MAX_HEIGHT} high \
                     and, with this many layers, {max_cells} cells",
                    end.x, end.y
                )));
            }
            if let Brush::Entity(name, version, entry) = brush {
                if entities.len() + rect.cell_count() as usize > MAX_CREATURES + MAX_CHECKPOINTS {
                    let message =
                        format!("the level has more than the limit of {MAX_CREATURES} entities");
                    return Err(node.error(message));
                }
                entities.extend(rect.cells().map(|cell| PaintedEntity {
                    name,
                    version,
                    cell,
                    node: entry,
                }));
            }
            Ok(())
        })?;
    }
    Ok((end, entities))
}

/// Calls `visit` for every rectangle that a drawing paints, in order, with its patterns expanded.
fn walk<'a>(
    list: &PaintList<'a>,
    drawing: &Drawing<'a>,
    origin: Cell,
    visit: &mut impl FnMut(Brush<'a>, CellRect, JsonNode<'a>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    for op in &drawing.ops {
        let mut apply = |brush, rect: CellRect| {
            let rect = CellRect { first: rect.first.offset(origin.x, origin.y), ..rect };
            match brush {
                Brush::Pattern(index) => {
                    rect.cells().try_for_each(|cell| walk(list, &list.patterns[index], cell, visit))
                }
                _ => rect.clipped().map_or(Ok(()), |rect| visit(brush, rect, op.node)),
            }
        };
        match &op.shape {
            Shape::Ranges(brush, rects) => {
                rects.iter().try_for_each(|&rect| apply(*brush, rect))?
            }
            Shape::Rows(rows, brushes) => {
                for (y, row) in (0..).zip(rows) {
                    for (x, width, symbol) in runs(row) {
                        apply(
                            brushes[&symbol],
                            CellRect { first: Cell { x, y }, width, height: 1 },
                        )?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// Returns the behaviour of each cell. It also erases a tile whose behaviour a later layer
/// overrides, so that no ground is drawn over a pit. A cover overrides nothing.
fn combine(
    layers: &mut [Layer],
    tiles: &[Tile],
    dialect: Dialect,
    kind: LevelKind,
) -> Vec<Behavior> {
    let behavior_of = |slot: Slot| slot.index().map(|index| tiles[index].behavior);
    // In an arena a wall or a crate stands on any floor.
    let rank =
        |it: Behavior| (kind.is_grid() && it.is_solid() && !it.is_arena_floor(), it.precedence());
    let mut cells = vec![Behavior::Scenery; layers[0].cells.len()];
    for layer in layers.iter() {
        for (cell, &slot) in cells.iter_mut().zip(&layer.cells) {
            if let Some(behavior) = behavior_of(slot)
                && ((dialect != Dialect::Sheets && !behavior.is_cover())
                    || rank(behavior) > rank(*cell))
            {
                *cell = behavior;
            }
        }
    }
    for layer in layers {
        for (cell, slot) in cells.iter().zip(&mut layer.cells) {
            let Some(behavior) = behavior_of(*slot) else { continue };
            let is_overridden = rank(behavior) > rank(*cell) && !cell.is_solid();
            // The floor under a crate would be drawn, and do nothing, once the crate is broken.
            let is_buried = kind.is_grid() && behavior.is_arena_floor() && behavior != *cell;
            if is_overridden || is_buried {
                *slot = Slot::EMPTY;
            }
        }
    }
    cells
}

/// In levels from the tutorial that this format comes from (see `docs/levels.md`), prize blocks are
/// plain ground with the style `chance`, and have no contents. Counting from the left, the second
/// and every fifth after it get a power-up, and the rest a coin.
fn fill_prize_blocks(cells: &mut [Behavior], width: usize, layers: &[Layer], tiles: &[Tile]) {
    let is_empty_block = |tile: &Tile| tile.style == "chance" && tile.behavior == Behavior::Ground;
    let empty_blocks: Vec<bool> = tiles.iter().map(is_empty_block).collect();
    if !empty_blocks.contains(&true) {
        return;
    }
    let (count, mut filled) = (cells.len(), 0);
    for index in (0..width).flat_map(|x| (x..count).step_by(width)) {
        let mut painted = layers.iter().filter_map(|layer| layer.cells[index].index());
        if cells[index] == Behavior::Ground && painted.any(|tile| empty_blocks[tile]) {
            cells[index] = if filled % 5 == 1 { Behavior::PowerPrize } else { Behavior::Prize };
            filled += 1;
        }
    }
}
