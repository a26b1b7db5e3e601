//! What Stompede's server and clients have in common: levels, the rules and the protocol.
//!
//! The rules and the protocol use no file, socket or clock. A [`World`] holds all that changes in a
//! game, and [`World::step`] advances it by one tick on a [`Level`].

// The layers. Each imports only those above it.
mod core;

#[doc(hidden)]
pub mod campaign;

pub mod level;

mod physics;

mod games;

pub mod formats;

#[doc(hidden)]
pub mod editing;

#[doc(hidden)]
pub mod generator;

mod modes;

mod world;

pub mod protocol;

pub mod bots;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod atomic_save;
mod compat;

/// The state and the pieces of a building round.
#[doc(hidden)]
pub mod build {
    pub use crate::modes::build::{
        Build, Contestant, Form, Obstacle, Offer, Outcome, Part, Piece, PlacedPiece, Preview, Role,
        Run, Site, Stage, Status, Task, TurnPoints, reserved_areas,
    };
}

/// The campaign's world map.
#[doc(hidden)]
pub mod world_map {
    pub use crate::modes::campaign::{
        Cleared, LEVEL_COUNT, Route, Step, Surface, WorldMap, level_index,
    };
}

#[doc(hidden)]
pub use self::core::AwardKind;
#[doc(hidden)]
pub use self::core::{Assists, GameSpeed, is_invisible, is_skin_tone};
pub use self::core::{
    Cell, EntityId, Event, EventKind, Facing, Input, Item, Keys, Kind, Phase, Point, Power,
    RaceItem, Rect, Seat, SeatId, Speed, State, Subpixels, Team, Tick, Velocity, printable,
};
#[doc(hidden)]
pub use compat::root::*;
#[doc(hidden)]
pub use games::arena::traits::Curse;
pub use games::arena::{BomberStats, Flame, Flaw, Square};
#[doc(hidden)]
pub use games::platformer::{BossMove, BossStage, Threat};
pub use games::{Entity, HiddenLoot};
pub use level::Level;
pub use modes::{Activity, HouseRules, Mode, NextRound, RuleError, Standing};
#[doc(hidden)]
pub use modes::{Award, CoopTally, FreshLevels, Herd, RoomRules, TeamStanding};
pub use world::{World, WorldCommand};
