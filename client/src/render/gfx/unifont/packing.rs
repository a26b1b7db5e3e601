//! Unifont's glyphs in the order of bytes that gzip compresses best. `cargo web` includes this file
//! to pack them, and the browser client unpacks them.
//!
//! There is one byte for each code point below 0x10000, which names its group, and then the groups.

const CODE_POINTS: usize = 0x10000;

struct Group {
    glyph_len: usize,
    /// Byte `n` of every glyph is stored in plane `n % planes`.
    planes: usize,
}

/// They are numbered from 1, and 0 stands for no glyph.
const GROUPS: [Group; 3] = [
    Group { glyph_len: 16, planes: 1 },
    // Ideographs repeat their left and right halves.
    Group { glyph_len: 32, planes: 2 },
    // Hangul syllables repeat their rows in a regular order.
    Group { glyph_len: 32, planes: 32 },
];

/// Yields a code point and an index into its glyph for each packed byte, in order.
fn order(groups: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    (1..).zip(GROUPS).flat_map(move |(number, Group { glyph_len, planes })| {
        (0..planes).flat_map(move |plane| {
            let codes = (0..CODE_POINTS).filter(move |&code| groups[code] == number);
            codes.flat_map(move |code| (plane..glyph_len).step_by(planes).map(move |at| (code, at)))
        })
    })
}

/// Packs the glyphs of the characters that `is_wanted` accepts.
#[cfg(not(target_family = "wasm"))]
pub(super) fn pack(is_wanted: impl Fn(char) -> bool) -> Vec<u8> {
    let (mut groups, mut glyphs) = (vec![0; CODE_POINTS], vec![Vec::new(); CODE_POINTS]);
    for (character, glyph) in unifont::enumerate_glyphs().filter(|it| is_wanted(it.0)) {
        (groups[character as usize], glyphs[character as usize]) = match glyph {
            unifont::Glyph::Halfwidth(rows) => (1, rows.to_vec()),
            unifont::Glyph::Fullwidth(rows) => {
                let is_hangul = ('\u{ac00}'..='\u{d7a3}').contains(&character);
                (2 + u8::from(is_hangul), rows.map(u16::to_be_bytes).concat())
            }
        };
    }
    groups.iter().copied().chain(order(&groups).map(|(code, at)| glyphs[code][at])).collect()
}

/// Returns each code point's width and rows. The width is 0 if it has no glyph.
pub(super) fn unpack(packed: &[u8]) -> Option<Vec<(u16, [u16; 16])>> {
    let (groups, bytes) = packed.split_at_checked(CODE_POINTS)?;
    let mut glyphs = vec![(0, [0; 16]); CODE_POINTS];
    for ((code, at), &byte) in order(groups).zip(bytes) {
        let (width, rows) = &mut glyphs[code];
        let row_len = GROUPS[usize::from(groups[code]) - 1].glyph_len / rows.len();
        *width = 8 * row_len as u16;
        rows[at / row_len] |= u16::from(byte) << (8 - 8 * (at % row_len));
    }
    Some(glyphs)
}
