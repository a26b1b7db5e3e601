//! Draws the trail of the last test, and what the check of the level has found.

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::{Ghost, GhostRecorder, Mark, Pose};
use stompede_shared::{Facing, Power, State, Tick};

use super::people::hero_frame;
use super::surface::{Surface, middle_of_cell};
use crate::editor::test_run::TrailPoint;
use crate::render::gfx::{ALARM, GOLD};
use crate::session::EditorReplica;

const ROUTE_COLOUR: Color = Color::new(0.85, 0.95, 1.0, 0.8);
const STOP_COLOUR: Color = Color::from_rgba(0xf2, 0x61, 0x4f, 255);
/// The ticks from one dot of a trail or a route to the next.
const DOT_TICKS: usize = 3;
/// The ticks from one figure of a jump to the next.
const FIGURE_TICKS: usize = 9;
/// Ghosts set out this many ticks apart, so that one soon passes wherever the camera is.
const GHOST_TICKS: f64 = 300.0;

pub(super) fn draw_trail(surface: &Surface, trail: &[TrailPoint]) {
    for (tick, &TrailPoint { feet, state }) in trail.iter().enumerate().step_by(DOT_TICKS) {
        let is_airborne = matches!(state, State::Jump | State::Fall) && !surface.kind.is_grid();
        let is_leftward = tick > 0 && trail[tick - 1].feet[0] > feet[0];
        if is_airborne
            && tick % FIGURE_TICKS == 0
            && let Some(region) = hero_frame(
                surface,
                0,
                Pose { state, facing: Facing::Right, power: Power::Small },
                0.0,
            )
        {
            surface.sprite(region, feet, is_leftward, WHITE.with_alpha(0.28));
        }
        surface.dot(surface.camera.to_screen([feet[0], feet[1] - 8.0]), GOLD.with_alpha(0.85));
    }
}

/// `route_seconds` is the ghost's clock, unless the route is hidden.
pub(super) fn draw_check(surface: &Surface, editor: &EditorReplica, route_seconds: Option<f64>) {
    let Some((check, origin)) = editor.check() else { return };
    // It is about the level as it was before the last edit.
    let opacity = if editor.is_checking() && !check.is_provisional { 0.4 } else { 1.0 };
    if let (Some(route), Some(ticks), Some(seconds)) = (&check.route, check.ticks, route_seconds) {
        let corner = [origin.x, origin.y].map(|it| 16.0 * f64::from(it));
        draw_route(surface, route, ticks, corner, seconds, opacity);
    }
    let side = surface.camera.side.max(8 * surface.stroke);
    for &(mark, cell) in &check.marks {
        let cell = cell.offset(origin.x, origin.y);
        match mark {
            _ if !surface.is_near(cell) => {}
            Mark::Trap => {
                surface.icon("icon-skull", middle_of_cell(cell), ALARM.with_alpha(opacity))
            }
            _ => surface.ring(middle_of_cell(cell), side * 5 / 8, ALARM.with_alpha(opacity)),
        }
    }
    if let Some(cell) = check.furthest {
        let middle = middle_of_cell(cell.offset(origin.x, origin.y));
        let pulse = (surface.canvas.ambient_seconds() * 0.9).fract();
        surface.ring(middle, side, STOP_COLOUR.with_alpha(opacity));
        let radius = (f64::from(side) * (1.3 + pulse)) as i32;
        surface.ring(middle, radius, STOP_COLOUR.with_alpha(opacity * (1.0 - pulse as f32)));
    }
}

fn draw_route(
    surface: &Surface,
    route: &Ghost,
    ticks: u32,
    [left, top]: [f64; 2],
    seconds: f64,
    opacity: f32,
) {
    let ticks = ticks.min(GhostRecorder::MAX_TICKS);
    let colour = ROUTE_COLOUR.with_alpha(ROUTE_COLOUR.a * opacity);
    for frame in (0..ticks).step_by(DOT_TICKS).filter_map(|tick| route.at(tick.into())) {
        surface
            .dot(surface.camera.to_screen([left + frame.feet.0, top + frame.feet.1 - 8.0]), colour);
    }
    let first = (seconds * f64::from(Tick::PER_SECOND)) % GHOST_TICKS;
    let clocks =
        (0..).map(|it| first + GHOST_TICKS * f64::from(it)).take_while(|&it| it < ticks.into());
    for frame in clocks.filter(|_| !surface.canvas.reduced_motion).filter_map(|it| route.at(it)) {
        let pose = Pose { state: frame.state, facing: frame.facing, power: frame.power };
        if let Some(region) = hero_frame(surface, route.colour(), pose, frame.feet.0.abs()) {
            surface.sprite(
                region,
                [left + frame.feet.0, top + frame.feet.1],
                frame.facing == Facing::Left,
                colour,
            );
        }
    }
}
