//! Converts the coordinates of Tiled's objects into the level's pixels and cells.

use std::collections::BTreeSet;
use std::ops::Range;

use tiled::{Map, Object, ObjectAlignment, ObjectShape};

use super::layers::LeafLayer;
use crate::core::{Cell, Point};
use crate::level::MAX_COORDINATE;

/// An edge counts as horizontal or vertical if it is off by at most this fraction of a cell.
const TOLERANCE: f32 = 0.25;
/// Filling a polygon takes time quadratic in its corners.
pub(super) const MAX_CORNERS: usize = 1_024;

/// A position in cells.
pub(super) type Vertex = (f32, f32);

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) first: Cell,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Area {
    fn new(columns: Range<i32>, rows: Range<i32>) -> Area {
        let first = Cell { x: columns.start, y: rows.start };
        Area { first, width: columns.len() as i32, height: rows.len() as i32 }
    }

    /// Returns its columns and rows that lie inside a level of this size.
    pub(super) fn clipped(&self, width: usize, height: usize) -> (Range<usize>, Range<usize>) {
        let clip = |first: i32, length: i32, end: usize| {
            let [start, end] = [first, first + length].map(|at| at.clamp(0, end as i32) as usize);
            start..end
        };
        (clip(self.first.x, self.width, width), clip(self.first.y, self.height, height))
    }
}

/// Converts the map's pixel coordinates to the level's.
#[derive(Clone, Copy)]
pub(super) struct MapTransform {
    scale: (f32, f32),
    /// The map cell that becomes the level's top left cell.
    first: Cell,
}

impl MapTransform {
    pub(super) fn new(map: &Map, first: Cell) -> MapTransform {
        MapTransform { scale: (16.0 / map.tile_width as f32, 16.0 / map.tile_height as f32), first }
    }

    /// Returns an entity's position: the top left corner of a one-cell box in the object's bottom
    /// left corner. For a point or a trigger it is the object's own top left corner.
    pub(super) fn position(self, object: &Object, leaf: &LeafLayer, is_trigger: bool) -> Point {
        let ((width, height), (across, down)) = (size(object), anchor(object));
        let left = (object.x + leaf.offset.0 - across * width) * self.scale.0;
        let top = (object.y + leaf.offset.1 - down * height) * self.scale.1;
        let y_shift = if is_trigger || height == 0.0 { 0.0 } else { height * self.scale.1 - 16.0 };
        let [x, y] = [(left, self.first.x), (top + y_shift, self.first.y)];
        let pixels = |(at, cell): (f32, i32)| (at - cell as f32 * 16.0).round() as i32;
        Point::from_pixels(pixels(x), pixels(y))
    }

    /// Returns the corners of an object's shape, or of the box around it, in the level's cells.
    pub(super) fn outline(self, object: &Object, leaf: &LeafLayer) -> Vec<Vertex> {
        let points = match &object.shape {
            ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => points.clone(),
            _ => {
                let (mut width, mut height) = size(object);
                // A tile object without a size has that of its tile.
                if let Some(tile) = object.get_tile().filter(|_| (width, height) == (0.0, 0.0)) {
                    let tileset = tile.get_tileset();
                    (width, height) = (tileset.tile_width as f32, tileset.tile_height as f32);
                }
                let (across, down) = anchor(object);
                let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
                corners.map(|(x, y)| ((x - across) * width, (y - down) * height)).into()
            }
        };
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let in_cells = |pixels: f32, scale: f32, first: i32| {
            (pixels * scale / 16.0 - first as f32)
                .clamp(-MAX_COORDINATE as f32, MAX_COORDINATE as f32)
        };
        let place = |(x, y): (f32, f32)| {
            let left = object.x + leaf.offset.0 + x * cos - y * sin;
            let top = object.y + leaf.offset.1 + x * sin + y * cos;
            (in_cells(left, self.scale.0, self.first.x), in_cells(top, self.scale.1, self.first.y))
        };
        points.into_iter().map(place).collect()
    }
}

fn size(object: &Object) -> (f32, f32) {
    match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => (width, height),
        _ => (0.0, 0.0),
    }
}

/// Whether an object is more than a point.
pub(super) fn has_extent(object: &Object) -> bool {
    matches!(object.shape, ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. })
        || object.get_tile().is_some()
        || size(object) != (0.0, 0.0)
}

/// Returns a tile object's anchor point, as fractions of its width and height.
fn anchor(object: &Object) -> (f32, f32) {
    use ObjectAlignment::*;
    match object.get_tile().map_or(TopLeft, |it| it.get_tileset().object_alignment) {
        TopLeft => (0.0, 0.0),
        Top => (0.5, 0.0),
        TopRight => (1.0, 0.0),
        Left => (0.0, 0.5),
        Center => (0.5, 0.5),
        Right => (1.0, 0.5),
        Unspecified | BottomLeft => (0.0, 1.0),
        Bottom => (0.5, 1.0),
        BottomRight => (1.0, 1.0),
    }
}

/// Returns the cells between two coordinates, rounded to the grid. The range is never empty. A thin
/// shape gets the cell of its middle, and a line the cell after the nearest grid line.
fn span(from: f32, to: f32) -> Range<i32> {
    let (start, end) = (from.min(to), from.max(to));
    let rounded = start.round() as i32..end.round() as i32;
    if !rounded.is_empty() {
        return rounded;
    }
    let cell = if start == end { rounded.start } else { start.midpoint(end).floor() as i32 };
    cell..cell + 1
}

/// Returns the cells of the box around an outline. With `is_single`, a box that is roughly square
/// gets only the cell of its middle, so that one large coin does not become four.
pub(super) fn bounding_area(outline: &[Vertex], is_single: bool) -> Area {
    let [across, down] = [|it: &Vertex| it.0, |it: &Vertex| it.1].map(|axis| {
        let start = outline.iter().map(axis).reduce(f32::min).unwrap_or_default();
        (start, outline.iter().map(axis).reduce(f32::max).unwrap_or_default())
    });
    let side = |(start, end): (f32, f32), other: (f32, f32)| {
        let (middle, breadth) = (start.midpoint(end).floor() as i32, other.1 - other.0);
        let is_short = start == end || (is_single && end - start < 2.0 * breadth.max(1.0));
        if is_short { middle..middle + 1 } else { span(start, end) }
    };
    Area::new(side(across, down), side(down, across))
}

/// Returns every cell that the box around an outline touches, within a level of this size.
pub(super) fn touched_area(outline: &[Vertex], width: usize, height: usize) -> Area {
    let range = |axis: fn(&Vertex) -> f32, end: usize| {
        let [low, high] = [f32::min, f32::max]
            .map(|pick| outline.iter().map(axis).reduce(pick).unwrap_or_default());
        let [low, high] = [low.floor(), high.ceil()].map(|at| (at as i32).clamp(0, end as i32));
        low..high
    };
    Area::new(range(|it| it.0, width), range(|it| it.1, height))
}

/// Returns the cells along a line or inside a polygon, or `None` if an edge is sloped.
pub(super) fn rasterize(outline: &[Vertex], is_line: bool) -> Option<Vec<Area>> {
    let is_line = is_line && outline.first() != outline.last();
    let closing = outline.first().filter(|_| !is_line);
    let edges = Vec::from_iter(outline.iter().zip(outline.iter().skip(1).chain(closing)));
    let is_vertical = |(a, b): &(&Vertex, &Vertex)| (a.0 - b.0).abs() <= TOLERANCE;
    let is_horizontal = |(a, b): &(&Vertex, &Vertex)| (a.1 - b.1).abs() <= TOLERANCE;
    if edges.len() > MAX_CORNERS || !edges.iter().all(|it| is_vertical(it) || is_horizontal(it)) {
        return None;
    }
    if is_line {
        let cells = |edge @ (a, b): (&Vertex, &Vertex)| {
            if is_horizontal(&edge) {
                Area::new(span(a.0, b.0), span(a.1, a.1))
            } else {
                Area::new(span(a.0, a.0), span(a.1, b.1))
            }
        };
        return Some(edges.into_iter().map(cells).collect());
    }
    if outline.len() <= 4 {
        let (a, b) = (outline.first()?, outline.get(2).or(outline.last())?);
        return Some(vec![Area::new(span(a.0, b.0), span(a.1, b.1))]);
    }
    // Cuts the polygon into horizontal bands at its corners, and fills each by the even-odd rule.
    let heights = BTreeSet::from_iter(outline.iter().map(|it| it.1.round() as i32));
    let mut areas = Vec::new();
    for (&top, &bottom) in heights.iter().zip(heights.iter().skip(1)) {
        let is_above = |vertex: &Vertex| vertex.1.round() as i32 <= top;
        let crossings = edges.iter().filter(|(a, b)| is_above(a) != is_above(b));
        let mut columns = Vec::from_iter(crossings.map(|(a, _)| a.0));
        columns.sort_by(f32::total_cmp);
        let pairs = columns.chunks_exact(2);
        areas.extend(pairs.map(|pair| Area::new(span(pair[0], pair[1]), top..bottom)));
    }
    Some(areas)
}
