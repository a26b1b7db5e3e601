//! Checks what the vote and the podium say, and that they fit every window.

use std::collections::BTreeSet;

use stompede_shared::{AwardKind, Mode};

use super::ballots::{self, Layout};
use super::standings::{self, AWARD_WIDTH, Grid};
use super::*;
use crate::messages::{Messages, tr};
use crate::modes::tests::{assert_apart_and_inside, game, run, viewports};
use crate::render::gfx::FontMetrics;
use crate::render::pictures::SYMBOL_SIDE;
use crate::session::Scene;

/// The hall's viewport and the camera's origin, when it is centred and stands on the pane's bottom edge.
fn hall(view: Viewport) -> (Viewport, (i32, i32)) {
    let hall = view.with_cell((view.width / 26).min(view.height / 15).min(16 * view.zoom));
    (hall, ((hall.scale(26.0 * 16.0) - view.width) / 2, hall.scale(15.0 * 16.0) - view.height))
}

#[test]
fn every_ballot_fits_with_a_picture_and_room_for_its_text() {
    let (font, messages) = (FontMetrics::built_in(), Messages::english());
    let titles = ["Lobbers' Orchard", "Spring Heights", "Sunken Grotto"];
    for (view, count) in viewports().flat_map(|view| [1, 2, 3].map(|count| (view, count))) {
        let (level, _) = game(Mode::Party, 2, &[]).at_vote(&titles[..count]);
        let ((level_view, origin), zoom) = (hall(view), view.zoom);
        let platforms = ballots::platforms(&level, level_view, origin);
        let free = free_area(view, level_view, platforms[0][1]);
        for ranked in [0, 2, 16, 256] {
            let layout = Layout::new(view, free, &platforms, ranked);
            assert_eq!(layout.cards.len(), count);
            let heading = [0, 0, view.width, free[1]];
            let players = [0, free[1] + free[3], view.width, view.height - free[1] - free[3]];
            assert_apart_and_inside(
                &[&layout.cards[..], &[layout.standings, heading, players]].concat(),
                view,
            );

            let [picture, text] = layout.parts(layout.cards[0], zoom);
            assert!(picture[2] >= 64 * zoom && picture[3] >= 32 * zoom, "{view:?} {picture:?}");
            let beside_icon = text[2] - (SYMBOL_SIDE + 1) * zoom;
            let title_room = if layout.is_stacked { text[2] } else { beside_icon };
            assert!(titles.iter().all(|it| font.width(it, zoom) <= title_room), "{view:?}");
            let modes = Mode::ALL.iter().map(|it| messages.mode_title(it.name()));
            for line in modes.chain([tr!(messages, "party-best", time = "10:00.00")]) {
                assert!(font.width(&line, zoom) <= beside_icon, "{view:?} {line}");
            }
        }
    }
}

#[test]
fn the_vote_counts_the_rounds_that_the_house_rules_set() {
    let (level, world) = game(Mode::Party, 2, &[("rounds", "9")]).at_vote(&["A", "B"]);
    let heading = vote::heading(&Scene::of(&level, &world), &Messages::english());
    assert_eq!(heading, "Round 1 of 9: Race");
}

#[test]
fn the_podium_shows_all_of_sixteen_awards_in_turn_and_always_the_own_one() {
    for (view, count) in viewports().flat_map(|view| [2, 16, 256].map(|count| (view, count))) {
        let (level_view, origin) = hall(view);
        let free = free_area(view, level_view, level_view.scale(podium::TOP_STEP) - origin.1);
        let grid = Grid::new(free, view.zoom, count, true);
        assert_eq!(crate::geometry::overlap(grid.area, free), Some(grid.area));
        let is_own = Vec::from_iter((0..count).map(|it| it == count - 1));
        let pages =
            (0..=100).map(|it| standings::page(&is_own, grid.capacity(), f64::from(it) / 100.0));
        let pages = Vec::from_iter(pages);
        assert!(
            pages
                .iter()
                .all(|it| it.len() == grid.capacity().min(count) && it.contains(&(count - 1)))
        );
        assert_eq!(pages[0][0], 0, "the winner comes first");
        let seen = BTreeSet::from_iter(pages.concat());
        assert!(seen.len() >= count.min(16), "{view:?}: {} of {count}", seen.len());
    }
}

#[test]
fn every_award_has_its_number_and_fits_its_line() {
    let (font, messages) = (FontMetrics::built_in(), Messages::english());
    for (kind, is_best) in AwardKind::ALL.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let text = standings::award_text(kind, 888, is_best, &messages);
        assert_eq!(text.contains("888"), kind != AwardKind::Arrived, "{text}");
        assert!(font.width(&text, 1) <= AWARD_WIDTH - 15, "{text}");
    }
    assert_eq!(standings::award_text(AwardKind::Wins, 1, false, &messages), "Won a round");
}

#[test]
fn a_podium_names_the_winner_of_any_mode_but_ranks_nobody_in_co_op() {
    let messages = Messages::english();
    for (mode, heading, places) in [
        (Mode::Party, "P2 wins the party!", [Some(1), Some(2)]),
        (Mode::Race, "P2 wins!", [Some(1), Some(2)]),
        (Mode::Coop, "Well played, everyone!", [None; 2]),
    ] {
        let mut world = game(mode, 2, &[]);
        run(&mut world, &[2, 1]);
        let (_, world) = world.at_podium();
        let entries = standings::entries(&world);
        assert_eq!(podium::heading(&world, &entries, &messages), heading);
        assert_eq!(Vec::from_iter(entries.iter().map(|it| it.place)), places);
        assert!(entries.iter().all(|it| it.award.is_some_and(|award| award.seat == it.seat.id())));
        assert_eq!(next_text(&world, &messages), "Back to the lobby in 12");
    }
}
