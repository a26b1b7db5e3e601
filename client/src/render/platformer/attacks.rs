//! Draws the warnings of attacks: the ground that a pound will shake, and a hornet or a storm that is
//! about to hit.

use macroquad::color::{Color, WHITE};
use stompede_shared::{RaceItem, State, Threat};

use crate::netcode::Figure;
use crate::render::gfx::{Flip, INK};
use crate::render::world::{PaneContext, are_allies, body_height, feet_on_ground};

/// The dashes that mark the reach of a pound.
const DASHES: u8 = 14;
const DANGER: Color = Color::from_rgba(0xff, 0x40, 0x40, 255);
/// Only this many pounds are marked at once, which bounds the work in a crowd.
const MAX_POUNDS: usize = 24;
/// A hornet starts this many pixels behind its target and above them.
const HORNET_START: (f64, f64) = (190.0, 70.0);
/// The underside of a storm cloud is this many pixels above its target's head.
const CLOUD_HEIGHT: f64 = 30.0;
/// Lightning shows for the last this many ticks before a storm hits.
const LIGHTNING_TICKS: u32 = 7;

/// A pound that can stun one of the pane's players is marked more boldly, and flashes.
pub(super) fn draw_pound_warnings(pane: &PaneContext) {
    let (world, canvas, zoom) = (pane.scene.world, pane.canvas(), pane.canvas().viewport.zoom);
    let is_coming = |it: &&Figure| it.state() == State::Pound && !it.entity().is_grounded();
    // The player may be far above the view, so only their x counts.
    let is_near = |it: &&Figure| {
        let x = pane.camera.to_screen(it.x(), 0.0).0;
        (-64 * zoom..canvas.viewport.width + 64 * zoom).contains(&x)
    };
    for figure in pane.scene.figures.iter().filter(is_coming).filter(is_near).take(MAX_POUNDS) {
        let Some(attacker) = pane.seat_of(figure) else { continue };
        let mut viewers = pane.viewers().filter_map(|seat| world.seat(seat));
        let is_danger = world.has_combat() && viewers.any(|seat| !are_allies(seat, attacker));
        let is_flashing = (canvas.ambient_seconds() * 8.0).fract() > 0.6;
        let colour = if is_danger && !is_flashing { DANGER } else { WHITE };
        let (height, opacity) = if is_danger { (4, 1.0) } else { (2, 0.7) };
        for point in world.shock_points(pane.scene.level, figure.entity(), DASHES) {
            let (x, y) = pane.camera.to_screen(point.x.pixels(), point.y.pixels());
            let dash = |grow: i32| {
                [-2 - grow, -height - grow, 5 + 2 * grow, height + 2 * grow].map(|it| it * zoom)
            };
            for ([left, top, width, height], colour) in [(dash(1), INK), (dash(0), colour)] {
                canvas.fill([x + left, y + top, width, height], colour.with_alpha(opacity));
            }
        }
    }
}

pub(super) fn draw_threats(pane: &PaneContext) {
    for figure in pane.camera.visible(pane.scene.figures) {
        let Some(threat) = figure.entity().threat() else { continue };
        if figure.state() == State::Dead || pane.is_hidden(figure) {
            continue;
        }
        let (x, feet) = feet_on_ground(pane.scene.level, figure);
        let height = body_height(figure);
        let left = (f64::from(threat.ticks_left) / f64::from(Threat::TICKS)).min(1.0);
        // The reticle blinks faster as the hit nears.
        let is_dim = !pane.canvas().reduced_motion && (left.sqrt() * 8.0).fract() < 0.3;
        let (middle, tint) =
            (feet - height / 2.0, WHITE.with_alpha(if is_dim { 0.4 } else { 1.0 }));
        pane.draw_thing_around("reticle", (x, middle), Flip::NONE, tint);
        match threat.item {
            RaceItem::Storm => draw_storm(pane, threat, (x, feet - height), left),
            _ => draw_hornet(pane, threat, (x, middle), left),
        }
    }
}

/// It flies in from the side of the player who sent it. `left` is the share of its flight that remains.
fn draw_hornet(pane: &PaneContext, threat: Threat, (x, y): (f64, f64), left: f64) {
    let is_from_right = pane.scene.figure(threat.by).is_some_and(|sender| sender.feet().0 > x);
    let side = if is_from_right { 1.0 } else { -1.0 };
    let weave = if pane.canvas().reduced_motion { 0.0 } else { 12.0 * left * (left * 16.0).sin() };
    let at = (x + side * HORNET_START.0 * left, y - 4.0 - HORNET_START.1 * left * left + weave);
    pane.draw_thing_around("hornet", at, Flip::horizontal_if(is_from_right), WHITE);
}

fn draw_storm(pane: &PaneContext, threat: Threat, (x, head): (f64, f64), left: f64) {
    let underside = head - CLOUD_HEIGHT;
    if threat.ticks_left <= LIGHTNING_TICKS {
        for bottom in [head - 16.0, head] {
            pane.draw_thing("lightning", (x, bottom), Flip::NONE, WHITE);
        }
    }
    let gathered = ((1.0 - left) * 5.0).min(1.0);
    let foot = (x, underside - 16.0 * (1.0 - gathered));
    pane.draw_thing("storm-cloud", foot, Flip::NONE, WHITE.with_alpha(gathered as f32));
}
