//! The text of an invite code, which is the same for every version of its content: the prefix, two
//! characters for the length, and then the content and its checksum in base 32.

use data_encoding::BASE32_NOPAD;

const PREFIX: &str = "stompede:";
/// RFC 4648's alphabet, in lower case.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const LENGTH_CHARS: usize = 2;
const CHECKSUM_BYTES: usize = 4;
/// No label of a host name is this long, and every code is longer.
const MIN_BARE_LEN: usize = 64;

/// Why a text is not an invite code that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has fewer characters than it says.
    Cut,
    /// Its checksum or its content is wrong.
    Mistyped,
    /// It is intact, and of a later version.
    TooNew,
}

pub(super) fn encode(content: &[u8]) -> String {
    let body = BASE32_NOPAD.encode(&[content, &checksum(content)].concat()).to_ascii_lowercase();
    let [high, low] = [body.len() / 32, body.len() % 32].map(|it| char::from(ALPHABET[it]));
    format!("{PREFIX}{high}{low}{body}")
}

/// Returns the content of the code in `text`, or `None` if nothing in it looks like a code.
pub(super) fn decode(text: &str) -> Option<Result<Vec<u8>, CodeError>> {
    let text = text.to_ascii_lowercase();
    // A double click selects a code without its prefix. It must not be looked up as a host name.
    let bare = || text.find(words(&text).find(|word| word.len() >= MIN_BARE_LEN)?);
    let start = text.find(PREFIX).map(|at| at + PREFIX.len()).or_else(bare)?;
    // A machine can be called `stompede`, and then a port follows.
    let is_port = words(&text[start..]).next().is_some_and(|word| word.parse::<u32>().is_ok());
    (!is_port).then(|| decode_words(words(&text[start..])))
}

/// Splits at whatever cannot be part of a code: spaces, line breaks, quotes and punctuation.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric())
}

/// Words after the end of the code are ignored.
fn decode_words<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<u8>, CodeError> {
    let mut joined = Vec::new();
    for word in words {
        joined.extend(word.bytes());
        if stated_length(&joined).is_ok_and(|length| joined.len() >= LENGTH_CHARS + length) {
            break;
        }
    }
    let (length, body) = (stated_length(&joined)?, &joined[LENGTH_CHARS..]);
    match verify(body) {
        Some(content) if body.len() == length => Ok(content),
        // With a correct checksum, it is the length that is wrong.
        None if body.len() < length => Err(CodeError::Cut),
        _ => Err(CodeError::Mistyped),
    }
}

fn stated_length(code: &[u8]) -> Result<usize, CodeError> {
    let value = |symbol| ALPHABET.iter().position(|it| it == symbol).ok_or(CodeError::Mistyped);
    let [high, low] = code.first_chunk().ok_or(CodeError::Cut)?;
    Ok(32 * value(high)? + value(low)?)
}

fn verify(body: &[u8]) -> Option<Vec<u8>> {
    let bytes = BASE32_NOPAD.decode(&body.to_ascii_uppercase()).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    // A fuzzer cannot guess a checksum.
    (cfg!(fuzzing) || checksum(content) == *sum).then(|| content.to_vec())
}

fn checksum(content: &[u8]) -> [u8; CHECKSUM_BYTES] {
    *blake3::hash(content).as_bytes().first_chunk().expect("a hash has 32 bytes")
}
