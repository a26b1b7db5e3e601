//! Traits: the small behaviours that recipes combine, and the order in which they run.

use std::ops::ControlFlow;

use super::arena::traits::*;
use super::platformer::traits::*;
use super::{Controlled, Entity, EntityContext, Harmful, HitResponse, Killable};
use crate::core::{EntityId, EventKind, Fields, Item, Side, State};
use crate::physics::Body;

/// A behaviour of an entity. Every method is a hook with a default that does nothing.
pub(super) trait Trait {
    fn before_moving(&mut self, _body: &mut Body, _ctx: &mut EntityContext) {}

    /// A solid tile stopped the body on `side`.
    fn obstructed(&mut self, _body: &mut Body, _side: Side, _ctx: &mut EntityContext) {}

    fn after_moving(&mut self, _body: &mut Body, _ctx: &mut EntityContext) {}

    /// A player touched the creature without being hurt. `Break` handles the contact, with an event
    /// for the player. If no trait handles a stomp, it counts as a hit.
    fn on_contact(
        &mut self,
        _body: &mut Body,
        _contact: &mut Contact,
    ) -> ControlFlow<Option<EventKind>> {
        ControlFlow::Continue(())
    }

    /// The creature was hit. It dies unless a trait responds.
    fn on_hit(&mut self) -> Option<HitResponse> {
        None
    }

    /// The player took a power-up.
    fn on_item(&mut self, _item: Item) {}

    /// Whether nothing can touch the creature now.
    fn is_hidden(&self) -> bool {
        false
    }

    /// Whether a harmful creature is safe to touch now.
    fn is_harmless(&self) -> bool {
        false
    }

    /// Whether a creature that can be stomped at other times cannot be now.
    fn is_spiky(&self) -> bool {
        false
    }

    /// The pose of a living body, where its movement alone does not decide that.
    fn pose(&self, _body: &Body) -> Option<State> {
        None
    }

    /// Visits all of the trait's changing data, which puts it in snapshots. The names are on the
    /// wire, and must never change.
    fn fields(&mut self, _fields: &mut impl Fields) {}
}

/// A player's touch on a creature.
pub(super) struct Contact<'a> {
    pub(super) creature: EntityId,
    pub(super) player: &'a mut Entity,
    pub(super) is_stomp: bool,
}

macro_rules! traits {
    ($($slot:ident: $trait:ty,)*) => {
        /// The traits that one entity has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Traits {
            $(pub(crate) $slot: Option<$trait>,)*
        }

        impl Traits {
            pub(crate) const NONE: Traits = Traits { $($slot: None,)* };

            #[inline]
            pub(super) fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
                $(if let Some(it) = &mut self.$slot { it.before_moving(body, ctx) })*
            }

            #[inline]
            pub(super) fn obstructed(&mut self, body: &mut Body, side: Side, ctx: &mut EntityContext) {
                $(if let Some(it) = &mut self.$slot { it.obstructed(body, side, ctx) })*
            }

            #[inline]
            pub(super) fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
                $(if let Some(it) = &mut self.$slot { it.after_moving(body, ctx) })*
            }

            pub(super) fn on_contact(
                &mut self,
                body: &mut Body,
                contact: &mut Contact,
            ) -> ControlFlow<Option<EventKind>> {
                $(if let Some(it) = &mut self.$slot { it.on_contact(body, contact)? })*
                ControlFlow::Continue(())
            }

            pub(super) fn on_hit(&mut self) -> Option<HitResponse> {
                None$(.or_else(|| self.$slot.as_mut()?.on_hit()))*
            }

            pub(crate) fn on_item(&mut self, item: Item) {
                $(if let Some(it) = &mut self.$slot { it.on_item(item) })*
            }

            #[inline]
            pub(super) fn is_hidden(&self) -> bool {
                $(self.$slot.is_some_and(|it| it.is_hidden()))||*
            }

            #[inline]
            pub(super) fn is_harmless(&self) -> bool {
                $(self.$slot.is_some_and(|it| it.is_harmless()))||*
            }

            #[inline]
            pub(super) fn is_spiky(&self) -> bool {
                $(self.$slot.is_some_and(|it| it.is_spiky()))||*
            }

            pub(super) fn pose(&self, body: &Body) -> Option<State> {
                None$(.or_else(|| self.$slot?.pose(body)))*
            }

            #[inline]
            pub(super) fn fields(&mut self, fields: &mut impl Fields) {
                $(if let Some(it) = &mut self.$slot { it.fields(fields) })*
            }
        }
    };
}

// Each hook calls the traits in this order.
traits! {
    rescue: Rescue,
    controlled: Controlled,
    elimination: Elimination,
    stun: Stun,
    target: Target,
    inventory: Inventory,
    stance: Stance,
    powered: Powered,
    walk: Walk,
    cursable: Cursable,
    bomb_layer: BombLayer,
    wander: Wander,
    fuse: Fuse,
    grid_walk: GridWalk,
    flame_cell: FlameCell,
    pickup: Pickup,
    patrol: Patrol,
    shell: Shell,
    swim: Swim,
    routine: Routine,
    path_follower: PathFollower,
    ambush: Ambush,
    boss: Boss,
    boss_shot: BossShot,
    projectile: Projectile,
    trap: Trap,
    objective: Objective,
    trigger: Trigger,
    sliding_door: SlidingDoor,
    gem: Gem,
    gravity: Gravity,
    swimmer: Swimmer,
    jump: Jump,
    pipe_travel: PipeTravel,
    thrower: Thrower,
    shooter: Shooter,
    block_hitter: BlockHitter,
    solid: Solid,
    stomper: Stomper,
    harmful: Harmful,
    striker: Striker,
    carrier: Carrier,
    spring: Spring,
    collector: Collector,
    finisher: Finisher,
    killable: Killable,
    respawn: Respawn,
    arena_life: ArenaLife,
}
