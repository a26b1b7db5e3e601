//! Reads each local player's device, and passes its intents on.

use stompede_shared::protocol::Chair;
use stompede_shared::{Cell, Keys};

use super::action::Action;
use super::controls::Intent;
use super::tools::Tool;
use super::{Editor, EditorInput, OpenMenu};
use crate::couch::Device;
use crate::input::{Button, KeyboardPart, UiEvent};
use crate::ui::Ui;

impl Editor {
    pub(super) fn update_controls(
        &mut self,
        ui: &mut Ui,
        input: &mut EditorInput,
    ) -> Option<OpenMenu> {
        let (frame, couch) = (ui.input, input.couch);
        let holder = |part| {
            Chair::ALL.into_iter().find(|&it| couch.device(it) == Some(Device::Keyboard(part)))
        };
        let mouse = holder(KeyboardPart::Whole).or(holder(KeyboardPart::Left)).unwrap_or_default();
        let right_half = holder(KeyboardPart::Right);
        let mut request = None;
        for &event in &frame.raw_events {
            let pans = self.builders[mouse.index()].toolbox.tool == Tool::Pan;
            let mut intents =
                self.pointer.handle(event, frame, &mut self.camera, &self.toolbar, pans);
            intents.extend(Action::of_key(event).map(Intent::Act));
            self.builders[mouse.index()].uses_pad &= intents.is_empty();
            request = request.or(self.apply_intents(mouse, intents, ui, input));
        }
        let intents =
            self.pointer.advance(frame, &mut self.camera, &self.toolbar, right_half.is_none());
        self.apply_intents(mouse, intents, ui, input);

        for chair in Chair::ALL {
            let pad = frame
                .pads()
                .find(|it| couch.device(chair) == Some(Device::Pad(it.0)))
                .and_then(|it| it.1);
            if pad.is_none() && right_half != Some(chair) {
                continue;
            }
            let (builder, presses) = (&mut self.builders[chair.index()], input.presses);
            let (held, pressed) =
                (presses.held_by_chair[chair.index()], presses.by_chair[chair.index()]);
            let mut intents = builder.pad.update(
                held,
                pressed,
                builder.toolbox.cell,
                &self.toolbar,
                frame.ui_elapsed(),
            );
            let has = |button| pad.is_some_and(|it| it.has_pressed(button));
            let undoes = pad.is_some() && presses.respawns[chair.index()];
            intents.extend(undoes.then_some(Intent::Act(Action::Undo)));
            intents.extend(has(Button::Select).then_some(Intent::Act(Action::TestFromCursor)));
            if !intents.is_empty() || pressed != Keys::NONE {
                (builder.uses_pad, self.active) = (true, chair);
            }
            let has_moved = intents.iter().any(|it| matches!(it, Intent::Point(_)));
            request = request.or(self.apply_intents(chair, intents, ui, input));
            if has_moved {
                self.camera.reveal(self.builders[chair.index()].toolbox.cell, self.toolbar.view);
            }
        }
        self.keep_pads_in_view();
        request.or(ui.events.contains(&UiEvent::Pad(Button::Start)).then_some(OpenMenu))
    }

    /// The players on a couch share one camera, which takes the cursors of the others along.
    fn keep_pads_in_view(&mut self) {
        let view = self.camera.cells_in(self.toolbar.view);
        for builder in self.builders.iter_mut().filter(|it| !it.toolbox.is_dragging()) {
            let Cell { x, y } = builder.toolbox.cell;
            if !view.contains(builder.toolbox.cell) {
                let x = x.min(view.end.x - 2).max(view.first.x + 1);
                let y = y.min(view.end.y - 2).max(view.first.y + 1);
                builder.toolbox.cell = Cell { x, y };
                builder.position = [x, y].map(|it| f64::from(it) + 0.5);
            }
        }
    }
}
