//! Draws the campaign's world map: the sea, the islands, the path with its markers, and the group.

mod figures;
mod markers;
mod path;

pub(crate) use figures::spread;

use stompede_shared::Cell;

use super::world::PaneContext;
use crate::assets::Region;

/// The pixels between two waves.
const WAVE_PITCH: (i32, i32) = (56, 30);
const CLOUDS: u64 = 9;
/// In pixels a second.
const CLOUD_SPEED: f64 = 4.0;

pub(crate) fn draw(pane: &PaneContext) {
    let Some(map) = pane.scene.world.map() else { return };
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    if let Some(sea) = canvas.map.frame("sea", 0.0) {
        canvas.map.stretch(canvas, sea, [0, 0, view.width, view.height]);
    }
    draw_waves(pane);
    if let Some(land @ [.., width, height]) = canvas.map.frame("land", 0.0) {
        draw_region(pane, land, (f64::from(width) / 2.0, f64::from(height) / 2.0));
    }
    draw_scenery(pane);
    let open_steps = path::open_steps(map, pane.scene.world.clock(), canvas.reduced_motion);
    path::draw(pane, open_steps);
    markers::draw(pane, map, open_steps);
    draw_clouds(pane);
    figures::draw(pane);
}

/// Draws a sprite of the map's sheet by its middle, in level pixels.
fn draw_sprite(pane: &PaneContext, name: &str, middle: (f64, f64)) {
    if let Some(region) = pane.canvas().map.frame(name, pane.canvas().ambient_seconds()) {
        draw_region(pane, region, middle);
    }
}

fn draw_region(pane: &PaneContext, region: Region, (x, y): (f64, f64)) {
    let canvas = pane.canvas();
    let (width, height) = canvas.size_of(region);
    let (left, top) =
        pane.camera.to_screen(x - f64::from(region[2] / 2), y - f64::from(region[3] / 2));
    canvas.map.stretch(canvas, region, [left, top, width, height]);
}

/// In level pixels.
fn middle_of(cell: Cell) -> (f64, f64) {
    (f64::from(cell.x) * 16.0 + 8.0, f64::from(cell.y) * 16.0 + 8.0)
}

fn draw_waves(pane: &PaneContext) {
    let (canvas, view, (left, top)) = (pane.canvas(), pane.canvas().viewport, pane.camera.origin);
    let visible = |from: i32, length: i32, pitch: i32| {
        let pitch = view.scale(pitch.into()).max(1);
        from.div_euclid(pitch) - 1..=(from + length).div_euclid(pitch)
    };
    for row in visible(top, view.height, WAVE_PITCH.1) {
        for column in visible(left, view.width, WAVE_PITCH.0) {
            let mut rng = fastrand::Rng::with_seed((row * 1_000 + column) as u64);
            let x = column * WAVE_PITCH.0 + rng.i32(0..WAVE_PITCH.0 - 16);
            let y = row * WAVE_PITCH.1 + rng.i32(0..WAVE_PITCH.1 - 8);
            if let Some(wave) = canvas.map.frame("wave", canvas.ambient_seconds() + 4.0 * rng.f64())
            {
                draw_region(pane, wave, (x.into(), y.into()));
            }
        }
    }
}

/// The sheet places its own moving scenery, as clips that are named `at:X:Y`.
fn draw_scenery(pane: &PaneContext) {
    for (name, clip) in pane.canvas().map.clips() {
        let place = name.strip_prefix("at:").and_then(|it| it.split_once(':'));
        if let Some((Ok(x), Ok(y))) = place.map(|(x, y)| (x.parse::<u16>(), y.parse::<u16>())) {
            let progress = pane.canvas().ambient_seconds() + f64::from(x) * 0.37;
            draw_region(pane, clip.frame(progress), (x.into(), y.into()));
        }
    }
}

/// Only their shadows are drawn, which hide nothing.
fn draw_clouds(pane: &PaneContext) {
    let [width, height] =
        [pane.scene.level.width(), pane.scene.level.height()].map(|it| f64::from(it) * 16.0);
    for cloud in 0..CLOUDS {
        let mut rng = fastrand::Rng::with_seed(cloud);
        let drift = pane.canvas().ambient_seconds() * CLOUD_SPEED * (1.0 + rng.f64());
        let x = (rng.f64() * width + drift) % (width + 320.0) - 160.0;
        draw_sprite(pane, "cloud-shadow", (x, (cloud as f64 + 0.5) * height / CLOUDS as f64));
    }
}
