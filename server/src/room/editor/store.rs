//! The document of a server that edits a level, which outlives its room, and the store that saves it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stompede_shared::editing::Document;
use stompede_shared::protocol::SaveState;

/// Where a server saves the level that it edits.
pub trait DocumentStore: Send {
    /// Called off the tick within a second of a change, and when the room closes. After
    /// [`SaveState::Failed`] it is called again every few seconds.
    fn save(&mut self, document: &Document) -> SaveState;
}

/// Clones share the document and the store.
#[derive(Clone)]
pub(crate) struct SharedDocument {
    latest: Arc<Mutex<Document>>,
    store: Arc<Mutex<dyn DocumentStore>>,
}

impl SharedDocument {
    pub(crate) fn new(document: Document, store: impl DocumentStore + 'static) -> SharedDocument {
        SharedDocument { latest: Arc::new(document.into()), store: Arc::new(Mutex::new(store)) }
    }

    pub(super) fn latest(&self) -> MutexGuard<'_, Document> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It takes the document only once it has the store, so an older one never overwrites a newer.
    pub(crate) fn save(&self) -> SaveState {
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let document = self.latest().clone();
        store.save(&document)
    }
}
