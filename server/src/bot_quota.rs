//! The server's limit on the computer players that owners add, shared out among rooms.

use std::sync::{Arc, Mutex, PoisonError};

/// Clones share it.
#[derive(Clone)]
pub(crate) struct BotQuota {
    limit: usize,
    in_use: Arc<Mutex<InUse>>,
}

#[derive(Default)]
struct InUse {
    attended: usize,
    /// By rooms in which no person is connected.
    unattended: usize,
}

impl InUse {
    fn by(&mut self, is_attended: bool) -> &mut usize {
        if is_attended { &mut self.attended } else { &mut self.unattended }
    }
}

impl BotQuota {
    pub(crate) fn new(limit: u16) -> BotQuota {
        BotQuota { limit: limit.into(), in_use: Arc::default() }
    }

    pub(crate) fn lease(&self) -> BotLease {
        BotLease { quota: self.clone(), count: 0, is_attended: false }
    }
}

/// One room's share, until it is dropped.
pub(crate) struct BotLease {
    quota: BotQuota,
    count: usize,
    is_attended: bool,
}

impl BotLease {
    /// Comes as near to `wanted` as it can, and gives its new size. An attended room may take what
    /// unattended ones hold, and they find that out at their own next call.
    pub(crate) fn resize(&mut self, wanted: usize, is_attended: bool) -> usize {
        let mut in_use = self.quota.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        *in_use.by(self.is_attended) -= self.count;
        let taken = in_use.attended + if is_attended { 0 } else { in_use.unattended };
        self.count = wanted.min(self.quota.limit.saturating_sub(taken));
        self.is_attended = is_attended;
        *in_use.by(is_attended) += self.count;
        self.count
    }
}

impl Drop for BotLease {
    fn drop(&mut self) {
        self.resize(0, false);
    }
}
