//! Draws sprites, lines and labels at points of the document, at the camera's zoom.

use macroquad::color::Color;
use stompede_shared::Cell;
use stompede_shared::editing::Area as CellArea;
use stompede_shared::level::LevelKind;

use crate::assets::Region;
use crate::editor::camera::Camera;
use crate::geometry::{Area, ScreenPoint};
use crate::render::gfx::{Canvas, Flip, INK, LINE_HEIGHT};

/// From one dot of a line to the next, in strokes.
const DOT_PITCH: i32 = 3;

pub(super) struct Surface<'a> {
    pub(super) canvas: &'a Canvas,
    pub(super) camera: Camera,
    pub(super) kind: LevelKind,
    pub(super) look: &'static str,
    /// The thickness of a line, in screen pixels.
    pub(super) stroke: i32,
    pub(super) visible: CellArea,
}

/// In the document's pixels.
pub(super) fn middle_of(CellArea { first, end }: CellArea) -> [f64; 2] {
    [first.x + end.x, first.y + end.y].map(|it| 8.0 * f64::from(it))
}

pub(super) fn middle_of_cell(cell: Cell) -> [f64; 2] {
    middle_of(CellArea::spanning(cell, cell))
}

/// Draws a sprite of the `things` sheet in the middle of an area.
pub(super) fn icon(
    canvas: &Canvas,
    name: &str,
    [left, top, width, height]: Area,
    zoom: i32,
    tint: Color,
) {
    if let Some(region) = canvas.atlas.frame("things", name, 0.0) {
        let [w, h] = [region[2], region[3]].map(|it| i32::from(it) * zoom);
        canvas.stretch(
            region,
            [left + (width - w) / 2, top + (height - h) / 2, w, h],
            Flip::NONE,
            tint,
        );
    }
}

impl<'a> Surface<'a> {
    pub(super) fn new(
        canvas: &'a Canvas,
        camera: Camera,
        kind: LevelKind,
        look: &'static str,
    ) -> Surface<'a> {
        let visible = camera.cells_in([0, 0, canvas.viewport.width, canvas.viewport.height]);
        Surface { canvas, camera, kind, look, stroke: canvas.window.small_zoom(), visible }
    }

    /// Whether a sprite that stands in this cell may be in view.
    pub(super) fn is_near(&self, cell: Cell) -> bool {
        CellArea { first: self.visible.first.offset(-4, -2), end: self.visible.end.offset(4, 6) }
            .contains(cell)
    }

    pub(super) fn thing(&self, name: &str) -> Option<Region> {
        self.canvas.atlas.frame("things", name, self.canvas.ambient_seconds())
    }

    /// The area of a sprite that stands on a point.
    pub(super) fn standing(&self, region: Region, feet: [f64; 2]) -> Area {
        let ScreenPoint(x, y) = self.camera.to_screen(feet);
        let [width, height] = [region[2], region[3]].map(|it| self.camera.scale(it.into()));
        [x - width / 2, y - height, width, height]
    }

    pub(super) fn sprite(&self, region: Region, feet: [f64; 2], is_flipped: bool, tint: Color) {
        self.canvas.stretch(
            region,
            self.standing(region, feet),
            Flip { horizontal: is_flipped, ..Flip::NONE },
            tint,
        );
    }

    /// An icon that keeps its size at any zoom.
    pub(super) fn icon(&self, name: &str, middle: [f64; 2], tint: Color) {
        let ScreenPoint(x, y) = self.camera.to_screen(middle);
        icon(self.canvas, name, [x, y, 0, 0], self.stroke, tint);
    }

    pub(super) fn dot(&self, ScreenPoint(x, y): ScreenPoint, colour: Color) {
        let side = self.stroke * 3 / 2;
        let area @ [left, top, ..] = [x - side / 2, y - side / 2, side, side];
        self.canvas
            .fill([left + side / 2, top + side / 2, side, side], INK.with_alpha(0.6 * colour.a));
        self.canvas.fill(area, colour);
    }

    /// A dotted line, whose dots travel from its start to its end.
    pub(super) fn line(&self, from: [f64; 2], to: [f64; 2], colour: Color) {
        let [from, to] = [from, to].map(|it| self.camera.to_screen(it));
        let (length, pitch) =
            (f64::from(from.distance(to)).max(1.0), f64::from(DOT_PITCH * self.stroke * 3 / 2));
        // Only the part that can be in view is walked along.
        let view = self.canvas.viewport;
        let (right, down) = (f64::from(to.0 - from.0) / length, f64::from(to.1 - from.1) / length);
        let nearest =
            f64::from(view.width / 2 - from.0) * right + f64::from(view.height / 2 - from.1) * down;
        let reach = f64::from(view.width + view.height) / 2.0;
        let phase = (self.canvas.ambient_seconds() * 1.5).fract();
        for step in ((nearest - reach).max(0.0) / pitch) as i32
            ..((nearest + reach).min(length) / pitch) as i32
        {
            let along = (f64::from(step) + phase) * pitch;
            self.dot(
                ScreenPoint(from.0 + (right * along) as i32, from.1 + (down * along) as i32),
                colour,
            );
        }
    }

    /// An outline that shows on any background.
    pub(super) fn frame(&self, area: CellArea, colour: Color) {
        let ([left, top, width, height], stroke) = (self.camera.area(area), self.stroke);
        let rim = (stroke / 2).max(1);
        let outer = [left - rim, top - rim, width + 2 * rim, height + 2 * rim];
        self.canvas.outline(outer, stroke + 2 * rim, INK.with_alpha(0.6 * colour.a));
        self.canvas.outline([left, top, width, height], stroke, colour);
    }

    pub(super) fn ring(&self, middle: [f64; 2], radius: i32, colour: Color) {
        let (ScreenPoint(x, y), count) = (self.camera.to_screen(middle), 6 * radius / self.stroke);
        for (grown, colour) in [(self.stroke, INK.with_alpha(0.5 * colour.a)), (0, colour)] {
            for step in 0..count {
                let (sin, cos) =
                    (std::f64::consts::TAU * f64::from(step) / f64::from(count)).sin_cos();
                let [right, down] = [cos, sin].map(|it| (it * f64::from(radius)).round() as i32);
                let side = self.stroke * 3 / 2 + grown;
                self.canvas.fill([x + right - side / 2, y + down - side / 2, side, side], colour);
            }
        }
    }

    /// Text in a dark box, by the box's top left corner.
    pub(super) fn label(&self, text: &str, ScreenPoint(left, top): ScreenPoint, colour: Color) {
        let style = self.canvas.small_style(colour);
        let width = self.canvas.text_width(text, style) + 4 * style.zoom;
        self.canvas.fill([left, top, width, (LINE_HEIGHT + 1) * style.zoom], INK.with_alpha(0.75));
        self.canvas.text(text, left + 2 * style.zoom, top + style.zoom, style);
    }
}
