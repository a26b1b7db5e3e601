//! Draws name tags and speech bubbles over the players on screen, and arrows to those off screen.

mod arrows;
mod bubble;
mod layout;

use macroquad::color::WHITE;
use stompede_shared::protocol::GhostFrame;
use stompede_shared::{Phase, Power, Seat, State};

use crate::assets::Region;
use crate::geometry::ScreenPoint;
use crate::netcode::Figure;
use crate::render::arena::height_on_bomb;
use crate::render::gfx::{Flip, LINE_HEIGHT};
use crate::render::pictures::hat_height;
use crate::render::platformer::{ShownGhost, carried_height, ghosts, is_airborne};
use crate::render::world::{PaneContext, feet_on_ground, is_top_down, team_mark};
use crate::session::Scene;
use arrows::{draw_arrow, point_to_objectives};
use layout::{Anchor, Occupied};

/// Pixels between the top of a body and its tag.
const TAG_GAP: f64 = 6.0;
const TAG_GAP_IN_ARENA: f64 = 1.0;
const MAX_NAME_WIDTH: i32 = 90;
/// A name is shortened to this width on an upright screen, in large text, or among many neighbours.
const SHORT_NAME_WIDTH: i32 = 48;
const MAX_NEIGHBOURS_FOR_LONG_NAMES: usize = 3;
/// Up to this many players in one place get their names stacked. In a larger cluster nobody gets
/// one.
const MAX_CLUSTER_SIZE: usize = 8;
/// In the pixels of the names' font.
const CLUSTER_RADIUS: f64 = 40.0;
/// Only the nearest players get arrows.
const MAX_ARROWS: usize = 6;
const MAX_ARROWS_IF_NARROW: usize = 3;

pub(crate) fn draw(pane: &PaneContext) {
    let view = pane.canvas().viewport;
    let players =
        pane.scene.figures.iter().map_while(|figure| Some((figure, pane.seat_of(figure)?)));
    let is_tagged = |figure: &Figure| {
        let is_seen = figure.state() != State::Dead || figure.entity().is_haunting();
        (is_seen && !pane.is_hidden(figure)) || is_airborne(figure)
    };
    let (mut near, mut far): (Vec<_>, Vec<_>) = players
        .filter(|(figure, _)| is_tagged(figure))
        .partition(|(figure, _)| pane.is_featured(figure) || is_on_screen(pane, figure));
    let is_interlude = pane.scene.confirmed.activity().is_interlude();
    far.retain(|(figure, _)| !figure.entity().is_out() && !is_interlude);
    let mut occupied = Occupied::by(pane.canvas().areas_without_tags());
    point_to_objectives(pane, &mut occupied);
    near.sort_by_key(|(figure, _)| !pane.is_featured(figure));

    // Markers are placed first, so that no name covers one, or its player.
    let heads =
        Vec::from_iter(near.iter().map(|(it, seat)| draw_marker(pane, it, seat, &mut occupied)));
    for (&(_, seat), &above) in near.iter().zip(&heads) {
        if let Some(phrase) = pane.scene.phrase_of(seat.id()) {
            bubble::draw(pane, phrase, above, &mut occupied);
        }
    }
    // A player who is behind a menu gets no name beside it.
    let controls = pane.canvas().controls_of_last_frame();
    let is_enlarged = !view.text_size().is_normal() && view.small_zoom() > view.zoom;
    let has_room = !view.is_upright() && !is_enlarged;
    let radius = CLUSTER_RADIUS * f64::from(view.small_zoom().max(view.zoom)) / view.exact_zoom();
    for (&(figure, seat), above) in near.iter().zip(heads) {
        let is_close = |(other, _): &&(&Figure, _)| {
            (other.x() - figure.x()).abs().max((other.y() - figure.y()).abs()) < radius
        };
        let neighbours = near.iter().filter(is_close).take(MAX_CLUSTER_SIZE + 1).count() - 1;
        let is_named = (shows_names(pane) || seat.is_away())
            && !controls.iter().any(|&it| middle_of(pane, figure).is_in(it))
            && (pane.is_featured(figure) || neighbours < MAX_CLUSTER_SIZE);
        let is_long = neighbours <= MAX_NEIGHBOURS_FOR_LONG_NAMES && has_room;
        let max_width = if is_long { MAX_NAME_WIDTH } else { SHORT_NAME_WIDTH };
        let feet = feet_on_ground(pane.scene.level, figure);
        let anchor = Anchor { above, below: Some(pane.camera.to_screen(feet.0, feet.1 + 1.0).1) };
        // A name has its team's mark beside it.
        if !(is_named && draw_name(pane, anchor, seat, max_width, &mut occupied))
            && let Some(mark) = mark_of(pane, seat)
        {
            pane.canvas().sprite_at_feet(mark, above, Flip::NONE, WHITE);
        }
    }
    far.sort_by_key(|(figure, _)| {
        (pane.camera.to_screen(figure.x(), 0.0).0 - view.width / 2).abs()
    });
    let max_arrows = if view.is_narrow() { MAX_ARROWS_IF_NARROW } else { MAX_ARROWS };
    for (figure, seat) in far.into_iter().take(max_arrows) {
        let colour = pane.canvas().player_colour(seat.colour());
        draw_arrow(pane, figure.feet(), (mark_of(pane, seat), seat.name()), colour, &mut occupied);
    }
    for shown in ghosts(pane.scene) {
        draw_ghost_label(pane, &shown, &mut occupied);
    }
}

fn middle_of(pane: &PaneContext, figure: &Figure) -> ScreenPoint {
    let (x, y) = pane.camera.to_screen(figure.feet().0, figure.feet().1 - 8.0);
    ScreenPoint(x, y)
}

fn is_on_screen(pane: &PaneContext, figure: &Figure) -> bool {
    let view = pane.canvas().viewport;
    middle_of(pane, figure).is_in([0, 0, view.width, view.height])
}

fn mark_of(pane: &PaneContext, seat: &Seat) -> Option<Region> {
    pane.canvas().atlas.frame("things", &team_mark(seat.team()?), 0.0)
}

fn draw_ghost_label(pane: &PaneContext, shown: &ShownGhost, occupied: &mut Occupied) {
    let (canvas, GhostFrame { feet, power, .. }) = (pane.canvas(), shown.frame);
    let style = canvas.small_style(shown.text_colour());
    let (x, y) =
        pane.camera.to_screen(feet.0, feet.1 - if power == Power::Small { 22.0 } else { 36.0 });
    if !(0..canvas.viewport.width).contains(&x) {
        let label = shown.short_label(pane.messages);
        return draw_arrow(pane, feet, (None, &label), style.colour, occupied);
    }
    let label = canvas.ellipsize(&shown.label(pane.messages), MAX_NAME_WIDTH * style.zoom, style);
    let (width, height) = (canvas.text_width(&label, style), LINE_HEIGHT * style.zoom);
    let left = (x - width / 2).min(canvas.viewport.width - width).max(0);
    // Ghosts and their runner start in one place.
    if let Some(top) = occupied.claim([left, width, height], (1..=5).map(|row| y - row * height)) {
        canvas.text(&label, left, top, style);
    }
}

/// Names are hidden during play in an arena, where they would cover the cells above their players.
fn shows_names(PaneContext { scene: Scene { world, .. }, .. }: &PaneContext) -> bool {
    !is_top_down(world)
        || world.activity().is_interlude()
        || matches!(world.phase(), Phase::Countdown | Phase::Results)
}

/// Draws the marker over a local player, which is recognisable without relying on colour. Where
/// names are hidden, couch players get their number too. Returns the point above the marker.
fn draw_marker(
    pane: &PaneContext,
    figure: &Figure,
    seat: &Seat,
    occupied: &mut Occupied,
) -> (i32, i32) {
    let (canvas, couch) = (pane.canvas(), pane.scene.couch);
    let feet = feet_on_ground(pane.scene.level, figure);
    let gap = if figure.entity().bomber_stats().is_some() {
        TAG_GAP_IN_ARENA + height_on_bomb(pane, figure)
    } else {
        let slope = feet.1 - figure.feet().1;
        TAG_GAP + carried_height(figure.entity()) - slope
    };
    let (left, head) =
        pane.camera.to_screen(figure.x(), figure.y() - gap - hat_height(canvas, seat.hat()));
    let middle = left + canvas.viewport.scale(feet.0 - figure.x());
    let marker =
        canvas.atlas.frame("things", "marker", 0.0).filter(|_| pane.own.contains(&seat.id()));
    let Some((marker, chair)) = marker.zip(couch.chair_of(seat.id().entity())) else {
        return (middle, head);
    };
    canvas.sprite_at_feet(marker, (middle, head), Flip::NONE, WHITE);
    let (width, height) = canvas.size_of(marker);
    let bottom = pane.camera.to_screen(feet.0, feet.1).1;
    occupied.add([middle - width, head - height, 2 * width, bottom - head + height]);
    if pane.own.len() > 1 && !shows_names(pane) {
        let style = canvas.small_style(canvas.player_colour(seat.colour()));
        canvas.text(
            &(chair.index() + 1).to_string(),
            middle + width / 2,
            head - LINE_HEIGHT * style.zoom,
            style,
        );
    }
    (middle, head - height)
}

/// Draws a name, with a badge if the player is away, a bot or ready. A name cannot imitate a badge.
/// Returns false if there is no room for it.
fn draw_name(
    pane: &PaneContext,
    anchor: Anchor,
    seat: &Seat,
    max_width: i32,
    occupied: &mut Occupied,
) -> bool {
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let style = canvas.small_style(canvas.player_colour(seat.colour()));
    let text = canvas.ellipsize_name(seat.name(), max_width * style.zoom, style);
    let (badge, tint) = if seat.is_away() {
        (Some("icon-signal"), WHITE)
    } else if seat.is_bot() {
        (Some("icon-bot"), style.colour)
    } else {
        (seat.is_ready().then_some("icon-ready"), WHITE)
    };
    let badge = badge.and_then(|badge| canvas.atlas.frame("things", badge, 0.0));
    let [badge_width, badge_height] = badge.map_or([0; 2], |[_, _, width, height]| {
        [width, height].map(|side| i32::from(side) * style.zoom)
    });
    let mark = mark_of(pane, seat);
    let mark_width = mark.map_or(0, |mark| canvas.size_of(mark).0 + style.zoom);
    let width = mark_width + badge_width + canvas.text_width(&text, style);
    let height = LINE_HEIGHT * style.zoom;
    let size = [width, height - style.zoom];
    let Some(tag @ [left, top, ..]) = occupied.place(anchor, size, view) else { return false };
    for part in occupied.leader(anchor, tag, style.zoom) {
        canvas.fill(part, style.colour.with_alpha(0.8));
    }
    if let Some(mark) = mark {
        canvas.sprite(mark, left, top + (height - canvas.size_of(mark).1) / 2);
    }
    let left = left + mark_width;
    if let Some(badge) = badge {
        canvas.stretch(badge, [left, top, badge_width, badge_height], Flip::NONE, tint);
    }
    canvas.text(&text, left + badge_width, top, style);
    true
}
