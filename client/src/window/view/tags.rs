//! Who is where: names over the players on screen, and arrows towards those who are not.

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::GhostFrame;
use stompede_shared::{Activity, Phase, Power, Seat, State};

use super::canvas::{Area, Flip, MUTED};
use super::text::LINE;
use super::{Shot, bombers};
use crate::{Figure, Scene};

/// Pixels between the top of a body and its tag.
const TAG_GAP: f64 = 6.0;
const TAG_GAP_IN_ARENA: f64 = 1.0;
const WIDEST_NAME: i32 = 90;
/// This many on one spot still all have their names, one above the other. In a larger knot nobody has.
const LARGEST_KNOT: usize = 4;
const KNOT_PIXELS: f64 = 40.0;
/// Arrows are for the nearest players only, and keep clear of the HUD.
const MAX_ARROWS: usize = 6;
const ARROW_TOP: i32 = 44;
const GHOST: &str = "Record";

/// Tags that are already on screen.
#[derive(Default)]
struct Taken(Vec<Area>);

impl Taken {
    /// The first of `tops` at which a tag covers no other.
    fn claim(
        &mut self,
        [left, width, height]: [i32; 3],
        mut tops: impl Iterator<Item = i32>,
    ) -> Option<i32> {
        let top = tops.find(|&top| {
            !self.0.iter().any(|&[x, y, w, h]| {
                x < left + width && left < x + w && y < top + height && top < y + h
            })
        })?;
        self.0.push([left, top, width, height]);
        Some(top)
    }
}

pub(super) fn draw(shot: &Shot) {
    let view = shot.lens.canvas.viewport;
    let players =
        shot.scene.figures.iter().map_while(|figure| Some((figure, shot.seat_of(figure)?)));
    let is_there = |figure: &Figure| figure.state() != State::Dead || figure.entity().is_haunting();
    let (mut near, mut far): (Vec<_>, Vec<_>) =
        players.filter(|(figure, _)| is_there(figure)).partition(|(figure, _)| {
            let (x, y) = shot.lens.at(figure.feet().0, figure.feet().1 - 8.0);
            shot.is_viewer(figure)
                || ((0..view.width).contains(&x) && (0..view.height).contains(&y))
        });
    let mut taken = Taken::default();
    near.sort_by_key(|(figure, _)| !shot.is_viewer(figure));

    for &(figure, seat) in &near {
        let is_close = |(other, _): &&(&Figure, _)| {
            (other.x() - figure.x()).abs().max((other.y() - figure.y()).abs()) < KNOT_PIXELS
        };
        let above = marker(shot, figure, seat);
        if (has_names(shot) || seat.is_away())
            && (shot.is_viewer(figure) || near.iter().filter(is_close).nth(LARGEST_KNOT).is_none())
        {
            name(shot, above, seat, &mut taken);
        }
    }
    far.sort_by_key(|(figure, _)| (shot.lens.at(figure.x(), 0.0).0 - view.width / 2).abs());
    for (figure, seat) in far.into_iter().take(MAX_ARROWS) {
        arrow(shot, figure.feet(), seat.name(), shot.lens.canvas.tone(seat.colour()), &mut taken);
    }
    ghost(shot, &mut taken);
}

/// It is called by what it is, since its runner may be in the race too.
fn ghost(shot: &Shot, taken: &mut Taken) -> Option<()> {
    let (canvas, (_, GhostFrame { feet, power, .. })) = (shot.lens.canvas, shot.scene.ghost?);
    let pen = canvas.small_pen(MUTED.with_alpha(0.8));
    let (x, y) = shot.lens.at(feet.0, feet.1 - if power == Power::Small { 22.0 } else { 36.0 });
    if !(0..canvas.viewport.width).contains(&x) {
        arrow(shot, feet, GHOST, pen.colour, taken);
        return None;
    }
    let (width, height) = (canvas.text_width(GHOST, pen), LINE * pen.zoom);
    let top = taken.claim([x - width / 2, width, height], [y - height].into_iter())?;
    canvas.centred_text(GHOST, x, top, pen);
    Some(())
}

/// In an arena's round, a name would hide the cells above its player.
fn has_names(Shot { scene: Scene { world, .. }, .. }: &Shot) -> bool {
    world.activity() != Activity::Bomber
        || matches!(world.phase(), Phase::Countdown | Phase::Results)
}

/// An own player has a marker, which tells by its shape and not by a colour. On a couch their
/// number stands in for a name. Gives the place above all that.
fn marker(shot: &Shot, figure: &Figure, seat: &Seat) -> (i32, i32) {
    let (canvas, couch) = (shot.lens.canvas, shot.scene.couch);
    let gap = if figure.entity().bomber_stats().is_some() {
        TAG_GAP_IN_ARENA + bombers::rise(shot, figure)
    } else {
        TAG_GAP
    };
    let (left, head) = shot.lens.at(figure.x(), figure.y() - gap);
    let middle = left + canvas.viewport.scale(figure.feet().0 - figure.x());
    let marker =
        canvas.atlas.frame("things", "marker", 0.0).filter(|_| shot.own.contains(&seat.id()));
    let Some((marker, chair)) = marker.zip(couch.chair_of(seat.id().entity())) else {
        return (middle, head);
    };
    canvas.stand(marker, (middle, head), Flip::NONE, WHITE);
    let (width, height) = canvas.size_of(marker);
    if shot.own.len() > 1 && !has_names(shot) {
        let pen = canvas.small_pen(canvas.tone(seat.colour()));
        canvas.text(
            &(chair.index() + 1).to_string(),
            middle + width / 2,
            head - LINE * pen.zoom,
            pen,
        );
    }
    (middle, head - height)
}

/// A computer player has a badge, which no name can imitate, and so has one who is ready or away.
fn name(shot: &Shot, (middle, bottom): (i32, i32), seat: &Seat, taken: &mut Taken) {
    let (canvas, view) = (shot.lens.canvas, shot.lens.canvas.viewport);
    let pen = canvas.small_pen(canvas.tone(seat.colour()));
    let text = canvas.fitted_name(seat.name(), WIDEST_NAME * pen.zoom, pen);
    let (badge, tint) = match () {
        _ if seat.is_away() => (Some("icon-signal"), WHITE),
        _ if seat.is_bot() => (Some("icon-bot"), pen.colour),
        _ => (seat.is_ready().then_some("icon-ready"), WHITE),
    };
    let badge = badge.and_then(|badge| canvas.atlas.frame("things", badge, 0.0));
    let [badge_width, badge_height] = badge.map_or([0; 2], |[_, _, width, height]| {
        [width, height].map(|side| i32::from(side) * pen.zoom)
    });
    let (width, height) = (badge_width + canvas.text_width(&text, pen), LINE * pen.zoom);
    let (left, pitch) = ((middle - width / 2).min(view.width - width).max(0), height * 4 / 5);
    let tops = (0..LARGEST_KNOT as i32).map(|step| bottom - height - step * pitch);
    if let Some(top) = taken.claim([left, width, pitch], tops) {
        if let Some(badge) = badge {
            canvas.stretch(badge, [left, top, badge_width, badge_height], Flip::NONE, tint);
        }
        canvas.text(&text, left + badge_width, top, pen);
    }
}

fn arrow(shot: &Shot, feet: (f64, f64), name: &str, colour: Color, taken: &mut Taken) {
    let (canvas, view) = (shot.lens.canvas, shot.lens.canvas.viewport);
    let pen = canvas.small_pen(colour);
    let text = canvas.fitted(name, WIDEST_NAME / 2 * pen.zoom, pen);
    let (side, margin) = (10 * view.zoom, 2 * view.zoom);
    let width = side + canvas.text_width(&text, pen);
    let (x, y) = shot.lens.at(feet.0, feet.1 - 12.0);
    let left = (x - side / 2).min(view.width - margin - width).max(margin);
    let nearest = y.min(view.height - 3 * side).max(ARROW_TOP * view.zoom);
    let Some(top) =
        taken.claim([left, width, side], [0, -1, 1].into_iter().map(|n| nearest + n * side))
    else {
        return;
    };
    let is_sideways = !(0..view.width).contains(&x);
    let flip = Flip { sideways: x < 0, upside_down: !is_sideways && y > 0 };
    let (icon_left, text_left) =
        if x >= view.width { (left + width - side, left) } else { (left, left + side) };
    canvas.icon(if is_sideways { "arrow" } else { "arrow-up" }, (icon_left, top), flip, pen.colour);
    canvas.text(&text, text_left, top + (side - LINE * pen.zoom) / 2, pen);
}
