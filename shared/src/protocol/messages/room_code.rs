//! Room codes.

use std::fmt;
use std::str::FromStr;

/// The name of a room: 1 to 32 letters, digits or `-`. It is case-insensitive.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode(String);

/// The default is `main`, which is used when an address names no room.
impl Default for RoomCode {
    fn default() -> RoomCode {
        RoomCode("main".into())
    }
}

impl FromStr for RoomCode {
    type Err = String;

    fn from_str(code: &str) -> Result<RoomCode, String> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-';
        if (1..=32).contains(&code.len()) && code.chars().all(is_allowed) {
            return Ok(RoomCode(code.to_ascii_lowercase()));
        }
        let code = crate::printable(code, 64);
        Err(format!("{code:?} is not a room code, which is 1 to 32 letters, digits or `-`"))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
