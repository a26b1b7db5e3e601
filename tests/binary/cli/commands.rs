//! The output and exit codes of the commands.

use std::net::TcpListener;

use crate::support::process::{folder_with_yard, run};

/// A level with no route. The ceiling leaves few states to try, so the search for one ends at once
/// and not at its time limit.
const UNCROSSABLE: [&str; 3] =
    ["#######################", "S.....................G", "####................###"];

#[test]
fn level_map_prints_the_collision_map() {
    let folder = folder_with_yard(&["S.o#", "####"]);
    let file = folder.path().join("yard.json");
    assert_eq!(
        run(&["level", "map", file.to_str().unwrap()]),
        (0, "...#\n####\n".into(), String::new())
    );
    assert_eq!(run(&["level", "map", "clover-run"]).1.lines().count(), 17);
}

#[test]
fn level_list_gives_names_that_load_with_their_kinds_and_titles() {
    let (code, list, _) = run(&["level", "list"]);
    assert_eq!((code, list.lines().count()), (0, stompede::content::level_names().count()));
    let first_of = |kind| list.lines().find(|line| line.split('\t').nth(1) == Some(kind));
    assert_eq!(list.lines().next(), Some("clover-run\tplatform\tClover Run"));
    assert_eq!(first_of("arena"), Some("hedge-garden\tarena\tHedge Garden"));
    assert_eq!(first_of("versus"), Some("tumble-downs\tversus\tTumble Downs"));
    for line in list.lines() {
        assert_eq!(run(&["level", "map", line.split('\t').next().unwrap()]).0, 0, "{line}");
    }
}

#[test]
fn level_check_gives_the_time_of_a_route_or_the_edge_of_the_gap() {
    let check = |rows: &[&str]| {
        let folder = folder_with_yard(rows);
        let (code, report, _) =
            run(&["level", "check", "--json", folder.path().join("yard.json").to_str().unwrap()]);
        (code, serde_json::from_str::<serde_json::Value>(&report).unwrap())
    };
    let (code, report) = check(&["S.....................G", "########.....##########"]);
    assert!(code == 0 && report["route"]["seconds"].as_f64() > Some(1.9), "{report}");
    let (code, report) = check(&UNCROSSABLE);
    assert!(code == 1 && report["route"].is_null() && report["furthest"]["x"] == 4, "{report}");
}

#[test]
fn level_render_draws_sixteen_pixels_to_a_cell_with_or_without_a_route() {
    for rows in [&["S.....................G", "#######################"][..], &UNCROSSABLE] {
        let folder = folder_with_yard(rows);
        let [level, image] =
            ["yard.json", "yard.png"].map(|name| folder.path().join(name).display().to_string());
        assert_eq!(run(&["level", "render", &level, "-o", &image, "--route"]).0, 0);
        let png = std::fs::read(image).unwrap();
        assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &(16 * 23u32).to_be_bytes()[..]));
    }
}

#[cfg(feature = "window")]
#[test]
fn a_file_in_the_assets_folder_overrides_the_built_in_one() {
    for file in ["sprites/hero.json", "sprites/cave.json", "sounds/effects.json"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        std::fs::create_dir(path.parent().unwrap()).unwrap();
        std::fs::write(path, "{").unwrap();
        let (code, _, error) = run(&["--assets", folder.path().to_str().unwrap()]);
        assert!(code == 1 && error.contains(file), "{error}");
    }
}

#[test]
fn a_failure_exits_with_1_and_one_line_that_says_what_to_do() {
    let folder = folder_with_yard(&["@"]);
    let broken = folder.path().join("yard.json");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken_address = taken.local_addr().unwrap().to_string();
    for (arguments, advice) in [
        (
            &["level", "map", "nowhere"][..],
            "neither a file nor a built-in level; those are clover-run",
        ),
        (&["level", "map", "/"], "cannot read"),
        (
            &["serve", "--listen", "127.0.0.1:0", "--level", broken.to_str().unwrap()],
            "yard.json:1:10: '@'",
        ),
        (&["serve", "--listen", &taken_address], "it is in use"),
        // Only Linux can be without a display.
        #[cfg(target_os = "linux")]
        (&[], "run `stompede serve`"),
        #[cfg(target_os = "linux")]
        (&["join", &taken_address], "run `stompede serve`"),
    ] {
        let (code, _, error) = run(arguments);
        assert!(
            code == 1 && error.lines().count() == 1 && error.contains(advice),
            "{arguments:?}: {code}, {error}"
        );
    }
}

#[test]
fn a_usage_error_exits_with_2() {
    for arguments in [
        &["fly"][..],
        &["join"],
        &["join", "ftp://localhost"],
        &["serve", "--max-players", "257"],
        &["bots", "localhost", "--count", "0"],
        &["bots", "localhost", "--count", "1", "--seconds", "nan"],
    ] {
        assert_eq!(run(arguments).0, 2, "{arguments:?}");
    }
}
