//! Actions: what a creature does once, as a step of its script begins.

use super::Actor;
use crate::core::{Countdown, Facing, Point, Size, Speed, Subpixels, Velocity};
use crate::games::EntityContext;
use crate::games::platformer::traits::gravity;
use crate::physics::Body;

/// No leap goes across faster, however far the creature has strayed.
pub(super) const MAX_LEAP_SPEED: Speed = Speed::from_pixels_per_second(90);
const MENDING_TIME: Countdown = Countdown(120);

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// Faces the nearest player in sight and marks where they are, or else marks its home. It comes
    /// at the start of a warning, so a lagged client knows the mark before the attack.
    Aim,
    /// Marks and faces the further of its home and the place so many cells ahead of that.
    TurnBack(i32),
    /// Takes off at this speed, to land on its mark.
    Leap(Speed),
    /// Throws a lobbed projectile from its top for each speed across.
    Lob { projectile: &'static str, up: Speed, across: [Speed; 2] },
    /// Teleports to where the level put it, facing as it did then.
    GoHome,
    /// Lets the broken bricks under it return, also in a mode where others stay gone.
    MendFloor,
}

impl Action {
    pub(super) fn perform(self, actor: &mut Actor, body: &mut Body, ctx: &mut EntityContext) {
        let home = actor.home.position;
        match self {
            Action::Aim => {
                actor.aim = home;
                if let Some(player) = actor.nearest_in_sight(body, ctx) {
                    let Point { x, y } = player.bounds().middle();
                    actor.aim =
                        Point { x: x - body.size.width.half(), y: y - body.size.height.half() };
                    body.facing = body.direction_to(&player.body);
                }
            }
            Action::TurnBack(cells) => {
                let (far, x) = (
                    home.x + Subpixels::TILE * (cells * actor.home.facing.sign()),
                    body.position.x,
                );
                actor.aim.x = if (far - x).abs() > (home.x - x).abs() { far } else { home.x };
                body.facing = if actor.aim.x < x { Facing::Left } else { Facing::Right };
            }
            Action::Leap(speed) if body.grounded => {
                let ticks = 2 * speed.0 / gravity::ACCELERATION.0;
                let across = Speed((actor.aim.x - body.position.x).0 / ticks);
                body.velocity =
                    Velocity { x: across.clamp(-MAX_LEAP_SPEED, MAX_LEAP_SPEED), y: -speed };
                body.grounded = false;
            }
            Action::Leap(_) => {}
            Action::Lob { projectile, up, across } => {
                let top = Point { y: body.position.y, ..body.bounds().middle() };
                let mouth = Body { position: top, size: Size::from_pixels(0, 0), ..*body };
                for speed in across {
                    let velocity = Velocity { x: speed * body.facing.sign(), y: -up };
                    ctx.launch(projectile, &Body { velocity, ..mouth });
                }
            }
            Action::GoHome => {
                (body.position, body.velocity) = (home, Velocity::default());
                body.facing = actor.home.facing;
                body.warps = body.warps.wrapping_add(1);
            }
            Action::MendFloor => {
                for cell in body.bounds().below(Subpixels::ONE).cells() {
                    if ctx.level.behavior(cell).is_breakable() && ctx.broken.contains(cell) {
                        ctx.broken.remove(cell);
                        ctx.broken.add(cell, MENDING_TIME);
                    }
                }
            }
        }
    }
}
