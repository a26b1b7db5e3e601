//! One thing in the world: a body and its traits.

use super::{Body, EntityId, Facing, Kind, Life, State};
use crate::collision::{Side, leading_cells};
use crate::level::{LevelKind, Spawn};
use crate::protocol::Fields;
use crate::traits::{Haunt, Respawn, Traits, Turn};
use crate::{Cell, Item, Keys, Level, Point, Power, Rect, Speed, Subpixels, Velocity};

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
        let body = Body {
            position,
            velocity: Velocity::default(),
            size: recipe.size,
            facing: Facing::Right,
            grounded: false,
            swimming: false,
            life: Life::Alive,
            warps: 0,
        };
        Entity { id, kind, body, traits: recipe.traits }
    }

    pub(crate) fn spawned(id: EntityId, spawn: &Spawn) -> Entity {
        let mut creature = Entity::new(id, spawn.kind, spawn.position);
        creature.body.facing = spawn.facing;
        creature
    }

    /// One tick of this entity on its own: traits, a move on x, a move on y, and what it found.
    pub(crate) fn act(&mut self, turn: &mut Turn) {
        self.traits.before_moving(&mut self.body, turn);
        self.advance(self.body.velocity.x, [Side::Left, Side::Right], turn);
        self.body.grounded = false;
        self.advance(self.body.velocity.y, [Side::Top, Side::Bottom], turn);
        self.traits.after_moving(&mut self.body, turn);
    }

    #[inline(always)]
    fn advance(&mut self, speed: Speed, [back, forth]: [Side; 2], turn: &mut Turn) {
        let (side, sign) = if speed < Speed::ZERO { (back, -1) } else { (forth, 1) };
        let wanted = speed.per_tick() * sign;
        match self.traits.solid.filter(|_| !self.is_tumbling()) {
            Some(solid) if solid.travel(&mut self.body, side, wanted, turn.terrain()) => {}
            Some(_) => self.traits.obstructed(&mut self.body, side, turn),
            None => self.body.shift(side, wanted),
        }
    }

    #[inline]
    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        self.body.fields(fields);
        self.traits.fields(fields);
        if let Some(powered) = self.traits.powered {
            self.body.size.height = powered.height();
        }
    }

    /// Has it take a power-up.
    pub(crate) fn gain(&mut self, item: Item) {
        self.traits.powered.iter_mut().for_each(|powered| powered.gain(item));
        self.traits.sapper.iter_mut().for_each(|sapper| sapper.gain(item));
        self.traits.grid_walk.iter_mut().for_each(|walk| walk.gain(item));
    }

    /// How far apart the two are, along the axis on which that is further.
    pub(crate) fn gap_to(&self, other: &Entity) -> Subpixels {
        let (one, other) = (self.position(), other.position());
        (one.x - other.x).abs().max((one.y - other.y).abs())
    }

    /// The length of its path, if it shuttles along one.
    pub(crate) fn range(&self, level: &Level) -> Subpixels {
        let spawn = self.traits.shuttle.and_then(|_| level.spawns.get(self.id.spawn_index()));
        spawn.map_or(Subpixels::ZERO, |it| Subpixels::TILE * it.path.0.abs().max(it.path.1.abs()))
    }

    /// Its number.
    pub fn id(&self) -> EntityId {
        self.id
    }

    /// What sort of thing it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its top left corner.
    pub fn position(&self) -> Point {
        self.body.position
    }

    /// How it is moving.
    pub fn velocity(&self) -> Velocity {
        self.body.velocity
    }

    /// The box that collides.
    pub fn bounds(&self) -> Rect {
        self.body.bounds()
    }

    /// The way it looks.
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
            || self.traits.haunt.is_some_and(Haunt::is_shielded)
    }

    /// How far a player has grown.
    pub fn power(&self) -> Power {
        self.traits.powered.map_or(Power::Small, |powered| powered.power())
    }

    /// For how many more ticks its touch defeats any enemy.
    pub fn star_ticks(&self) -> u32 {
        self.traits.powered.map_or(0, |powered| powered.star().0.into())
    }

    /// For a boss, the blows that it has taken and the blows that defeat it.
    pub fn wounds(&self) -> Option<(u32, u32)> {
        self.traits.boss.map(|boss| boss.wounds())
    }

    /// How far into a pipe to draw it, from its body at the mouth.
    pub fn depth_in_pipe(&self) -> Option<(Subpixels, Subpixels)> {
        self.traits.traveller?.depth()
    }

    /// Whether it was knocked over and is dropping out of the level, rather than lying flat.
    pub fn is_tumbling(&self) -> bool {
        self.traits.killable.is_some_and(|killable| killable.is_tumbling(&self.body))
    }

    /// Whether it lives in a pipe, and so belongs behind the tiles.
    pub fn is_lurking(&self) -> bool {
        self.traits.lurk.is_some() && self.body.is_alive()
    }

    /// The keys that its player holds.
    pub fn keys(&self) -> Keys {
        self.traits.steered.map_or(Keys::NONE, |steered| steered.held())
    }

    /// Where in [`Level::checkpoints`](crate::Level::checkpoints) it comes back after dying.
    pub fn checkpoint(&self) -> usize {
        self.traits.respawn.map_or(0, |respawn| respawn.checkpoint())
    }

    /// Whether it was put somewhere else since it was `earlier`, as by respawning.
    pub fn has_warped_since(&self, earlier: &Entity) -> bool {
        self.body.warps != earlier.body.warps
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        match self.body.life {
            Life::Dead | Life::Haunting | Life::Gone => State::Dead,
            Life::Finished => State::Finished,
            Life::Piped => State::Pipe,
            Life::Alive => self.traits.pose(&self.body).unwrap_or_else(|| self.motion()),
        }
    }

    /// What its movement looks like, leaving aside whether it is dead or has finished.
    pub fn motion(&self) -> State {
        let ahead = self.body.speed_ahead();
        match self.body.grounded {
            _ if self.traits.grid_walk.is_some() && self.velocity() != Velocity::default() => {
                State::Walk
            }
            _ if self.kind.home() == LevelKind::Arena => State::Idle,
            false if self.body.velocity.y < Speed::ZERO => State::Jump,
            false => State::Fall,
            true if ahead > Speed::ZERO => State::Run,
            true if ahead < Speed::ZERO => State::Skid,
            true => State::Idle,
        }
    }

    /// The cells that the collider tests next, on the sides towards which it is pushed.
    pub fn cells_under_test(&self) -> impl Iterator<Item = Cell> {
        let Velocity { x, y } = self.body.velocity;
        let sideways =
            (x != Speed::ZERO).then_some(if x < Speed::ZERO { Side::Left } else { Side::Right });
        let upright = if y < Speed::ZERO { Side::Top } else { Side::Bottom };
        sideways.into_iter().chain([upright]).flat_map(|side| leading_cells(self.bounds(), side))
    }
}
