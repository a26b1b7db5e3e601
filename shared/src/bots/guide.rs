//! What all computer players on one level share.

use std::sync::{Arc, OnceLock};

use super::chart::Chart;
use crate::level::Level;
use crate::modes::Mode;

/// A level, and what computer players work out about it. Clones share that work.
#[derive(Clone)]
pub struct Guide {
    pub(super) level: Arc<Level>,
    mode: Mode,
    /// Left to the first thought that needs it, since a large level takes longer than a tick.
    chart: Arc<OnceLock<Chart>>,
}

impl Guide {
    /// A guide to finishing this level under the rules of this mode.
    pub fn new(level: Arc<Level>, mode: Mode) -> Guide {
        Guide { level, mode, chart: Arc::default() }
    }

    pub(super) fn chart(&self) -> &Chart {
        self.chart.get_or_init(|| Chart::new(&self.level, self.mode))
    }

    pub(super) fn is(&self, other: &Guide) -> bool {
        Arc::ptr_eq(&self.chart, &other.chart)
    }
}
