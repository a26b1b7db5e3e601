//! What Stompede's server and clients have in common: levels, the rules and the protocol.
//!
//! The rules and the protocol use no file, socket or clock. A [`World`] holds all that changes in a game,
//! and [`World::step`] advances it by one tick on a [`Level`].

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod atomic_save;
mod collision;
mod entities;
mod event;
mod keys;
pub mod level;
mod modes;
pub mod pilot;
mod power;
pub mod protocol;
mod seat;
mod text;
mod traits;
mod units;
mod world;

pub use collision::Square;
pub use entities::{Entity, EntityId, Facing, Flame, Kind, Kit, State};
pub use event::{Deed, Event};
pub use keys::{Input, Keys};
pub use level::Level;
pub use modes::{Activity, Mode, Phase, Sequel, Standing};
pub use power::{Item, Power};
pub use seat::{Seat, SeatId};
pub use text::printable;
pub use units::{Cell, Point, Rect, Speed, Subpixels, Tick, Velocity};
pub use world::{Order, Stash, World};
