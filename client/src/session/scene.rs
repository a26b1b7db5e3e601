//! What a session or a replay gives the renderer for one frame.

use stompede_shared::protocol::{Couch, Ghost, GhostFrame, Phrase, Record};
use stompede_shared::{EntityId, Level, SeatId, World};

use super::chat::SaidPhrase;
use super::previews::{self, LevelPreview};
use crate::netcode::Figure;
use crate::progress::Progress;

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
    /// The round's clock, with the fraction of a tick.
    #[doc(hidden)]
    pub clock: f64,
    /// The window adds it for a player in a time trial.
    #[cfg(feature = "window")]
    pub(crate) trial: Option<&'a super::TrialScene>,
    /// The level's best times, the best first.
    pub records: &'a [Record],
    /// In a race, the record's ghost and its current position.
    pub ghost: Option<(&'a Ghost, GhostFrame)>,
    /// The seats whose links are stalling.
    #[doc(hidden)]
    pub unsteady_seats: &'a [SeatId],
    /// What the window's player has earned.
    #[doc(hidden)]
    pub progress: Option<&'a Progress>,
    /// In a campaign, the [bits](Level::gem_bit) of the gems that they had before this round.
    #[doc(hidden)]
    pub gems_found_before: u8,
    pub(crate) phrases: &'a [SaidPhrase],
    pub(crate) previews: &'a [previews::Entry],
    /// The name of the level on each ballot.
    pub(crate) ballots: &'a [String],
}

impl<'a> Scene<'a> {
    /// A spectator's scene with no figures, and nothing that only a room can give.
    pub(crate) fn of(level: &'a Level, world: &'a World) -> Scene<'a> {
        Scene {
            level,
            world,
            confirmed: world,
            figures: &[],
            seat: None,
            couch: Couch::default(),
            seconds: 0.0,
            clock: world.clock().into(),
            #[cfg(feature = "window")]
            trial: None,
            records: &[],
            ghost: None,
            unsteady_seats: &[],
            progress: None,
            gems_found_before: 0,
            phrases: &[],
            previews: &[],
            ballots: &[],
        }
    }

    /// The figure of one entity.
    pub fn figure(&self, id: EntityId) -> Option<&'a Figure> {
        let index = self.figures.binary_search_by_key(&id, |figure| figure.entity().id()).ok()?;
        Some(&self.figures[index])
    }

    /// The figure of the first local player.
    pub fn me(&self) -> Option<&'a Figure> {
        self.figure(self.seat?.entity())
    }

    /// The quick phrase or emote that a player has sent in the last three seconds.
    #[doc(hidden)]
    pub fn phrase_of(&self, seat: SeatId) -> Option<Phrase> {
        self.phrases.iter().find(|said| said.seat == seat).map(|said| said.phrase)
    }

    /// The preview of a level, once [its request](super::Session::request_preview) is answered.
    #[doc(hidden)]
    pub fn preview(&self, name: &str) -> Option<&'a LevelPreview> {
        previews::find(self.previews, name)
    }

    /// The preview of the level with this index in [`Level::ballots`], once it has come.
    #[doc(hidden)]
    pub fn ballot_preview(&self, index: usize) -> Option<&'a LevelPreview> {
        self.preview(self.ballots.get(index)?)
    }
}
