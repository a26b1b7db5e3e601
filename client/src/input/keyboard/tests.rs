//! Default keys, rebinding, and the halves of a shared keyboard.

use super::*;
use crate::input::prompts::Prompts;
use crate::messages::Messages;
use KeyCode::*;

#[test]
fn a_rebound_key_works_only_its_new_control_and_the_prompts_show_it() {
    let mut bindings = Bindings::default();
    let key_map =
        |bindings: &Bindings| KeyMap::new(KeyboardPart::Whole, bindings, &RightHalf::default());
    let defaults = Prompts::for_keyboard(&key_map(&bindings), &Messages::english());
    assert_eq!(defaults.substitute("{left} {jump} {run} {other}"), "Left Space Shift {other}");
    bindings.bind(4, Key(Up));
    bindings.bind(5, Key(A));
    let keys = [Up, Space, A, Left, W].map(|code| key_map(&bindings).held(|down| down == code));
    assert_eq!(keys, [Keys::JUMP, Keys::JUMP, Keys::RUN, Keys::LEFT, Keys::UP]);
    assert_eq!(
        Prompts::for_keyboard(&key_map(&bindings), &Messages::english())
            .substitute("{up} {jump} {run}"),
        "W Up A"
    );
}

#[test]
fn the_two_halves_each_have_every_control_and_share_no_key() {
    let (own, mut right) = (Bindings::default(), RightHalf::default());
    right.0.bind(6, Key(E));
    let [left, right] =
        [KeyboardPart::Left, KeyboardPart::Right].map(|it| KeyMap::new(it, &own, &right));
    assert!(left.0.iter().chain(&right.0).all(|keys| !keys.is_empty()));
    assert!(left.0.concat().iter().all(|key| !right.0.concat().contains(key)));
    assert_eq!(
        Prompts::for_keyboard(&left, &Messages::english()).substitute("{left} {jump} {action}"),
        "A Space X"
    );
    assert!(left.respawn_keys().eq([R]) && right.respawn_keys().eq([Backspace]));
}

#[test]
fn no_default_key_starts_a_shortcut_of_a_browser_or_a_system() {
    let (own, right) = Default::default();
    for part in [KeyboardPart::Whole, KeyboardPart::Left, KeyboardPart::Right] {
        let keys = KeyMap::new(part, &own, &right).0.concat();
        let taken = [LeftControl, RightControl, LeftAlt, RightAlt, Menu, CapsLock, Insert];
        assert!(taken.iter().all(|&code| !keys.contains(&Key(code))), "{part:?}");
    }
}

#[test]
fn the_old_right_control_is_replaced_only_where_it_is_taken_and_was_not_chosen() {
    for (stored, is_taken, used) in [
        (&[RightControl, Slash][..], true, &[Slash, Period, End][..]),
        (&[RightControl, Slash], false, &[RightControl, Slash]),
        (&[RightControl], true, &[RightControl]),
    ] {
        let mut right = RightHalf::default();
        right.0.action = stored.iter().copied().map(Key).collect();
        migrate_defaults(&mut Bindings::default(), &mut right, is_taken);
        assert!(right.0.action.iter().map(|key| &key.0).eq(used));
    }
}
