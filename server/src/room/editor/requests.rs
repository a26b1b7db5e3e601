//! Handles the members' edits and cursors, and the owner's commands for the editor.

use std::mem::take;

use stompede_shared::editing::{Brush, Edit, EditError};
use stompede_shared::printable;
use stompede_shared::protocol::{AuthorId, Chair, EditorRequest};

use super::authors::Reverted;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::RoomCore;
use crate::room::frames::ConnectionId;

/// What a refused edit costs its sender beyond its bytes, since finding that out can take as long as
/// a large edit does.
const REFUSAL_COST: usize = 500;
/// What each run or object that an edit changes costs. An undo is small, and can change many.
const DIFFERENCE_COST: usize = 2;

impl RoomCore {
    pub(in crate::room) fn handle_editor_request(
        &mut self,
        id: ConnectionId,
        request: EditorRequest,
        bytes: usize,
    ) -> Result<(), Refusal> {
        match request {
            EditorRequest::Prefix(changes) => {
                let prefixes = &mut self.members.connections.member(id)?.editing.prefixes;
                if self.editor.is_some() && prefixes.len() < EditorRequest::MAX_PARTS {
                    prefixes.push(changes);
                }
                self.members.count_edit(id, bytes)
            }
            EditorRequest::Edit(chair, mut edit) => {
                let prefixes = take(&mut self.members.connections.member(id)?.editing.prefixes);
                let is_whole = prefixes.len() < EditorRequest::MAX_PARTS;
                if let Edit::Apply { changes, .. } = &mut edit {
                    changes.splice(..0, prefixes.into_iter().flatten());
                }
                let edit = if is_whole { Ok(edit) } else { Err(EditError::TooManyChanges.into()) };
                self.handle_edit(id, chair, edit, bytes)
            }
            EditorRequest::Cursor(chair, cursor) => {
                let seat = self.members.connections.member(id)?.couch.seat(chair);
                if let Some((editor, seat)) = self.editor.as_mut().zip(seat) {
                    editor.replication.move_cursor(seat, cursor);
                }
                Ok(())
            }
        }
    }

    /// A JSON client counts cells from the level's top left corner, as in its `level` message.
    pub(in crate::room) fn handle_paint(
        &mut self,
        id: ConnectionId,
        [x, y]: [i64; 2],
        symbol: &str,
        bytes: usize,
    ) -> Result<(), Refusal> {
        let seat = self.members.connections.member(id)?.couch.first();
        let edit = || {
            let document = &self.editor.as_ref().ok_or(ServerText::NoEditor)?.document;
            let brush = symbol.parse().ok().and_then(Brush::for_symbol);
            let brush = brush.ok_or(ServerText::UnknownSymbol { name: printable(symbol, 8) })?;
            if x.min(y) < 0 {
                return Err(ServerText::NegativeCell);
            }
            // The document refuses a cell that is this far away, and names its limits.
            let [x, y] = [x, y].map(|it| it.min(1 << 20) as i32);
            let cell = document.bounds().first.offset(x, y);
            let changes = document.overwrite(&brush, cell, seat.ok_or(ServerText::NoSeatToEdit)?);
            Ok(Edit::Apply { changes, continues_step: false })
        };
        self.handle_edit(id, Chair::default(), edit(), bytes)
    }

    /// An edit that was on its way when the room left the editor is still applied.
    fn handle_edit(
        &mut self,
        id: ConnectionId,
        chair: Chair,
        edit: Result<Edit, ServerText>,
        bytes: usize,
    ) -> Result<(), Refusal> {
        let is_owner = self.members.permanent_owner().is_some_and(|(owner, _)| owner == id);
        let member = self.members.connections.member(id)?;
        let (identity, seat) = ((member.token, chair), member.couch.seat(chair));
        member.editing.handled = member.editing.handled.wrapping_add(1);
        let outcome = edit.and_then(|edit| {
            let editor = self.editor.as_mut().ok_or(ServerText::NoEditor)?;
            let seat = seat.ok_or(ServerText::NoSeatToEdit)?;
            self.members.seats.mark_active(seat);
            let name = self.members.name_of(seat.into());
            let diff =
                editor.authors.edit(identity, name, is_owner, &mut editor.document, &edit)?;
            editor.handle_diff(&diff);
            Ok(diff.size() * DIFFERENCE_COST)
        });
        self.members.count_edit(id, bytes + outcome.as_ref().unwrap_or(&REFUSAL_COST))?;
        match outcome {
            Ok(_) => Ok(()),
            Err(reason) => self.members.explain(id, &Cause::Command.because(reason)),
        }
    }

    /// Whether a connection has used up its edits for now. Its socket is then left unread.
    pub(crate) fn is_throttled(&self, id: ConnectionId) -> bool {
        self.editor.is_some() && self.members.is_out_of_edits(id)
    }

    /// Goes back to the editor on the next tick. Returns the announcement.
    pub(in crate::room) fn return_to_editor(
        &mut self,
        owner: String,
    ) -> Result<ServerText, ServerText> {
        let editor = self.editor.as_ref().ok_or(ServerText::NoEditor)?;
        self.pause.lift(false)?;
        self.game.edit(editor.builder.latest.level.clone());
        Ok(ServerText::OwnerOpenedEditor { owner })
    }

    /// Returns the announcement.
    pub(in crate::room) fn allow_edits(
        &mut self,
        owner: String,
        who: Option<AuthorId>,
        is_allowed: bool,
    ) -> Result<ServerText, ServerText> {
        let editor = self.editor.as_mut().ok_or(ServerText::NoEditor)?;
        Ok(match (editor.authors.allow(who, is_allowed)?, is_allowed) {
            (Some(name), true) => ServerText::OwnerAllowedEditsBy { owner, name },
            (Some(name), false) => ServerText::OwnerStoppedEditsBy { owner, name },
            (None, true) => ServerText::OwnerAllowedEdits { owner },
            (None, false) => ServerText::OwnerStoppedEdits { owner },
        })
    }

    /// Returns the announcement.
    pub(in crate::room) fn revert_author(
        &mut self,
        id: ConnectionId,
        owner: String,
        who: AuthorId,
    ) -> Result<ServerText, ServerText> {
        let editor = self.editor.as_mut().ok_or(ServerText::NoEditor)?;
        let member = self.members.connections.get(id).ok_or(ServerText::NotOwner)?;
        let chair = Chair::ALL.into_iter().find(|&chair| member.couch.seat(chair).is_some());
        let identity = (member.token, chair.unwrap_or_default());
        let Reverted { diff, name, is_complete } =
            editor.authors.revert(who, identity, &mut editor.document)?;
        editor.handle_diff(&diff);
        Ok(match is_complete {
            true => ServerText::OwnerRevertedEdits { owner, name },
            false => ServerText::OwnerRevertedLatestEdits { owner, name },
        })
    }

    /// Puts the edited level in the playlist as it is now. Returns its name if the room is in the
    /// editor, where it is the level to play unless another is named.
    pub(in crate::room) fn publish_edited_level(&mut self) -> Result<Option<String>, ServerText> {
        let Some(editor) = &mut self.editor else { return Ok(None) };
        editor.builder.catch_up(&editor.document);
        let build = &editor.builder.latest;
        match (&build.error, self.game.is_editing()) {
            (Some(cause), true) => return Err(ServerText::NotPlayable { cause: cause.clone() }),
            (Some(_), false) => {}
            (None, _) => self.game.playlist_mut().replace_level(build.level.clone()),
        }
        Ok(self.game.is_editing().then(|| editor.document.name().into()))
    }
}
