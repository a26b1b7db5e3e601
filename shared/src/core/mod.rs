//! The types that every other layer uses: units, ids, input, events and seats.

mod direction;
mod entity_id;
mod event;
mod fields;
mod geometry;
mod item;
mod keys;
mod phase;
mod respawn_timers;
mod seat;
mod seats;
mod state;
mod text;
mod time;

pub use direction::Facing;
pub(crate) use direction::Side;
pub use entity_id::{EntityId, Kind};
pub(crate) use entity_id::{MAX_ARENA_SIDE, MAX_BOMBS, MAX_CREATURES};
pub use event::{Event, EventKind};
pub(crate) use fields::{Field, Fields, Guess, field, field_enum};
pub(crate) use geometry::Size;
pub use geometry::{Cell, Point, Rect, Speed, Subpixels, Velocity};
pub use item::{Item, Power};
pub use keys::{Input, Keys};
pub use phase::Phase;
pub(crate) use respawn_timers::RespawnTimers;
pub(crate) use seat::SeatSet;
pub use seat::{Seat, SeatId};
pub(crate) use seats::Seats;
pub use state::State;
pub use text::printable;
pub(crate) use time::Countdown;
pub use time::Tick;
