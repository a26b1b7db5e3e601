//! Picks the levels that a vote offers. Levels are given as indices into the playlist's entries.

use std::collections::BTreeSet;
use std::sync::Arc;

use stompede_shared::World;
use stompede_shared::level::LevelKind;

use super::fits_everyone;
use crate::playlist::{CachedLevel, Origin, Playlist};

#[derive(Default)]
pub(super) struct Ballots {
    /// The entries in the current vote.
    candidates: Vec<usize>,
    /// The fresh levels on the ballots after those. They are in no entry.
    fresh: Vec<Arc<CachedLevel>>,
    /// The entries that have been offered, least recent first. A winner counts as more recent than
    /// the entries that it beat.
    history: Vec<usize>,
    /// The levels that have been played since all of their kind last were. Only a room with a lobby
    /// keeps them.
    played: BTreeSet<String>,
}

impl Ballots {
    pub(super) fn clear_history(&mut self) {
        self.history.clear();
    }

    pub(super) fn was_played(&self, entry: usize, playlist: &Playlist) -> bool {
        self.played.contains(playlist.level(entry).name())
    }

    pub(super) fn mark_played(&mut self, entry: usize, playlist: &Playlist) {
        if !playlist.has_lobby {
            return;
        }
        let level = playlist.level(entry);
        self.played.insert(level.name().into());
        let is_alike =
            |&it: &usize| playlist.level(it).kind() == level.kind() && playlist.is_chosen(it);
        let alike = (0..playlist.entries.len()).filter(is_alike);
        if alike.clone().all(|it| self.was_played(it, playlist)) {
            for entry in alike {
                self.played.remove(playlist.level(entry).name());
            }
        }
    }

    /// The level on each ballot of the last vote.
    pub(super) fn levels<'a>(
        &'a self,
        playlist: &'a Playlist,
    ) -> impl Iterator<Item = &'a Arc<CachedLevel>> {
        let listed = self.candidates.iter().filter_map(|&it| Some(&playlist.entries.get(it)?.main));
        listed.chain(&self.fresh)
    }

    pub(super) fn fresh_on(&self, ballot: usize) -> Option<Arc<CachedLevel>> {
        self.fresh.get(ballot.checked_sub(self.candidates.len())?).cloned()
    }

    /// Fills the ballots that `fresh` leaves. Of the unplayed entries of this kind that fit everyone,
    /// picks the least recently offered. If there are none, it allows played entries, then those that
    /// are too small, and then other kinds.
    pub(super) fn nominate(
        &mut self,
        kind: LevelKind,
        fresh: Vec<Arc<CachedLevel>>,
        playlist: &Playlist,
        world: &World,
    ) {
        let penalty = |entry| {
            let is_other_kind = playlist.level(entry).kind() != kind;
            (
                is_other_kind,
                !fits_everyone(playlist, entry, world),
                self.was_played(entry, playlist),
            )
        };
        let recency = |entry| self.history.iter().position(|&other| other == entry);
        let mut entries =
            Vec::from_iter((0..playlist.entries.len()).filter(|&it| playlist.is_chosen(it)));
        let is_servers = |entry: usize| playlist.entries[entry].main.origin != Origin::Upload;
        entries.sort_by_cached_key(|&entry| (penalty(entry), recency(entry), is_servers(entry)));
        let lowest = penalty(entries[0]);
        entries.retain(|&entry| penalty(entry) == lowest);
        entries.truncate(World::MAX_BALLOTS - fresh.len());
        for &entry in &entries {
            self.mark_offered(entry);
        }
        (self.candidates, self.fresh) = (entries, fresh);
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
