//! The badge that says whether the level can be finished, and the report behind it.

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::{Mark, SaveState};
use stompede_shared::{Cell, Tick};

use super::PanelOutcome;
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, GOLD, MUTED};
use crate::session::EditorReplica;
use crate::ui::Ui;
use crate::ui::widgets::{Control, ListChoice, Menu, Panel, button, row};

const GREEN: Color = Color::from_rgba(0xd0, 0xea, 0x78, 255);
/// More would not fit in a small window.
const MAX_NOTES: usize = 4;

#[derive(Default)]
pub(in crate::editor) struct Badge {
    pub(in crate::editor) text: String,
    pub(in crate::editor) icon: &'static str,
    pub(in crate::editor) colour: Color,
}

pub(in crate::editor) fn badge(editor: &EditorReplica, messages: &Messages) -> Badge {
    let (state, has_goal) = (editor.state(), editor.document().kind().has_goal());
    let check =
        editor.check().map(|it| it.0).filter(|it| !editor.is_checking() || it.is_provisional);
    let (text, icon, colour) = match check {
        _ if state.error.is_some() => (messages.get("editor-unplayable"), "tool-warning", ALARM),
        None => (messages.get("editor-checking"), "icon-clock", MUTED),
        Some(check) if check.is_provisional => {
            (messages.get("editor-no-route-yet"), "icon-clock", GOLD)
        }
        Some(check) if !check.passes => {
            let id = if has_goal { "editor-no-route" } else { "editor-unfair" };
            (messages.get(id), "tool-warning", ALARM)
        }
        Some(check) => {
            let seconds =
                check.ticks.map(|it| format!("{:.1}", f64::from(it) / f64::from(Tick::PER_SECOND)));
            let verdict = match seconds {
                Some(seconds) => tr!(messages, "editor-route", seconds = messages.decimal(seconds)),
                None => messages.get("editor-ready"),
            };
            let count = state.warnings.len() + check.marks.len();
            (
                tr!(messages, "editor-with-warnings", verdict = verdict, count = count),
                "tool-done",
                GREEN,
            )
        }
    };
    Badge { text, icon, colour }
}

pub(in crate::editor) fn save_line(editor: &EditorReplica, messages: &Messages) -> (String, Color) {
    match &editor.state().save {
        SaveState::Saved if editor.has_pending_edits() => (messages.get("editor-saving"), WHITE),
        SaveState::Saving => (messages.get("editor-saving"), WHITE),
        SaveState::Saved => (messages.get("editor-saved"), WHITE),
        SaveState::SavedAs(file) => (tr!(messages, "editor-saved-as", file = file), GOLD),
        SaveState::Failed(cause) => {
            (tr!(messages, "editor-not-saved", cause = messages.problem(cause)), ALARM)
        }
    }
}

pub(super) fn update(
    menu: &mut Menu,
    ui: &mut Ui,
    editor: &EditorReplica,
    shows_route: &mut bool,
) -> Option<PanelOutcome> {
    let (messages, state) = (ui.messages, editor.state());
    let (mut rows, mut errors) = (Vec::new(), Vec::from_iter(state.error.clone()));
    if let Some((check, origin)) = editor.check() {
        let show = |cell: Cell| ListChoice::Item(cell.offset(origin.x, origin.y));
        errors.extend(check.errors.iter().cloned());
        rows.extend(check.furthest.map(|it| button(messages.get("editor-show-stop"), show(it))));
        let mut kinds = Vec::<Mark>::from_iter(check.marks.iter().map(|it| it.0));
        kinds.sort();
        kinds.dedup();
        for kind in kinds {
            let cells = Vec::from_iter(check.marks.iter().filter(|it| it.0 == kind).map(|it| it.1));
            let label = tr!(messages, "editor-show-marks", mark = kind.name(), count = cells.len());
            rows.push(button(label, show(cells[0])));
        }
    }
    if editor.document().kind().has_goal() {
        rows.push(row(messages.get("editor-show-route"), Control::Toggle(shows_route)));
    }
    rows.push(button(messages.get("menu-back"), ListChoice::Back));
    let mut notes = Vec::from_iter(errors.into_iter().map(|it| (messages.problem(&it), ALARM)));
    notes.extend(state.warnings.iter().map(|it| (messages.problem(it), WHITE)));
    let hidden = notes.split_off(notes.len().min(MAX_NOTES)).len();
    notes.extend(
        (hidden > 0).then(|| (tr!(messages, "editor-more-warnings", count = hidden), MUTED)),
    );
    notes.push(save_line(editor, messages));
    let panel = Panel { width: 320, notes, ..Panel::new(badge(editor, messages).text) };
    Some(match menu.update(ui, panel, &mut rows, ListChoice::Back)? {
        ListChoice::Item(cell) => PanelOutcome::Show(cell),
        ListChoice::Back => PanelOutcome::Close,
    })
}
