//! Tools for running a server: the host's console, and the Agones integration.

pub(crate) mod agones;
pub(crate) mod console;
