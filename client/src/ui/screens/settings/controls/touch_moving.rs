//! The screen on which the touch controls are dragged. Its one button is in the menu's corner, which is
//! the only place that no control can cover.

use macroquad::input::KeyCode;

use crate::geometry::{Area, ScreenPoint};
use crate::input::{TouchControls, TouchLayout, UiEvent};
use crate::render::gfx::{GOLD, INK};
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{Board, Item, Widget};

/// The squares of a tick, on a grid of 12 by 12.
const TICK: [[i32; 2]; 7] = [[2, 5], [3, 6], [4, 7], [5, 6], [6, 5], [7, 4], [8, 3]];

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

/// A control that is being dragged.
#[derive(Clone, Copy)]
struct Drag {
    pointer: Pointer,
    control: usize,
    /// From the pointer to the control's middle.
    offset: (i32, i32),
    /// The layout and the window's size as the drag began.
    layout: TouchLayout,
    window: (i32, i32),
}

#[derive(Default)]
pub(super) struct TouchMover {
    drag: Option<Drag>,
}

impl TouchMover {
    pub(super) fn update(&mut self, ui: &mut Ui, layout: &mut TouchLayout) -> Option<Closed> {
        let (screen, mut closed) = (ui.input.touch.screen(), None);
        // A phone that is turned has its controls elsewhere.
        self.drag.take_if(|it| it.window != screen.window);
        for event in ui.events.iter().map(|it| it.pad_as_key()) {
            let pointer = self.drag.map(|it| it.pointer);
            match event {
                UiEvent::Click(point) if point.is_in(screen.corner) => closed = Some(Closed),
                UiEvent::Press(KeyCode::Escape | KeyCode::Enter) => closed = Some(Closed),
                UiEvent::TouchStart(id, point) if pointer.is_none() => {
                    self.begin_drag(Pointer::Finger(id), point, *layout, ui)
                }
                UiEvent::Click(point) if pointer.is_none() => {
                    self.begin_drag(Pointer::Mouse, point, *layout, ui)
                }
                UiEvent::TouchMove(id, to) if pointer == Some(Pointer::Finger(id)) => {
                    self.drag_to(to, layout, ui)
                }
                UiEvent::Drag(_, to) if pointer == Some(Pointer::Mouse) => {
                    self.drag_to(to, layout, ui)
                }
                UiEvent::TouchEnd(id) if id.is_none() || pointer == id.map(Pointer::Finger) => {
                    self.drag = None
                }
                _ => {}
            }
        }
        self.drag.take_if(|it| it.pointer == Pointer::Mouse && !ui.input.is_mouse_down);

        show_controls(ui, *layout, self.drag.map(|it| it.control));
        ui.output.widgets.push(Widget::Board(done_button(screen.corner)));
        if self.drag.is_none() {
            ui.toasts.show_this_frame(ui.messages.get("controls-touch-drag"));
        }
        closed
    }

    fn begin_drag(&mut self, pointer: Pointer, at: ScreenPoint, layout: TouchLayout, ui: &Ui) {
        let screen = ui.input.touch.screen();
        let controls = layout.place(screen).controls.into_iter().enumerate();
        let near = controls.filter(|(_, it)| it.distance(at) <= ui.input.touch.target_size() / 3);
        self.drag = near.min_by_key(|(_, it)| it.distance(at)).map(|(control, it)| Drag {
            pointer,
            layout,
            window: screen.window,
            control,
            offset: (it.middle.0 - at.0, it.middle.1 - at.1),
        });
    }

    fn drag_to(&self, ScreenPoint(x, y): ScreenPoint, layout: &mut TouchLayout, ui: &Ui) {
        if let Some(Drag { control, offset, layout: before, .. }) = self.drag {
            *layout = before;
            layout.drag(control, ScreenPoint(x + offset.0, y + offset.1), ui.input.touch.screen());
        }
    }
}

/// Shows the controls over a dimmed backdrop.
pub(super) fn show_controls(ui: &mut Ui, layout: TouchLayout, highlighted: Option<usize>) {
    let (screen, mut dimming) = (ui.input.touch.screen(), Board::default());
    dimming.add(Item::Fill(INK.with_alpha(0.6)), [0, 0, screen.window.0, screen.window.1]);
    let mut controls = TouchControls::at_rest(layout, screen);
    controls.highlighted = highlighted;
    ui.output.widgets.extend([Widget::Board(dimming), Widget::TouchControls(controls.into())]);
}

fn done_button([left, top, width, height]: Area) -> Board {
    let mut board = Board::default();
    let unit = (width.min(height) / 15).max(1);
    let (left, top) = (left + width / 2 - 6 * unit, top + height / 2 - 6 * unit);
    let area = [left, top, 12 * unit, 12 * unit];
    board.add(Item::Box, area);
    let zoom = (unit / 2).max(1);
    board.add(Item::Button { label: String::new(), zoom, is_highlighted: true }, area);
    for [x, y] in TICK {
        board.add(Item::Fill(GOLD), [left + x * unit, top + y * unit, 2 * unit, 2 * unit]);
    }
    board
}
