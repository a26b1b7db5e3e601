//! The tags of all messages. They are on the wire, and must never change.

/// Messages from a client.
pub(crate) mod to_server {
    pub(crate) const HELLO: u8 = 0;
    pub(crate) const INPUTS: u8 = 1;
    pub(crate) const ACK: u8 = 2;
    pub(crate) const WEAR: u8 = 3;
    pub(crate) const SIT: u8 = 4;
    pub(crate) const RISE: u8 = 5;
    pub(crate) const CHAT: u8 = 6;
    pub(crate) const COMMAND: u8 = 7;
    pub(crate) const RENAME: u8 = 8;
    pub(crate) const RESPAWN: u8 = 9;
    pub(crate) const PATH_SETUP: u8 = 10;
    pub(crate) const WEAR_HAT: u8 = 11;
    pub(crate) const SIT_OUT: u8 = 12;
    pub(crate) const ACTIVE: u8 = 13;
    pub(crate) const PHRASE: u8 = 14;
    pub(crate) const PREVIEW: u8 = 15;
    pub(crate) const EDITOR: u8 = 16;
    pub(crate) const PROGRESS: u8 = 17;
    pub(crate) const ASSISTS: u8 = 18;
    pub(crate) const UPLOAD: u8 = 20;
}

/// Messages from the server.
pub(crate) mod to_client {
    pub(crate) const WELCOME: u8 = 0;
    pub(crate) const LEVEL: u8 = 1;
    pub(crate) const FULL: u8 = 2;
    pub(crate) const DELTA: u8 = 3;
    pub(crate) const GOODBYE: u8 = 4;
    pub(crate) const COUCH: u8 = 5;
    pub(crate) const CHAT: u8 = 6;
    pub(crate) const ROOM: u8 = 7;
    pub(crate) const RECORDS: u8 = 8;
    pub(crate) const GHOST: u8 = 9;
    pub(crate) const PATH_SETUP: u8 = 10;
    pub(crate) const UNSTEADY_SEATS: u8 = 11;
    pub(crate) const PREVIEW: u8 = 12;
    pub(crate) const EDITOR: u8 = 13;
    pub(crate) const RUN_REPORT: u8 = 15;
}
