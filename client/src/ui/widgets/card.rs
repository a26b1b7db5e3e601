//! A card: a box in a panel with a title, a link or a code to pass on, notes, and a QR code.

use macroquad::color::{Color, WHITE};

use super::qr_code::QrCode;
use crate::geometry::Area;
use crate::render::gfx::{Canvas, FontMetrics, GOLD, INK, LINE_HEIGHT, TextStyle};

/// In font pixels.
const PADDING: i32 = 4;
/// With less room than this for the text, the QR code goes below it.
const MIN_WIDTH_BESIDE_CODE: i32 = 130;

pub(crate) struct Card {
    title: String,
    shared: Option<Shared>,
    notes: Vec<(String, Color)>,
}

/// What a card offers to pass on.
enum Shared {
    /// Text to read out or type, with the side of its QR code's modules in font pixels, if it has one.
    Link(String, Option<i32>),
    /// Text that is too long to type, and so is drawn small.
    Code(String),
}

/// A card's parts, placed from its top left corner.
pub(crate) struct CardLayout {
    pub(super) height: i32,
    width: i32,
    /// The title and the notes.
    pub(crate) lines: Vec<Line>,
    /// The link or the code, and the dark box behind it.
    pub(crate) shared: Vec<Line>,
    inset: Area,
    pub(crate) qr_code: Option<(QrCode, Area)>,
}

pub(crate) struct Line {
    pub(crate) text: String,
    left: i32,
    top: i32,
    style: TextStyle,
}

impl Card {
    pub(crate) fn new(title: String) -> Card {
        Card { title, shared: None, notes: Vec::new() }
    }

    /// Shows a link, and its QR code if `module_size` gives the side of a module in font pixels.
    pub(crate) fn link(self, link: &str, module_size: Option<i32>) -> Card {
        Card { shared: Some(Shared::Link(link.into(), module_size)), ..self }
    }

    pub(crate) fn code(self, code: &str) -> Card {
        Card { shared: Some(Shared::Code(code.into())), ..self }
    }

    pub(crate) fn notes(mut self, lines: impl IntoIterator<Item = String>, colour: Color) -> Card {
        self.notes.extend(lines.into_iter().map(|line| (line, colour)));
        self
    }

    /// A compact card shows only the start of a code, which can still be copied whole.
    pub(super) fn lay_out(
        &self,
        font: &FontMetrics,
        width: i32,
        zoom: i32,
        is_compact: bool,
    ) -> CardLayout {
        let padding = PADDING * zoom;
        let qr_code = match &self.shared {
            Some(Shared::Link(link, Some(module_size))) => QrCode::new(link, module_size * zoom),
            _ => None,
        };
        let side = qr_code.as_ref().map_or(0, QrCode::side);
        let is_below = width - side < MIN_WIDTH_BESIDE_CODE * zoom;
        let column = width - 2 * padding - if side > 0 && !is_below { side + padding } else { 0 };
        let paragraph = |text: &str, style: TextStyle, indent: i32, top: &mut i32| {
            let line = |text| {
                let line = Line { text, left: padding + indent, top: *top, style };
                *top += LINE_HEIGHT * style.zoom;
                line
            };
            Vec::from_iter(font.wrap(text, column - 2 * indent, style.zoom).into_iter().map(line))
        };

        let mut top = padding;
        let mut lines = paragraph(&self.title, TextStyle { zoom, colour: GOLD }, 0, &mut top);
        let (mut shared, mut inset) = (Vec::new(), Area::default());
        if let Some(item) = &self.shared {
            let (text, text_zoom) = match item {
                Shared::Link(link, _) => (link.clone(), zoom),
                Shared::Code(code) if is_compact => (format!("{code:.24}.."), zoom),
                Shared::Code(code) => (code.clone(), (zoom + 1) / 2),
            };
            let inset_top = top + zoom;
            top = inset_top + 3 * zoom;
            let style = TextStyle { zoom: text_zoom, colour: WHITE };
            shared = paragraph(&text, style, 3 * zoom, &mut top);
            inset = [padding, inset_top, column, top + zoom - inset_top];
            top += 3 * zoom;
        }
        for &(ref note, colour) in &self.notes {
            top += zoom;
            lines.extend(paragraph(note, TextStyle { zoom, colour }, 0, &mut top));
        }
        let (x, y) =
            if is_below { ((width - side) / 2, top) } else { (width - padding - side, padding) };
        let height = (top - zoom).max(y + side) + padding;
        let qr_code = qr_code.map(|it| (it, [x, y, side, side]));
        CardLayout { height, width, lines, shared, inset, qr_code }
    }
}

impl CardLayout {
    pub(super) fn draw(&self, canvas: &Canvas, (left, top): (i32, i32)) {
        let placed = |[x, y, width, height]: Area| [left + x, top + y, width, height];
        canvas.fill([left, top, self.width, self.height], WHITE.with_alpha(0.08));
        canvas.fill(placed(self.inset), INK);
        for line in self.lines.iter().chain(&self.shared) {
            canvas.text(&line.text, left + line.left, top + line.top, line.style);
        }
        if let Some((qr_code, area)) = &self.qr_code {
            qr_code.draw(canvas, placed(*area));
        }
    }
}
