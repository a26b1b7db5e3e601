//! Marks a player who is idle, sits out or has a handicap, beside their name and their figure.

use macroquad::color::WHITE;
use stompede_shared::Seat;

use crate::geometry::Area;
use crate::render::gfx::{Canvas, Flip};

/// The width of a mark beside a name, in font pixels.
const MARK_WIDTH: i32 = 9;
/// The name of a player who takes no part is this opaque.
const ABSENT_OPACITY: f32 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Idle,
    SittingOut,
    Handicap,
}

impl Status {
    pub(crate) const ALL: [Status; 3] = [Status::Idle, Status::SittingOut, Status::Handicap];

    pub(crate) fn applies_to(self, seat: &Seat) -> bool {
        match self {
            Status::Idle => seat.is_idle(),
            Status::SittingOut => seat.is_sitting_out(),
            Status::Handicap => seat.has_handicap(),
        }
    }

    /// Its sprite in the `things` sheet.
    pub(crate) fn icon(self) -> &'static str {
        match self {
            Status::Idle => "icon-idle",
            Status::SittingOut => "icon-sitting-out",
            Status::Handicap => "icon-handicap",
        }
    }

    /// The id of the message that explains the icon.
    pub(crate) fn note(self) -> &'static str {
        match self {
            Status::Idle => "scores-idle-note",
            Status::SittingOut => "scores-sitting-out-note",
            Status::Handicap => "scores-handicap-note",
        }
    }

    fn of(seat: &Seat) -> impl Iterator<Item = Status> {
        Status::ALL.into_iter().filter(|it| it.applies_to(seat))
    }
}

/// Draws a name in its player's colour and then its marks, in one line of this width.
pub(crate) fn draw_name(canvas: &Canvas, seat: &Seat, [left, top, width]: [i32; 3]) {
    let opacity = if seat.is_idle() || seat.is_sitting_out() { ABSENT_OPACITY } else { 1.0 };
    let style = canvas.style(canvas.player_colour(seat.colour()).with_alpha(opacity));
    let marks = Status::of(seat).count() as i32 * MARK_WIDTH * style.zoom;
    let name = canvas.ellipsize_name(seat.name(), width - marks, style);
    canvas.text(&name, left, top, style);
    let mut left = left + canvas.text_width(&name, style);
    for status in Status::of(seat) {
        left += canvas.icon(status.icon(), (left, top), Flip::NONE, WHITE);
    }
}

/// Draws the marks of a player whose sprite fills `area`. They are beside the head, since the name tag
/// is above it.
pub(crate) fn draw_marks(
    canvas: &Canvas,
    seat: &Seat,
    [left, top, width, height]: Area,
    opacity: f32,
) {
    let view = canvas.viewport;
    for status in Status::of(seat) {
        let (name, feet) = match status {
            Status::Idle => ("snore", (left + width + view.scale(3.0), top + view.scale(6.0))),
            Status::SittingOut => (status.icon(), (left - view.scale(3.0), top + height)),
            Status::Handicap => (status.icon(), (left - view.scale(2.0), top + view.scale(11.0))),
        };
        if let Some(sprite) = canvas.atlas.frame("things", name, canvas.ambient_seconds()) {
            canvas.sprite_at_feet(sprite, feet, Flip::NONE, WHITE.with_alpha(opacity));
        }
    }
}
