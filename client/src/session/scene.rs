//! What a session or a replay gives the renderer for one frame.

use stompede_shared::protocol::{Couch, Ghost, GhostFrame, Record};
use stompede_shared::{EntityId, Level, SeatId, World};

use crate::netcode::Figure;

/// Everything that is needed to draw one frame.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The level.
    pub level: &'a Level,
    /// The world that the figures are taken from. For a player it is a predicted one.
    pub world: &'a World,
    /// The newest world that the server has sent.
    pub confirmed: &'a World,
    /// Everything that moves, in order of id.
    pub figures: &'a [Figure],
    /// The first local seat, unless this is a spectator.
    pub seat: Option<SeatId>,
    /// All local seats.
    pub couch: Couch,
    /// The time since the room opened, which drives tile animations.
    pub seconds: f64,
    /// The level's best times, the best first.
    pub records: &'a [Record],
    /// In a race, the record's ghost and its current position.
    pub ghost: Option<(&'a Ghost, GhostFrame)>,
    /// The seats whose links are stalling.
    #[doc(hidden)]
    pub unsteady_seats: &'a [SeatId],
}

impl<'a> Scene<'a> {
    /// The figure of one entity.
    pub fn figure(&self, id: EntityId) -> Option<&'a Figure> {
        let index = self.figures.binary_search_by_key(&id, |figure| figure.entity().id()).ok()?;
        Some(&self.figures[index])
    }

    /// The figure of the first local player.
    pub fn me(&self) -> Option<&'a Figure> {
        self.figure(self.seat?.entity())
    }
}
