//! A QR code: black on white, with its quiet zone, and with modules of whole screen pixels.

use macroquad::color::{BLACK, WHITE};
use qrcodegen::QrCodeEcc;

use crate::geometry::Area;
use crate::render::gfx::Canvas;

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// In screen pixels.
const MIN_MODULE_SIZE: i32 = 2;

pub(crate) struct QrCode {
    modules: qrcodegen::QrCode,
    /// The side of a module, in screen pixels.
    module_size: i32,
}

impl QrCode {
    /// Returns `None` if the text is too long for a QR code.
    pub(super) fn new(text: &str, module_size: i32) -> Option<QrCode> {
        // A screen has no dirt to correct for, and the lowest level needs the fewest modules.
        let modules = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        Some(QrCode { modules, module_size })
    }

    /// The largest code that fits in a square. `None` if that would be too small to scan.
    pub(crate) fn fitting(text: &str, side: i32) -> Option<QrCode> {
        let code = QrCode::new(text, 1)?;
        let module_size = side / code.side();
        (module_size >= MIN_MODULE_SIZE).then_some(QrCode { module_size, ..code })
    }

    /// In screen pixels, with the quiet zone.
    pub(crate) fn side(&self) -> i32 {
        (self.modules.size() + 2 * QUIET_ZONE) * self.module_size
    }

    pub(super) fn draw(&self, canvas: &Canvas, area @ [left, top, ..]: Area) {
        let (count, size) = (self.modules.size(), self.module_size);
        canvas.fill(area, WHITE);
        for (x, y) in (0..count).flat_map(|y| (0..count).map(move |x| (x, y))) {
            if self.modules.get_module(x, y) {
                let [x, y] = [x, y].map(|it| (it + QUIET_ZONE) * size);
                canvas.fill([left + x, top + y, size, size], BLACK);
            }
        }
    }
}
