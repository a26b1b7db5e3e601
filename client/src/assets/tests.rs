//! Checks which built-in image each cell gets, and that art for an earlier release is completed.

use std::path::Path;

use image::GenericImageView;
use stompede_shared::Cell;

use super::*;

pub(crate) fn built_in() -> Art {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    Art::load(|name: &str| std::fs::read(assets.join(name))).unwrap()
}

fn crop(image: &RgbaImage, region: Region) -> RgbaImage {
    let [x, y, width, height] = region.map(u32::from);
    image.view(x, y, width, height).to_image()
}

fn sprite(art: &Art, sheet: &str, name: &str) -> Option<RgbaImage> {
    Some(crop(&art.image(sheet).unwrap(), art.sheets[sheet].0.clips.get(name)?.frames[0]))
}

#[test]
fn slopes_covers_ladders_and_ice_join_their_neighbours() {
    let rows = ["S........H..G....", "..../#&#.H.I..#/.", "################.", "###############.."];
    let (art, level) = (built_in(), Level::from_rows(&rows).unwrap());
    let (tileset, image) = Tileset::new(&level, &art);
    for (x, y, name) in [
        (4, 2, "slope-up-under"),
        (5, 1, "ground:n"),
        (6, 1, "ground:n"),
        (7, 1, "ground:ne"),
        (9, 0, "ladder-top"),
        (9, 1, "ladder"),
        (11, 1, "ice:new"),
        (14, 1, "ground:new"),
        (15, 1, "slope-up:e"),
        (15, 2, "slope-up-under:es"),
    ] {
        let at = |layer| tileset.at(&level, layer, Cell { x, y }, 0.0);
        let (_, region) = (0..level.layer_count()).find_map(at).unwrap();
        assert!(Some(crop(&image, region)) == sprite(&art, "meadow", name), "{x}, {y}: {name}");
    }
}

#[test]
fn a_replaced_sheet_gains_the_tiles_that_it_lacks_and_keeps_its_own() {
    let (original, mut art) = (built_in(), built_in());
    let mut replaced = art.sheets["cave"].clone();
    let is_left_out = |name: &str| name.starts_with("ice") || name.starts_with("ground:");
    replaced.0.clips.retain(|name, _| !is_left_out(name));
    art.sheets.insert("meadow", replaced);
    art.add_missing_sprites(&original).unwrap();
    for name in ["ice", "ice:n"] {
        assert!(sprite(&art, "meadow", name).is_some(), "{name}");
        assert!(sprite(&art, "meadow", name) == sprite(&original, "meadow", name), "{name}");
    }
    assert!(sprite(&art, "meadow", "ground") == sprite(&original, "cave", "ground"));
    assert!(sprite(&art, "meadow", "ground:n").is_none());
}

#[test]
fn every_platform_look_has_every_tile_of_the_meadow() {
    let art = built_in();
    let tiles =
        |look| Vec::from_iter(art.sheets[look].0.clips.keys().filter(|it| !is_backdrop(it)));
    for look in ["cave", "sky", "castle", "forest", "canyon", "glacier"] {
        let (all, own) = (tiles("meadow"), tiles(look));
        assert!(all.iter().all(|name| own.contains(name)), "{look}");
        assert!(sprite(&art, look, "ground") != sprite(&art, "meadow", "ground"), "{look}");
    }
}

#[test]
fn the_sheets_of_the_first_release_are_enough() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    let without = |missing: &[&str]| {
        Art::load(|name| {
            match missing.iter().any(|it| name.starts_with(&format!("sprites/{it}."))) {
                true => Err(io::ErrorKind::NotFound.into()),
                false => std::fs::read(assets.join(name)),
            }
        })
    };
    let art = without(&["forest", "canyon", "glacier", "bosses", "map"]).unwrap();
    assert!(sprite(&art, "forest", "ground") == sprite(&art, "meadow", "ground"));
    assert!(without(&["cave"]).is_err_and(|error| error.file == "sprites/cave.json"));
}

#[cfg(feature = "window")]
#[test]
fn a_picture_shows_the_busy_part_of_a_long_level() {
    let art = built_in();
    let picture = |middle: [&str; 2]| {
        let [above, on_floor] = middle.map(|it| format!("{it:.^200}"));
        let rows = [format!(".{above}."), format!("S{on_floor}G"), "#".repeat(202)];
        thumbnail(&Level::from_rows(&rows).unwrap(), &art, [120, 60])
    };
    let busy = picture(["o?o", "H.="]);
    assert_eq!(busy.dimensions(), (120, 60));
    assert!(busy != picture(["o?o", "=.H"]));
    assert!(busy.pixels().all(|pixel| pixel[3] == 255));
}

#[cfg(feature = "window")]
#[test]
fn a_picture_of_any_shape_shows_an_arena_to_its_far_corner() {
    let art = built_in();
    let arena =
        |last: &str| Level::arena_from_rows(&["#######", "#S...S#", last, "#######"]).unwrap();
    for size in [[120, 60], [40, 90], [300, 40], [1, 1], [1_024, 1]] {
        let [open, walled] = ["#.....#", "#....##"].map(|it| thumbnail(&arena(it), &art, size));
        assert_eq!([open.width(), open.height()], size.map(u32::from));
        assert!(open != walled || size[1] == 1, "{size:?}");
    }
}
