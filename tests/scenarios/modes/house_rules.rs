//! House rules: their values, teams in a race, and a party's activities.

use stompede::shared::level::LevelKind;
use stompede::shared::{
    Activity, HouseRules, Keys, Level, Mode, NextRound, Phase, RoomRules, WorldCommand,
};

use crate::simulation::{Simulation, house_rules, seat};
use crate::support::level;

#[test]
fn a_bad_rule_changes_nothing_and_its_error_names_it_and_what_is_allowed() {
    let mut rules = HouseRules::default();
    for (key, value, expected) in [
        ("combta", "on", r#"there is no rule "combta"; the rules are combat, teams, activities"#),
        ("combat", "yes please", r#"the rule combat cannot be "yes please"; it takes on or off"#),
        ("teams", "5", r#"the rule teams cannot be "5"; it takes 0 to 4"#),
        ("activities", "race,vote", "race, bomber, crown, flags, stampede"),
        ("rounds", "0", "it takes auto, or 1 to 99"),
        ("wins", "100", "it takes 1 to 99"),
        ("time", "2m", "it takes 0 to 1000 seconds"),
        ("afk", "-1", "it takes auto, or 0 to 1000 seconds"),
        ("items", "trap,banana", "it takes all, none, or any of acorn, trap, shield"),
        ("preset", "20", "it takes short, medium or long"),
        ("activities", "", "it takes 1 to 8 of"),
        ("activities", &["race"; 9].join(","), "it takes 1 to 8 of"),
    ] {
        let error = rules.set(key, value).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(rules, HouseRules::default());
}

#[test]
fn the_entries_of_any_rules_set_the_same_rules() {
    let rules = house_rules(&[("combat", "ON"), ("teams", " 3"), ("activities", "crown, Race")]);
    let entries = Vec::from_iter(rules.entries());
    assert_eq!(entries[2], ("activities", "crown,race".into()));
    assert_eq!(
        house_rules(&Vec::from_iter(entries.iter().map(|(key, value)| (*key, &**value)))),
        rules
    );
}

#[test]
fn a_preset_is_adjusted_by_the_rules_beside_it_and_lists_survive_their_entries() {
    let pairs = [("rounds", "3"), ("preset", "Long"), ("items", "Kick, trap"), ("levels", "a, b")];
    let rules = RoomRules::default().with_all(pairs).unwrap();
    let rules = rules.with_all([("handicap", "ZOË, 3")]).unwrap();
    let entries = Vec::from_iter(rules.entries().map(|(key, value)| (key.to_string(), value)));
    assert_eq!(RoomRules::default().with_all(entries.clone()), Ok(rules.clone()));
    assert_eq!([&entries[3].1, &entries[4].1, &entries[7].1], ["3", "9", "trap,kick"]);
    assert_eq!(rules.house().preset(), None);
    let helped =
        [(0, "Zoë"), (2, "Cy"), (1, "3")].map(|(it, name)| rules.has_handicap(seat(it), name));
    assert_eq!(helped, [true, true, false]);
    let error = rules.check_levels(["a", "c"]).unwrap_err().to_string();
    assert_eq!(error, r#"the rule levels cannot be "b"; it takes all, or any of a, c"#);
}

#[test]
fn a_race_in_teams_is_won_by_the_better_mean_place_and_a_newcomer_joins_the_smaller_team() {
    let mut it =
        Simulation::new(level(&["S........G", "##########"]), Mode::Race, &[("teams", "2")], 5);
    for player in [0, 1, 3, 2, 4] {
        it.hold_for(player, Keys::RIGHT, 120);
    }
    assert_eq!(
        (it.world.phase(), it.scores()),
        (Phase::Results, vec![700, 1_000, 700, 1_000, 700])
    );
    it.step(vec![WorldCommand::Join(seat(5), String::new())]);
    assert_eq!(it.seat(5).team(), it.seat(1).team());
}

#[test]
fn a_party_plays_its_activities_in_turn() {
    let platform = level(&["S.G", "###"]);
    let versus = Level::versus_from_rows(&["PSWSP", "#####"]).unwrap();
    let rules = [("activities", "stampede,flags,crown,race")];
    let mut it = Simulation::new(platform.clone(), Mode::Party, &rules, 2);
    let mut played = Vec::new();
    loop {
        played.push(it.world.activity());
        (0..2).for_each(|player| it.hold(player, Keys::RIGHT));
        it.run_until(180 * 60, |it| it.world.is_over());
        let NextRound::Vote(kind) = it.world.next_round() else { break };
        let (_, vote) = it.world.at_vote(&["A"]);
        assert_eq!(vote.next_activity().map(Activity::level_kind), Some(kind));
        it.level = if kind == LevelKind::Versus { &versus } else { &platform }.clone();
        it.world = vote.moved_to(&it.level);
    }
    use Activity::*;
    assert_eq!(played, [Stampede, Flags, Crown, Race, Stampede, Flags]);
}
