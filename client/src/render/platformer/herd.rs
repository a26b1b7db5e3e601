//! Draws a stampede's herd, as a wall of beasts and dust across the whole view. Every beast's place is
//! a function of the time, so there is no state.

use macroquad::color::{Color, WHITE};
use stompede_shared::{Facing, Herd, Phase, State};

use crate::geometry::Area;
use crate::netcode::Figure;
use crate::render::gfx::{ALARM, Flip};
use crate::render::world::PaneContext;

const DUST: Color = Color::from_rgba(0xc9, 0xa0, 0x72, 255);
/// The pixels between beasts: from one rank to the next, and within a rank. They are swapped for a
/// herd that runs up or down.
const SPACING: (f64, f64) = (32.0, 25.0);
/// Only dust is drawn behind this many ranks.
const RANKS: i32 = 5;
/// The edge of the view begins to glow when the herd is this many pixels from a player.
const GLOW_DISTANCE: f64 = 9.0 * 16.0;
const DANGER_DISTANCE: f64 = 4.0 * 16.0;

/// Whether the herd is about to catch the player whom the camera follows.
pub(crate) fn is_close(pane: &PaneContext) -> bool {
    gap_to_followed(pane).is_some_and(|gap| gap < DANGER_DISTANCE)
}

fn gap_to_followed(pane: &PaneContext) -> Option<f64> {
    let (world, figure) = (pane.scene.world, pane.scene.figure(pane.followed?.entity())?);
    let is_running = !figure.entity().is_out() && figure.state() != State::Finished;
    let herd = world.herd(pane.scene.level).filter(|_| world.phase() == Phase::Playing)?;
    is_running.then(|| gap(herd, figure))
}

fn gap(herd: Herd, figure: &Figure) -> f64 {
    let (x, y) = (figure.feet().0, (figure.y() + figure.feet().1) / 2.0);
    (if is_sideways(herd) { x } else { y } - herd.front.pixels()) * sign(herd)
}

fn is_sideways(herd: Herd) -> bool {
    matches!(herd.heading, Facing::Left | Facing::Right)
}

fn sign(herd: Herd) -> f64 {
    if matches!(herd.heading, Facing::Right | Facing::Down) { 1.0 } else { -1.0 }
}

pub(super) fn draw(pane: &PaneContext) {
    let Some(herd) = pane.scene.world.herd(pane.scene.level) else { return };
    draw_glow(pane, herd);
    let (canvas, view, origin) = (pane.canvas(), pane.canvas().viewport, pane.camera.origin);
    let (depth, pitch) = if is_sideways(herd) { SPACING } else { (SPACING.1, SPACING.0) };
    let (from, length) =
        if is_sideways(herd) { (origin.1, view.height) } else { (origin.0, view.width) };
    let file = |screen: i32| (f64::from(screen) / f64::from(view.zoom) / pitch).floor() as i32;
    let to_screen = |behind: f64, across: f64| {
        let along = herd.front.pixels() - behind * sign(herd);
        let (x, y) = if is_sideways(herd) { (along, across) } else { (across, along) };
        pane.camera.to_screen(x, y)
    };
    for (behind, opacity) in [(8.0, 0.3), (20.0, 0.4), (36.0, 0.6)] {
        let (x, y) = to_screen(behind, 0.0);
        let edge = if is_sideways(herd) { x } else { y };
        canvas.fill(area_behind(pane, herd, edge), DUST.with_alpha(opacity));
    }
    // A rank's dust is drawn before all of its beasts, so that it hides only the ranks behind.
    for (rank, is_dust) in (0..RANKS).rev().flat_map(|rank| [(rank, true), (rank, false)]) {
        for file in file(from) - 2..file(from + length) + 3 {
            let mut rng = fastrand::Rng::with_seed((file * RANKS + rank) as u64);
            let (phase, seconds) = (rng.f64() * 7.0, canvas.ambient_seconds());
            let behind = (f64::from(rank) + 0.6) * depth + 5.0 * (seconds * 2.5 + phase).sin();
            let across = (f64::from(file) + f64::from(rank % 2) / 2.0) * pitch + rng.f64() * 4.0;
            let faces_left = if is_sideways(herd) { sign(herd) < 0.0 } else { rng.bool() };
            let (x, y) = to_screen(behind, across);
            let (name, right, down) = match is_dust {
                true => ("herd-dust", if faces_left { 6.0 } else { -6.0 }, 20.0),
                false => ("herd", 0.0, 12.0 - 3.0 * (seconds * 9.0 + phase).sin().abs()),
            };
            if let Some(region) = canvas.atlas.frame("things", name, seconds + phase) {
                let foot = (x + view.scale(right), y + view.scale(down));
                let flip = Flip::horizontal_if(faces_left);
                let opacity = (1.3 - 0.27 * rank as f32).min(1.0);
                canvas.sprite_at_feet(region, foot, flip, WHITE.with_alpha(opacity));
            }
        }
    }
}

/// The part of the view that is on the herd's side of a line, which is in screen pixels.
fn area_behind(pane: &PaneContext, herd: Herd, edge: i32) -> Area {
    let view = pane.canvas().viewport;
    let (x, y) = (edge.clamp(0, view.width), edge.clamp(0, view.height));
    match herd.heading {
        Facing::Left => [x, 0, view.width - x, view.height],
        Facing::Up => [0, y, view.width, view.height - y],
        Facing::Down => [0, 0, view.width, y],
        _ => [0, 0, x, view.height],
    }
}

/// Tints the side of the view that the herd comes from, more strongly as it nears.
fn draw_glow(pane: &PaneContext, herd: Herd) {
    let Some(gap) = gap_to_followed(pane).filter(|&gap| gap < GLOW_DISTANCE) else { return };
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let pulse = 0.75 + 0.25 * (canvas.ambient_seconds() * 9.0).sin();
    let opacity = (0.35 * pulse * (1.0 - gap.max(0.0) / GLOW_DISTANCE)) as f32;
    let length = if is_sideways(herd) { view.width } else { view.height };
    for width in [5, 10, 16].map(|pixels| pixels * view.zoom) {
        let edge = if sign(herd) > 0.0 { width } else { length - width };
        canvas.fill(area_behind(pane, herd, edge), ALARM.with_alpha(opacity));
    }
}
