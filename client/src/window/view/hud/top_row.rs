//! The figures over a platform level: coins, score, time and place, and a boss's hearts.

use macroquad::color::{Color, WHITE};
use stompede_shared::{Activity, Phase, Seat, State};

use super::{MARGIN, pause_button};
use crate::window::view::canvas::{ALARM, Canvas, Flip, GOLD, INK};
use crate::window::view::text::LINE;
use crate::window::view::{Shot, progress, words};

const MAX_HEARTS: u32 = 12;

/// The figures are the pane's own player's, also while its camera follows someone else. A spectator
/// has those of whoever they watch.
pub(super) fn draw(shot @ Shot { scene, lens, own, viewer, standings, .. }: &Shot) {
    let subject = own.first().copied().or(*viewer);
    let (canvas, view) = (lens.canvas, lens.canvas.viewport);
    let (margin, pen) = (MARGIN * view.zoom, canvas.pen(WHITE));
    boss_hearts(shot);
    if let Some(seat) = subject.and_then(|seat| scene.world.seat(seat)) {
        icon_and_text(canvas, "icon-coin", &seat.coins().to_string(), (margin, margin), WHITE);
        let score = scene.confirmed.seat(seat.id()).map_or(0, Seat::score);
        canvas.text(&format!("{score:06}"), margin + 42 * view.zoom, margin, pen);
    }
    let standing = standings.iter().find(|standing| Some(standing.seat) == subject);
    let (time, colour) = match standing.and_then(|standing| standing.time) {
        Some(ticks) => (words::exact_time(ticks), GOLD),
        None => (words::clock(scene.world.clock()), WHITE),
    };
    icon_and_text(canvas, "icon-clock", &time, (view.width / 2 - 18 * view.zoom, margin), colour);

    let is_racing = scene.confirmed.activity() == Activity::Race
        && matches!(scene.confirmed.phase(), Phase::Playing | Phase::Results);
    let company = match (standing.filter(|_| is_racing), standings.len()) {
        (Some(standing), players) => format!("{} of {players}", words::ordinal(standing.place)),
        (None, 1) => "1 player".into(),
        (None, players) => format!("{players} players"),
    };
    let [.., button, _] = pause_button(canvas);
    canvas.right_text(&company, view.width - button - 2 * MARGIN * canvas.window.zoom, margin, pen);
    if scene.confirmed.activity() == Activity::Race {
        progress::draw(canvas, scene, standings, margin + (LINE + 5) * view.zoom);
    }
}

/// Gives its right edge.
pub(in crate::window::view) fn icon_and_text(
    canvas: &Canvas,
    icon: &str,
    text: &str,
    (left, top): (i32, i32),
    colour: Color,
) -> i32 {
    let (zoom, pen) = (canvas.viewport.zoom, canvas.pen(colour));
    let left = left + canvas.icon(icon, (left, top + zoom / 2), Flip::NONE, WHITE) + zoom;
    canvas.text(text, left, top, pen);
    left + canvas.text_width(text, pen)
}

fn boss_hearts(Shot { scene, lens, .. }: &Shot) {
    let (canvas, zoom) = (lens.canvas, lens.canvas.viewport.zoom);
    for boss in lens.showing(scene.figures).filter(|figure| figure.state() != State::Dead) {
        let Some((wounds, toughness)) = boss.entity().wounds() else { continue };
        let (middle, top) = lens.at(boss.feet().0, boss.y() - 20.0);
        let left_over = toughness.saturating_sub(wounds);
        if toughness > MAX_HEARTS {
            canvas.icon("icon-heart", (middle - 11 * zoom, top), Flip::NONE, ALARM);
            canvas.text(&left_over.to_string(), middle, top, canvas.pen(WHITE));
            continue;
        }
        for heart in 0..toughness {
            let left = middle + (2 * heart as i32 - toughness as i32) * 9 * zoom / 2;
            let tint = if heart < left_over { ALARM } else { INK.with_alpha(0.6) };
            canvas.icon("icon-heart", (left, top), Flip::NONE, tint);
        }
    }
}
