//! The editor's screens, on a built-in level of each kind.

use macroquad::input::KeyCode::{Escape, J, M, P, V};
use stompede_shared::formats::Reader;

use super::screens::host;
use super::tour::Tour;
use crate::input::RawEvent::{Key, Type};
use crate::ui::test_room::editing;

pub(super) fn visit_all(tour: &mut Tour) {
    tour.suffix.clear();
    open(tour, include_bytes!("../../../../levels/arenas/hedge-garden.json"));
    tour.send_raw(&[Key(M), Key(M)]).draw("making-arena");
    open(tour, include_bytes!("../../../../levels/cave/glimmer-cave.json")).draw("making");
    tour.send_raw(&[Type('['), Key(J)]).draw("making-join");
    tour.send_raw(&[Key(V)]).draw("making-select");
    tour.send_raw(&[Key(P)]).wait(0.5).draw("making-test").back();
    tour.send_raw(&[Key(Escape)]).draw("making-menu");
}

fn open<'a>(tour: &'a mut Tour, file: &[u8]) -> &'a mut Tour {
    let scenery = |_: &std::path::Path| {
        Ok(include_bytes!("../../../../levels/sprites/patterns/scenery.json").into())
    };
    let document = Reader::new("level.json").files(scenery).read_document(file).unwrap();
    host(tour, editing(document), 2).wait(1.0)
}
