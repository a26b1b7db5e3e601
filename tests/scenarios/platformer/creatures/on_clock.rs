//! The creatures whose cycle the round's clock decides.

use stompede::shared::formats::Reader;
use stompede::shared::{EventKind, Keys, State};

use super::scene;

const SKY: &str = "";

#[test]
fn a_frog_crouches_and_leaps_three_cells_over_a_player_and_then_back() {
    let mut it = scene(&[SKY, SKY, SKY, SKY, "S.......a..G", "############"], 1);
    it.place(0, 104, 64);
    for landing in [5.0, 8.0] {
        it.await_pose("frog", State::Warn);
        assert_eq!(it.await_pose("frog", State::Attack), 24);
        it.await_pose("frog", State::Idle);
        assert!((it.cell_of("frog").0 - landing).abs() < 0.1, "{:?}", it.cell_of("frog"));
    }
    it.drop_on("frog");
    assert_eq!((it.stomps(), it.deaths()), (1, 0));
}

#[test]
fn a_puffer_throws_a_player_five_cells_up_until_it_has_swollen() {
    let mut it = scene(&[SKY, SKY, SKY, SKY, SKY, SKY, SKY, "....q", "S.......G", "##.....##"], 1);
    it.drop_on("puffer");
    it.run_until(30, |it| it.player(0).state() == State::Fall);
    let height = it.first("puffer").bounds().top - it.player(0).bounds().bottom;
    assert!((76.0..84.0).contains(&height.pixels()), "{height:?}");
    it.await_pose("puffer", State::Warn);
    assert_eq!((it.await_pose("puffer", State::Attack), it.deaths()), (30, 0));
    it.run(50);
    assert_eq!(it.count(0, |it| matches!(it, EventKind::KilledBy(_))), 1);
}

#[test]
fn a_geyser_holds_a_player_at_the_top_of_its_jet_while_it_blows() {
    let mut it = scene(&[SKY, SKY, SKY, SKY, SKY, SKY, SKY, "S..g...G", "########"], 1);
    it.place(0, 49, 112);
    it.await_pose("geyser", State::On);
    assert!(it.at(0).1 > 110.0);
    it.run(30);
    while it.first("geyser").state() == State::On {
        let cells_up = (112.0 - it.at(0).1) / 16.0;
        assert!((3.5..6.6).contains(&cells_up), "{cells_up}");
        it.run(1);
    }
    it.run_until(50, |it| it.player(0).is_grounded());
}

#[test]
fn a_ceiling_stops_a_jet() {
    let mut it = scene(&[SKY, "S......G", "########", SKY, "...g", "########"], 1);
    it.place(0, 49, 16);
    it.await_pose("geyser", State::On);
    it.run(20);
    assert_eq!(it.at(0), (49.0, 16.0));
}

const PRESS: [&str; 8] = [SKY, SKY, "...x..1", SKY, SKY, SKY, "S.........G", "###########"];

#[test]
fn a_press_shakes_and_then_squashes_whoever_is_under_it() {
    let mut it = scene(&PRESS, 1);
    it.place(0, 56, 96);
    it.await_pose("press", State::Warn);
    assert_eq!((it.await_pose("press", State::Attack), it.deaths()), (30, 0));
    it.await_pose("press", State::Rest);
    assert_eq!((it.cell_of("press"), it.deaths()), ((3.0, 7.0), 1));
}

#[test]
fn a_press_carries_a_rider_down_and_up_again() {
    let mut it = scene(&PRESS, 1);
    it.drop_on("press");
    it.await_pose("press", State::Return);
    assert!(it.at(0).1 > 70.0 && it.player(0).is_grounded());
    it.await_pose("press", State::Idle);
    assert_eq!((it.at(0).1, it.deaths()), (16.0, 0));
    it.hold_for(0, Keys::LEFT, 60);
    assert_eq!(it.deaths(), 0, "walking off its edge is safe");
}

#[test]
fn a_phase_delays_a_cycle_by_quarters() {
    let mut it = scene(&PRESS, 1);
    it.await_pose("press", State::Attack);
    assert_eq!(
        it.run_until(180, |it| it.all("press").nth(1).unwrap().state() == State::Attack),
        45
    );
}

#[test]
fn a_phase_past_the_last_quarter_is_refused_with_what_is_allowed() {
    let file = r#"{"version": 2, "rows": ["S.1.G", "====="],
        "legend": {"1": {"entity": "frog", "props": {"phase": 4}}}}"#;
    let error = Reader::new("test.json").read(file.as_bytes()).err().unwrap().to_string();
    assert!(error.contains("a phase is from 0 to 3"), "{error}");
}

#[test]
fn a_cactus_lobs_thorns_three_and_six_cells_towards_a_player() {
    let rows = [SKY, SKY, SKY, SKY, SKY, SKY, "S.........y.........G", "#####################"];
    for (cells, deaths) in [(-6.0, 1), (-4.5, 0), (-3.0, 1), (-1.2, 0), (3.0, 1), (8.0, 0)] {
        let mut it = scene(&rows, 1);
        it.run(60);
        it.place(0, 160 + (cells * 16.0) as i32, 96);
        it.await_pose("cactus", State::Attack);
        it.run(60);
        assert_eq!((it.deaths(), it.all("thorn").count()), (deaths, 0), "{cells}");
    }
}

#[test]
fn a_wisp_glides_through_a_wall_to_where_a_player_was_and_is_harmless_while_dim() {
    let rows = ["..............#", "..............#", "S.............#.l.G", "###################"];
    for (keys, deaths) in [(Keys::NONE, 1), (Keys::LEFT, 0)] {
        let mut it = scene(&rows, 1);
        it.place(0, 192, 32);
        it.await_pose("wisp", State::Warn);
        it.hold_for(0, keys, 30);
        it.await_pose("wisp", State::Idle);
        assert_eq!((it.deaths(), it.cell_of("wisp").0.floor()), (deaths, 12.0));
        it.run_until(70, |it| it.player(0).state() != State::Dead);
        it.place(0, 192, 32);
        it.run(5);
        assert_eq!(it.deaths(), deaths);
        it.place(0, 0, 32);
        it.run(200);
        assert_eq!(it.cell_of("wisp").0.floor(), 16.0, "it goes home");
    }
}
