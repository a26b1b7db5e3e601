//! The secret with which a client reclaims its seats after reconnecting.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// 128 random bits that identify a connection's seats. It prints as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(pub(in crate::protocol) u128);

impl From<u128> for Token {
    fn from(secret: u128) -> Token {
        Token(secret)
    }
}

impl FromStr for Token {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Token, ParseIntError> {
        u128::from_str_radix(digits, 16).map(Token)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Hides the secret, so that it stays out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
