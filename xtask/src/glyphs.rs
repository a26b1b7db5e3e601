//! The browser client's copy of Unifont.

#[path = "../../client/src/render/gfx/unifont/packing.rs"]
#[expect(dead_code, reason = "only the client unpacks")]
mod packing;

/// The name under which `web/stompede.js` looks for the glyphs.
const SECTION_NAME: &[u8] = b"unifont";

/// Returns the packed glyphs as a custom section, to append to a wasm module.
pub(super) fn section() -> Vec<u8> {
    let content = [&[SECTION_NAME.len() as u8], SECTION_NAME, &packing::pack(|_| true)].concat();
    // Its length is in LEB128, which may be padded.
    let length = [0, 7, 14, 21].map(|shift| (content.len() >> shift) as u8 | 0x80);
    [&[0][..], &length, &[0], &content].concat()
}
