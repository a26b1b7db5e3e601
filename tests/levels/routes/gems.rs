//! The proof that each gem can be taken, and playtests.

use std::sync::Arc;

use stompede::shared::bots::{GemProof, Guide, Playtest, RouteFinder, Skill, Verdict, prove_gems};
use stompede::shared::{Level, Mode};

fn proofs(rows: &[&str]) -> Vec<Option<GemProof>> {
    let level = Level::from_rows(rows).unwrap();
    let Verdict::Found(route) = RouteFinder::new(&level, Mode::Coop).finish() else {
        panic!("the level has no route");
    };
    prove_gems(&level, &route).into_iter().map(|(_, proof)| proof).collect()
}

#[test]
fn a_gem_on_a_low_ledge_is_taken_alone_and_one_on_a_high_ledge_from_a_friends_back() {
    let rows = [
        "..........................$.......",
        ".........................###......",
        "",
        "......$",
        ".....###",
        "",
        "",
        ".S...............................G",
        "##################################",
    ];
    let higher = [&rows[..2], &["", "", ""], &rows[2..]].concat();
    assert_eq!(proofs(&rows), [Some(GemProof::Alone), Some(GemProof::WithSpringboard)]);
    assert_eq!(proofs(&higher), [Some(GemProof::Alone), None]);
}

#[test]
fn a_gem_behind_a_door_whose_plate_is_far_off_takes_a_friend_on_that_plate() {
    let rows = [
        "####............................",
        "#...............................",
        "#$.E....S..............._......G",
        "################################",
    ];
    assert_eq!(proofs(&rows), [Some(GemProof::WithPlate)]);
}

#[test]
fn late_keys_cost_lives_over_pits_and_none_on_flat_ground_and_exact_keys_cost_none() {
    let deaths = |floor: &str, has_late_keys| {
        let rows = [format!("{:.<55}G", ".S"), floor.repeat(7) + "#"];
        let guide = Guide::new(Arc::new(Level::from_rows(&rows).unwrap()), Mode::Coop);
        let runs = (0..4).map(|it| Playtest { skill: Skill::Easy, has_late_keys }.run(&guide, it));
        runs.map(|run| run.ticks.map(|_| run.deaths.len()).unwrap()).sum::<usize>()
    };
    assert_eq!([deaths("########", true), deaths("####....", false)], [0, 0]);
    assert!(deaths("####....", true) > 0);
}
