//! Draws the group on the map. Players on one stop are drawn around it, so that each can be seen.

use std::f64::consts::PI;

use macroquad::color::WHITE;
use stompede_shared::State;
use stompede_shared::world_map::Route;

use super::middle_of;
use crate::netcode::Figure;
use crate::render::pictures::{draw_marks, draw_player};
use crate::render::world::PaneContext;
use crate::session::Scene;

/// Feet are drawn this far above the bottom of their cell, in the middle of the road.
const LIFT: f64 = 6.0;
/// The distance of the first player beside a marker, and the furthest, in pixels.
const RADII: (f64, f64) = (20.0, 52.0);
/// Players close up on the road over this many pixels.
const CLOSING_DISTANCE: f64 = 24.0;
/// With more players than this, the others are translucent, so that the markers show.
const CROWD_SIZE: usize = 24;

/// The figures to draw in place of the scene's. The first local player stays on the marker.
pub(crate) fn spread(scene: &Scene) -> Option<Vec<Figure>> {
    scene.world.map()?;
    let (route, mut figures) = (Route::get(), scene.figures.to_vec());
    let mut players = Vec::from_iter(figures.iter_mut());
    players.sort_by_key(|it| {
        (it.entity().id().seat() != scene.seat, scene.couch.chair_of(it.entity().id()).is_none())
    });
    for (rank, figure) in players.into_iter().enumerate() {
        let step = route.step_in(figure.entity().cell()).unwrap_or(0);
        let ((x, y), feet) = (middle_of(route.cell_of(route.nearest_level(step))), figure.feet());
        let share = (1.0 - (feet.0 - x).hypot(feet.1 - 8.0 - y) / CLOSING_DISTANCE).max(0.35);
        let (right, down) = place(rank);
        figure.draw_aside(right * share, down * share - LIFT);
    }
    Some(figures)
}

/// The first few stand in a row, and the rest on a spiral whose turns are at the golden angle.
fn place(rank: usize) -> (f64, f64) {
    const FIRST: [(f64, f64); 5] =
        [(0.0, 0.0), (-19.0, 9.0), (19.0, 9.0), (-36.0, 3.0), (36.0, 3.0)];
    FIRST.get(rank).copied().unwrap_or_else(|| {
        let radius = (RADII.0 + 3.0 * (rank as f64).sqrt()).min(RADII.1 - (rank % 5) as f64 * 3.0);
        let angle = rank as f64 * PI * (3.0 - 5f64.sqrt());
        (1.2 * radius * angle.cos(), 0.8 * radius * angle.sin() + 4.0)
    })
}

pub(super) fn draw(pane: &PaneContext) {
    let canvas = pane.canvas();
    let mut figures = Vec::from_iter(pane.camera.visible(pane.scene.figures));
    let is_crowd = figures.len() > CROWD_SIZE;
    figures.sort_by_key(|it| (is_crowd && pane.is_featured(it), it.feet().1 as i32));
    for figure in figures {
        let Some(seat) = pane.seat_of(figure) else { continue };
        let (name, progress) = match figure.state() {
            State::Walk => {
                (format!("walk-{}", figure.entity().facing().name()), figure.pixels_in_pose())
            }
            _ if seat.is_ready()
                || pane.scene.world.map().is_some_and(|it| it.chosen().is_some()) =>
            {
                ("finished".into(), pane.scene.seconds)
            }
            _ => ("idle-down".into(), figure.seconds_in_pose()),
        };
        let Some(clip) = canvas.atlas.coloured("bomber", seat.colour()).get(&name) else {
            continue;
        };
        let (frame, (x, y)) = (clip.frame(progress), figure.feet());
        let area = canvas.standing_area(frame, pane.camera.to_screen(x, y));
        let opacity = if is_crowd && !pane.is_featured(figure) { 0.6 } else { 1.0 };
        draw_player(canvas, frame, seat.hat(), area, false, WHITE.with_alpha(opacity));
        draw_marks(canvas, seat, area, opacity);
    }
}
