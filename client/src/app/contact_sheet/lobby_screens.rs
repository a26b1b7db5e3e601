//! The arriving screen, the lobby as its owner and a guest see it, and the menus that open from it.

use macroquad::input::KeyCode::{F4, Q};
use stompede_shared::protocol::{Chair, Command};
use stompede_shared::{Keys, Mode, SeatId};

use super::screens::{guest, host, room};
use super::tour::Tour;
use crate::app::Start;

pub(super) fn visit_all(tour: &mut Tour) {
    tour.start(Start::Link(guest()), None, room(Mode::Coop)).draw("arriving");
    for players in tour.player_counts() {
        tour.suffix = format!("-{players}");
        let teams = Command::Rules(vec![("teams".into(), "2".into())]);
        host(tour, room(Mode::Party).with_lobby(true), players).command(teams);
        tour.guests(|_, guest| guest.set_keys_of(Chair::default(), Keys::ACTION))
            .draw("owner-lobby");
        if players == 16 {
            menus(tour);
        }
        tour.command(Command::HandOver(SeatId::new(2).unwrap().into())).draw("guest-lobby");
        if players == 16 {
            tour.press(F4).draw("guest-rules").back();
        }
    }
    tour.suffix.clear();
}

fn menus(tour: &mut Tour) {
    tour.press(Q).draw("quick-phrases").back();
    tour.press(F4).choose("rules-short").wait(1.0).draw("rules");
    for row in ["rules-activities", "rules-levels", "rules-items", "rules-handicap"] {
        tour.choose(row).wait(0.3).draw(row).back();
    }
    tour.back().back().draw("owner-menu").choose("pause-hand-over").draw("hand-over").back();
    tour.choose("room-heading").draw("next-game").back();
}
