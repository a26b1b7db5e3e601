//! Uses the whole editor in a real room, by made-up input and with no window.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use stompede_shared::editing::{Brush, Edit, Setting};
use stompede_shared::level::{Behavior, LevelKind};
use stompede_shared::{Activity, Cell};

use super::action::Action;
use super::camera::middle;
use super::tools::Tool;
use super::*;
use crate::couch::Roster;
use crate::input::{RawEvent, UiEvent};
use crate::ui::test_rig::TestRig;
use crate::ui::test_room::{TestRoom, editing};

/// Ann's window, in a room that she owns and that Bob is in too.
struct Window {
    room: TestRoom,
    rig: TestRig,
    couch: Couch,
    editor: Editor,
    art: Art,
}

impl Window {
    fn new(kind: LevelKind) -> Window {
        let settings = editing(Document::template(kind, "test"));
        let (room, mut rig) = (TestRoom::new(settings, &["Ann", "Bob"]), TestRig::new());
        rig.input.elapsed = Duration::from_millis(50);
        let (couch, _) = Couch::new(Some("Ann"), &Roster::default(), &rig.input);
        let editor = rig.frame(&[], |ui| Editor::new(ui, &room.sessions[0])).unwrap();
        let mut window = Window { room, rig, couch, editor, art: crate::assets::tests::built_in() };
        window.wait(2);
        window
    }

    fn frame(&mut self, raw_events: &[RawEvent], events: &[UiEvent]) -> Option<OpenMenu> {
        let Window { room, rig, couch, editor, art } = self;
        let (session, preferences) = (&mut room.sessions[0], &Preferences::default());
        rig.input.raw_events = raw_events.into();
        let request = rig.frame(events, |ui| {
            let presses = couch.send_keys(ui.input, preferences, session, editor.has_panel());
            editor.update(
                ui,
                &mut EditorInput { session, couch, presses, preferences, art, is_covered: false },
            )
        });
        rig.input.keyboard.pressed.clear();
        room.run_seconds(0.05);
        request
    }

    fn wait(&mut self, frames: usize) -> &mut Window {
        for _ in 0..frames {
            self.frame(&[], &[]);
        }
        self
    }

    fn click(&mut self, point: ScreenPoint) -> &mut Window {
        let raw_events = [
            RawEvent::MouseDown(MouseButton::Left, point),
            RawEvent::MouseUp(MouseButton::Left, point),
        ];
        self.frame(&raw_events, &[UiEvent::Click(point)]);
        self.wait(1)
    }

    fn click_cell(&mut self, x: i32, y: i32) -> &mut Window {
        self.click(self.point(x, y))
    }

    fn press_button(&mut self, action: Action) -> &mut Window {
        self.click(middle(self.editor.toolbar.button(action).expect("the button is shown").area))
    }

    fn choose_row(&mut self, label: &str) -> &mut Window {
        let UiEvent::Click(point) = self.rig.click_on(label) else { unreachable!() };
        self.click(point).wait(4)
    }

    fn hold(&mut self, key: KeyCode, frames: usize) -> &mut Window {
        self.rig.input.keyboard.held.insert(key);
        self.rig.input.keyboard.pressed.insert(key);
        self.frame(&[RawEvent::Key(key)], &[UiEvent::Press(key)]);
        self.wait(frames).rig.input.keyboard.held.remove(&key);
        self.wait(1)
    }

    fn point(&self, x: i32, y: i32) -> ScreenPoint {
        middle(self.editor.camera.cell_area(Cell { x, y }))
    }

    /// As Bob has it.
    fn document(&mut self) -> &Document {
        self.wait(3).room.sessions[1].editor().unwrap().document()
    }

    fn behavior(&mut self, x: i32, y: i32) -> Behavior {
        self.document().stack(Cell { x, y }).behavior()
    }

    fn bob_paints(&mut self, symbol: char, cells: impl IntoIterator<Item = Cell>) {
        let bob = &mut self.room.sessions[1];
        let brush = Brush::for_symbol(symbol).unwrap();
        let changes = bob.editor().unwrap().document().paint(&brush, cells, bob.seat().unwrap());
        bob.edit(Chair::default(), Edit::Apply { changes, continues_step: false }).unwrap();
    }

    fn feet(&self) -> [f64; 2] {
        self.editor.test.as_ref().unwrap().player(self.room.sessions[0].seat().unwrap()).unwrap().1
    }

    fn floor(&mut self) -> i32 {
        self.document().objects().find(|it| it.1.name == "start").unwrap().1.cell().y + 1
    }
}

#[test]
fn a_click_paints_for_everyone_and_the_button_and_the_shortcut_undo_and_redo_it() {
    let mut window = Window::new(LevelKind::Platform);
    assert_eq!(window.click_cell(8, 6).behavior(8, 6), Behavior::Ground);
    let (seat, cursor) = window.room.sessions[1].editor().unwrap().cursors().next().unwrap();
    assert_eq!((Some(seat), cursor.position), (window.room.sessions[0].seat(), [136, 104]));
    assert_eq!(window.press_button(Action::Undo).behavior(8, 6), Behavior::Scenery);
    window.frame(&[RawEvent::Shortcut { key: KeyCode::Z, has_shift: true }], &[]);
    assert_eq!(window.behavior(8, 6), Behavior::Ground);
    assert!(window.frame(&[RawEvent::Key(KeyCode::Escape)], &[]).is_some());
}

#[test]
fn the_wheel_zooms_around_the_mouse_and_the_minimap_goes_to_the_far_end() {
    let mut window = Window::new(LevelKind::Platform);
    let (point, side) = (window.point(8, 6), window.editor.camera.side);
    window.frame(&[RawEvent::MouseMove(point), RawEvent::Wheel(0, -1)], &[]);
    assert!(window.editor.camera.side > side);
    assert_eq!(window.editor.camera.cell_at(point), Cell { x: 8, y: 6 });
    let [left, top, width, height] = window.editor.toolbar.minimap;
    window.click(ScreenPoint(left + width - 1, top + height / 2));
    let in_view = window.editor.camera.cells_in(window.editor.toolbar.view);
    assert_eq!(in_view.end.x, window.document().bounds().end.x + 1);
}

#[test]
fn a_larger_window_shows_the_same_place_larger() {
    let mut window = Window::new(LevelKind::Arena);
    let shown = |it: &Editor| (it.camera.cell_at(middle(it.toolbar.view)), it.camera.side);
    let (cell, side) = shown(&window.editor);
    window.rig.resize(1920, 1080);
    assert_eq!(shown(&window.wait(1).editor), (cell, side * 3 / 2));
}

#[test]
fn one_finger_paints_and_two_zoom_without_painting() {
    let mut window = Window::new(LevelKind::Platform);
    let (before, side) = (window.document().clone(), window.editor.camera.side);
    let [one, two, far] = [8, 10, 12].map(|x| window.point(x, 6));
    window.frame(&[RawEvent::TouchStart(1, one)], &[]);
    window.frame(
        &[RawEvent::TouchStart(2, two), RawEvent::TouchMove(2, far), RawEvent::TouchEnd(Some(2))],
        &[],
    );
    window.frame(&[RawEvent::TouchMove(1, two), RawEvent::TouchEnd(Some(1))], &[]);
    assert!(*window.document() == before && window.editor.camera.side == 2 * side);
    let [from, to] = [8, 10].map(|x| window.point(x, 6));
    window.frame(
        &[RawEvent::TouchStart(3, from), RawEvent::TouchMove(3, to), RawEvent::TouchEnd(Some(3))],
        &[],
    );
    assert_eq!([8, 9, 10].map(|x| window.behavior(x, 6)), [Behavior::Ground; 3]);
}

#[test]
fn a_second_player_on_the_couch_has_a_cursor_and_a_piece_of_their_own_and_drops_in_too() {
    let mut window = Window::new(LevelKind::Platform);
    window.couch.add_on_keyboard(&mut window.room.sessions[0]);
    let Cell { x, y } = window.wait(4).editor.builders[1].toolbox.cell;
    window.hold(KeyCode::RightShift, 0).hold(KeyCode::Right, 0).hold(KeyCode::Enter, 0);
    window.hold(KeyCode::Up, 0).hold(KeyCode::Enter, 0).click_cell(12, 6);
    assert_eq!(
        [window.behavior(x, y - 1), window.behavior(12, 6)],
        [Behavior::SlopeUp, Behavior::Ground]
    );
    assert_eq!(window.hold(KeyCode::Slash, 0).behavior(x, y - 1), Behavior::Scenery);
    assert_eq!(
        window.hold(KeyCode::Tab, 0).editor.test.as_ref().unwrap().scene().world.players().len(),
        2
    );
}

#[test]
fn every_button_is_inside_any_window_and_a_pad_can_reach_it() {
    for (kind, width, height) in [
        (LevelKind::Platform, 960, 540),
        (LevelKind::Versus, 360, 640),
        (LevelKind::Arena, 640, 360),
    ] {
        let mut window = Window::new(kind);
        window.rig.resize(width, height);
        let toolbar = &window.wait(1).editor.toolbar;
        let mut reached = vec![Action::Piece(0)];
        for index in 0..toolbar.buttons.len() {
            let from = *reached.get(index).expect("a button cannot be reached");
            for next in [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .map(|step| toolbar.neighbour(from, step).unwrap())
            {
                reached.extend((!reached.contains(&next)).then_some(next));
            }
        }
        for button in &toolbar.buttons {
            assert_eq!(
                crate::geometry::overlap(button.area, [0, 0, width as i32, height as i32]),
                Some(button.area)
            );
        }
        assert!(toolbar.view[3] > height as i32 / 2);
    }
}

#[test]
fn one_key_drops_in_at_the_cursor_in_the_same_frame_and_the_run_goes_on_while_a_friend_builds() {
    let mut window = Window::new(LevelKind::Platform);
    let floor = window.floor();
    window.frame(&[RawEvent::MouseMove(window.point(10, floor)), RawEvent::Key(KeyCode::Tab)], &[]);
    assert_eq!(window.feet(), [168.0, f64::from(16 * floor)], "a player in a wall is lifted out");
    assert!(
        window.wait(3).room.sessions[1]
            .editor()
            .unwrap()
            .cursors()
            .next()
            .unwrap()
            .1
            .pose
            .is_some()
    );

    window.bob_paints('#', [Cell { x: -6, y: floor }, Cell { x: 13, y: floor - 1 }]);
    assert_eq!(window.wait(10).feet()[0], 168.0, "the level has grown to the left");
    assert_eq!(
        window.hold(KeyCode::Right, 20).feet()[0],
        13.0 * 16.0 - 7.0,
        "the new block is solid"
    );
    let editor = &window.hold(KeyCode::Tab, 0).editor;
    assert!(editor.test.is_none());
    assert_eq!([0, editor.trail.len() - 1].map(|it| editor.trail[it].feet[0]), [168.0, 201.0]);
}

#[test]
fn a_player_who_dies_in_a_test_comes_back_where_they_dropped_in_and_the_goal_ends_it() {
    let mut window = Window::new(LevelKind::Platform);
    let floor = window.floor();
    window.press_button(Action::Tool(Tool::DropIn)).click_cell(20, floor - 1);
    let back = window.hold(KeyCode::Right, 5).hold(KeyCode::Backspace, 0).wait(60).feet();
    assert_eq!(back, [328.0, f64::from(16 * floor)]);
    assert!(window.hold(KeyCode::Right, 100).editor.test.is_none());
    assert_eq!(window.editor.builder().toolbox.tool, Tool::Brush);
}

#[test]
fn every_kind_of_level_can_be_tested_and_the_mouse_stops_the_test() {
    for kind in LevelKind::ALL {
        let mut window = Window::new(kind);
        let start = window.press_button(Action::TestFromStart).feet();
        assert!(window.hold(KeyCode::Right, 6).feet()[0] > start[0], "{kind:?}");
        let stop = test_mode::stop_button(crate::render::camera::Viewport::new(960, 540));
        assert!(window.click(middle(stop)).editor.test.is_none() && window.editor.panel.is_none());
    }
}

#[test]
fn a_sign_is_typed_by_mouse_alone_and_one_with_no_text_is_not_left_behind() {
    let mut window = Window::new(LevelKind::Platform);
    window.press_button(Action::Group(3));
    let sign = window.editor.groups[3].pieces.iter().position(|it| it.name() == "sign").unwrap();
    window.press_button(Action::Piece(sign)).click_cell(8, 2);
    let [_, top, _, height] = window.editor.field_area();
    let key = |row: i32, column: i32| {
        ScreenPoint(272 + 26 * column + 13, top + height + 4 + 26 * row + 13)
    };
    for (row, column) in [(3, 7), (1, 8), (6, 3), (1, 0), (6, 11), (2, 14), (6, 14)] {
        window.click(key(row, column));
    }
    window.click_cell(12, 2).click(key(6, 14));
    let level = window.document().to_level().unwrap().level;
    assert_eq!(Vec::from_iter(level.signs().iter().map(|it| &*it.text)), ["Hi !"]);
}

#[test]
fn the_badge_follows_the_level_and_its_report_leads_to_where_players_are_stopped() {
    let mut window = Window::new(LevelKind::Platform);
    assert!(
        window.wait(20).editor.badge.text.starts_with("Can be finished in"),
        "{}",
        window.editor.badge.text
    );
    let floor = window.floor();
    window.bob_paints('#', (0..floor).map(|y| Cell { x: 34, y }));
    assert_eq!(window.wait(30).editor.badge.text, "No route to the goal");
    let shows_wall = |it: &Window| it.point(33, floor - 1).is_in(it.editor.toolbar.view);
    assert!(!shows_wall(window.press_button(Action::Zoom(1)).press_button(Action::Zoom(1))));
    assert!(shows_wall(
        window.press_button(Action::Report).choose_row("Show where players are stopped")
    ));
}

#[test]
fn the_owner_undoes_a_friends_work_stops_them_building_and_starts_a_race_with_a_new_look() {
    let mut window = Window::new(LevelKind::Platform);
    window.bob_paints('B', [Cell { x: 8, y: 6 }]);
    assert_eq!(window.behavior(8, 6), Behavior::Brick);
    window
        .press_button(Action::People)
        .choose_row("Bob may build")
        .choose_row("Undo all that Bob did");
    assert_eq!(
        window.wait(20).choose_row("Undo all that Bob did").behavior(8, 6),
        Behavior::Scenery
    );
    assert!(window.room.sessions[1].edit(Chair::default(), Edit::Redo).is_err());

    window.choose_row("Back").press_button(Action::Level).choose_row("Look").choose_row("Back");
    assert_eq!(window.document().setting(Setting::Look), "glacier", "the row's middle steps back");
    window.press_button(Action::Play).choose_row("Race").room.run_seconds(1.0);
    assert_eq!(window.room.world().activity(), Activity::Race);
}

#[test]
fn the_play_form_says_in_the_players_language_why_the_level_cannot_be_played() {
    let mut window = Window::new(LevelKind::Versus);
    let starts = window.document().objects().filter(|it| it.1.name == "start");
    let changes = starts.skip(1).map(|(id, _)| Change::Object(id, None)).collect();
    let edit = Edit::Apply { changes, continues_step: false };
    window.room.sessions[0].edit(Chair::default(), edit).unwrap();
    window.rig.messages = window.rig.messages.in_language(Some("de"));
    window.wait(20).press_button(Action::Play);
    let expected = crate::messages::tr!(window.rig.messages, "problem-versus-starts", count = 1);
    let [text, expected] = [window.rig.text(), expected].map(|it| it.replace(' ', ""));
    assert!(text.ends_with(&expected), "{text}");
}
