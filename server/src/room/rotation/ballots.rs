//! Picks the levels that a vote offers. Levels are given as indices into the playlist's entries.

use stompede_shared::World;
use stompede_shared::level::LevelKind;

use super::fits_everyone;
use crate::playlist::Playlist;

#[derive(Default)]
pub(super) struct Ballots {
    /// The entries in the current vote.
    candidates: Vec<usize>,
    /// The entries that have been offered, least recent first. A winner counts as more recent than
    /// the entries that it beat.
    history: Vec<usize>,
}

impl Ballots {
    pub(super) fn clear_history(&mut self) {
        self.history.clear();
    }

    /// Picks the least recently offered entries of this kind that fit everyone. If there are none,
    /// it allows entries that are too small, and then other kinds.
    pub(super) fn nominate(
        &mut self,
        kind: LevelKind,
        playlist: &Playlist,
        world: &World,
    ) -> &[usize] {
        let penalty =
            |entry| (playlist.level(entry).kind() != kind, !fits_everyone(playlist, entry, world));
        let recency = |entry| self.history.iter().position(|&other| other == entry);
        let mut entries = Vec::from_iter(0..playlist.entries.len());
        entries.sort_by_key(|&entry| (penalty(entry), recency(entry)));
        let lowest = penalty(entries[0]);
        entries.retain(|&entry| penalty(entry) == lowest);
        entries.truncate(World::MAX_BALLOTS);
        for &entry in &entries {
            self.mark_offered(entry);
        }
        self.candidates = entries;
        &self.candidates
    }

    /// Returns the entry on the winning ballot, or the first if the playlist has since lost that one.
    pub(super) fn choose(&mut self, ballot: usize, playlist: &Playlist) -> usize {
        let entry = self.candidates.get(ballot).filter(|&&it| it < playlist.entries.len());
        let entry = entry.copied().unwrap_or(0);
        self.mark_offered(entry);
        entry
    }

    fn mark_offered(&mut self, entry: usize) {
        self.history.retain(|&other| other != entry);
        self.history.push(entry);
    }
}
