//! Checks that every piece has its words, and that the offer fits.

use std::collections::BTreeSet;

use stompede_shared::build::Piece;

use super::cards::Layout;
use crate::messages::{Messages, tr};
use crate::modes::tests::{assert_apart_and_inside, viewports};
use crate::render::gfx::LINE_HEIGHT;

#[test]
fn every_piece_has_a_name_and_a_line_of_its_own() {
    let messages = Messages::english();
    for id in ["build-piece", "build-piece-line"] {
        let texts =
            BTreeSet::from_iter(Piece::all().map(|it| tr!(messages, id, piece = it.name())));
        assert_eq!(texts.len(), Piece::all().count(), "{texts:?}");
    }
}

#[test]
fn the_cards_fit_every_window_with_room_for_a_picture() {
    for view in viewports() {
        for count in [8, 12] {
            let line = (LINE_HEIGHT + 1) * view.zoom;
            let Layout { board, cards } = Layout::new(view, count, [4 * line, line]);
            assert_apart_and_inside(&[board], view);
            assert_apart_and_inside(&cards, view);
            assert!(cards.iter().all(|it| it[2].min(it[3]) >= 24 * view.zoom), "{view:?}");
        }
    }
}
