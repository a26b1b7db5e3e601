//! The glyphs of GNU Unifont, which draws whatever our own font lacks.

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

pub(super) fn glyph(character: char) -> Option<Bitmap> {
    Some(match *unifont::get_glyph(character)? {
        unifont::Glyph::Halfwidth(rows) => {
            Bitmap { width: 8, rows: rows.map(|row| u16::from(row) << 8) }
        }
        unifont::Glyph::Fullwidth(rows) => Bitmap { width: 16, rows },
    })
}
