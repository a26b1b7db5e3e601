//! Traits: the small behaviours that recipes combine, and the order in which they act.

mod basher;
mod blaze;
mod boss;
mod carrier;
mod collector;
mod finisher;
mod fins;
mod fuse;
mod go;
mod gravity;
mod grid_walk;
mod gunner;
mod harmful;
mod haunt;
mod jump;
mod killable;
mod lurk;
mod missile;
mod patrol;
mod pickup;
mod powered;
mod respawn;
mod sapper;
mod shell;
mod shuttle;
mod solid;
mod springy;
mod steered;
mod stomper;
mod striker;
mod swimmer;
mod thrower;
mod traveller;
mod turn;
mod wander;

pub(crate) use basher::Basher;
pub(crate) use blaze::Blaze;
pub(crate) use boss::Boss;
pub(crate) use carrier::Carrier;
pub(crate) use collector::Collector;
pub(crate) use finisher::Finisher;
pub(crate) use fins::Fins;
pub(crate) use fuse::Fuse;
pub(crate) use go::Go;
pub(crate) use gravity::Gravity;
pub(crate) use grid_walk::{GridWalk, Pace};
pub(crate) use gunner::Gunner;
pub(crate) use harmful::Harmful;
pub(crate) use haunt::Haunt;
pub(crate) use jump::Jump;
pub(crate) use killable::Killable;
pub(crate) use lurk::Lurk;
pub(crate) use missile::Missile;
pub(crate) use patrol::Patrol;
pub(crate) use pickup::Pickup;
pub(crate) use powered::Powered;
pub(crate) use respawn::Respawn;
pub(crate) use sapper::Sapper;
pub(crate) use shell::Shell;
pub(crate) use shuttle::Shuttle;
pub(crate) use solid::Solid;
pub(crate) use springy::Springy;
pub(crate) use steered::Steered;
pub(crate) use stomper::Stomper;
pub(crate) use striker::Striker;
pub(crate) use swimmer::Swimmer;
pub(crate) use thrower::Thrower;
pub(crate) use traveller::Traveller;
pub(crate) use turn::{Launch, Turn};
pub(crate) use wander::Wander;

use crate::State;
use crate::collision::Side;
use crate::entities::Body;
use crate::protocol::Fields;

/// The moments at which a trait may act. Meetings of two entities are in `world::contacts`,
/// and for an arena in `world::blasts`.
trait Trait {
    fn before_moving(&mut self, _body: &mut Body, _turn: &mut Turn) {}

    /// A solid tile stopped the body on `side`.
    fn obstructed(&mut self, _body: &mut Body, _side: Side, _turn: &mut Turn) {}

    fn after_moving(&mut self, _body: &mut Body, _turn: &mut Turn) {}

    /// The pose that it gives a living body, if movement alone does not tell.
    fn pose(&self, _body: &Body) -> Option<State> {
        None
    }

    /// Names all of its data that changes, which is then broadcast. Names are for good.
    fn fields(&mut self, _fields: &mut impl Fields) {}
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
            pub(crate) fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
                $(if let Some(it) = &mut self.$slot { it.before_moving(body, turn) })*
            }

            #[inline]
            pub(crate) fn obstructed(&mut self, body: &mut Body, side: Side, turn: &mut Turn) {
                $(if let Some(it) = &mut self.$slot { it.obstructed(body, side, turn) })*
            }

            #[inline]
            pub(crate) fn after_moving(&mut self, body: &mut Body, turn: &mut Turn) {
                $(if let Some(it) = &mut self.$slot { it.after_moving(body, turn) })*
            }

            pub(crate) fn pose(&self, body: &Body) -> Option<State> {
                None$(.or_else(|| self.$slot?.pose(body)))*
            }

            #[inline]
            pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
                $(if let Some(it) = &mut self.$slot { it.fields(fields) })*
            }
        }
    };
}

// At each moment, traits act in this order.
traits! {
    steered: Steered,
    powered: Powered,
    go: Go,
    sapper: Sapper,
    wander: Wander,
    fuse: Fuse,
    grid_walk: GridWalk,
    blaze: Blaze,
    pickup: Pickup,
    patrol: Patrol,
    shell: Shell,
    fins: Fins,
    shuttle: Shuttle,
    lurk: Lurk,
    boss: Boss,
    missile: Missile,
    gravity: Gravity,
    swimmer: Swimmer,
    jump: Jump,
    traveller: Traveller,
    thrower: Thrower,
    gunner: Gunner,
    basher: Basher,
    solid: Solid,
    stomper: Stomper,
    harmful: Harmful,
    striker: Striker,
    carrier: Carrier,
    springy: Springy,
    collector: Collector,
    finisher: Finisher,
    killable: Killable,
    respawn: Respawn,
    haunt: Haunt,
}
