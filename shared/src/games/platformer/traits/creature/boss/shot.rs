//! What a boss throws: where each shot starts, and the trait that keeps it in the boss's room.

use super::Script;
use super::pattern::Origin;
use super::room::Room;
use crate::core::{Countdown, Facing, Fields, Guess, Kind, Point, Rect, Side, Speed, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life, sweep};

/// Under a higher ceiling or the open sky, shots fall from this height, which is still in view.
const MAX_DROP: Subpixels = Subpixels::from_pixels(7 * 16);
/// A shot that is going to fall first hangs for this long, as a warning.
const HANGING_TIME: Countdown = Countdown(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BossShot {
    pub(super) falls: bool,
    hanging: Countdown,
}

impl BossShot {
    pub(crate) const FLIES: BossShot = BossShot { falls: false, hanging: Countdown::STOPPED };
    /// It hangs harmlessly, falls, and breaks where it lands.
    pub(crate) const FALLS: BossShot = BossShot { falls: true, hanging: HANGING_TIME };
}

impl Trait for BossShot {
    fn before_moving(&mut self, _body: &mut Body, ctx: &mut EntityContext) {
        self.hanging.tick();
        ctx.movement.has_gravity = !self.hanging.is_running();
    }

    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let has_left_room = || {
            let spawn = ctx.who.thrower().and_then(|it| ctx.level.spawn_of(it));
            let (room, own) = (spawn.map(|it| Room::around(it, &ctx.level.map)), body.bounds());
            room.is_none_or(|room| own.left < room.left || own.right > room.right)
        };
        // Nobody is hurt after the victory.
        let is_won = ctx.round.is_cooperative && !ctx.round.is_goal_guarded;
        if is_won
            || (self.falls && body.grounded)
            || (body.velocity.x != Speed::ZERO && has_left_room())
        {
            body.life = Life::Gone;
        }
    }

    fn is_harmless(&self) -> bool {
        self.hanging.is_running()
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("hanging", Guess::CountsDown, &mut self.hanging);
    }
}

/// `player` is the `x` of the nearest player.
pub(super) fn throw(
    kind: &'static str,
    origin: Origin,
    boss: &Body,
    &Script { room, aim, .. }: &Script,
    player: Subpixels,
    ctx: &mut EntityContext,
) {
    let size = Kind::named(kind).expect("shots are in the list of recipes").size();
    // A launch that faces down starts exactly at the body that it is from.
    let at = |x: Subpixels, bottom: Subpixels| Body {
        facing: Facing::Down,
        ..Body::new(Point { x: x - size.width.half(), y: bottom - size.height }, size)
    };
    let own @ Rect { bottom, .. } = boss.bounds();
    let has_space = |facing: &Facing| {
        let end = own.middle().x + (boss.size.width.half() + size.width) * facing.sign();
        room.confine(end, Subpixels::ZERO) == end
    };
    match origin {
        Origin::Front if has_space(&boss.facing) => ctx.launch(kind, boss),
        Origin::Front => {}
        Origin::Sides => {
            for facing in [Facing::Left, Facing::Right].into_iter().filter(has_space) {
                let mut feet = Body { facing, ..*boss };
                feet.set_height(size.height);
                ctx.launch(kind, &feet);
            }
        }
        Origin::Below => ctx.launch(kind, &at(own.middle().x, bottom + size.height)),
        Origin::Aim => ctx.launch(kind, &at(aim, room.floor)),
        Origin::Ceiling(cells) => {
            let columns = cells.iter().map(|&it| player + Subpixels::TILE * it);
            for x in columns.filter(|&x| room.confine(x, size.width.half()) == x) {
                let rise = sweep(ctx.terrain(), at(x, room.floor).bounds(), Side::Top, MAX_DROP);
                ctx.launch(kind, &at(x, room.floor - rise));
            }
        }
    }
}
