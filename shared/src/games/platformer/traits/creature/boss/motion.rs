//! Aims and moves a boss that follows a pattern. It goes by its room and not by the collider, so
//! it can neither get stuck nor fall.

use super::pattern::{Aim, Step, Travel};
use super::room::Room;
use crate::core::{Facing, Speed, Subpixels};
use crate::physics::Body;

const MAX_SPEED: Speed = Speed::from_pixels_per_second(480);
/// A charge goes at least this far, so that a player at the wall cannot get an opening for nothing.
const MIN_RUN_UP: Subpixels = Subpixels::from_pixels(4 * 16);

impl Aim {
    /// Returns the `x` that it means while the nearest player is at `player`, and faces that way.
    pub(super) fn take(self, body: &mut Body, player: Subpixels, room: Room) -> Subpixels {
        let (own, margin) = (body.bounds().middle().x, body.size.width.half());
        let inward = if player < room.area().middle().x { 1 } else { -1 };
        let end = |sign: i32, short: i32| {
            let end = if sign < 0 { room.left } else { room.right };
            room.confine(end, margin + Subpixels::from_pixels(short))
        };
        face(body, player - own);
        let ahead = body.facing.sign();
        let x = match self {
            Aim::Player(least, most) => {
                let [least, most] = [least, most].map(Subpixels::from_pixels);
                own + (player - own).abs().clamp(least, most) * ahead
            }
            Aim::Beside(gap) => player + Subpixels::from_pixels(gap) * inward,
            Aim::End(short) if (end(ahead, short) - own) * ahead < MIN_RUN_UP => end(-ahead, short),
            Aim::End(short) => end(ahead, short),
            Aim::FarEnd => end(inward, 0),
        };
        let x = room.confine(x, Subpixels::TILE.half());
        face(body, x - own);
        x
    }
}

fn face(body: &mut Body, offset: Subpixels) {
    if offset != Subpixels::ZERO {
        body.facing = if offset < Subpixels::ZERO { Facing::Left } else { Facing::Right };
    }
}

/// How far the body is from the place in the room that is nearest to `x`.
fn offset_to(x: Subpixels, body: &Body, room: Room) -> Subpixels {
    room.confine(x, body.size.width.half()) - body.bounds().middle().x
}

impl Step {
    /// Its length in ticks, if it begins now.
    pub(super) fn duration(&self, body: &Body, aim: Subpixels, room: Room) -> u16 {
        let Travel::Charge(speed) = self.travel else { return self.ticks };
        (offset_to(aim, body, room).abs().0 / speed.0 + 1).try_into().unwrap_or(u16::MAX)
    }

    /// Sets the velocity for one tick. `ticks_left` includes that tick.
    pub(super) fn steer(
        &self,
        body: &mut Body,
        ticks_left: u16,
        aim: Subpixels,
        player: Option<Subpixels>,
        room: Room,
    ) {
        let (own, left) = (body.bounds(), i32::from(ticks_left.max(1)));
        let across = match (self.travel, player) {
            (Travel::Glide | Travel::Charge(_), _) => offset_to(aim, body, room).0 / left,
            (Travel::Follow(speed, gap), Some(player)) if (player - own.middle().x).abs() > gap => {
                face(body, player - own.middle().x);
                offset_to(player, body, room).0.clamp(-speed.0, speed.0)
            }
            _ => 0,
        };
        let down = if self.is_leap {
            let (whole, to_go) = (i32::from(self.ticks), (left - 1).min(self.ticks.into()));
            let height = 4 * self.height.0 * to_go * (whole - to_go) / (whole * whole);
            (room.floor - own.bottom).0 - height
        } else {
            (room.floor - self.height - own.bottom).0 / left
        };
        [body.velocity.x, body.velocity.y] =
            [across, down].map(|it| Speed(it).clamp(-MAX_SPEED, MAX_SPEED));
    }
}
