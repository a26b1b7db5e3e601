//! Presents the ending: the player's totals, and the credits a page at a time.

use macroquad::color::WHITE;
use stompede_shared::world_map::LEVEL_COUNT;
use stompede_shared::{Activity, Seat, Tick, World};

use super::totals;
use crate::messages::{Messages, tr};
use crate::modes::party::draw_heading;
use crate::modes::presenter::{Framing, Presenter};
use crate::render::gfx::{GOLD, LINE_HEIGHT};
use crate::render::hud::{EventLog, MARGIN, chips};
use crate::render::pictures::{draw_board, heading_lines};
use crate::render::world::PaneContext;
use crate::session::Scene;

/// Each is a heading, and lines of text below it. The last stays until the end.
const CREDITS: [&str; 7] = [
    "credits-makers",
    "credits-format",
    "credits-font",
    "credits-window",
    "credits-network",
    "credits-libraries",
    "credits-thanks",
];
const PAGE_TICKS: u32 = 11 * Tick::PER_SECOND / 2;
const MAX_NAMES: usize = 8;
/// In font pixels.
const PAGE_WIDTH: i32 = 270;

pub(in crate::modes) struct Ending;

impl Presenter for Ending {
    fn activity(&self) -> Activity {
        Activity::Ending
    }

    fn framing(&self) -> Framing {
        Framing::WholeLevel
    }

    fn tune(&self, _look: &'static str) -> &'static str {
        "ending"
    }

    fn shows_confetti(&self, _: &Scene) -> bool {
        true
    }

    fn shows_controls(&self, _: &World) -> Option<bool> {
        Some(true)
    }

    fn controls_hint(&self, _: &World) -> &'static str {
        "hint-ending"
    }

    fn draw_hud(&self, pane: &PaneContext, _: &EventLog) {
        let (canvas, messages, view) = (pane.canvas(), pane.messages, pane.canvas().viewport);
        draw_heading(canvas, &heading(pane.scene, messages), "");
        let mut top = (MARGIN + heading_lines(view) * LINE_HEIGHT + 3) * view.zoom;
        if let Some(progress) = pane.scene.progress {
            chips::draw(canvas, &totals(progress.cleared(), progress, messages), top);
        }
        top += (chips::HEIGHT + 5) * view.zoom;

        let page = page(pane.scene.confirmed, messages);
        let (width, padding) =
            ((PAGE_WIDTH * view.zoom).min(view.width - 4 * view.zoom), 6 * view.zoom);
        let styled = |(index, text): (usize, &str)| {
            let style = canvas.style(if index == 0 { GOLD } else { WHITE });
            canvas.wrap(text, width - 2 * padding, style).into_iter().map(move |line| (line, style))
        };
        let lines = Vec::from_iter(page.lines().enumerate().flat_map(styled));
        let pitch = (LINE_HEIGHT + 1) * view.zoom;
        draw_board(
            canvas,
            [
                (view.width - width) / 2,
                top,
                width,
                lines.len() as i32 * pitch + 2 * padding - 2 * view.zoom,
            ],
        );
        for (row, (line, style)) in (0..).zip(&lines) {
            canvas.centred_text(line, view.width / 2, top + padding + row * pitch, *style);
        }
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        heading(scene, messages)
    }
}

/// The totals below it are the player's own, and a guest may have joined for the last level only.
pub(super) fn heading(scene: &Scene, messages: &Messages) -> String {
    match scene.progress.is_none_or(|it| it.cleared().count() == LEVEL_COUNT) {
        true => messages.get("campaign-ending"),
        false => messages.get("campaign-ending-guest"),
    }
}

/// The first page names the group.
pub(super) fn page(world: &World, messages: &Messages) -> String {
    if let Some(index) = ((world.clock() / PAGE_TICKS) as usize).checked_sub(1) {
        return messages.get(CREDITS[index.min(CREDITS.len() - 1)]);
    }
    let mut seats = Vec::from_iter(world.seats());
    seats.sort_by_key(|seat| seat.is_bot());
    let names = messages.join("list-items", seats.iter().copied().take(MAX_NAMES).map(Seat::name));
    tr!(messages, "credits-group", names = names, more = seats.len().saturating_sub(MAX_NAMES))
}
