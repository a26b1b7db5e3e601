//! Renders a small picture of a level: all of an arena or a one-screen map, and the busiest screen of
//! a longer level.

use std::collections::BTreeSet;

use image::imageops::overlay;
use image::{GenericImageView, Rgba, RgbaImage};
use stompede_shared::{Cell, Level};

use super::preview_sprites::{PlacedSprite, PreviewSprites, TILE};
use super::{Art, Region, Tileset, look_of};

/// The height in cells of a picture of a level with a goal. A larger picture shows more rows.
const MIN_COURSE_ROWS: i32 = 9;
const MAX_COURSE_ROWS: i32 = 15;
/// A cell of such a level has at least this many pixels, as far as those limits allow.
const MIN_CELL_PIXELS: i32 = 7;
/// No picture covers more cells than this either way, which bounds the time that it takes.
const MAX_CELLS: i32 = 48;
/// The search for the busiest screen tries at most this many positions on each axis.
const MAX_POSITIONS: i32 = 24;
const BACKDROP_LAYERS: [&str; 3] = ["backdrop-1", "backdrop-2", "backdrop-3"];

/// A part of a level in its own pixels: left, top, width and height.
type Window = [i32; 4];

pub(crate) fn thumbnail(level: &Level, art: &Art, size: [u16; 2]) -> RgbaImage {
    // An invalid image was reported when the art was first decoded.
    let look = art.image(look_of(level)).unwrap_or_default();
    let figures = PreviewSprites::new(level, art, &look).unwrap_or_default().figures;
    let window @ [left, top, width, height] = choose_window(level, &figures, size);
    let mut image = backdrop(&look, art, level, [width as u32, height as u32]);
    let (tileset, tiles) = Tileset::new(level, art);
    let draw = |image: &mut RgbaImage, region: Region, cell: Cell| {
        let [x, y, width, height] = region.map(u32::from);
        let tile = tiles.view(x, y, width, height);
        overlay(image, &*tile, (cell.x * TILE - left).into(), (cell.y * TILE - top).into());
    };
    let draw_layers = |image: &mut RgbaImage, in_front: bool| {
        for (layer, cell) in
            (0..level.layer_count()).flat_map(|it| cells(window).map(move |cell| (it, cell)))
        {
            // Covers are opaque, so that the picture gives no secret away.
            if let Some((tile, region)) = tileset.at(level, layer, cell, 0.0)
                && in_front == (level.is_foreground(layer) || tile.behavior.is_cover())
            {
                draw(image, region, cell);
            }
        }
    };
    for cell in cells(window) {
        if (0..level.width()).contains(&cell.x) && (0..level.height()).contains(&cell.y) {
            let is_shaded = cell.y > 0 && level.is_solid(cell.offset(0, -1));
            tileset.floor(cell, is_shaded).for_each(|region| draw(&mut image, region, cell));
        } else if let Some(void) = tileset.prop("void", 0.0) {
            draw(&mut image, void, cell);
        }
    }
    draw_layers(&mut image, false);
    for it in &figures {
        overlay(&mut image, &it.image, it.left - i64::from(left), it.top - i64::from(top));
    }
    draw_layers(&mut image, true);
    resample(&image, size.map(u32::from))
}

fn cells([left, top, width, height]: Window) -> impl Iterator<Item = Cell> {
    let span =
        |from: i32, length: i32| from.div_euclid(TILE)..=(from + length - 1).div_euclid(TILE);
    span(top, height).flat_map(move |y| span(left, width).map(move |x| Cell { x, y }))
}

/// Returns the part of the level to show, which has the picture's proportions.
fn choose_window(level: &Level, figures: &[PlacedSprite], size: [u16; 2]) -> Window {
    let [across, down] = size.map(|pixels| i32::from(pixels.max(1)));
    let [level_width, level_height] = [level.width(), level.height()].map(|cells| cells * TILE);
    let as_wide_as_the_level = (level_width.min(MAX_CELLS * TILE) * down + across - 1) / across;
    let height = if level.kind().is_grid() {
        level_height.max(as_wide_as_the_level)
    } else if level.kind().has_goal() {
        let rows = (down / MIN_CELL_PIXELS).clamp(MIN_COURSE_ROWS, MAX_COURSE_ROWS);
        (rows * TILE).min(as_wide_as_the_level)
    } else {
        level_height.min(as_wide_as_the_level)
    };
    let height = height.min(MAX_CELLS * TILE).min(MAX_CELLS * TILE * down / across).max(1);
    let width = (height * across / down).max(1);
    let (spare_width, spare_height) = (level_width - width, level_height - height);
    if level.kind().is_grid() {
        return [spare_width / 2, spare_height / 2, width, height];
    }
    let positions = |spare: i32| {
        let step = (spare / MAX_POSITIONS).max(TILE);
        (0..=spare.max(0) / step).map(move |steps| spare - steps * step)
    };
    let lefts = match level.kind().has_goal() && spare_width > 0 {
        true => positions(spare_width).collect(),
        false => vec![spare_width / 2],
    };
    // Of equally busy ones the last wins, so they are listed from the top right.
    let tops = Vec::from_iter(positions(spare_height));
    let windows =
        lefts.iter().flat_map(|&x| tops.iter().rev().map(move |&y| [x, y, width, height]));
    windows.max_by_key(|&window| interest(level, figures, window)).unwrap_or_default()
}

/// Rates a part of a level by its kinds of tile and of figure, and by the floor that it shows.
fn interest(level: &Level, figures: &[PlacedSprite], window: Window) -> usize {
    let [left, top, width, height] = window.map(i64::from);
    let behaviours = BTreeSet::from_iter(cells(window).map(|cell| level.behavior(cell).name()));
    let is_inside = |it: &&PlacedSprite| {
        (left..left + width - i64::from(TILE)).contains(&it.left)
            && (top..top + height - i64::from(TILE)).contains(&it.top)
    };
    let kinds = BTreeSet::from_iter(figures.iter().filter(is_inside).map(|it| it.image.as_raw()));
    let is_floor = |&cell: &Cell| {
        i64::from(cell.y * TILE) > top + height / 2
            && level.is_solid(cell)
            && !level.is_solid(cell.offset(0, -1))
    };
    // Some floor is enough. Any more would favour the flattest part.
    let floor = cells(window).filter(is_floor).count().min((window[2] / TILE / 2) as usize);
    3 * (behaviours.len() + kinds.len()) + floor
}

/// Returns the look's sky with its scenery along the bottom. An arena's look has neither.
fn backdrop(look: &RgbaImage, art: &Art, level: &Level, [width, height]: [u32; 2]) -> RgbaImage {
    let clips = art.clips(look_of(level));
    let region = |name: &str| {
        let region @ [left, top, width, height] = clips.get(name)?.frames[0].map(u32::from);
        let fits = left + width <= look.width() && top + height <= look.height();
        (fits && width > 0 && height > 0).then_some(region)
    };
    let sky = region("backdrop-sky");
    let mut image = RgbaImage::from_fn(width, height, |_, y| match sky {
        Some([left, top, _, rows]) => look[(left, top + y * rows / height)],
        None => Rgba([0, 0, 0, 255]),
    });
    for name in BACKDROP_LAYERS {
        let above = region(&format!("{name}-above")).into_iter().cycle();
        let mut top = i64::from(height);
        for [x, y, part_width, part_height] in region(name).into_iter().chain(above) {
            top -= i64::from(part_height);
            for left in (0..width).step_by(part_width as usize) {
                overlay(&mut image, &*look.view(x, y, part_width, part_height), left.into(), top);
            }
            if top <= 0 {
                break;
            }
        }
    }
    image
}

/// Scales an image with a box filter, so that thin things such as ladders do not vanish.
fn resample(image: &RgbaImage, [width, height]: [u32; 2]) -> RgbaImage {
    // The source pixels under one pixel of the result, each with the length that they share.
    let taps = |source: u32, target: u32| {
        Vec::from_iter((0..target).map(|at| {
            let (from, to) = (at * source, (at + 1) * source);
            let shared = |it: u32| (it, to.min((it + 1) * target) - from.max(it * target));
            Vec::from_iter((from / target..to.div_ceil(target)).map(shared))
        }))
    };
    let (columns, rows) = (taps(image.width(), width), taps(image.height(), height));
    RgbaImage::from_fn(width, height, |x, y| {
        let mut sums = [0; 3];
        for &(row, down) in &rows[y as usize] {
            for &(column, across) in &columns[x as usize] {
                for (sum, shade) in sums.iter_mut().zip(image[(column, row)].0) {
                    *sum += u32::from(shade) * across * down;
                }
            }
        }
        let [red, green, blue] = sums.map(|sum| (sum / (image.width() * image.height())) as u8);
        Rgba([red, green, blue, 255])
    })
}
