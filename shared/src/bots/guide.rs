//! The data that all computer players on one level share.

use std::sync::{Arc, OnceLock};

use super::platformer::Heuristic;
use super::versus::SharedGraph;
use crate::level::Level;
use crate::modes::Mode;

/// A level, and its search heuristic or navigation graph. Clones share those, so each is computed once.
#[derive(Clone)]
pub struct Guide {
    pub(super) level: Arc<Level>,
    pub(super) mode: Mode,
    /// Computed by the first plan job that needs it, because on a large level that takes longer
    /// than a tick.
    heuristic: Arc<OnceLock<Heuristic>>,
    pub(super) versus: Arc<SharedGraph>,
}

impl Guide {
    /// Creates a guide to finishing this level under the rules of this mode.
    pub fn new(level: Arc<Level>, mode: Mode) -> Guide {
        Guide { level, mode, heuristic: Arc::default(), versus: Arc::default() }
    }

    pub(super) fn heuristic(&self) -> &Heuristic {
        self.heuristic.get_or_init(|| Heuristic::new(&self.level, self.mode))
    }

    pub(super) fn ptr_eq(&self, other: &Guide) -> bool {
        Arc::ptr_eq(&self.heuristic, &other.heuristic)
    }
}
