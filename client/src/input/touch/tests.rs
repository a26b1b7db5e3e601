//! Presses and lays out the touch controls.

use stompede_shared::Keys;

use super::*;
use crate::geometry::overlap;

fn phone(window: (i32, i32)) -> TouchScreen {
    TouchScreen { window, dpi_scale: 1.0, corner: [window.0 - 78, 0, 78, 78] }
}

#[test]
fn two_thumbs_walk_run_and_jump_and_a_tap_within_a_frame_counts() {
    let mut touch = TouchControls::new();
    let mut after = |events: &[UiEvent]| {
        touch.update(events.iter().copied(), phone((800, 400)), Default::default());
        touch.keys(false)
    };
    let (walk, run, jump) = (ScreenPoint(125, 330), ScreenPoint(500, 300), ScreenPoint(790, 270));
    assert_eq!(after(&[UiEvent::TouchStart(1, ScreenPoint(790, 10))]).0, Keys::NONE);
    assert_eq!(after(&[UiEvent::TouchStart(2, walk)]).0, Keys::RIGHT);
    let all = Keys::RIGHT | Keys::RUN | Keys::JUMP;
    assert_eq!(after(&[UiEvent::TouchMove(2, run), UiEvent::TouchStart(3, jump)]).0, all);
    assert_eq!(after(&[UiEvent::TouchEnd(None)]).0, Keys::NONE);
    let tap = [UiEvent::TouchStart(4, ScreenPoint(660, 350)), UiEvent::TouchEnd(Some(4))];
    assert_eq!(after(&tap), (Keys::NONE, Keys::ACTION));
}

#[test]
fn one_thumb_holds_up_or_down_while_the_other_holds_jump_and_action() {
    let mut touch = TouchControls::new();
    let mut after = |event: UiEvent| {
        touch.update([event].into_iter(), phone((800, 400)), Default::default());
        touch.keys(false).0
    };
    after(UiEvent::TouchStart(1, ScreenPoint(96, 360)));
    assert_eq!(after(UiEvent::TouchStart(2, ScreenPoint(742, 320))), Keys::DOWN | Keys::JUMP);
    let both = Keys::JUMP | Keys::ACTION;
    assert_eq!(after(UiEvent::TouchMove(2, ScreenPoint(699, 337))), Keys::DOWN | both);
    assert_eq!(after(UiEvent::TouchMove(1, ScreenPoint(96, 290))), Keys::UP | both);
}

#[test]
fn the_phrase_button_is_clear_of_the_other_controls_and_presses_no_key() {
    for window in [(360, 740), (844, 390)] {
        let mut touch = TouchControls::new();
        touch.update(std::iter::empty(), phone(window), Default::default());
        let middle = touch.phrase_button().centre();
        assert!(!touch.is_on_phrase_button(middle), "a mouse cannot press it");
        touch.update(
            [UiEvent::TouchStart(1, middle)].into_iter(),
            phone(window),
            Default::default(),
        );
        assert!(touch.is_on_phrase_button(middle));
        assert_eq!(touch.keys(false), (Keys::NONE, Keys::NONE));
        let [others @ .., button] = touch.areas();
        assert!(others.iter().all(|&it| overlap(it, button).is_none()));
    }
}

#[test]
fn resting_fingers_neither_steer_nor_jump_nor_block_a_thumb() {
    use UiEvent::{TouchEnd, TouchMove, TouchStart};
    let mut touch = TouchControls::new();
    let mut after = |events: &[UiEvent]| {
        touch.update(events.iter().copied(), phone((800, 400)), Default::default());
        touch.keys(false)
    };
    let rests = [
        TouchStart(1, ScreenPoint(3, 180)),
        TouchMove(1, ScreenPoint(6, 184)),
        TouchStart(2, ScreenPoint(797, 160)),
    ];
    assert_eq!(after(&rests), (Keys::NONE, Keys::NONE));
    assert_eq!(
        after(&[TouchStart(3, ScreenPoint(125, 330)), TouchStart(4, ScreenPoint(300, 390))]).0,
        Keys::RIGHT
    );
    // Anywhere on the left half, the stick comes to a thumb that moves.
    assert_eq!(after(&[TouchEnd(Some(3)), TouchMove(4, ScreenPoint(275, 390))]).0, Keys::LEFT);
    after(&[TouchEnd(Some(4)), TouchStart(5, ScreenPoint(770, 340))]);
    assert_eq!(after(&[TouchStart(6, ScreenPoint(740, 320))]), (Keys::JUMP, Keys::JUMP));
}

#[test]
fn however_they_are_sized_and_dragged_the_controls_are_on_the_screen_and_cover_nothing() {
    let windows = [(320, 568), (568, 320), (390, 844), (844, 390), (300, 300), (1_280, 800)];
    let mut random = fastrand::Rng::with_seed(21);
    let mut layout = TouchLayout::default();
    for _ in 0..150 {
        let [edited, shown] = [0; 2].map(|_| phone(random.choice(windows).unwrap()));
        (layout.size, layout.left_handed) = (TouchSize(random.u8(TouchSize::RANGE)), random.bool());
        let (index, before) = (random.usize(..4), layout.place(edited).controls);
        // Onto another control, into the corner, or anywhere, which is mostly off the screen.
        let anywhere = ScreenPoint(random.i32(-300..1_000), random.i32(-300..1_000));
        let targets = [before[(index + 1) % 4].centre(), ScreenPoint(edited.window.0, 0), anywhere];
        layout.drag(index, random.choice(targets).unwrap(), edited);
        for screen @ TouchScreen { window: (width, height), .. } in [edited, shown] {
            let controls = layout.place(screen).controls;
            for (index, it) in controls.iter().enumerate() {
                let is_inside = overlap(it.bounds(), [0, 0, width, height]) == Some(it.bounds());
                let is_clear = overlap(it.bounds(), screen.corner).is_none()
                    && controls[..index]
                        .iter()
                        .all(|other| other.distance(it.centre()) > it.radius);
                assert!(is_inside && is_clear && it.radius >= 10, "{layout:?} on {screen:?}");
            }
        }
    }
}

#[test]
fn a_left_handed_player_jumps_on_the_left_and_steers_anywhere_on_the_right() {
    use UiEvent::{TouchMove, TouchStart};
    let (mut touch, mut layout) = (TouchControls::new(), TouchLayout::default());
    layout.left_handed = true;
    let events = [
        TouchStart(1, ScreenPoint(58, 320)),
        TouchStart(2, ScreenPoint(500, 250)),
        TouchMove(2, ScreenPoint(525, 250)),
    ];
    touch.update(events.into_iter(), phone((800, 400)), layout);
    assert_eq!(touch.keys(false).0, Keys::JUMP | Keys::RIGHT);
}

#[test]
fn for_a_player_who_always_runs_only_a_light_push_is_the_run_key() {
    let keys = [0, 16, 30, 90].map(|pixels| {
        let mut touch = TouchControls::new();
        let (start, end) = (ScreenPoint(96, 326), ScreenPoint(96 + pixels, 326));
        let events = [UiEvent::TouchStart(1, start), UiEvent::TouchMove(1, end)];
        touch.update(events.into_iter(), phone((800, 400)), TouchLayout::default());
        crate::input::with_always_run(touch.keys(true).0)
    });
    assert_eq!(keys, [Keys::NONE, Keys::RIGHT, Keys::RIGHT | Keys::RUN, Keys::RIGHT | Keys::RUN]);
}
