//! Lets a test answer the HTTP requests of its thread, which then open no socket.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::response::Body;

thread_local! {
    static BODIES: RefCell<Option<BTreeMap<String, Vec<u8>>>> = const { RefCell::new(None) };
}

/// Sets the body for each path. Any other path is not found.
pub(crate) fn set(bodies: BTreeMap<String, Vec<u8>>) {
    BODIES.set(Some(bodies));
}

pub(super) fn get(path: &str) -> Option<Body> {
    BODIES.with_borrow(|bodies| Some(Ok(bodies.as_ref()?.get(path).cloned())))
}
