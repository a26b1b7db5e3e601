//! The page Controls of the settings, and all that it leads to.

use macroquad::input::KeyCode::{Enter, Right};
use stompede_shared::Mode;

use super::screens::{NAME, host, room};
use super::stand_ins::IdleHost;
use super::tour::Tour;
use crate::app::Start;
use crate::input::TestPad;

pub(super) fn visit_all(tour: &mut Tour) {
    tour.suffix.clear();
    tour.start(Start::Title(Box::new(IdleHost)), NAME, room(Mode::Coop));
    tour.choose("settings-heading").choose("controls-heading").draw("input");
    tour.choose("controls-pad-buttons").draw("input-pad-buttons");
    tour.press(Enter).draw("input-pad-press").back().back();
    tour.choose("controls-map").draw("input-which-pad").back();
    tour.choose("controls-touch").draw("input-touch");
    tour.choose("controls-touch-move").draw("input-touch-moving").back();
    tour.choose("controls-left-handed").choose("controls-touch-size");
    tour.press(Right).press(Right).press(Right).press(Right);
    tour.choose("controls-touch-move").draw("input-touch-large-and-left");

    let pad = &mut TestPad::unknown();
    let mut tap = |tour: &mut Tour, number| {
        tour.use_pad(pad, |it| it.set_button(number, true));
        tour.use_pad(pad, |it| it.set_button(number, false)).wait(0.8);
    };
    tap(host(tour, room(Mode::Coop), 2), 0);
    tour.draw("input-unknown-pad");
    for number in [0, 2, 1, 9, 12, 13, 14, 15] {
        tap(tour, number);
    }
    tour.draw("input-mapping").back();
}
