//! An input as a list of records, and the kinds of record that the protocol's targets take.

/// Records are parted by a mark and not by lengths, so that a mutation that makes one longer
/// leaves the others whole.
const MARK: &[u8] = b"\xfe\xed|\xfe";

/// The records of an input. There is always one.
pub fn split(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(input);
    std::iter::from_fn(move || {
        let bytes = rest?;
        let end = bytes.windows(MARK.len()).position(|window| window == MARK);
        rest = end.map(|end| &bytes[end + MARK.len()..]);
        Some(&bytes[..end.unwrap_or(bytes.len())])
    })
}

/// The input that has these records.
pub fn join(records: &[Vec<u8>]) -> Vec<u8> {
    records.join(MARK)
}

/// A record of `to_server` is a connection, one of these, and bytes.
pub mod up {
    pub const BINARY: u8 = 0;
    pub const TEXT: u8 = 1;
    pub const PONG: u8 = 2;
    pub const DISCONNECT: u8 = 3;
    /// A tick for each of the bytes.
    pub const TICKS: u8 = 4;
    pub const KINDS: u8 = 5;
}

/// A record of `to_client` is one of these, the time that passes after it, and bytes.
pub mod down {
    pub const FRAME: u8 = 0;
    /// A sound welcome to the seats in the bytes, which spares the input the schema.
    pub const WELCOME: u8 = 1;
    /// The built-in level that the first byte picks.
    pub const LEVEL: u8 = 2;
    /// A delta, whose lengths are made to fit: each 6 bytes add an `i32` to the value at a `u16`.
    pub const MISSES: u8 = 3;
    /// Likewise, each 6 bytes add a row: its place, its kind and a `u32` id.
    pub const ROWS: u8 = 4;
    /// Likewise, each 6 bytes are an event: its deed, its entity and a `u32` detail.
    pub const EVENTS: u8 = 5;
    pub const KINDS: u8 = 6;
}
