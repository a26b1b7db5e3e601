//! The browser client's copy of Unifont, which leaves out the rare ideographs.

#[path = "../../client/src/render/gfx/unifont/packing.rs"]
#[expect(dead_code, reason = "only the client unpacks")]
mod packing;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use encoding_rs::{BIG5, EUC_JP, Encoding, GBK};

/// The name under which `web/stompede.js` looks for the glyphs.
const SECTION_NAME: &[u8] = b"unifont";

/// Each common character set, as an encoding and the ranges of its two bytes.
static COMMON: [(&Encoding, RangeInclusive<u8>, RangeInclusive<u8>); 3] = [
    // GB 2312.
    (GBK, 0xb0..=0xf7, 0xa1..=0xfe),
    // JIS X 0208, and IBM's additions for names.
    (EUC_JP, 0xb0..=0xfc, 0xa1..=0xfe),
    // Big5's frequently used characters.
    (BIG5, 0xa4..=0xc6, 0x40..=0xfe),
];

/// Returns the packed glyphs as a custom section, to append to a wasm module. Every character of
/// `catalogues` is kept.
pub(super) fn section(catalogues: &str) -> Vec<u8> {
    let mut kept = HashSet::<char>::from_iter(catalogues.chars());
    for (encoding, first, second) in &COMMON {
        for pair in first.clone().flat_map(|first| second.clone().map(move |it| [first, it])) {
            kept.extend(encoding.decode_without_bom_handling(&pair).0.chars());
        }
    }
    let glyphs = packing::pack(|it| !is_ideograph(it) || kept.contains(&it));
    let content = [&[SECTION_NAME.len() as u8], SECTION_NAME, &glyphs].concat();
    // Its length is in LEB128, which may be padded.
    let length = [0, 7, 14, 21].map(|shift| (content.len() >> shift) as u8 | 0x80);
    [&[0][..], &length, &[0], &content].concat()
}

fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
}
