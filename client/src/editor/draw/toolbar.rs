//! Draws the bars, the badge and the minimap.

use macroquad::color::{Color, WHITE};
use stompede_shared::Cell;

use super::pieces;
use super::surface::{Surface, icon};
use crate::editor::Editor;
use crate::editor::action::Action;
use crate::editor::panels::report::save_line;
use crate::editor::toolbar::Button;
use crate::geometry::overlap;
use crate::input::Prompts;
use crate::messages::Messages;
use crate::render::gfx::{ALARM, GOLD, INK, LINE_HEIGHT, MUTED};
use crate::session::Session;

const BUTTON: Color = Color::from_rgba(0x33, 0x29, 0x4b, 255);
const LIT_BUTTON: Color = Color::from_rgba(0x66, 0x62, 0x8a, 255);

impl Editor {
    /// There are no `prompts` while a menu has the input.
    pub(super) fn draw_toolbar(
        &self,
        surface: &Surface,
        session: &Session,
        prompts: Option<&Prompts>,
        messages: &Messages,
    ) {
        let (canvas, [_, top, width, height]) = (surface.canvas, self.toolbar.view);
        for bar in
            [[0, 0, width, top], [0, top + height, width, canvas.window.height - top - height]]
        {
            canvas.fill(bar, INK);
            canvas.keep_clear(bar);
        }
        let pointed = self.pointer.position.and_then(|it| self.toolbar.button_at(it));
        let focused = self.builder().pad.focus.and_then(|it| self.toolbar.button(it));
        let lit = focused.or(pointed).filter(|_| prompts.is_some());
        for button in &self.toolbar.buttons {
            self.draw_button(
                surface,
                button,
                lit.is_some_and(|it| it.action == button.action),
                messages,
            );
        }
        if let Some(button) = focused {
            canvas.outline(button.area, self.toolbar.zoom, WHITE);
        }
        self.draw_minimap(surface, session);
        self.draw_save_state(surface, session, messages);
        let Some(prompts) = prompts else { return };
        self.draw_hint(surface, session, prompts, messages);
        if let Some(button) = lit {
            self.draw_tooltip(surface, button, prompts, messages);
        }
    }

    fn draw_button(&self, surface: &Surface, button: &Button, is_lit: bool, messages: &Messages) {
        let (canvas, zoom, [left, top, width, height]) =
            (surface.canvas, self.toolbar.zoom, button.area);
        let face = [left + zoom / 2, top + zoom / 2, width - zoom, height - zoom];
        let text_top = top + (height - (LINE_HEIGHT - 2) * zoom) / 2;
        canvas.fill(
            face,
            if button.is_on || (is_lit && button.is_enabled) { LIT_BUTTON } else { BUTTON },
        );
        match button.action {
            Action::Piece(index) => pieces::draw_on_button(
                surface,
                &self.groups[self.builder().group].pieces[index],
                button.area,
            ),
            Action::Group(index) => {
                let style = canvas.small_style(if button.is_on { GOLD } else { MUTED });
                return canvas.centred_text(
                    &messages.get(self.groups[index].title),
                    left + width / 2,
                    text_top,
                    style,
                );
            }
            Action::Report => {
                let style = canvas.small_style(self.badge.colour);
                canvas.keep_clear(button.area);
                canvas.outline(face, zoom, INK);
                icon(
                    canvas,
                    self.badge.icon,
                    [left + 2 * zoom, top, 14 * zoom, height],
                    zoom,
                    WHITE,
                );
                canvas.fit(&self.badge.text, width - 21 * zoom, style).draw(
                    canvas,
                    left + 18 * zoom,
                    text_top,
                );
            }
            action => {
                let (name, _) = action.icon_and_tooltip().unwrap_or_default();
                let tint = WHITE.with_alpha(if button.is_enabled { 1.0 } else { 0.3 });
                icon(canvas, name, button.area, (height / 18).max(1), tint);
            }
        }
        if button.is_on {
            canvas.outline(button.area, zoom, GOLD);
        }
    }

    fn draw_minimap(&self, surface: &Surface, session: &Session) -> Option<()> {
        let (canvas, zoom, editor) = (surface.canvas, self.toolbar.zoom, session.editor()?);
        let (map @ [left, top, width, height], bounds) =
            (self.toolbar.minimap, editor.document().bounds());
        let backing = [left - zoom, top - zoom, width + 2 * zoom, height + 2 * zoom];
        canvas.fill(backing, INK.with_alpha(0.8));
        canvas.keep_clear(backing);
        for &([x, y, length], colour) in &self.minimap.runs {
            canvas.fill([left + x * zoom, top + y * zoom, length * zoom, zoom], colour);
        }
        let place = |Cell { x, y }| {
            let along = |at: i32, pixels: i32, cells: i32| {
                (i64::from(at) * i64::from(pixels) / i64::from(cells)) as i32
            };
            [
                left + along(x - bounds.first.x, width, bounds.width()),
                top + along(y - bounds.first.y, height, bounds.height()),
            ]
        };
        let mark = |cell: Cell, colour| {
            let [x, y] = place(cell);
            let (x, y) = (x.clamp(left, left + width), y.clamp(top, top + height));
            canvas.fill([x - zoom, y - zoom, 3 * zoom, 3 * zoom], colour);
        };
        let view = self.camera.cells_in(self.toolbar.view);
        let ([x, y], [right, bottom]) = (place(view.first), place(view.end));
        if let Some(shown) = overlap([x, y, (right - x).max(zoom), (bottom - y).max(zoom)], map) {
            canvas.outline(shown, (zoom / 2).max(1), GOLD);
        }
        for (&seat, position) in &self.cursors {
            let [x, y] = position.map(|pixels| (pixels / 16.0) as i32);
            mark(Cell { x, y }, canvas.player_colour(session.world()?.seat(seat)?.colour()));
        }
        let (check, origin) = editor.check()?;
        mark(check.furthest?.offset(origin.x, origin.y), ALARM);
        Some(())
    }

    /// It goes below the badge.
    fn draw_save_state(
        &self,
        surface: &Surface,
        session: &Session,
        messages: &Messages,
    ) -> Option<()> {
        let (canvas, editor) = (surface.canvas, session.editor()?);
        let [left, top, _, height] = self.toolbar.button(Action::Report)?.area;
        let (text, colour) = save_line(editor, messages);
        let style = canvas.small_style(colour);
        let text = canvas.ellipsize(&text, self.toolbar.minimap[0] - 4 * left, style);
        canvas.keep_clear([
            left,
            top + height,
            canvas.text_width(&text, style),
            LINE_HEIGHT * style.zoom,
        ]);
        canvas.text(&text, left + style.zoom, top + height + style.zoom, style);
        Some(())
    }
}
