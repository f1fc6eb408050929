//! Whom the service's memory and queues are shared among.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::lanes::LaneShare;

/// One token's name or one connection, with what its calls use now.
#[derive(Default)]
pub(crate) struct Caller {
    name: Option<String>,
    pub(super) calls: AtomicU64,
    pub(super) memory: AtomicU64,
    pub(super) light: Arc<LaneShare>,
    pub(super) heavy: Arc<LaneShare>,
}

impl Caller {
    pub(crate) fn named(name: String) -> Self {
        Self { name: Some(name), ..Self::default() }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
