//! The names of generated levels, and the dates of daily ones.

use stompede::content;
use stompede::shared::RoomRules;
use stompede::shared::generator::{Date, Seed};

#[test]
fn a_generated_levels_name_says_what_it_is_and_gives_it_again() {
    for (given, name) in [
        ("seed:7", "seed:7:3"),
        ("Seed:007:1", "seed:7:1"),
        ("seed:7:arena", "seed:7:3:arena"),
        ("seed:18446744073709551615:5:platform", "seed:18446744073709551615:5"),
        ("daily:2028-02-29", "daily:2028-02-29"),
    ] {
        let level = content::level(given).unwrap().level;
        assert_eq!(level.name(), name);
        assert!(content::level(name).unwrap().level == level);
    }
}

#[test]
fn a_bad_name_of_a_generated_level_is_told_what_is_allowed() {
    for (name, cause) in [
        ("seed:", "a seed is a whole number from 0 to 18446744073709551615, and not \"\""),
        ("seed:-1", "and not \"-1\""),
        ("seed:7:6", "a difficulty is 1 to 5, and not \"6\""),
        ("seed:7:hard", "a difficulty is 1 to 5, and not \"hard\""),
        ("seed:7:versus", "platform or arena, and not \"versus\""),
        ("seed:7:2:maze", "platform or arena, and not \"maze\""),
        ("seed:7:arena:2", "is seed:N, seed:N:DIFFICULTY or seed:N:DIFFICULTY:arena"),
        ("seed2:7", "a generator that this release does not have"),
        ("daily:2027-02-29", "as in daily:2026-12-31, and not \"2027-02-29\""),
        ("daily:1969-12-31", "from 1970 on"),
    ] {
        let error = content::level(name).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        let error = RoomRules::default().set("levels", name).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_daily_level_changes_at_midnight_in_utc_and_is_hardest_on_sunday() {
    let at = |seconds| Seed::parse("daily", Date::from_unix_seconds(seconds)).unwrap().unwrap();
    let new_year = 1_798_761_600;
    let names = [new_year - 1, new_year, new_year + 86_399].map(|it| at(it).to_string());
    assert_eq!(names, ["daily:2026-12-31", "daily:2027-01-01", "daily:2027-01-01"]);
    assert_ne!(at(new_year - 1).level().title(), at(new_year).level().title());
    let from_monday = (3..10).map(|day| at(new_year + day * 86_400).difficulty());
    assert!(from_monday.eq([1, 2, 2, 3, 3, 4, 5]));
    assert_eq!(Date::from_unix_seconds(u64::MAX).to_string(), "9999-12-31");
    assert_eq!(Date::parse("2100-02-29"), None);
}
