//! Puts roofs over a course: a cave's, a castle's halls, or a hill over a tunnel.

use std::ops::Range;

use super::canvas::{Canvas, Layer, Tile};
use super::order::Part;
use super::plan::Plan;
use super::random::Random;
use super::sections::Role;
use super::themes::{Look, Roof};
use crate::core::Cell;
use crate::editing::{Area, Object, Prop};
use crate::level::Behavior;

// The free rows that a roof leaves above each of these.
const FLOOR_HEADROOM: i32 = 6;
const LIFT_HEADROOM: i32 = 7;
const PASSAGE_HEADROOM: i32 = 5;
const SPRING_HEADROOM: i32 = 9;
const BLOCK_HEADROOM: i32 = 3;
const ITEM_HEADROOM: i32 = 2;
/// Headroom also reaches this many columns to each side.
const JUMP_REACH: i32 = 4;
const ROOF_THICKNESS: i32 = 2;
/// A hall's ceiling and its top change height by this many rows at a time.
const STOREY: i32 = 5;
const TOWER_WIDTH: usize = 5;
/// A hall is too high to jump onto from this many columns before it.
const LONGEST_JUMP: i32 = 16;
/// Two roofs that are no more than this many columns apart are joined.
const MAX_GAP: i32 = 18;
/// Room for trees on a hill.
const SKY_ABOVE: i32 = 5;

/// Returns the columns that have a roof, and raises the top of `area` to fit.
pub(super) fn build(
    canvas: &mut Canvas,
    pieces: &[Area],
    plan: &Plan,
    area: &mut Area,
    random: &mut Random,
) -> Vec<Range<i32>> {
    let (own, look) = (own_roofs(canvas, pieces), plan.look);
    let ceiling = ceiling(canvas, pieces, plan, &own, random);
    let spans = spans(pieces, &plan.parts, look, &own);
    if look.roof == Roof::Solid {
        area.first.y = ceiling.iter().copied().fold(area.first.y, i32::min) - ROOF_THICKNESS;
    }
    let ground = Tile::from(Behavior::Ground);
    for span in &spans {
        let under = &ceiling[span.start as usize..span.end as usize];
        let tops = match look.roof {
            Roof::Solid => vec![(area.first.y, None); under.len()],
            Roof::Halls => battlements(span, &ceiling, random),
            Roof::Hills => hilltop(under, random),
        };
        for (x, (top, cap)) in span.clone().zip(tops) {
            (area.first.y..top).for_each(|y| canvas.erase(Layer::Course, Cell { x, y }));
            (top..ceiling[x as usize]).for_each(|y| canvas.put(Cell { x, y }, &ground));
            if let Some(cap) = cap {
                canvas.put(Cell { x, y: top - 1 }, &cap);
            }
            if look.roof != Roof::Solid {
                area.first.y = area.first.y.min(top - SKY_ABOVE);
            }
        }
        if look.roof != Roof::Solid {
            add_back_wall(canvas, span, &ceiling, area.end.y);
        }
    }
    spans
}

/// It goes down to the lowest ground, and over a pit only to the last floor, so that the pit shows.
fn add_back_wall(canvas: &mut Canvas, span: &Range<i32>, ceiling: &[i32], end: i32) {
    let (wall, mut floor) = (Tile::scenery("wall"), end);
    for x in span.clone() {
        let top = ceiling[x as usize];
        let mut ground = (top..end).filter(|&y| canvas.is_ground(Cell { x, y }));
        floor = ground.next().unwrap_or(floor);
        for cell in (top..ground.next_back().unwrap_or(floor + 1)).map(|y| Cell { x, y }) {
            if !canvas.is_ground(cell) {
                canvas.put(cell, &wall);
            }
        }
    }
}

/// The rows of a piece's own roof in each column, which is what is solid from its top row down.
fn own_roofs(canvas: &Canvas, pieces: &[Area]) -> Vec<Option<Range<i32>>> {
    let columns = pieces.iter().flat_map(|it| (it.first.x..it.end.x).map(|x| (x, it.first.y)));
    Vec::from_iter(columns.map(|(x, top)| {
        let free = (top..).find(|&y| !canvas.behavior(Cell { x, y }).is_solid());
        free.filter(|&y| y > top).map(|y| top..y)
    }))
}

/// The runs of columns that have a roof, by the plan or because a piece has its own.
fn spans(
    pieces: &[Area],
    parts: &[Part],
    look: &Look,
    own: &[Option<Range<i32>>],
) -> Vec<Range<i32>> {
    let mut spans: Vec<Range<i32>> = Vec::new();
    // So that the wall over a door becomes a tower.
    let margin = if look.roof == Roof::Halls { 4 } else { 0 };
    for (piece, part) in pieces.iter().zip(parts) {
        let columns = piece.first.x..piece.end.x;
        let is_roofed = |x: i32| part.roof.contains(&(x - piece.first.x));
        let mut columns = columns.filter(|&x| is_roofed(x) || own[x as usize].is_some());
        let Some(start) = columns.next() else { continue };
        let end = columns.next_back().unwrap_or(start) + 1;
        let (start, end) = ((start - margin).max(piece.first.x), (end + margin).min(piece.end.x));
        match spans.last_mut() {
            Some(last) if start - last.end <= MAX_GAP => last.end = end,
            _ => spans.push(start..end),
        }
    }
    spans
}

/// The first free row of each column, if it were under a roof.
fn ceiling(
    canvas: &Canvas,
    pieces: &[Area],
    plan: &Plan,
    own: &[Option<Range<i32>>],
    random: &mut Random,
) -> Vec<i32> {
    let width = own.len() as i32;
    let mut needed = vec![i32::MAX; width as usize];
    let mut keep_free = |area: Area| {
        for x in (area.first.x - JUMP_REACH).max(0)..(area.end.x + JUMP_REACH).min(width) {
            needed[x as usize] = needed[x as usize].min(area.first.y);
        }
    };
    for (cell, tile) in canvas.tiles(Layer::Course) {
        let rows = match plan.parts[pieces.partition_point(|it| it.end.x <= cell.x)].role {
            _ if tile.behavior == Behavior::Coin => ITEM_HEADROOM,
            _ if matches!(tile.behavior, Behavior::Prize | Behavior::PowerPrize) => BLOCK_HEADROOM,
            Role::Stretch => PASSAGE_HEADROOM,
            _ => FLOOR_HEADROOM,
        };
        if !own[cell.x as usize].as_ref().is_some_and(|roof| roof.contains(&cell.y)) {
            keep_free(Area::spanning(cell, cell.offset(0, -rows)));
        }
    }
    canvas.objects.iter().for_each(|(&cell, object)| keep_free(room_for(object, cell)));
    for (needed, own) in needed.iter_mut().zip(own) {
        *needed = own.as_ref().map_or(*needed, |roof| roof.end);
    }
    // A ceiling does not come down for only a few columns.
    let reach = if plan.look.is_built() { 10 } else { 4 };
    let raised = Vec::from_iter((0..width).map(|x| -highest(&needed, x - reach..x + reach + 1)));
    let mut needed =
        Vec::from_iter((0..width).map(|x| -highest(&raised, x - reach..x + reach + 1)));
    // Rock follows the floor.
    for piece in pieces.iter().filter(|_| plan.look.is_built()) {
        terrace(&mut needed[piece.first.x as usize..piece.end.x as usize]);
    }
    let (mut ceiling, look) = (Vec::new(), plan.look);
    while ceiling.len() < needed.len() {
        let rest = &needed[ceiling.len()..];
        let step = &rest[..rest.len().min(random.within(2..=5) as usize)];
        let highest = step.iter().copied().filter(|&it| it < i32::MAX).min();
        let row = highest.or(ceiling.last().copied()).unwrap_or(0)
            - i32::from(random.percent(look.roughness));
        ceiling.extend(step.iter().map(|_| row));
    }
    if !look.is_built() {
        limit_steps(&mut ceiling, 3);
    }
    let columns = ceiling.into_iter().zip(own);
    columns.map(|(row, own)| own.as_ref().map_or(row, |roof| roof.end)).collect()
}

/// The area that an object, and a player who uses it, can be in.
fn room_for(object: &Object, cell: Cell) -> Area {
    let prop = |key| match object.props.get(key) {
        Some(&Prop::Number(cells)) => cells as i32,
        _ => 0,
    };
    let far = cell.offset(prop("right") - prop("left"), prop("down") - prop("up"));
    let mut area = Area::spanning(cell, far);
    area.first.y -= match &*object.name {
        "spring" | "puffer" => SPRING_HEADROOM,
        "lift" | "raft" | "flyer" | "cannon" | "geyser" => LIFT_HEADROOM,
        "bat" | "spider" | "icicle" | "press" => 0,
        _ => ITEM_HEADROOM,
    };
    area
}

/// Lessens rows until neighbours differ by no more than `step`.
pub(super) fn limit_steps(rows: &mut [i32], step: i32) {
    for index in 1..rows.len() {
        rows[index] = rows[index].min(rows[index - 1] + step);
    }
    for index in (1..rows.len()).rev() {
        rows[index - 1] = rows[index - 1].min(rows[index] + step);
    }
}

/// The least of the rows from `range` that exist.
fn highest(rows: &[i32], range: Range<i32>) -> i32 {
    let rows = rows.iter().take(range.end as usize).skip(range.start.max(0) as usize);
    rows.copied().fold(i32::MAX, i32::min)
}

/// Lessens rows until they rise to one summit and fall from it. Returns the summit's row.
fn fill_dips(rows: &mut [i32]) -> i32 {
    let summit = (0..rows.len()).min_by_key(|&it| rows[it]).unwrap_or(0);
    (1..summit).for_each(|it| rows[it] = rows[it].min(rows[it - 1]));
    (summit + 1..rows.len()).rev().for_each(|it| rows[it - 1] = rows[it - 1].min(rows[it]));
    rows[summit]
}

/// Also lessens each to a whole number of storeys from the summit.
fn terrace(rows: &mut [i32]) {
    let summit = fill_dips(rows);
    rows.iter_mut().for_each(|row| *row -= row.saturating_sub(summit) % STOREY);
}

/// Each column's top row and the tile on it. A hall has no dip, so whoever gets on top can walk off.
fn battlements(
    span: &Range<i32>,
    ceiling: &[i32],
    random: &mut Random,
) -> Vec<(i32, Option<Tile>)> {
    let tops = span.clone().map(|x| highest(ceiling, x - 2..x + 3) - ROOF_THICKNESS);
    let mut tops = Vec::from_iter(tops);
    let gate = highest(ceiling, span.start - LONGEST_JUMP..span.start + 1) - ROOF_THICKNESS;
    tops.iter_mut().take(TOWER_WIDTH).for_each(|top| *top = gate.min(*top));
    terrace(&mut tops);
    if tops.len() > 4 * TOWER_WIDTH && random.percent(55) {
        let last = tops.len() - TOWER_WIDTH;
        let first = random.pick(&[0, last / 3, last, last]);
        let top = tops[first] - random.within(STOREY..=2 * STOREY - 1);
        tops[first..first + TOWER_WIDTH].iter_mut().for_each(|it| *it = top.min(*it));
        fill_dips(&mut tops);
    }
    tops.into_iter().map(|top| (top, Some(Tile::scenery("castle-top")))).collect()
}

/// Each column's top row and any slope on it. A hill has no wall, so whoever gets on top can walk off.
fn hilltop(ceiling: &[i32], random: &mut Random) -> Vec<(i32, Option<Tile>)> {
    // The surface's row at every second column's left edge, since a gentle slope is two tiles.
    let last = ceiling.len().div_ceil(2) as i32;
    let edges = (0..=last).map(|at| highest(ceiling, 2 * at - 4..2 * at + 4) - ROOF_THICKNESS - 1);
    let mut edges = Vec::from_iter(edges);
    limit_steps(&mut edges, 2);
    let mut at = random.within(2..=5);
    while at < last - 2 {
        let (width, height) = (random.within(3..=8), random.within(3..=7));
        let summit = edges[at as usize] - height.min(at).min((last - at - width).max(0));
        for (index, edge) in (0..).zip(&mut edges) {
            *edge = (*edge).min(summit + (at - index).max(index - at - width).max(0));
        }
        at += width + random.within(3..=7);
    }
    let slope = |behavior| Some(Tile::from(behavior));
    let columns = edges.windows(2).flat_map(|pair| {
        let (left, right) = (pair[0], pair[1]);
        match right - left {
            0 => [(left, None), (left, None)],
            -1 => [Behavior::SlopeUp1, Behavior::SlopeUp2].map(|it| (left, slope(it))),
            1 => [Behavior::SlopeDown1, Behavior::SlopeDown2].map(|it| (right, slope(it))),
            ..0 => [left, left - 1].map(|row| (row, slope(Behavior::SlopeUp))),
            _ => [right - 1, right].map(|row| (row, slope(Behavior::SlopeDown))),
        }
    });
    columns.collect()
}
