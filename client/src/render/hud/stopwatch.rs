//! The HUD of a time trial: the restart button, the clock, the times to beat and the last split.

use macroquad::color::{Color, WHITE};
use stompede_shared::campaign::Medal;
use stompede_shared::{Phase, Tick};

use super::chips::{self, Chip};
use super::{MARGIN, boss_bar, clock, icon_and_text};
use crate::geometry::Area;
use crate::messages::{Messages, tr};
use crate::render::camera::Viewport;
use crate::render::gfx::{ALARM, GOLD, LINE_HEIGHT, TextStyle};
use crate::render::world::PaneContext;
use crate::session::Scene;

/// From the art's palette.
const AHEAD: Color = Color::from_rgba(0xd0, 0xea, 0x78, 255);
const SPLIT_TICKS: u32 = 3 * Tick::PER_SECOND;
/// Half of the clock's width, and the width of the restart button's icon with its padding, in font
/// pixels.
const HALF_CLOCK: i32 = 26;
const BUTTON_ICON: i32 = 15;

pub(crate) fn medal_sprite(medal: Medal) -> String {
    format!("medal-{}", medal.name())
}

/// How a time compares with an earlier one, by its sign and by its colour.
pub(crate) fn difference(ticks: u32, earlier: u32) -> (String, Color) {
    let gap = clock::format_gap(ticks.abs_diff(earlier));
    match ticks.cmp(&earlier) {
        std::cmp::Ordering::Less => (format!("-{gap}"), AHEAD),
        std::cmp::Ordering::Equal => (gap, WHITE),
        std::cmp::Ordering::Greater => (format!("+{gap}"), ALARM),
    }
}

/// The corner in which a click restarts. It holds the button, whatever its label.
pub(crate) fn restart_area(Viewport { width, zoom, .. }: Viewport) -> Area {
    [0, 0, (width / 2 - HALF_CLOCK * zoom).min(110 * zoom), (MARGIN + 12) * zoom]
}

/// Draws the top row.
pub(super) fn draw_clock(pane: &PaneContext) {
    let (canvas, view, world) = (pane.canvas(), pane.canvas().viewport, pane.scene.world);
    let subject = pane.own.first().copied().or(pane.followed).and_then(|it| world.seat(it));
    let (time, colour) = match subject.and_then(|seat| seat.time()) {
        Some(ticks) => (clock::format_exact(ticks), GOLD),
        None if world.phase() == Phase::Results => (pane.messages.get("hud-clock-stopped"), WHITE),
        None => (clock::format_exact(world.clock()), WHITE),
    };
    let corner = (view.width / 2 - HALF_CLOCK * view.zoom, MARGIN * view.zoom);
    icon_and_text(canvas, "icon-clock", &time, corner, colour);
    if !pane.own.is_empty() {
        draw_restart_button(pane);
    }
}

fn draw_restart_button(pane: &PaneContext) {
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let (prompts, style) = (pane.prompts_of(None), canvas.style(WHITE));
    let labels = match prompts.is_touch() {
        true => [pane.messages.get("trial-restart"), String::new()],
        false => {
            [prompts.format(pane.messages, "trial-restart-key"), prompts.substitute("{respawn}")]
        }
    };
    let [left, top] = [(MARGIN - 2) * zoom, (MARGIN - 1) * zoom];
    let width = |label: &str| BUTTON_ICON * zoom + canvas.text_width(label, style);
    let room = restart_area(canvas.viewport)[2] - left;
    let label = labels.into_iter().find(|it| width(it) <= room).unwrap_or_default();
    canvas.text_box([left, top, width(&label), 12 * zoom]);
    icon_and_text(canvas, "icon-restart", &label, (left + 2 * zoom, top + zoom), WHITE);
}

/// Draws the times to beat, and under them the last split for a while.
pub(crate) fn draw_targets(pane: &PaneContext) {
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let targets = targets(pane.scene, pane.messages);
    if !targets.is_empty() {
        chips::draw_in_hud(canvas, &targets);
    }
    if let Some((text, colour)) = last_split(pane.scene) {
        let boss = pane.own.first().and_then(|it| boss_bar::opponent(pane.scene, it.entity()));
        // It goes under a boss's bar, and under the targets' second row in a narrow pane.
        let rows = if boss.is_some() { 3 } else { 1 + i32::from(view.is_narrow()) };
        let top = (MARGIN + LINE_HEIGHT + 3 + rows * (chips::HEIGHT + 2)) * view.zoom;
        let style = TextStyle { zoom: 2 * view.zoom, colour };
        let width = canvas.text_width(&text, style);
        canvas.keep_clear([(view.width - width) / 2, top, width, LINE_HEIGHT * style.zoom]);
        canvas.centred_text(&text, view.width / 2, top, style);
    }
}

/// The next medal, the player's best, and the record unless that is the same.
pub(crate) fn targets(scene: &Scene, messages: &Messages) -> Vec<Chip> {
    let Some(trial) = scene.trial else { return Vec::new() };
    let labelled = |id, ticks| tr!(messages, id, time = clock::format_exact(ticks));
    let medal = trial
        .medal_after(trial.medal)
        .map(|(medal, ticks)| Chip::new(medal_sprite(medal), clock::format_exact(ticks)));
    let best = trial.best.map(|it| Chip::new("icon-flag", labelled("trial-best", it)));
    let record = scene.records.first().filter(|it| trial.best.is_none_or(|best| it.time < best));
    let record = record.map(|it| Chip::new("crown-icon", labelled("trial-record", it.time)));
    [medal, best, record].into_iter().flatten().collect()
}

/// The difference from the best at the last checkpoint, or with no best the time there.
pub(crate) fn last_split(scene: &Scene) -> Option<(String, Color)> {
    let split = scene.trial?.splits.last()?;
    let is_fresh = scene.confirmed.clock() < split.ticks.saturating_add(SPLIT_TICKS);
    let has_finished = scene.confirmed.seat(scene.seat?)?.time().is_some();
    (is_fresh && !has_finished).then(|| match split.best {
        Some(best) => difference(split.ticks, best),
        None => (clock::format_exact(split.ticks), WHITE),
    })
}
