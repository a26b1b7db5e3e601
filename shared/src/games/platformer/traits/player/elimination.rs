//! Lets a player who is out fly anywhere, and in a round with combat drop traps with the action key.

use crate::core::{Countdown, Facing, Fields, Guess, Keys, Speed, Subpixels};
use crate::games::{Entity, EntityContext, Trait};
use crate::physics::{Body, Life};

const FLYING_SPEED: Speed = Speed::from_pixels_per_second(300);
const ACCELERATION: Speed = Speed(64);
const MAX_TRAIL: Subpixels = Subpixels::TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Elimination {
    /// For a player in play, the time until they are out. For one who is out, the time until their
    /// next trap.
    pub(crate) timer: Countdown,
}

impl Elimination {
    pub(crate) const NEW: Elimination = Elimination { timer: Countdown::STOPPED };
}

impl Entity {
    pub(crate) fn eliminate(&mut self) {
        self.make_intangible(Life::Out);
    }
}

impl Trait for Elimination {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if body.life != Life::Out {
            return;
        }
        let input = std::mem::take(&mut ctx.input);
        ctx.movement.take_over();
        let (mut right, mut down) =
            (input.axis(Keys::LEFT, Keys::RIGHT), input.axis(Keys::UP, Keys::DOWN));
        // One who falls behind the herd flies after it, so as never to lose sight of the race.
        match ctx.round.herd.map(|(heading, front)| (heading.step(), front)) {
            Some(((sign, 0), front)) if (front - body.position.x) * sign > MAX_TRAIL => {
                right = sign
            }
            Some(((0, sign), front)) if (front - body.position.y) * sign > MAX_TRAIL => down = sign,
            _ => {}
        }
        if right != 0 {
            body.facing = if right < 0 { Facing::Left } else { Facing::Right };
        }
        let fly = |speed: Speed, sign: i32, at: Subpixels, cells: i32| {
            let wanted = speed.towards(FLYING_SPEED * sign, ACCELERATION);
            let room = Subpixels::TILE * (cells - 1) - at;
            wanted.min(Speed(room.0).max(-FLYING_SPEED)).max(Speed(-at.0).min(FLYING_SPEED))
        };
        body.velocity.x = fly(body.velocity.x, right, body.position.x, ctx.level.width());
        body.velocity.y = fly(body.velocity.y, down, body.position.y, ctx.level.height());

        self.timer.tick();
        let wants_a_trap = ctx.round.has_combat && input.has_button_press();
        if wants_a_trap && !self.timer.is_running() && ctx.terrain().is_free(body.bounds()) {
            self.timer = ctx.round.trap_cooldown;
            ctx.launch("trap", body);
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("out", Guess::CountsDown, &mut self.timer);
    }
}
