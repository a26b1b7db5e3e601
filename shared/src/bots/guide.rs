//! The data that all computer players on one level share.

use std::sync::{Arc, OnceLock};

use super::platformer::Heuristic;
use crate::level::Level;
use crate::modes::Mode;

/// A level and its search heuristic. Clones share the heuristic, so it is computed once.
#[derive(Clone)]
pub struct Guide {
    pub(super) level: Arc<Level>,
    mode: Mode,
    /// Computed by the first plan job that needs it, because on a large level that takes longer
    /// than a tick.
    heuristic: Arc<OnceLock<Heuristic>>,
}

impl Guide {
    /// Creates a guide to finishing this level under the rules of this mode.
    pub fn new(level: Arc<Level>, mode: Mode) -> Guide {
        Guide { level, mode, heuristic: Arc::default() }
    }

    pub(super) fn heuristic(&self) -> &Heuristic {
        self.heuristic.get_or_init(|| Heuristic::new(&self.level, self.mode))
    }

    pub(super) fn ptr_eq(&self, other: &Guide) -> bool {
        Arc::ptr_eq(&self.heuristic, &other.heuristic)
    }
}
