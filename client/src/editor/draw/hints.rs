//! Draws the hint about the current tool, and the buttons' tooltips.

use macroquad::color::WHITE;

use super::surface::Surface;
use crate::editor::Editor;
use crate::editor::action::Action;
use crate::editor::toolbar::Button;
use crate::editor::tools::{Piece, Tool};
use crate::geometry::Area;
use crate::input::Prompts;
use crate::messages::{Messages, tr};
use crate::render::gfx::{GOLD, INK, LINE_HEIGHT, MUTED};
use crate::session::Session;

impl Editor {
    /// Says what the current tool does, above the palette.
    pub(super) fn draw_hint(
        &self,
        surface: &Surface,
        session: &Session,
        prompts: &Prompts,
        messages: &Messages,
    ) {
        let (canvas, builder, [_, top, width, height]) =
            (surface.canvas, self.builder(), self.toolbar.view);
        let (toolbox, seat) = (&builder.toolbox, session.couch().seat(self.active));
        let author = seat.and_then(|seat| session.editor()?.state().author_on(seat));
        let id = match (toolbox.tool, &toolbox.piece) {
            _ if !author.map_or(seat.is_some(), |it| it.may_edit) => "editor-hint-watching",
            _ if toolbox.joining().is_some() => "editor-hint-joining",
            _ if toolbox.is_pasting() => "editor-hint-paste",
            _ if self.has_used_tool && prompts.is_touch() => return,
            (Tool::Eraser, _) => "editor-hint-eraser",
            (Tool::Picker, _) => "editor-hint-picker",
            (Tool::Select, _) => "editor-hint-select",
            (Tool::Join, _) => "editor-hint-join",
            (Tool::Pan, _) => "editor-hint-pan",
            (Tool::DropIn, _) => "editor-hint-drop-in",
            (_, Piece::Pipe(_)) => "editor-hint-pipe",
            _ => "editor-hint-piece",
        };
        let (name, style) = (toolbox.piece.name(), canvas.small_style(WHITE));
        let hint =
            tr!(messages, id, piece = &*name, title = title(&toolbox.piece, surface, messages));
        let controls = match (builder.uses_pad, prompts.is_pad()) {
            (true, true) => prompts.format(messages, "editor-pad-controls"),
            (true, false) => prompts.format(messages, "editor-key-controls"),
            _ if prompts.is_touch() => messages.get("editor-touch-controls"),
            _ => messages.get("editor-mouse-controls"),
        };
        let lines = [(hint, WHITE), (controls, MUTED)]
            .into_iter()
            .take(if self.has_edited && !builder.uses_pad { 1 } else { 2 });
        let lines = Vec::from_iter(lines.flat_map(|(text, colour)| {
            canvas
                .wrap(&text, width - 8 * style.zoom, style)
                .into_iter()
                .map(move |it| (it, colour))
        }));
        let pitch = LINE_HEIGHT * style.zoom;
        for (up, (line, colour)) in (1..).zip(lines.iter().rev()) {
            let area: Area = [
                0,
                top + height - up * pitch,
                canvas.text_width(line, style) + 6 * style.zoom,
                pitch,
            ];
            canvas.fill(area, INK.with_alpha(0.6));
            canvas.keep_clear(area);
            canvas.text(line, 3 * style.zoom, area[1] + style.zoom, canvas.small_style(*colour));
        }
    }

    pub(super) fn draw_tooltip(
        &self,
        surface: &Surface,
        button: &Button,
        prompts: &Prompts,
        messages: &Messages,
    ) -> Option<()> {
        let label = match button.action {
            Action::Piece(index) => {
                title(&self.groups[self.builder().group].pieces[index], surface, messages)
            }
            action => messages.get(action.icon_and_tooltip()?.1),
        };
        let text =
            match prompts.shortcut(messages, button.action.key_name(messages).as_deref(), None) {
                Some(key) => tr!(messages, "menu-with-key", label = label, key = key),
                None => label,
            };
        let (canvas, zoom, [left, top, width, height]) =
            (surface.canvas, self.toolbar.zoom, button.area);
        let style = canvas.small_style(INK);
        let (box_width, box_height) =
            (canvas.text_width(&text, style) + 6 * zoom, (LINE_HEIGHT + 3) * zoom);
        let x = (left + (width - box_width) / 2).min(canvas.window.width - box_width).max(0);
        let y = if top < canvas.window.height / 2 {
            top + height + 2 * zoom
        } else {
            top - box_height - 2 * zoom
        };
        canvas.fill([x, y, box_width, box_height], INK);
        canvas.outline([x, y, box_width, box_height], (zoom / 2).max(1), GOLD);
        canvas.text(&text, x + 3 * zoom, y + 2 * zoom, canvas.small_style(WHITE));
        Some(())
    }
}

fn title(piece: &Piece, surface: &Surface, messages: &Messages) -> String {
    let name = piece.name();
    let name = match &*name {
        "ground" if surface.kind.is_grid() => "arena-wall",
        "bricks" if surface.kind.is_grid() => "crate",
        name => name,
    };
    tr!(messages, "editor-piece", piece = name)
}
