//! Default keys, rebinding, and the halves of a shared keyboard.

use KeyCode::*;

use super::*;
use crate::window::prompts::Prompts;

#[test]
fn a_key_that_is_bound_anew_does_only_that_and_the_signs_say_so() {
    let mut bindings = Bindings::default();
    let layout = |bindings: &Bindings| Layout::new(Share::Whole, bindings, &RightHalf::default());
    let usual = Prompts::of_keys(&layout(&bindings));
    assert_eq!(usual.spell_out("{left} {jump} {run} {other}"), "Left Space Shift {other}");
    bindings.bind(4, Key(Up));
    bindings.bind(5, Key(A));
    let keys = [Up, Space, A, Left, W].map(|code| layout(&bindings).held(|down| down == code));
    assert_eq!(keys, [Keys::JUMP, Keys::JUMP, Keys::RUN, Keys::LEFT, Keys::UP]);
    assert_eq!(Prompts::of_keys(&layout(&bindings)).spell_out("{up} {jump} {run}"), "W Up A");
}

#[test]
fn the_two_halves_each_have_every_control_and_share_no_key() {
    let (own, mut right) = (Bindings::default(), RightHalf::default());
    right.0.bind(6, Key(E));
    let [left, right] = [Share::Left, Share::Right].map(|it| Layout::new(it, &own, &right));
    assert!(left.0.iter().chain(&right.0).all(|keys| !keys.is_empty()));
    assert!(left.0.concat().iter().all(|key| !right.0.concat().contains(key)));
    assert_eq!(Prompts::of_keys(&left).spell_out("{left} {jump} {action}"), "A Space X");
    assert!(left.respawn_keys().eq([R]) && right.respawn_keys().eq([Backspace]));
}

#[test]
fn no_default_key_starts_a_shortcut_of_a_browser_or_a_system() {
    let (own, right) = Default::default();
    for share in [Share::Whole, Share::Left, Share::Right] {
        let keys = Layout::new(share, &own, &right).0.concat();
        let taken = [LeftControl, RightControl, LeftAlt, RightAlt, Menu, CapsLock, Insert];
        assert!(taken.iter().all(|&code| !keys.contains(&Key(code))), "{share:?}");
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
        fit_defaults(&mut Bindings::default(), &mut right, is_taken);
        assert!(right.0.action.iter().map(|key| &key.0).eq(used));
    }
}
