//! Draws the backdrop of the menus outside a game, and the logo.

use macroquad::color::WHITE;

use crate::assets::Region;
use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, Occupant, free_areas, parallax};

const LOOK: &str = "meadow";
const HERD_SPEED: f64 = 110.0;
const RUNNERS: usize = 7;
/// The pixels that a runner needs, with its swaying.
const RUNNER_WIDTH: i32 = 36;
const RUNNER_HEIGHT: i32 = 24;
const JUMP_HEIGHT: i32 = 33;

/// The logo, and its area. It is drawn smaller if the window is too narrow.
fn logo(canvas: &Canvas) -> Option<(Region, Area)> {
    let Viewport { width, height, zoom, .. } = canvas.window.for_level();
    let logo = canvas.atlas.frame("things", "logo", 0.0)?;
    let [logo_width, logo_height] = [logo[2], logo[3]].map(i32::from);
    let drawn = (logo_width * zoom).min(width - 8 * zoom);
    Some((logo, [(width - drawn) / 2, height / 12, drawn, logo_height * drawn / logo_width.max(1)]))
}

/// The y of the logo's bottom edge, in screen pixels.
pub(crate) fn logo_bottom(canvas: &Canvas) -> i32 {
    logo(canvas).map_or(0, |(_, [_, top, _, height])| top + height)
}

pub(crate) fn draw_logo(canvas: &Canvas) {
    if let Some((logo, area)) = logo(canvas) {
        canvas.stretch(logo, area, Flip::NONE, WHITE);
    }
}

/// The x of each runner on the ground at this y, clear of the `menus` even at the height of `jump`.
fn places(view: Viewport, ground: i32, jump: i32, menus: &[Area]) -> Vec<i32> {
    let (pitch, height) = (RUNNER_WIDTH * view.zoom, (RUNNER_HEIGHT + jump) * view.zoom);
    let free = free_areas([0, ground - height, view.width, height], menus);
    let spans = Vec::from_iter(free.into_iter().filter(|area| area[3] == height));
    let along = |&[left, _, width, _]: &Area| {
        let count = (width / pitch).min(RUNNERS.div_ceil(spans.len()) as i32);
        (0..count).map(move |index| left + (width + (2 * index + 1 - count) * pitch) / 2)
    };
    spans.iter().flat_map(along).collect()
}

/// Draws a herd of players running over the meadow.
pub(crate) fn draw(canvas: &mut Canvas) {
    canvas.set_viewport((0, 0), canvas.window.for_level());
    draw_meadow(canvas);
    canvas.reset_viewport();
}

fn draw_meadow(canvas: &Canvas) {
    let (view, travelled) = (canvas.viewport, canvas.ambient_seconds() * HERD_SPEED);
    let (side, scrolled) = (16 * view.zoom, view.scale(travelled % 1e6));
    parallax::draw(canvas, LOOK, scrolled);
    let ground = view.height - 2 * side;
    for left in (-(scrolled % side)..view.width).step_by(side as usize) {
        for (name, top) in [("ground:n", ground), ("ground", ground + side)] {
            if let Some(tile) = canvas.atlas.frame(LOOK, name, 0.0) {
                canvas.sprite(tile, left, top);
            }
        }
    }
    let menus = canvas.occupancy.borrow().last_frame(&[Occupant::Control]);
    let can_jump = !places(view, ground, JUMP_HEIGHT, &menus).is_empty();
    let places = places(view, ground, if can_jump { JUMP_HEIGHT } else { 0 }, &menus);
    for (runner, place) in (0..).zip(places.into_iter().rev()) {
        let phase = f64::from(runner) * 2.4;
        let x = place + view.scale((canvas.ambient_seconds() * 0.9 + phase).sin() * 6.0);
        // Each runner jumps once every few seconds.
        let hop = (canvas.ambient_seconds() * 0.31 + phase).fract() * 6.0;
        let (pose, height) = if hop < 1.0 && can_jump {
            (
                if hop < 0.5 { "jump" } else { "fall" },
                4.0 * f64::from(JUMP_HEIGHT) * hop * (1.0 - hop),
            )
        } else {
            ("run", 0.0)
        };
        if let Some(clip) = canvas.atlas.coloured("hero", runner as usize).get(pose) {
            canvas.sprite_at_feet(
                clip.frame(travelled + phase * 5.0),
                (x, ground - view.scale(height)),
                Flip::NONE,
                WHITE,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::overlap;

    #[test]
    fn the_herd_runs_beside_a_menu_that_reaches_the_ground_and_below_one_that_does_not() {
        for (width, height, menu) in
            [(960, 540, [334, 150, 292, 340]), (360, 740, [34, 150, 292, 340])]
        {
            let (view, ground) = (Viewport::new(width, height), height as i32 - 64);
            let places = places(view, ground, JUMP_HEIGHT, &[menu]);
            assert!(places.len() >= 5, "{places:?}");
            assert!(
                places.iter().all(|x| overlap([x - 36, ground - 114, 72, 114], menu).is_none())
            );
        }
    }
}
