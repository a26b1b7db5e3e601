//! The tile collider: moves a box along one axis until it meets a solid tile or a slope.

use super::Terrain;
use crate::core::{Cell, Rect, Side, Subpixels};

/// How far `body` can go towards `side`, up to `distance`.
///
/// Every row or column of cells that the edge would enter is tested, so no speed tunnels.
#[inline]
pub(crate) fn sweep(tiles: Terrain, body: Rect, side: Side, distance: Subpixels) -> Subpixels {
    let free = sweep_whole_cells(tiles, body, side, distance);
    if tiles.map.has_slopes { sweep_slopes(tiles, body, side, free) } else { free }
}

#[inline]
fn sweep_whole_cells(tiles: Terrain, body: Rect, side: Side, distance: Subpixels) -> Subpixels {
    let stops =
        |cell| if side == Side::Bottom { tiles.is_floor(cell) } else { tiles.is_solid(cell) };
    let mut reached = gap_to_next_cells(body, side);
    while reached < distance {
        if cells_ahead(body, side, reached).any(stops) {
            return reached;
        }
        reached += Subpixels::TILE;
    }
    distance
}

/// A body is a box on a slope too, and rests on its uphill corner. The ground's height is then
/// continuous across every joint, and no part of a body is ever inside a tile.
fn sweep_slopes(tiles: Terrain, body: Rect, side: Side, distance: Subpixels) -> Subpixels {
    let is_blocked = |distance: Subpixels| {
        let path = match side {
            Side::Left => Rect { left: body.left - distance, ..body },
            Side::Right => Rect { right: body.right + distance, ..body },
            Side::Top => Rect { top: body.top - distance, ..body },
            Side::Bottom => Rect { bottom: body.bottom + distance, ..body },
        };
        tiles.map.slope_in(path).is_some()
    };
    if !is_blocked(distance) {
        return distance;
    }
    // A binary search, after the usual case of a body that already touches the slope.
    let (mut free, mut blocked) = (Subpixels::ZERO, distance);
    let mut trial = Subpixels::ONE;
    while blocked - free > Subpixels::ONE {
        *(if is_blocked(trial) { &mut blocked } else { &mut free }) = trial;
        trial = (free + blocked).half();
    }
    free
}

/// The cells that [`sweep`] tests first when `body` goes towards `side`.
pub(crate) fn leading_cells(body: Rect, side: Side) -> impl Iterator<Item = Cell> {
    cells_ahead(body, side, gap_to_next_cells(body, side))
}

/// Corner correction: the sideways shift, up to `max_shift`, that lets a rising body clear the
/// corner of a ceiling.
pub(crate) fn slip_past_corner(
    tiles: Terrain,
    body: Rect,
    max_shift: Subpixels,
) -> Option<Subpixels> {
    let overhang = |side| Subpixels::TILE - gap_to_next_cells(body, side);
    [overhang(Side::Left), -overhang(Side::Right)].into_iter().find(|&shift| {
        let (left, right, top) = (body.left + shift, body.right + shift, body.top - Subpixels::ONE);
        shift.abs() <= max_shift && tiles.is_free(Rect { left, right, top, ..body })
    })
}

/// The distance from an edge to the next grid line, or zero if the edge is on one.
#[inline]
fn gap_to_next_cells(body: Rect, side: Side) -> Subpixels {
    let behind = match side {
        Side::Left => body.left,
        Side::Top => body.top,
        Side::Right => -body.right,
        Side::Bottom => -body.bottom,
    };
    Subpixels(behind.0.rem_euclid(Subpixels::TILE.0))
}

/// The cells that the edge is about to enter once it has gone `travelled`.
#[inline]
fn cells_ahead(body: Rect, side: Side, travelled: Subpixels) -> impl Iterator<Item = Cell> {
    let line = match side {
        Side::Left => (body.left - travelled).tile() - 1,
        Side::Top => (body.top - travelled).tile() - 1,
        Side::Right => (body.right + travelled).tile(),
        Side::Bottom => (body.bottom + travelled).tile(),
    };
    let sideways = matches!(side, Side::Left | Side::Right);
    let (from, to) = if sideways { (body.top, body.bottom) } else { (body.left, body.right) };
    (from.tile()..(to - Subpixels::ONE).tile() + 1).map(move |along| match sideways {
        true => Cell { x: line, y: along },
        false => Cell { x: along, y: line },
    })
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::core::Size;
    use crate::level::Level;
    use crate::physics::Body;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7660), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn at_any_speed_a_body_passes_through_no_solid_tile_and_stops_only_at_one(
            rows in vec("[.][.#.]{11}", 12),
            moves in vec((0..4usize, prop_oneof![0..5_000, 0..200_000]), 50),
        ) {
            let level = Level::from_rows(&rows)?;
            let terrain = Terrain { map: &level.map, broken: &Default::default() };
            let mut body = Body::new(level.start(), Size::from_pixels(14, 16));
            for (side, distance) in moves {
                let (side, distance) = ([Side::Left, Side::Right, Side::Top, Side::Bottom][side], Subpixels(distance));
                let (from, free) = (body.bounds(), sweep(terrain, body.bounds(), side, distance));
                body.shift(side, free);
                let to = body.bounds();
                let (left, top) = (from.left.min(to.left), from.top.min(to.top));
                let path = Rect { left, top, right: from.right.max(to.right), bottom: from.bottom.max(to.bottom) };
                prop_assert!(level.map.is_free(path));
                let mut further = body;
                further.shift(side, Subpixels::ONE);
                prop_assert!(free == distance || !level.map.is_free(further.bounds()));
            }
        }
    }
}
