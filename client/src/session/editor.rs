//! A client's copy of the level that its room edits.
//!
//! As with prediction, there is a confirmed document and a shown one. The shown one is the confirmed
//! one with the client's unanswered edits made again on top, so one's own edits appear at once.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use stompede_shared::editing::{Change, Document, Edit, EditError, History};
use stompede_shared::protocol::{
    Chair, Cursor, EditorRequest, EditorState, EditorUpdate, LevelCheck, ToServer,
};
use stompede_shared::{Cell, SeatId};

use super::outbox::Outbox;

const CURSOR_INTERVAL: Duration = Duration::from_millis(33);
/// The size of each local history. An older step is still undone, after a round trip.
const MAX_HISTORY_SIZE: usize = 100_000;

/// An edit that the server has not answered.
struct PendingEdit {
    chair: Chair,
    edit: Edit,
    /// What an undo or a redo is expected to change.
    predicted: Vec<Change>,
}

impl PendingEdit {
    fn changes(&self) -> &[Change] {
        if let Edit::Apply { changes, .. } = &self.edit { changes } else { &self.predicted }
    }
}

struct OwnCursor {
    cursor: Cursor,
    is_sent: bool,
}

/// The level that a session's room edits, with the editor's other state.
pub struct EditorReplica {
    confirmed: Document,
    shown: Document,
    revision: u64,
    /// Whether `shown` lacks changes that have been confirmed since.
    needs_rebase: bool,
    pending: VecDeque<PendingEdit>,
    /// How many of `pending` were sent on this connection. `None` until that has brought a document.
    sent: Option<usize>,
    /// The server's count of this client's edits, up to the first of `pending`.
    handled: u32,
    /// Whether the server had forgotten this client when it reconnected, as after a restart.
    has_new_seats: bool,
    /// These only predict an undo. The server's histories decide it.
    histories: [History; Chair::ALL.len()],
    state: EditorState,
    check: Option<(LevelCheck, Cell)>,
    is_check_current: bool,
    cursors: BTreeMap<SeatId, Cursor>,
    own_cursors: [Option<OwnCursor>; Chair::ALL.len()],
    cursors_sent_at: Duration,
}

impl EditorReplica {
    /// The document, with this client's edits that are still on their way.
    pub fn document(&self) -> &Document {
        &self.shown
    }

    /// A number that rises whenever the document may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether any of this client's edits is unanswered.
    pub fn has_pending_edits(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Who edits, and whether the level is saved.
    pub fn state(&self) -> &EditorState {
        &self.state
    }

    /// The last check, and the document's cell that is its (0, 0).
    pub fn check(&self) -> Option<(&LevelCheck, Cell)> {
        self.check.as_ref().map(|(check, origin)| (check, *origin))
    }

    /// Whether the last check is only provisional, or the document has changed since.
    pub fn is_checking(&self) -> bool {
        !self.is_check_current || self.has_pending_edits()
    }

    /// Everyone's cursor as the server last sent it, this client's own included.
    pub fn cursors(&self) -> impl Iterator<Item = (SeatId, Cursor)> {
        self.cursors.iter().map(|(&seat, &cursor)| (seat, cursor))
    }

    /// Applies an update to a session's replica, which the first document creates. Returns whether
    /// any of this client's edits had to be given up.
    pub(super) fn handle_update(
        replica: &mut Option<EditorReplica>,
        update: EditorUpdate,
    ) -> Result<bool, EditError> {
        let mut has_lost_edits = false;
        match (update, replica) {
            (EditorUpdate::Document { document, handled }, replica) => {
                let this = replica.get_or_insert_with(|| EditorReplica::new(&document));
                if std::mem::take(&mut this.has_new_seats) {
                    has_lost_edits = !this.pending_edits_fit(&document);
                    this.pending.retain(|_| !has_lost_edits);
                    (this.handled, this.histories) = (handled, Default::default());
                }
                (this.confirmed, this.is_check_current) = (document, false);
                this.confirm(handled);
                this.sent = Some(0);
                for own in this.own_cursors.iter_mut().flatten() {
                    own.is_sent = false;
                }
            }
            (_, None) => {}
            (EditorUpdate::Changes { changes, handled }, Some(this)) => {
                this.confirmed.replay(&changes)?;
                this.is_check_current &= changes.is_empty();
                this.confirm(handled.unwrap_or(this.handled));
            }
            (EditorUpdate::State(state), Some(this)) => {
                this.cursors.retain(|&seat, _| state.author_on(seat).is_some());
                this.state = state;
            }
            (EditorUpdate::Check(check, origin), Some(this)) => {
                (this.is_check_current, this.check) =
                    (!check.is_provisional, Some((check, origin)));
            }
            (EditorUpdate::Cursors(moved), Some(this)) => this.cursors.extend(moved),
        }
        Ok(has_lost_edits)
    }

    fn new(document: &Document) -> EditorReplica {
        EditorReplica {
            confirmed: document.clone(),
            shown: document.clone(),
            revision: 0,
            needs_rebase: false,
            pending: VecDeque::new(),
            sent: None,
            handled: 0,
            has_new_seats: false,
            histories: Default::default(),
            state: EditorState::default(),
            check: None,
            is_check_current: false,
            cursors: BTreeMap::new(),
            own_cursors: Default::default(),
            cursors_sent_at: Duration::ZERO,
        }
    }

    /// A level that was opened again has its top left corner at (0, 0), and new ids for its objects.
    /// An edit still means the same only if neither has changed what it refers to.
    fn pending_edits_fit(&self, reopened: &Document) -> bool {
        let has_same_origin = reopened.bounds().first == self.confirmed.bounds().first;
        let fits = |change: &Change| match *change {
            Change::Object(id, _) if reopened.object(id) != self.confirmed.object(id) => false,
            _ => has_same_origin,
        };
        self.pending.iter().flat_map(PendingEdit::changes).all(fits)
    }

    pub(super) fn handle_new_seats(&mut self) {
        self.has_new_seats = true;
    }

    /// Drops the edits that the server has handled.
    fn confirm(&mut self, handled: u32) {
        let count = (handled.wrapping_sub(self.handled) as usize).min(self.pending.len());
        self.pending.drain(..count);
        self.sent = self.sent.map(|sent| sent.saturating_sub(count));
        (self.handled, self.needs_rebase) = (handled, true);
    }

    /// Holds back edits until the next document says which of them arrived.
    pub(super) fn handle_close(&mut self) {
        self.sent = None;
    }

    pub(super) fn edit(&mut self, chair: Chair, edit: Edit) -> Result<(), EditError> {
        if EditorRequest::split(chair, edit.clone()).len() > EditorRequest::MAX_PARTS {
            return Err(EditError::TooManyChanges);
        }
        self.rebase();
        let history = &mut self.histories[chair.index()];
        let diff = history.edit(&mut self.shown, &edit)?;
        while history.size() > MAX_HISTORY_SIZE {
            history.forget_oldest();
        }
        self.revision += 1;
        let predicted =
            if matches!(edit, Edit::Apply { .. }) { Vec::new() } else { diff.changes() };
        self.pending.push_back(PendingEdit { chair, edit, predicted });
        Ok(())
    }

    pub(super) fn move_cursor(&mut self, chair: Chair, cursor: Cursor) {
        let own = &mut self.own_cursors[chair.index()];
        if own.as_ref().is_none_or(|last| last.cursor != cursor) {
            *own = Some(OwnCursor { cursor, is_sent: false });
        }
    }

    /// Call it once a frame.
    pub(super) fn update(&mut self, now: Duration, outbox: &mut Outbox) {
        self.rebase();
        let Some(sent) = &mut self.sent else { return };
        for PendingEdit { chair, edit, .. } in self.pending.range(*sent..) {
            for part in EditorRequest::split(*chair, edit.clone()) {
                outbox.push(ToServer::Editor(part));
            }
        }
        *sent = self.pending.len();
        if now.saturating_sub(self.cursors_sent_at) < CURSOR_INTERVAL {
            return;
        }
        for (chair, own) in Chair::ALL.into_iter().zip(&mut self.own_cursors) {
            if let Some(OwnCursor { cursor, is_sent: is_sent @ false }) = own {
                outbox.push(ToServer::Editor(EditorRequest::Cursor(chair, *cursor)));
                (*is_sent, self.cursors_sent_at) = (true, now);
            }
        }
    }

    fn rebase(&mut self) {
        if !std::mem::take(&mut self.needs_rebase) {
            return;
        }
        (self.shown, self.revision) = (self.confirmed.clone(), self.revision + 1);
        for edit in &self.pending {
            // One that no longer fits is left out, since the server will refuse it too.
            let _ = self.shown.replay(edit.changes());
        }
    }
}
