//! The choice of a mode in which the whole room plays the level.

use stompede_shared::Mode;
use stompede_shared::build::Build;
use stompede_shared::protocol::Command;

use super::PanelOutcome;
use crate::render::gfx::{ALARM, MUTED};
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{ListChoice, Menu, Panel, button};

pub(super) fn update(menu: &mut Menu, ui: &mut Ui, session: &mut Session) -> Option<PanelOutcome> {
    let (messages, editor) = (ui.messages, session.editor()?);
    let (kind, error) = (editor.document().kind(), editor.state().error.clone());
    let can_start = session.owns_the_room() && error.is_none();
    let (bounds, (width, height)) = (editor.document().bounds(), Build::MAX_COURSE_SIZE);
    // A larger level would be passed over for a built-in course.
    let fits = |mode: &&Mode| {
        let is_small = bounds.width() <= width && bounds.height() <= height;
        !mode.has_own_levels() || (**mode == Mode::Build && is_small)
    };
    let modes =
        Mode::ALL.iter().filter(|it| can_start && it.suits(kind) && !it.has_votes()).filter(fits);
    let modes = Vec::from_iter(modes.map(|&mode| (messages.mode_title(mode.name()), mode)));
    let mut rows = Vec::from_iter(
        modes.iter().map(|(title, mode)| button(title.clone(), ListChoice::Item(*mode))),
    );
    rows.push(button(messages.get("menu-back"), ListChoice::Back));
    let note = if session.owns_the_room() { "editor-play-note" } else { "editor-play-owner-only" };
    let modes = modes.into_iter().map(|(title, mode)| (title, mode.name())).collect();
    let panel = Panel { width: 200, modes, ..Panel::new(messages.get("editor-play")) }
        .notes([messages.get(note)], MUTED)
        .notes(error.map(|it| messages.problem(&it)), ALARM);
    if let ListChoice::Item(mode) = menu.update(ui, panel, &mut rows, ListChoice::Back)? {
        session.command(Command::Play(Some(mode), None));
    }
    Some(PanelOutcome::Close)
}
