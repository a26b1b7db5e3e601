//! The bar that shows a boss's name and health.

use macroquad::color::{Color, WHITE};
use stompede_shared::{BossStage, EntityId, State};

use super::MARGIN;
use crate::messages::tr;
use crate::netcode::Figure;
use crate::render::gfx::{GOLD, INK, LINE_HEIGHT, MUTED};
use crate::render::world::PaneContext;
use crate::session::Scene;

const HEALTH: Color = Color::from_rgba(0xe8, 0x3b, 0x45, 255);
/// In font pixels.
const WIDTH: i32 = 120;
const HEIGHT: i32 = 4;
/// A bar with more hits than this is not divided.
const MAX_SEGMENTS: u32 = 16;
/// How near a player must be, in pixels across and down: to a boss that has woken or been hit, and
/// to one that never sleeps.
const FIGHTING_RANGE: (f64, f64) = (560.0, 320.0);
const MEETING_RANGE: (f64, f64) = (240.0, 128.0);

/// The boss that a player is fighting. Where it can be run past, that is only once it is wounded.
pub(crate) fn opponent<'a>(scene: &Scene<'a>, player: EntityId) -> Option<&'a Figure> {
    let (x, y) = scene.figure(player)?.feet();
    scene.figures.iter().find(|figure| {
        let Some((wounds, _)) = figure.entity().wounds() else { return false };
        let (across, down) = match figure.entity().boss_move() {
            _ if wounds > 0 => FIGHTING_RANGE,
            _ if !scene.world.is_goal_guarded() => return false,
            Some(now) if now.stage == BossStage::Sleep => return false,
            Some(_) => FIGHTING_RANGE,
            None => MEETING_RANGE,
        };
        (figure.feet().0 - x).abs() < across && (figure.feet().1 - y).abs() < down
    })
}

pub(super) fn draw(pane: &PaneContext) {
    let boss = pane.viewers().find_map(|seat| opponent(pane.scene, seat.entity()));
    let Some((boss, (wounds, toughness))) = boss.and_then(|it| Some((it, it.entity().wounds()?)))
    else {
        return;
    };
    let (canvas, view, zoom) = (pane.canvas(), pane.canvas().viewport, pane.canvas().viewport.zoom);
    // A contest has its progress bar under the top row.
    let rows = if pane.scene.world.activity().is_cooperative() { 1 } else { 3 };
    let (top, style) = ((MARGIN + rows * LINE_HEIGHT + 3) * zoom, canvas.small_style(GOLD));
    let name = tr!(pane.messages, "hud-boss-name", kind = boss.entity().kind().name());
    canvas.centred_text(&name, view.width / 2, top, style);

    let width = (WIDTH * zoom).min(view.width / 2);
    let (left, bar_top) = ((view.width - width) / 2, top + LINE_HEIGHT * style.zoom + 2 * zoom);
    canvas.keep_clear([left, top, width, bar_top - top + (HEIGHT + 3) * zoom]);
    for (border, colour) in [(2 * zoom, INK), (zoom, MUTED), (0, INK)] {
        let (width, height) = (width + 2 * border, HEIGHT * zoom + 2 * border);
        canvas.fill([left - border, bar_top - border, width, height], colour);
    }
    let edge = |hits: u32| {
        left + (i64::from(width) * i64::from(hits) / i64::from(toughness.max(1))) as i32
    };
    let remaining = toughness.saturating_sub(wounds);
    // The hit that it has just lost stays lit while it is hurt.
    if boss.state() == State::Hurt {
        canvas.fill([left, bar_top, edge(remaining + 1) - left, HEIGHT * zoom], WHITE);
    }
    canvas.fill([left, bar_top, edge(remaining) - left, HEIGHT * zoom], HEALTH);
    canvas.fill([left, bar_top, edge(remaining) - left, zoom], WHITE.with_alpha(0.35));
    for hit in (1..toughness).take_while(|_| toughness <= MAX_SEGMENTS) {
        canvas.fill([edge(hit), bar_top, zoom, HEIGHT * zoom], INK);
    }
}
