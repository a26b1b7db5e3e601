//! Splits a fuzz input into records, and defines the kinds of record that the protocol targets
//! take.

/// Records have a separator instead of length prefixes, so that a mutation that changes the length
/// of one leaves the others intact.
const SEPARATOR: &[u8] = b"\xfe\xed|\xfe";

/// Splits an input into its records. There is always at least one.
pub fn split(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(input);
    std::iter::from_fn(move || {
        let bytes = rest?;
        let end = bytes.windows(SEPARATOR.len()).position(|window| window == SEPARATOR);
        rest = end.map(|end| &bytes[end + SEPARATOR.len()..]);
        Some(&bytes[..end.unwrap_or(bytes.len())])
    })
}

/// Joins records into an input.
pub fn join(records: &[Vec<u8>]) -> Vec<u8> {
    records.join(SEPARATOR)
}

/// Record kinds for `to_server`. A record is a connection number, a kind, and a payload.
pub mod up {
    pub const BINARY: u8 = 0;
    pub const TEXT: u8 = 1;
    pub const PONG: u8 = 2;
    pub const DISCONNECT: u8 = 3;
    /// Runs one tick for each byte of the payload.
    pub const TICKS: u8 = 4;
    pub const KINDS: u8 = 5;
}

/// Record kinds for `to_client`. A record is a kind, the milliseconds that pass after it, and a
/// payload.
pub mod down {
    pub const FRAME: u8 = 0;
    /// A valid welcome for the seats in the payload, so that the input need not contain the schema.
    pub const WELCOME: u8 = 1;
    /// The built-in level that the first byte picks.
    pub const LEVEL: u8 = 2;
    /// A well-formed delta. Each 6 bytes are a `u16` index and an `i32` to add to the value there.
    pub const MISSES: u8 = 3;
    /// A well-formed delta. Each 6 bytes add a row: its index, its kind and a `u32` id.
    pub const ROWS: u8 = 4;
    /// A well-formed delta. Each 6 bytes are an event: its kind, its entity and a `u32` detail.
    pub const EVENTS: u8 = 5;
    pub const KINDS: u8 = 6;
}
