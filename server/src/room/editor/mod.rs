//! The editor of a room that edits a level. The order in which it applies edits is everyone's order.
//!
//! Building, checking and saving the document are jobs, so no tick waits for them.

mod authors;
mod autosave;
mod builder;
mod replication;
mod requests;
mod store;

pub(crate) use builder::Build;
pub use store::DocumentStore;
pub(crate) use store::SharedDocument;

use std::sync::Arc;

use stompede_shared::editing::{Diff, Document};
use stompede_shared::protocol::{EditorState, SaveState};

use super::game::Game;
use super::jobs::Jobs;
use super::members::Members;
use crate::notices::ServerText;
use authors::Authors;
use autosave::Autosave;
use builder::Builder;
use replication::Replication;

/// The ticks between checks for a change in the editor's state.
const STATE_INTERVAL: u32 = 4;

pub(crate) struct Editor {
    pub(crate) document: Document,
    authors: Authors,
    builder: Builder,
    autosave: Autosave,
    replication: Replication,
}

impl Editor {
    /// Also takes the game into the editor.
    pub(super) fn new(shared: SharedDocument, game: &mut Game) -> Editor {
        let document = shared.latest().clone();
        let builder = Builder::new(&document);
        game.edit(builder.latest.level.clone());
        game.change_level_if_due();
        let (authors, autosave) = (Authors::new(), Autosave::new(shared));
        Editor { document, authors, builder, autosave, replication: Replication::default() }
    }

    fn handle_diff(&mut self, diff: &Diff) {
        if diff.size() > 0 {
            self.replication.changes.extend(diff.changes());
            *self.autosave.shared.latest() = self.document.clone();
            self.autosave.handle_change();
            self.builder.handle_change();
        }
    }

    /// Call it before each step.
    pub(super) fn update(&mut self, game: &mut Game, members: &mut Members, jobs: &mut Jobs) {
        // Only a client with no editor needs the world to follow the document. For the others that
        // would cost bytes for every creature in the level.
        let needs_level = members
            .connections
            .members()
            .any(|(_, it)| it.is_connected() && !it.editing.has_editor);
        self.replication.is_check_new = self.builder.tick(&self.document, needs_level, jobs);
        let latest = &self.builder.latest;
        if game.is_editing() && needs_level && !Arc::ptr_eq(game.level(), &latest.level) {
            game.edit(latest.level.clone());
        }
        match self.autosave.tick(jobs).cloned() {
            Some(SaveState::Failed(cause)) => {
                tracing::error!(cause, "the level is not saved");
                members.announce(&ServerText::LevelNotSaved { cause });
            }
            Some(SaveState::SavedAs(file)) => members.announce(&ServerText::LevelSavedAs { file }),
            _ => {}
        }
        if game.world().tick().0.is_multiple_of(STATE_INTERVAL) {
            self.replication.set_state(EditorState {
                authors: self.authors.update(members),
                is_open_to_all: self.authors.is_open_to_all,
                save: self.autosave.state(),
                error: latest.error.clone(),
                warnings: latest.warnings.clone(),
            });
        }
    }

    /// Call it after the snapshot, so that a check follows the level that it is about.
    pub(super) fn send(&mut self, members: &mut Members) {
        let check = self.builder.check.as_ref().map(|it| (it, self.builder.latest.origin));
        self.replication.send(&self.document, check, members);
    }
}
