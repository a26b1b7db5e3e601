//! Checks what the map and the ending say, and that the level's card fits.

use stompede_shared::campaign::MedalTimes;
use stompede_shared::world_map::{Route, WorldMap};
use stompede_shared::{Input, Keys, Level, Mode, WorldCommand};

use super::*;
use crate::modes::tests::{assert_apart_and_inside, game, seat, viewports};
use crate::progress::Earned;
use crate::render::hud::clock;
use crate::session::Scene;

/// Each of its levels has two gems.
fn progress() -> Progress {
    Progress::new(|name| Some(Level::from_rows(&["S$$G", "####"]).ok()?.renamed(name)))
}

#[test]
fn the_totals_and_the_card_follow_what_has_been_earned() {
    let (mut progress, key, messages) =
        (progress(), LevelKey::campaign("clover-run"), Messages::english());
    let [silver, gold] =
        [Medal::Silver, Medal::Gold].map(|it| MedalTimes::of("clover-run").unwrap().ticks_for(it));
    assert_eq!(card::times(&progress, &key, &messages)[0], "No time yet");
    progress.add(Earned::Gems(key.clone(), 0b10));
    progress.add(Earned::CampaignTime(key.clone(), silver));
    let chips = totals(Cleared::default().with(0), &progress, &messages);
    let chips = Vec::from_iter(chips.iter().map(|it| format!("{} {}", it.icons[0], it.text)));
    assert_eq!(chips, ["icon-cleared 1/30", "gem-icon 1/60", "medal-silver 1"]);
    let [silver, gold] = [silver, gold].map(clock::format_exact);
    assert_eq!(
        card::times(&progress, &key, &messages),
        [format!("Best {silver}"), format!("Gold: {gold}")]
    );
}

#[test]
fn the_card_is_inside_every_window_and_clear_of_the_player_in_its_middle() {
    for (view, is_touch) in viewports().flat_map(|it| [(it, false), (it, true)]) {
        let player = [view.width / 2, view.height * 48 / 100 - 28 * view.zoom, 1, 36 * view.zoom];
        assert_apart_and_inside(&[card::area(view, is_touch), player], view);
    }
}

#[test]
fn a_vote_is_shown_with_its_level_and_its_time() {
    let (level, progress, mut jump) = (Route::get().to_level(), progress(), Input::default());
    let mut world = game(Mode::Campaign, 3, &[]).at_map(&level, WorldMap::default());
    jump.hold(Keys::JUMP);
    for tick in 0..30 {
        world.step(
            &level,
            &Vec::from_iter((tick == 29).then_some(WorldCommand::Input(seat(2), jump))),
        );
    }
    let scene = Scene { progress: Some(&progress), ..Scene::of(&level, &world) };
    let title = progress.campaign_level(0).unwrap().title();
    assert_eq!(
        map::status(&scene, &Messages::english()).unwrap(),
        format!("1 vote for {title}. Going in 15")
    );
}

#[test]
fn the_credits_begin_with_the_group_and_every_page_is_shown_before_the_ending_is_over() {
    let ((level, mut world), messages) =
        (game(Mode::Campaign, 10, &[]).at_ending(), Messages::english());
    let mut pages = Vec::new();
    while !world.is_over() {
        pages.push(ending::page(&world, &messages));
        world.step(&level, &[]);
    }
    pages.dedup();
    assert_eq!(pages[0], "Played by\nP1, P2, P3, P4, P5, P6, P7, P8 and 2 more");
    assert!(pages.len() == 8 && pages[7].starts_with("Thank you for playing"), "{pages:?}");
}

#[test]
fn the_ending_says_that_all_six_worlds_are_crossed_only_to_one_who_has_cleared_them() {
    let ((level, world), mut progress) = (game(Mode::Campaign, 2, &[]).at_ending(), progress());
    let mut heading_after = |names: &[&str]| {
        for name in names {
            progress.add(Earned::Cleared(LevelKey::campaign(name)));
        }
        let scene = Scene { progress: Some(&progress), ..Scene::of(&level, &world) };
        ending::heading(&scene, &Messages::english())
    };
    assert_eq!(heading_after(&["aurora-summit"]), "You have helped to win the last world!");
    assert_eq!(heading_after(&Vec::from_iter(level_names())), "You have crossed all six worlds!");
}
