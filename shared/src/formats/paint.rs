//! Paints a plan into layers, and combines those into the collision map.

use super::Problem;
use super::document::At;
use super::form::Form;
use super::plan::{Brush, Drawing, Plan, Shape};
use super::ranges::Block;
use crate::core::{Cell, MAX_CREATURES};
use crate::level::{
    Behavior, Layer, MAX_CELLS, MAX_CHECKPOINTS, MAX_HEIGHT, MAX_LAYER_CELLS, MAX_RUNS, MAX_WIDTH,
    Slot, Tile, TileMap,
};

pub(super) struct Painting<'a> {
    pub(super) map: TileMap,
    pub(super) layers: Vec<Layer>,
    pub(super) marks: Vec<Mark<'a>>,
}

/// An entity that was painted like a tile.
pub(super) struct Mark<'a> {
    pub(super) name: &'a str,
    pub(super) cell: Cell,
    pub(super) at: At<'a>,
}

pub(super) fn paint<'a>(plan: &Plan<'a>, form: Form, level: At) -> Result<Painting<'a>, Problem> {
    let (end, marks) = survey(plan)?;
    if end.x == 0 {
        return Err(level.error(
            "found no tiles; looked for \"layers\", \"tiles\" and \"backgrounds\" whose entries \
             have \"ranges\", and for \"rows\"",
        ));
    }
    let count = (end.x * end.y) as usize;
    let mut layers = Vec::new();
    for drawing in &plan.layers {
        let mut cells = vec![Slot::EMPTY; count];
        walk(plan, drawing, Cell::default(), &mut |brush, block, _| {
            if let Brush::Tile(slot) = brush {
                for y in block.first.y..block.end().y {
                    cells[(y * end.x + block.first.x) as usize..][..block.width as usize]
                        .fill(slot);
                }
            }
            Ok(())
        })?;
        layers.push(Layer { foreground: drawing.foreground, cells });
    }
    let mut cells = combine(&mut layers, &plan.tiles, form);
    stock_prizes(&mut cells, end.x as usize, &layers, &plan.tiles);
    if layers.iter().map(|layer| layer.cells.chunk_by(Slot::eq).count()).sum::<usize>() > MAX_RUNS {
        let message =
            format!("the tiles change more than the limit of {MAX_RUNS} times along the rows");
        return Err(level.error(message));
    }
    Ok(Painting { map: TileMap::new(end.x, cells, &layers, &plan.tiles), layers, marks })
}

/// Finds the cell past the furthest one, and the entities, before any memory is spent on cells.
fn survey<'a>(plan: &Plan<'a>) -> Result<(Cell, Vec<Mark<'a>>), Problem> {
    let most_cells = MAX_CELLS.min(MAX_LAYER_CELLS / plan.layers.len().max(1));
    let (mut end, mut marks) = (Cell::default(), Vec::new());
    for layer in &plan.layers {
        walk(plan, layer, Cell::default(), &mut |brush, block, at| {
            end = Cell { x: end.x.max(block.end().x), y: end.y.max(block.end().y) };
            if end.x > MAX_WIDTH || end.y > MAX_HEIGHT || (end.x * end.y) as usize > most_cells {
                return Err(at.error(format!(
                    "this makes the level {} by {} cells; the limit is {MAX_WIDTH} wide, {MAX_HEIGHT} high \
                     and, with this many layers, {most_cells} cells",
                    end.x, end.y
                )));
            }
            if let Brush::Entity(name, entry) = brush {
                if marks.len() + block.cell_count() as usize > MAX_CREATURES + MAX_CHECKPOINTS {
                    let message =
                        format!("the level has more than the limit of {MAX_CREATURES} entities");
                    return Err(at.error(message));
                }
                marks.extend(block.cells().map(|cell| Mark { name, cell, at: entry }));
            }
            Ok(())
        })?;
    }
    Ok((end, marks))
}

/// Calls `visit` for every block that a drawing paints, in order, with its patterns stamped out.
fn walk<'a>(
    plan: &Plan<'a>,
    drawing: &Drawing<'a>,
    origin: Cell,
    visit: &mut impl FnMut(Brush<'a>, Block, At<'a>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    for stroke in &drawing.strokes {
        let mut apply = |brush, block: Block| {
            let block = Block { first: block.first.offset(origin.x, origin.y), ..block };
            match brush {
                Brush::Pattern(index) => block
                    .cells()
                    .try_for_each(|cell| walk(plan, &plan.patterns[index], cell, visit)),
                _ => block.clipped().map_or(Ok(()), |block| visit(brush, block, stroke.at)),
            }
        };
        match &stroke.shape {
            Shape::Ranges(brush, blocks) => {
                blocks.iter().try_for_each(|&block| apply(*brush, block))?
            }
            Shape::Rows(rows, brushes) => {
                for (y, row) in (0..).zip(rows) {
                    for (x, symbol) in (0..).zip(row.chars()) {
                        apply(brushes[&symbol], Block::of(Cell { x, y }))?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// The behaviour of each cell. A tile whose behaviour a later layer undoes is rubbed out, so that
/// no ground is drawn where there is a pit.
fn combine(layers: &mut [Layer], tiles: &[Tile], form: Form) -> Vec<Behavior> {
    let behavior_of = |slot: Slot| slot.index().map(|index| tiles[index].behavior);
    let mut cells = vec![Behavior::Scenery; layers[0].cells.len()];
    for layer in layers.iter() {
        for (cell, &slot) in cells.iter_mut().zip(&layer.cells) {
            if let Some(behavior) = behavior_of(slot) {
                *cell = if form == Form::Sheets { behavior.max(*cell) } else { behavior };
            }
        }
    }
    for layer in layers {
        for (cell, slot) in cells.iter().zip(&mut layer.cells) {
            if !cell.is_solid() && behavior_of(*slot) > Some(*cell) {
                *slot = Slot::EMPTY;
            }
        }
    }
    cells
}

/// The tutorial's prize blocks are plain ground that is drawn as `chance`, and hold nothing.
/// Counted from the left, the second and then every fifth gets a power-up, and the others a coin.
fn stock_prizes(cells: &mut [Behavior], width: usize, layers: &[Layer], tiles: &[Tile]) {
    let is_bare = |tile: &Tile| tile.style == "chance" && tile.behavior == Behavior::Ground;
    let bare: Vec<bool> = tiles.iter().map(is_bare).collect();
    if !bare.contains(&true) {
        return;
    }
    let (count, mut stocked) = (cells.len(), 0);
    for index in (0..width).flat_map(|x| (x..count).step_by(width)) {
        let mut painted = layers.iter().filter_map(|layer| layer.cells[index].index());
        if cells[index] == Behavior::Ground && painted.any(|tile| bare[tile]) {
            cells[index] = if stocked % 5 == 1 { Behavior::PowerPrize } else { Behavior::Prize };
            stocked += 1;
        }
    }
}
