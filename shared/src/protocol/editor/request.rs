//! What a client sends to a room in which a level is edited.

use super::Cursor;
use super::changes::{put_changes, read_changes, size_on_wire};
use crate::editing::{Change, Edit};
use crate::protocol::wire::{Malformed, Parts, put_part};
use crate::protocol::{Chair, MAX_BYTES_UP};

// The tags of the parts.
const ACTION: u8 = 0;
const CHANGES: u8 = 1;
const CURSOR: u8 = 2;

// The actions.
const APPLY: u8 = 0;
const CONTINUE: u8 = 1;
const UNDO: u8 = 2;
const REDO: u8 = 3;

/// The bytes of changes in one message, which leaves room for its framing.
const MAX_CHANGE_BYTES: usize = MAX_BYTES_UP - 32;
/// A run takes at most 9 bytes, so this many leave room for a large stack.
const MAX_RUNS_IN_CHANGE: usize = 128;

/// A request from the person on one chair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorRequest {
    /// The server counts these, and [answers](super::EditorUpdate::Changes) with the count.
    Edit(Chair, Edit),
    /// The first changes of the next edit, which is too large for one message. The server holds them
    /// until that comes, so that an edit is never half applied.
    Prefix(Vec<Change>),
    /// Shows the others where the person is.
    Cursor(Chair, Cursor),
}

impl EditorRequest {
    /// The most messages that one edit can take.
    pub const MAX_PARTS: usize = 256;

    /// The messages that carry an edit.
    pub fn split(chair: Chair, edit: Edit) -> Vec<EditorRequest> {
        let Edit::Apply { changes, continues_step } = edit else {
            return vec![EditorRequest::Edit(chair, edit)];
        };
        let pieces = changes.into_iter().flat_map(|change| match change {
            Change::Cells(stack, runs) => {
                let chunks = runs.chunks(MAX_RUNS_IN_CHANGE);
                chunks.map(|runs| Change::Cells(stack.clone(), runs.into())).collect()
            }
            _ => vec![change],
        });
        let (mut parts, mut changes, mut bytes) = (Vec::new(), Vec::new(), 0);
        for piece in pieces {
            let size = size_on_wire(&piece);
            if bytes > 0 && bytes + size > MAX_CHANGE_BYTES {
                parts.push(EditorRequest::Prefix(std::mem::take(&mut changes)));
                bytes = 0;
            }
            bytes += size;
            changes.push(piece);
        }
        parts.push(EditorRequest::Edit(chair, Edit::Apply { changes, continues_step }));
        parts
    }

    pub(in crate::protocol) fn put(&self, frame: &mut Vec<u8>) {
        match self {
            EditorRequest::Edit(chair, edit) => {
                let (action, changes) = match edit {
                    Edit::Apply { changes, continues_step: false } => (APPLY, &changes[..]),
                    Edit::Apply { changes, continues_step: true } => (CONTINUE, &changes[..]),
                    Edit::Undo => (UNDO, &[][..]),
                    Edit::Redo => (REDO, &[][..]),
                };
                put_part(frame, ACTION, &[(chair.index() as u8, action)]);
                put_changes(frame, CHANGES, changes);
            }
            EditorRequest::Prefix(changes) => put_changes(frame, CHANGES, changes),
            EditorRequest::Cursor(chair, cursor) => {
                put_part(frame, CURSOR, &[(chair.index() as u8, cursor.to_wire())]);
            }
        }
    }

    pub(in crate::protocol) fn read(parts: &Parts) -> Result<Option<EditorRequest>, Malformed> {
        if let Some((chair, cursor)) = parts.value(CURSOR)? {
            let chair = Chair::from_wire(chair)?;
            return Ok(Some(EditorRequest::Cursor(chair, Cursor::from_wire(cursor))));
        }
        let changes = read_changes(parts, CHANGES)?;
        let Some((chair, action)) = parts.value(ACTION)? else {
            return Ok((!changes.is_empty()).then_some(EditorRequest::Prefix(changes)));
        };
        let edit = match action {
            UNDO => Edit::Undo,
            REDO => Edit::Redo,
            APPLY | CONTINUE => Edit::Apply { changes, continues_step: action == CONTINUE },
            _ => return Err(Malformed("there is no such kind of edit")),
        };
        Ok(Some(EditorRequest::Edit(Chair::from_wire(chair)?, edit)))
    }
}
