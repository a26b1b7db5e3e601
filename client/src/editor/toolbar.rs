//! Lays out the editor's buttons: the tools at the top, and the palette at the bottom.

use super::action::Action;
use super::camera::middle;
use super::tools::palette::Group;
use super::tools::{Axis, Mirror, Operation, Tool, Toolbox};
use crate::geometry::{Area, ScreenPoint};
use crate::ui::Ui;

/// In font pixels.
const BUTTON_SIDE: i32 = 20;
const LABEL_HEIGHT: i32 = 14;
const GROUP_GAP: i32 = 5;
const MARGIN: i32 = 1;
const MINIMAP_SIZE: [i32; 2] = [96, 32];

pub(super) struct Button {
    pub(super) action: Action,
    pub(super) area: Area,
    pub(super) is_on: bool,
    pub(super) is_enabled: bool,
}

/// What the buttons show.
pub(super) struct ToolbarState<'a> {
    pub(super) toolbox: &'a Toolbox,
    pub(super) groups: &'a [Group],
    pub(super) group: usize,
    pub(super) has_mirror: bool,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    pub(super) badge: &'a str,
    /// The level's width and height, in cells.
    pub(super) level_size: [i32; 2],
}

#[derive(Default)]
pub(super) struct Toolbar {
    /// Screen pixels to a font pixel.
    pub(super) zoom: i32,
    /// The width and the height that it was laid out for.
    pub(super) window: [i32; 2],
    pub(super) buttons: Vec<Button>,
    /// The part of the window between the bars.
    pub(super) view: Area,
    pub(super) minimap: Area,
}

/// Puts items of these widths in rows from (0, 0), and returns their areas and the height of all.
fn flow(widths: impl Iterator<Item = i32>, height: i32, room: i32) -> (Vec<Area>, i32) {
    let (mut areas, mut x, mut y) = (Vec::<Area>::new(), 0, 0);
    for width in widths {
        if x + width > room && x > 0 {
            (x, y) = (0, y + height);
        }
        areas.push([x, y, width, height]);
        x += width;
    }
    let total = if areas.is_empty() { 0 } else { y + height };
    (areas, total)
}

impl Toolbar {
    pub(super) fn lay_out(ui: &Ui, state: &ToolbarState) -> Toolbar {
        let (window, font) = (ui.display.window, &ui.display.font);
        let (zoom, finger) = (window.small_zoom(), ui.input.touch.target_size());
        let side = (BUTTON_SIDE * zoom).min(window.width / 8).max(finger).max(1);
        let (margin, label_height) = (MARGIN * zoom, (LABEL_HEIGHT * zoom).max(finger * 3 / 4));
        let mut toolbar =
            Toolbar { zoom, window: [window.width, window.height], ..Toolbar::default() };

        let groups = top_groups(state);
        let actions = groups.concat();
        let (mut areas, top) = flow(actions.iter().map(|_| side), side, window.width);
        // In a single row the groups stand apart, and the last is at the right.
        let spare = (window.width - actions.len() as i32 * side - 2 * margin).max(0);
        let group_of =
            (0..).zip(&groups).flat_map(|(index, group)| group.iter().map(move |_| index));
        for (area, group) in areas.iter_mut().zip(group_of).filter(|_| top == side) {
            let last = groups.len() as i32 - 1;
            let gaps = group * (spare / last).min(GROUP_GAP * zoom);
            area[0] += margin + if group == last { spare } else { gaps };
        }
        toolbar.add(actions, areas, margin, state);
        let top = top + 2 * margin;

        let actions = bottom_actions(state);
        let (areas, height) = flow(actions.iter().map(|_| side), side, window.width);
        let strip = window.height - height - margin;
        toolbar.add(actions, areas, strip, state);
        let titles = state.groups.iter().filter(|_| state.groups.len() > 1);
        let widths = titles.map(|it| font.width(&ui.messages.get(it.title), zoom) + 8 * zoom);
        let (areas, height) = flow(widths, label_height, window.width);
        let bottom = strip - height - margin;
        toolbar.add((0..areas.len()).map(Action::Group).collect(), areas, bottom + margin, state);
        toolbar.view = [0, top, window.width, (bottom - top).max(1)];

        let [width, height] = minimap_size(state.level_size, zoom, window.width / 4);
        toolbar.minimap = [window.width - width - 3 * zoom, top + 3 * zoom, width, height];
        let width = (font.width(state.badge, zoom) + 22 * zoom).min(toolbar.minimap[0] - 6 * zoom);
        let badge = [2 * zoom, 0, width, label_height + 2 * zoom];
        toolbar.add(vec![Action::Report], vec![badge], top + 2 * zoom, state);
        toolbar
    }

    fn add(&mut self, actions: Vec<Action>, areas: Vec<Area>, top: i32, state: &ToolbarState) {
        let toolbox = state.toolbox;
        for (action, [x, y, width, height]) in actions.into_iter().zip(areas) {
            let is_on = match action {
                Action::Tool(tool) => tool == toolbox.tool,
                Action::Group(group) => group == state.group && toolbox.tool != Tool::Select,
                Action::Piece(index) => {
                    toolbox.tool.paints()
                        && state.groups[state.group].pieces[index] == toolbox.piece
                }
                Action::Mirror => toolbox.mirror != Mirror::Off,
                Action::Operate(Operation::Paste) => toolbox.is_pasting(),
                _ => false,
            };
            let is_enabled = match action {
                Action::Undo => state.can_undo,
                Action::Redo => state.can_redo,
                Action::Operate(operation) => toolbox.can(operation),
                _ => true,
            };
            self.buttons.push(Button {
                action,
                area: [x, top + y, width, height],
                is_on,
                is_enabled,
            });
        }
    }

    pub(super) fn button_at(&self, point: ScreenPoint) -> Option<&Button> {
        self.buttons.iter().find(|it| point.is_in(it.area))
    }

    pub(super) fn button(&self, action: Action) -> Option<&Button> {
        self.buttons.iter().find(|it| it.action == action)
    }

    /// Whether a point is on the level and on nothing else.
    pub(super) fn is_on_level(&self, point: ScreenPoint) -> bool {
        point.is_in(self.view) && !point.is_in(self.minimap) && self.button_at(point).is_none()
    }

    /// The button that a pad's focus moves to. Along a row it wraps, and otherwise it takes the
    /// nearest in the next row.
    pub(super) fn neighbour(&self, from: Action, (right, down): (i32, i32)) -> Option<Action> {
        let here = middle(self.button(from)?.area);
        let distance = |button: &&Button| {
            let there = middle(button.area);
            let (x, y) = (there.0 - here.0, there.1 - here.1);
            let ahead = x * right + y * down;
            match down {
                0 => (y != 0, ahead <= 0, ahead, 0),
                _ => (false, ahead <= 0, ahead, x.abs()),
            }
        };
        self.buttons.iter().min_by_key(distance).map(|it| it.action)
    }
}

fn top_groups(state: &ToolbarState) -> [Vec<Action>; 5] {
    use Tool::*;
    let tools = [Brush, Line, Rectangle, Fill, Eraser, Picker, Select, Join, Pan];
    // An arena, which has one group of pieces, has nothing to join.
    let tools = tools.into_iter().filter(|&it| it != Join || state.groups.len() > 1);
    [
        tools.map(Action::Tool).chain(state.has_mirror.then_some(Action::Mirror)).collect(),
        vec![Action::Undo, Action::Redo],
        vec![Action::Zoom(-1), Action::Zoom(1)],
        vec![Action::Level, Action::People, Action::Chat],
        vec![Action::Tool(DropIn), Action::TestFromStart, Action::Play, Action::Menu],
    ]
}

/// What can be done with a selection takes the place of the pieces.
fn bottom_actions(state: &ToolbarState) -> Vec<Action> {
    use Operation::*;
    match state.toolbox.tool {
        Tool::Select => [Copy, Cut, Paste, Flip(Axis::Horizontal), Flip(Axis::Vertical), Delete]
            .map(Action::Operate)
            .into(),
        _ => (0..state.groups[state.group].pieces.len()).map(Action::Piece).collect(),
    }
}

/// It has the level's shape, unless that would be too thin to point at.
fn minimap_size([columns, rows]: [i32; 2], zoom: i32, max_width: i32) -> [i32; 2] {
    let [width, height] = [MINIMAP_SIZE[0].min(max_width / zoom).max(8), MINIMAP_SIZE[1]];
    let scale = (f64::from(width) / f64::from(columns)).min(f64::from(height) / f64::from(rows));
    let scale = if scale > 1.0 { scale.floor().min(2.0) } else { scale };
    [columns, rows].map(|cells| ((f64::from(cells) * scale) as i32).max(12) * zoom)
}

#[cfg(test)]
impl super::Editor {
    /// A point on each of the buttons that open a form.
    pub(crate) fn form_buttons(&self) -> [ScreenPoint; 4] {
        [Action::Level, Action::People, Action::Report, Action::Play]
            .map(|action| middle(self.toolbar.button(action).unwrap().area))
    }
}
