//! The server-wide limit on the computer players that owners add, which all rooms share.

use std::sync::{Arc, Mutex, PoisonError};

/// Clones share one quota.
#[derive(Clone)]
pub(crate) struct BotQuota {
    limit: usize,
    in_use: Arc<Mutex<InUse>>,
}

#[derive(Default)]
struct InUse {
    /// The bots in rooms where a person is connected.
    active: usize,
    /// The bots in all other rooms.
    idle: usize,
}

impl InUse {
    fn total_mut(&mut self, is_active: bool) -> &mut usize {
        if is_active { &mut self.active } else { &mut self.idle }
    }
}

impl BotQuota {
    pub(crate) fn new(limit: u16) -> BotQuota {
        BotQuota { limit: limit.into(), in_use: Arc::default() }
    }

    pub(super) fn lease(&self) -> BotLease {
        BotLease { quota: self.clone(), count: 0, is_active: false }
    }
}

/// One room's share of the quota. Dropping it gives the share back.
pub(super) struct BotLease {
    quota: BotQuota,
    count: usize,
    is_active: bool,
}

impl BotLease {
    /// Resizes the share to as much of `wanted` as is available, and returns the new size. An
    /// active room may take what idle rooms hold, and their shares shrink at their next call.
    pub(super) fn resize(&mut self, wanted: usize, is_active: bool) -> usize {
        let mut in_use = self.quota.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        *in_use.total_mut(self.is_active) -= self.count;
        let taken = in_use.active + if is_active { 0 } else { in_use.idle };
        self.count = wanted.min(self.quota.limit.saturating_sub(taken));
        self.is_active = is_active;
        *in_use.total_mut(is_active) += self.count;
        self.count
    }
}

impl Drop for BotLease {
    fn drop(&mut self) {
        self.resize(0, false);
    }
}
