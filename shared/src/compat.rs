//! The names that earlier releases gave to public items. They stay for good, and are hidden from
//! the documentation. Nothing in this workspace uses them but `tests/released_api`.

#![allow(missing_docs)]

use crate::protocol::{Chat, GhostRecorder, Hello, Record};
use crate::{BomberStats, Entity, Level, NextRound, Seat, SeatId, World};

pub(crate) mod root {
    pub use crate::{
        BomberStats as Kit, EventKind as Deed, HiddenLoot as Stash, NextRound as Sequel,
        WorldCommand as Order,
    };

    pub mod pilot {
        pub use crate::bots::{
            Guide, Pilot, PlanJob as Thought, Route, RouteFinder, Skill, Verdict, patrol,
        };
    }
}

pub(crate) mod level {
    pub use crate::Flaw;
    pub use crate::formats::{Problem, Reader, Reading, Tmx};
    pub use crate::level::{MAX_FILE_BYTES as MOST_FILE_BYTES, MAX_IMAGE_SIDE as LARGEST_IMAGE};
}

pub(crate) mod protocol {
    pub use crate::protocol::{
        GhostFrame as Glimpse, GhostRecorder as Trail, MAX_BYTES_DOWN as MOST_BYTES_DOWN,
        MAX_BYTES_UP as MOST_BYTES_UP,
    };
}

pub(crate) mod replay {
    pub use crate::protocol::replay::{Header as Heading, ReplayChunk as Reel};
}

#[doc(hidden)]
impl Chat {
    pub const LONGEST: usize = Chat::MAX_LEN;
}

#[doc(hidden)]
impl Entity {
    pub fn kit(&self) -> Option<BomberStats> {
        self.bomber_stats()
    }
}

#[doc(hidden)]
impl GhostRecorder {
    pub const LONGEST: u32 = GhostRecorder::MAX_TICKS;
}

#[doc(hidden)]
impl Hello {
    pub const MOST_SEATS: usize = Hello::MAX_SEATS;
    pub const LONGEST_PASSWORD: usize = Hello::MAX_PASSWORD_LEN;
}

#[doc(hidden)]
impl Level {
    pub fn essence(&self) -> Vec<u8> {
        self.canonical_bytes()
    }
}

#[doc(hidden)]
impl Record {
    pub const MOST: usize = Record::MAX;
}

#[doc(hidden)]
impl Seat {
    pub const LONGEST_NAME: usize = Seat::MAX_NAME_LEN;
}

#[doc(hidden)]
impl SeatId {
    pub const MOST: u16 = SeatId::MAX;
}

#[doc(hidden)]
impl World {
    pub const MOST_BALLOTS: usize = World::MAX_BALLOTS;

    pub fn bulk(&self) -> usize {
        self.item_count()
    }

    pub fn sequel(&self) -> NextRound {
        self.next_round()
    }
}
