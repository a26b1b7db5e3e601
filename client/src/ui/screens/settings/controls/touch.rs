//! The size and the side of the touch controls, which are shown behind the menu as they change.

use super::touch_moving::{TouchMover, show_controls};
use crate::input::{TouchLayout, TouchSize};
use crate::messages::tr;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

const SIZE_STEP: u8 = 10;

#[derive(Clone, Copy)]
enum Action {
    Move,
    Reset,
    Back,
}

#[derive(Default)]
pub(super) struct TouchPage {
    menu: Menu,
    mover: Option<TouchMover>,
}

impl TouchPage {
    pub(super) fn update(&mut self, ui: &mut Ui, layout: &mut TouchLayout) -> Option<Closed> {
        if let Some(mover) = &mut self.mover {
            mover.update(ui, layout)?;
            (self.mover, ui.output.has_changed_screen) = (None, true);
            return None;
        }
        let messages = ui.messages;
        show_controls(ui, *layout, None);
        let sizes = Vec::from_iter(TouchSize::RANGE.step_by(SIZE_STEP.into()));
        let old_size = usize::from((layout.size.0 - sizes[0]) / SIZE_STEP);
        let mut size = old_size;
        let names = sizes.iter().map(|it| tr!(messages, "assists-percent", percent = it));
        let mut rows = [
            row(messages.get("controls-touch-size"), Control::OneOf(&mut size, names.collect())),
            row(messages.get("controls-left-handed"), Control::Toggle(&mut layout.left_handed)),
            button(messages.get("controls-touch-move"), Action::Move),
            button(messages.get("controls-touch-reset"), Action::Reset).confirmed(
                messages.get("controls-touch-reset-question"),
                messages.get("controls-touch-reset-consequence"),
            ),
            button(messages.get("menu-back"), Action::Back),
        ];
        let panel = Panel::new(messages.get("controls-touch"));
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        if size != old_size {
            layout.size = TouchSize(sizes[size]);
        }
        match action? {
            Action::Move => self.mover = Some(TouchMover::default()),
            Action::Reset => *layout = TouchLayout::default(),
            Action::Back => return Some(Closed),
        }
        None
    }
}
