//! Draws a boss that follows a pattern, and marks where its attacks will land.

use macroquad::color::{Color, WHITE};
use stompede_shared::{BossMove, BossStage, Facing, Point, State, Tick};

use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::world::PaneContext;

/// During a warning a boss pulses in this colour, less than three times a second.
const ANGER: Color = Color::new(1.0, 0.7, 0.65, 1.0);
const PULSES_PER_SECOND: f64 = 2.5;
/// The stars over an open boss blink for the last this many ticks.
const CLOSING_TICKS: u16 = 40;
/// Only this many bosses and shots are marked at once, which bounds the work.
const MAX_MARKS: usize = 64;
/// A boss that is further than this many pixels from the view is no danger.
const MAX_BEYOND_VIEW: f64 = 300.0;
/// The pixels between the beads of a tail.
const BEAD_SPACING: f64 = 6.0;

/// Marks where an aimed attack or a falling shot will land, and the side on which a boss is that is
/// out of view.
pub(super) fn draw_marks(pane: &PaneContext) {
    let (world, level) = (pane.scene.world, pane.scene.level);
    let landing = |figure: &Figure| match figure.entity().boss_move() {
        Some(now) => now.is_aimed.then_some(now.aim),
        None if figure.entity().is_falling_shot() => {
            world.shock_points(level, figure.entity(), 1).pop()
        }
        None => None,
    };
    let bosses = pane.scene.figures.iter().filter(|it| it.entity().boss_move().is_some());
    let shots = pane.camera.visible(pane.scene.figures).filter(|it| it.entity().is_falling_shot());
    for figure in bosses.chain(shots).take(MAX_MARKS) {
        if let Some(Point { x, y }) = landing(figure) {
            pane.draw_thing("boss-mark", (x.pixels(), y.pixels() + 1.0), Flip::NONE, WHITE);
        }
        draw_at_edge(pane, figure);
    }
}

/// A room is wider than a phone's view, so a warning or an opening may be outside it.
fn draw_at_edge(pane: &PaneContext, boss: &Figure) {
    let name = match boss.entity().boss_move().map(|it| it.stage) {
        Some(BossStage::Warning | BossStage::Attack) => "tool-warning",
        Some(BossStage::Opening) => "stun-stars",
        _ => return,
    };
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let (x, y) = pane.camera.to_screen(boss.feet().0, boss.y());
    let beyond = (-x).max(x - view.width);
    if (view.scale(8.0)..view.scale(MAX_BEYOND_VIEW)).contains(&beyond)
        && let Some(region) = canvas.atlas.frame("things", name, pane.scene.seconds)
    {
        let x = if x < 0 { view.scale(12.0) } else { view.width - view.scale(12.0) };
        canvas.sprite_at_feet(region, (x, y), Flip::NONE, WHITE);
    }
}

pub(super) fn draw(pane: &PaneContext, figure: &Figure, now: BossMove) {
    let (canvas, entity, seconds) = (pane.canvas(), figure.entity(), pane.scene.seconds);
    let (kind, is_dead) = (entity.kind().name(), figure.state() == State::Dead);
    let progress = match now.name {
        "walk" => figure.travelled(),
        "dig" => f64::from(now.ticks) / f64::from(Tick::PER_SECOND),
        _ => seconds,
    };
    let pose = canvas.atlas.frame("bosses", &format!("{kind}-{}", now.name), progress);
    let Some(region) = pose.or_else(|| canvas.atlas.frame("things", kind, 0.0)) else { return };
    let is_pulsing = (canvas.ambient_seconds() * PULSES_PER_SECOND).fract() < 0.5;
    let tint = if now.stage == BossStage::Warning && is_pulsing { ANGER } else { WHITE };
    let tint = tint.with_alpha(pane.blink_opacity(figure));
    let flip = Flip::horizontal_if(entity.facing() == Facing::Left);
    let [left, top, width, height] = pane.area_of(figure, region);
    let shudder = if is_dead { (canvas.ambient_seconds() * 70.0).sin() * 2.0 } else { 0.0 };
    if kind == "scorpion" {
        draw_tail(pane, figure, now);
    }
    canvas.stretch(region, [left + canvas.viewport.scale(shudder), top, width, height], flip, tint);

    let (x, ahead) = (figure.feet().0, if flip.horizontal { -1.0 } else { 1.0 });
    let is_closing = now.ticks_left < CLOSING_TICKS && now.ticks_left / 10 % 2 == 1;
    match now.stage {
        BossStage::Opening => {
            let tint = WHITE.with_alpha(if is_closing { 0.3 } else { 1.0 });
            for (offset, lift) in [(-8.0, 9.0), (8.0, 7.0)] {
                pane.draw_thing("stun-stars", (x + offset, figure.y() - lift), Flip::NONE, tint);
            }
        }
        BossStage::Sleep => {
            pane.draw_thing("snore", (x + 18.0 * ahead, figure.y() - 2.0), Flip::NONE, WHITE)
        }
        _ => {}
    }
}

/// A scorpion's tail that is out: an arch of beads from its rump towards its aim.
fn draw_tail(pane: &PaneContext, figure: &Figure, now: BossMove) {
    const DRAWN_IN: f64 = 0.4;
    let done = f64::from(now.ticks) / (f64::from(now.ticks) + f64::from(now.ticks_left)).max(1.0);
    let reach = match now.name {
        "strike" => DRAWN_IN + (1.0 - DRAWN_IN) * done,
        "jab" | "stuck" => 1.0,
        "pull" => 1.0 - (1.0 - DRAWN_IN) * done,
        _ => return,
    };
    let ((x, floor), aim) = (figure.feet(), now.aim.x.pixels());
    let ahead = if aim < x { -1.0 } else { 1.0 };
    let curve = |t: f64| {
        let weights =
            [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t * t * t];
        let blend = |values: [f64; 4]| weights.iter().zip(values).map(|(a, b)| a * b).sum::<f64>();
        (
            blend([x - 19.0 * ahead, x - 52.0 * ahead, aim, aim]),
            floor - blend([8.0, 62.0, 80.0, 10.0]),
        )
    };
    let canvas = pane.canvas();
    let draw = |name, (x, y): (f64, f64)| {
        if let Some(region) = canvas.atlas.frame("bosses", name, 0.0) {
            let flip = Flip::horizontal_if(ahead < 0.0);
            canvas.sprite_at_feet(region, pane.camera.to_screen(x, y), flip, WHITE);
        }
    };
    let mut last = (f64::INFINITY, 0.0);
    for at in (0..100).map(|step| curve(reach * f64::from(step) / 100.0)) {
        if (at.0 - last.0).hypot(at.1 - last.1) >= BEAD_SPACING {
            draw("scorpion-tail", at);
            last = at;
        }
    }
    let (x, y) = curve(reach);
    draw("scorpion-barb", (x, y + 12.0));
}
