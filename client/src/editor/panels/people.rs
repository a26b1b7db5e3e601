//! Who is building. The owner says here who may edit, and can undo all of one person's work.

use stompede_shared::protocol::{AuthorId, Command};
use stompede_shared::{Cell, SeatId};

use super::PanelOutcome;
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

#[derive(Clone, Copy)]
enum Choice {
    Find(Cell),
    Allow(Option<AuthorId>, bool),
    Revert(AuthorId),
    Back,
}

pub(super) fn update(menu: &mut Menu, ui: &mut Ui, session: &mut Session) -> Option<PanelOutcome> {
    let (messages, editor, is_owner) = (ui.messages, session.editor()?, session.owns_the_room());
    let switch = |label, author, is_on: bool| {
        let state = messages.get(if is_on { "menu-on" } else { "menu-off" });
        row(label, Control::Button(Choice::Allow(author, !is_on), Some(state)))
    };
    let mut rows = Vec::new();
    let is_open = editor.state().is_open_to_all;
    rows.extend(is_owner.then(|| switch(messages.get("editor-all-may-edit"), None, is_open)));
    let is_own = |seat: Option<SeatId>| seat.is_some_and(|it| session.couch().contains(it));
    let others = Vec::from_iter(editor.state().authors.iter().filter(|it| !is_own(it.seat)));
    for author in &others {
        let about = |id| tr!(messages, id, name = &*author.name);
        if let Some((_, cursor)) = editor.cursors().find(|it| Some(it.0) == author.seat) {
            let [x, y] = cursor.position.map(|pixels| pixels.div_euclid(16));
            rows.push(button(about("editor-find"), Choice::Find(Cell { x, y })));
        }
        if is_owner && author.seat.is_some() {
            rows.push(switch(about("editor-may-edit"), Some(author.id), author.may_edit));
        }
        if is_owner && author.can_undo {
            let revert = button(about("editor-revert"), Choice::Revert(author.id));
            rows.push(revert.confirmed(
                about("editor-revert-question"),
                messages.get("editor-revert-consequence"),
            ));
        }
    }
    rows.push(button(messages.get("menu-back"), Choice::Back));
    let alone = others.is_empty().then(|| messages.get("editor-alone"));
    let panel = Panel::new(messages.get("editor-people")).notes(alone, MUTED);
    match menu.update(ui, panel, &mut rows, Choice::Back)? {
        Choice::Find(cell) => return Some(PanelOutcome::Show(cell)),
        Choice::Allow(author, may_edit) => session.command(Command::AllowEdits(author, may_edit)),
        Choice::Revert(author) => session.command(Command::RevertAuthor(author)),
        Choice::Back => return Some(PanelOutcome::Close),
    }
    None
}
