//! An entity: a body and its traits.

use super::{EntityContext, Foothold, Movement, Traits};
use crate::core::{
    Cell, EntityId, Facing, Fields, Keys, Kind, Point, Power, Rect, Side, Speed, State, Subpixels,
    Velocity,
};
use crate::games::arena::traits::ArenaLife;
use crate::games::platformer::traits::{Respawn, Solid};
use crate::level::{Level, Spawn};
use crate::physics::{Body, Life, leading_cells};

/// A player or a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entity {
    pub(crate) id: EntityId,
    pub(crate) kind: Kind,
    pub(crate) body: Body,
    pub(crate) traits: Traits,
}

impl Entity {
    pub(crate) fn new(id: EntityId, kind: Kind, position: Point) -> Entity {
        let recipe = kind.recipe();
        Entity { id, kind, body: Body::new(position, recipe.size), traits: recipe.traits }
    }

    pub(crate) fn spawned(id: EntityId, spawn: &Spawn) -> Entity {
        let mut creature = Entity::new(id, spawn.kind, spawn.position);
        creature.body.facing = spawn.facing;
        creature
    }

    /// Runs one tick for this entity alone: traits, a move on x, a move on y, and traits again.
    pub(super) fn update(&mut self, ctx: &mut EntityContext) {
        let can_jump = self.traits.jump.is_some_and(|jump| jump.can_jump(&self.body));
        let foothold = can_jump.then_some(Foothold::Ground);
        ctx.movement = Movement { foothold, ..Movement::NORMAL };
        self.traits.before_moving(&mut self.body, ctx);
        let x_before = self.body.position.x;
        self.move_along_axis(self.body.velocity.x, [Side::Left, Side::Right], ctx);
        if ctx.level.map.has_special_tiles
            && let Some(solid) = self.solid()
        {
            solid.follow_ground(&mut self.body, x_before, ctx);
        }
        self.body.grounded = false;
        self.move_along_axis(self.body.velocity.y, [Side::Top, Side::Bottom], ctx);
        self.traits.after_moving(&mut self.body, ctx);
    }

    #[inline(always)]
    fn move_along_axis(
        &mut self,
        speed: Speed,
        [negative, positive]: [Side; 2],
        ctx: &mut EntityContext,
    ) {
        let (side, sign) = if speed < Speed::ZERO { (negative, -1) } else { (positive, 1) };
        let wanted = speed.per_tick() * sign;
        match self.solid() {
            Some(solid) if solid.travel(&mut self.body, side, wanted, ctx.terrain()) => {}
            Some(_) => self.traits.obstructed(&mut self.body, side, ctx),
            None => self.body.shift(side, wanted),
        }
    }

    #[inline(always)]
    fn solid(&self) -> Option<Solid> {
        self.traits.solid.filter(|_| !self.is_tumbling() && !self.body.is_intangible())
    }

    /// Takes a player out of play, with no power-up, item or timer left.
    pub(super) fn make_intangible(&mut self, life: Life) {
        let Traits { controlled, respawn, .. } = self.traits;
        self.traits = Traits { controlled, respawn, ..self.kind.recipe().traits };
        self.body.set_height(self.kind.size().height);
        (self.body.life, self.body.velocity) = (life, Velocity::default());
    }

    #[inline]
    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        self.body.fields(fields);
        self.traits.fields(fields);
        if let Some(powered) = self.traits.powered {
            self.body.size.height = powered.height();
        }
    }

    /// Makes a new player entity the successor of the same seat's last one. It keeps the held keys,
    /// and is marked as teleported.
    pub(crate) fn continue_from(&mut self, previous: &Entity) {
        self.traits.controlled = previous.traits.controlled;
        self.body.warps = previous.body.warps.wrapping_add(1);
    }

    /// The Chebyshev distance between their corners.
    pub(crate) fn distance_to(&self, other: &Entity) -> Subpixels {
        let (one, other) = (self.position(), other.position());
        (one.x - other.x).abs().max((one.y - other.y).abs())
    }

    /// Zero unless it follows a path.
    pub(crate) fn path_length(&self, level: &Level) -> Subpixels {
        let spawn = level.spawn_of(self.id).filter(|_| self.kind.follows_path());
        spawn.map_or(Subpixels::ZERO, |it| Subpixels::TILE * it.path_cells())
    }

    /// Its id.
    pub fn id(&self) -> EntityId {
        self.id
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its top left corner.
    pub fn position(&self) -> Point {
        self.body.position
    }

    /// Its velocity.
    pub fn velocity(&self) -> Velocity {
        self.body.velocity
    }

    /// Its collision box.
    pub fn bounds(&self) -> Rect {
        self.body.bounds()
    }

    /// The direction that it faces.
    pub fn facing(&self) -> Facing {
        self.body.facing
    }

    /// Whether it stands on something.
    pub fn is_grounded(&self) -> bool {
        self.body.grounded
    }

    /// Whether enemies pass through it, as they do just after it has appeared.
    pub fn is_shielded(&self) -> bool {
        self.traits.respawn.is_some_and(Respawn::is_shielded)
            || self.traits.arena_life.is_some_and(ArenaLife::is_shielded)
    }

    /// A player's power-up level.
    pub fn power(&self) -> Power {
        self.traits.powered.map_or(Power::Small, |powered| powered.power())
    }

    /// The ticks of invincibility left, during which its touch defeats any enemy.
    pub fn star_ticks(&self) -> u32 {
        self.traits.powered.map_or(0, |powered| powered.star().0.into())
    }

    /// For a boss, the hits that it has taken and the hits that defeat it.
    pub fn wounds(&self) -> Option<(u32, u32)> {
        self.traits.boss.map(|boss| boss.wounds())
    }

    /// For a player in a pipe, the offset at which to draw them. The body itself stays at the
    /// mouth.
    pub fn depth_in_pipe(&self) -> Option<(Subpixels, Subpixels)> {
        self.traits.pipe_travel?.depth()
    }

    /// Whether it is a corpse that is falling out of the level.
    pub fn is_tumbling(&self) -> bool {
        self.traits.killable.is_some_and(|killable| killable.is_tumbling(&self.body))
    }

    /// Whether it lives in a pipe, and so is drawn behind the tiles.
    pub fn is_lurking(&self) -> bool {
        self.traits.ambush.is_some() && self.body.is_alive()
    }

    /// The keys that its player holds.
    pub fn keys(&self) -> Keys {
        self.traits.controlled.map_or(Keys::NONE, |controlled| controlled.held())
    }

    /// The index in [`Level::checkpoints`] at which it respawns.
    pub fn checkpoint(&self) -> usize {
        self.traits.respawn.map_or(0, |respawn| respawn.checkpoint())
    }

    /// Whether it has teleported since `earlier`, for example by respawning.
    pub fn has_warped_since(&self, earlier: &Entity) -> bool {
        self.body.warps != earlier.body.warps
    }

    /// Its pose.
    pub fn state(&self) -> State {
        match self.body.life {
            Life::Dead | Life::OnRim | Life::Floating | Life::Out | Life::Gone => State::Dead,
            Life::Finished => State::Finished,
            Life::InPipe => State::Pipe,
            Life::Alive => self.traits.pose(&self.body).unwrap_or_else(|| self.motion()),
        }
    }

    /// The pose that its movement alone gives, even if it is dead or has finished.
    pub fn motion(&self) -> State {
        let ahead = self.body.speed_ahead();
        match self.body.grounded {
            _ if self.traits.grid_walk.is_some() && self.velocity() != Velocity::default() => {
                State::Walk
            }
            _ if self.kind.level_kind().is_grid() => State::Idle,
            false if self.body.velocity.y < Speed::ZERO => State::Jump,
            false => State::Fall,
            true if ahead > Speed::ZERO => State::Run,
            true if ahead < Speed::ZERO => State::Skid,
            true => State::Idle,
        }
    }

    /// The cells that the collider tests next, for the debug view.
    pub fn cells_under_test(&self) -> impl Iterator<Item = Cell> {
        let Velocity { x, y } = self.body.velocity;
        let horizontal =
            (x != Speed::ZERO).then_some(if x < Speed::ZERO { Side::Left } else { Side::Right });
        let vertical = if y < Speed::ZERO { Side::Top } else { Side::Bottom };
        horizontal.into_iter().chain([vertical]).flat_map(|side| leading_cells(self.bounds(), side))
    }
}
