//! Keeps each client's copy of the document up to date, and sends the editor's other news.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use stompede_shared::editing::{Change, Document};
use stompede_shared::protocol::{Cursor, EditorState, EditorUpdate, LevelCheck};
use stompede_shared::{Cell, SeatId};

use crate::room::frames::Outgoing;
use crate::room::json;
use crate::room::members::Members;

/// What has not been sent to everyone yet, and what a newcomer must be told.
#[derive(Default)]
pub(super) struct Replication {
    pub(super) changes: Vec<Change>,
    state: EditorState,
    is_state_new: bool,
    pub(super) is_check_new: bool,
    cursors: BTreeMap<SeatId, Cursor>,
    moved_cursors: BTreeSet<SeatId>,
}

impl Replication {
    pub(super) fn move_cursor(&mut self, seat: SeatId, cursor: Cursor) {
        self.cursors.insert(seat, cursor);
        self.moved_cursors.insert(seat);
    }

    pub(super) fn set_state(&mut self, state: EditorState) {
        self.cursors.retain(|&seat, _| state.author_on(seat).is_some());
        self.is_state_new |= state != self.state;
        self.state = state;
    }

    /// Call it once a tick. Each message is encoded once, and only if some client needs it.
    pub(super) fn send(
        &mut self,
        document: &Document,
        check: Option<(&LevelCheck, Cell)>,
        members: &mut Members,
    ) {
        let changes = std::mem::take(&mut self.changes);
        let has_changes = !changes.is_empty();
        let changes = LazyCell::new(|| EditorUpdate::Changes { changes, handled: None }.encode());
        let whole = || EditorUpdate::Document { document: document.clone(), handled: 0 }.encode();
        let whole = LazyCell::new(whole);
        let state = LazyCell::new(|| EditorUpdate::State(self.state.clone()).encode());
        let verdict =
            |(check, origin): (&LevelCheck, _)| EditorUpdate::Check(check.clone(), origin);
        let verdict = LazyCell::new(|| check.map(|it| verdict(it).encode()));
        let cursors = |is_for_newcomer: bool| {
            let is_wanted = |seat| is_for_newcomer || self.moved_cursors.contains(seat);
            let wanted = self.cursors.iter().filter(|&(seat, _)| is_wanted(seat));
            let wanted = Vec::from_iter(wanted.map(|(&seat, &cursor)| (seat, cursor)));
            (!wanted.is_empty()).then(|| EditorUpdate::Cursors(wanted).encode())
        };
        let moved = cursors(false);

        let Members { connections, outbox, .. } = members;
        for (id, member) in connections.connected_mut() {
            let (protocol, peer) = (member.protocol, &mut member.editing);
            let is_new = peer.acknowledged.is_none();
            let has_new_count = peer.acknowledged.replace(peer.handled) != Some(peer.handled);
            let (needs_state, needs_check) =
                (is_new || self.is_state_new, is_new || self.is_check_new);
            if protocol.is_json() {
                let state = needs_state.then(|| json::editor_state(&self.state));
                let check = check.filter(|(check, _)| needs_check && !check.is_provisional);
                let check = check.map(|(check, _)| json::check(check));
                outbox.extend(state.into_iter().chain(check).map(|it| (id, Outgoing::Text(it))));
            } else if peer.has_editor {
                let mut edits = match is_new {
                    true => Some(whole.clone()),
                    false => (has_changes || has_new_count).then(|| changes.clone()),
                };
                if let Some(frame) = edits.as_mut().filter(|_| has_new_count) {
                    EditorUpdate::append_handled(frame, peer.handled);
                }
                let frames = [
                    edits,
                    needs_state.then(|| state.clone()),
                    needs_check.then(|| verdict.clone()).flatten(),
                    if is_new { cursors(true) } else { moved.clone() },
                ];
                outbox.extend(frames.into_iter().flatten().map(|it| (id, Outgoing::Binary(it))));
            }
        }
        (self.is_state_new, self.is_check_new) = (false, false);
        self.moved_cursors.clear();
    }
}
