//! Motions: how a creature moves during a step of its script.

use super::action::MAX_LEAP_SPEED;
use super::{Action, Actor, JOLT_SPEED, Script};
use crate::core::{Facing, Point, Rect, Side, Speed, State, Subpixels, Velocity};
use crate::games::EntityContext;
use crate::physics::{Body, Terrain, sweep};

/// A drop of more than this is a ledge.
const STEP_DOWN: Subpixels = Subpixels::from_pixels(4);
/// A stalker stops this near to its target, so that it does not twitch under them.
const CLOSE_ENOUGH: Subpixels = Subpixels::from_pixels(2);
/// It takes a rolling boulder over a gap of 4 cells.
const HOP_SPEED: Speed = Speed(880);

#[derive(Clone, Copy)]
pub(crate) enum Motion {
    /// It does not move sideways, and falls if it has weight.
    Stand,
    /// It does not move at all.
    Hover,
    /// It keeps its speed until it lands.
    Coast,
    /// It walks, and turns at walls and at ledges.
    Pace(Speed),
    /// It goes straight ahead, as far as a ledge.
    Charge(Speed),
    /// It goes straight ahead, and hops where the ground ends.
    Roll(Speed),
    /// It follows the nearest player in sight, as far as its floor goes.
    Stalk(Speed),
    /// It goes straight there and stops. The speed is along the longer axis.
    Fly(Place, Speed),
}

#[derive(Clone, Copy)]
pub(crate) enum Place {
    Home,
    Mark,
    /// Under its home, as low as its mark or on the floor.
    LevelWithMark,
    /// On the floor under its home, or else this many cells down.
    Floor(i32),
    PathEnd,
}

impl Place {
    pub(super) fn position(self, actor: Actor, body: &Body, ctx: &EntityContext) -> Point {
        let home @ Point { x, y } = actor.home.position;
        let below = |depth: Subpixels| Point {
            x,
            y: y + sweep(ctx.terrain(), Rect::new(home, body.size), Side::Bottom, depth),
        };
        match self {
            Place::Home => home,
            Place::Mark => actor.aim,
            Place::LevelWithMark => {
                let own = Rect::new(home, body.size);
                below((actor.aim.y - y).clamp(Subpixels::ZERO, actor.sight.area(own).bottom - y))
            }
            Place::Floor(cells) => below(Subpixels::TILE * cells),
            Place::PathEnd => {
                let (right, down) = actor.home.path;
                Point { x: x + Subpixels::TILE * right, y: y + Subpixels::TILE * down }
            }
        }
    }
}

impl Motion {
    pub(super) fn apply(self, actor: Actor, body: &mut Body, ctx: &mut EntityContext) {
        let ahead = |body: &Body, speed: Speed| speed * body.facing.sign();
        match self {
            Motion::Coast if !body.grounded => {}
            Motion::Stand | Motion::Coast => body.velocity.x = Speed::ZERO,
            Motion::Hover => {
                (body.velocity, ctx.movement.has_gravity) = (Velocity::default(), false)
            }
            Motion::Pace(speed) => {
                if is_at_ledge(body, ctx.terrain()) {
                    body.facing = body.facing.opposite();
                }
                body.velocity.x = ahead(body, speed);
            }
            Motion::Charge(_) if is_at_ledge(body, ctx.terrain()) => body.velocity.x = Speed::ZERO,
            Motion::Charge(speed) => body.velocity.x = ahead(body, speed),
            Motion::Roll(speed) => {
                body.velocity.x = ahead(body, speed);
                let mut next = *body;
                next.shift(body.facing.side(), speed.per_tick());
                if body.grounded && !has_floor(next.bounds(), STEP_DOWN, ctx.terrain()) {
                    body.velocity.y = -HOP_SPEED;
                }
            }
            Motion::Stalk(speed) => {
                let gap = |it: &Body| (it.bounds().middle().x - body.bounds().middle().x).abs();
                let target =
                    actor.nearest_in_sight(body, ctx).filter(|it| gap(&it.body) > CLOSE_ENOUGH);
                body.facing = target.map_or(body.facing, |it| body.direction_to(&it.body));
                let moves = target.is_some() && !is_at_ledge(body, ctx.terrain());
                body.velocity.x = if moves { ahead(body, speed) } else { Speed::ZERO };
            }
            Motion::Fly(place, speed) => {
                fly(body, place.position(actor, body, ctx), speed);
                ctx.movement.has_gravity = false;
            }
        }
    }
}

/// The velocity changes at most once on the way, so the codec guesses nearly every tick.
fn fly(body: &mut Body, to: Point, speed: Speed) {
    let (right, down) = ((to.x - body.position.x).0, (to.y - body.position.y).0);
    let ticks = (right.abs().max(down.abs()) - 1) / speed.0 + 1;
    body.velocity = Velocity { x: Speed(right / ticks), y: Speed(down / ticks) };
    if right != 0 {
        body.facing = if right < 0 { Facing::Left } else { Facing::Right };
    }
}

fn has_floor(area: Rect, depth: Subpixels, terrain: Terrain) -> bool {
    sweep(terrain, area, Side::Bottom, depth) < depth
}

/// A box that the level puts in mid-air has no broken cell under it, and is left to fall.
pub(super) fn is_undermined(area: Rect, terrain: Terrain) -> bool {
    area.below(Subpixels::ONE).cells().any(|cell| terrain.broken.contains(cell))
        && !has_floor(area, STEP_DOWN, terrain)
}

/// Whether a body stands with a drop or a deadly tile just ahead.
pub(super) fn is_at_ledge(body: &Body, terrain: Terrain) -> bool {
    let own = body.bounds();
    let left = if body.facing == Facing::Left { own.left - Subpixels::ONE } else { own.right };
    let toe = Rect { left, right: left + Subpixels::ONE, top: own.bottom - Subpixels::ONE, ..own };
    // A box rests on its uphill corner, so a slope may be its whole width below the other one.
    let deep = body.size.width + STEP_DOWN;
    let is_sloped =
        terrain.slope_under(own).is_some() || terrain.map.slope_in(toe.below(deep)).is_some();
    let is_deadly = terrain.map.behavior(toe.middle().cell()).is_deadly();
    body.grounded
        && (is_deadly || !has_floor(toe, if is_sloped { deep } else { STEP_DOWN }, terrain))
}

/// What the route finder needs to know of where a creature can get to.
impl Script {
    /// Whether it leaves the ground for good, and so stays near its home or on its path.
    pub(crate) fn flies(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.motion, Motion::Fly(..)))
    }

    /// The most cells that it sinks to a floor.
    pub(crate) fn stroke(&self) -> i32 {
        let cells = self.steps.iter().filter_map(|step| match step.motion {
            Motion::Fly(Place::Floor(cells), _) => Some(cells),
            _ => None,
        });
        cells.max().unwrap_or(0)
    }

    /// Its greatest speed along the ground, and its greatest as it takes off.
    pub(crate) fn top_speeds(&self) -> (Speed, Option<Speed>) {
        let speeds = self.steps.iter().map(|step| match (step.motion, step.action) {
            (_, Some(Action::Leap(speed))) => (MAX_LEAP_SPEED, Some(speed)),
            (Motion::Roll(speed), _) => (speed, Some(HOP_SPEED)),
            (Motion::Pace(speed) | Motion::Charge(speed) | Motion::Stalk(speed), _) => {
                (speed, None)
            }
            _ => (Speed::ZERO, (step.pose == State::Stunned).then_some(JOLT_SPEED)),
        });
        speeds.fold((Speed::ZERO, None), |most, it| (most.0.max(it.0), most.1.max(it.1)))
    }
}
