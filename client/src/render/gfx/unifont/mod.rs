//! The glyphs of GNU Unifont, which draws whatever our own font lacks.

#[cfg(any(test, target_family = "wasm"))]
mod packing;

/// A glyph that is 16 pixels high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    /// 8 or 16.
    pub(super) width: u16,
    /// The highest bit is the leftmost pixel.
    rows: [u16; 16],
}

impl Bitmap {
    /// Nothing is set outside the glyph.
    pub(super) fn is_set(&self, x: u16, y: u16) -> bool {
        x < self.width && self.rows.get(usize::from(y)).is_some_and(|row| row & (0x8000 >> x) != 0)
    }
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn glyph(character: char) -> Option<Bitmap> {
    Some(match *unifont::get_glyph(character)? {
        unifont::Glyph::Halfwidth(rows) => {
            Bitmap { width: 8, rows: rows.map(|row| u16::from(row) << 8) }
        }
        unifont::Glyph::Fullwidth(rows) => Bitmap { width: 16, rows },
    })
}

/// The crate's own table would be a third of a browser's download, so a page has a packed copy.
#[cfg(target_family = "wasm")]
pub(super) fn glyph(character: char) -> Option<Bitmap> {
    type WidthAndRows = (u16, [u16; 16]);
    static GLYPHS: std::sync::OnceLock<Option<Vec<WidthAndRows>>> = std::sync::OnceLock::new();
    let glyphs = GLYPHS.get_or_init(|| packing::unpack(&crate::page::unifont()?)).as_ref()?;
    let &(width, rows) = glyphs.get(character as usize)?;
    (width > 0).then_some(Bitmap { width, rows })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_unpacks_the_desktops_glyphs_but_for_those_left_out() {
        let unpacked = packing::unpack(&packing::pack(|it| it != '日')).unwrap();
        for character in '\0'..='\u{ffff}' {
            let (width, rows) = unpacked[character as usize];
            let expected = glyph(character).filter(|_| character != '日');
            assert_eq!((width > 0).then_some(Bitmap { width, rows }), expected, "{character:?}");
        }
    }
}
