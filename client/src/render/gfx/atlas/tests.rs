//! Checks that the sheets fit the atlas, and where hats go.

use std::collections::BTreeSet;
use std::io::Cursor;

use stompede_shared::Seat;

use super::*;
use crate::assets::Tileset;

fn built_in() -> Art {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    Art::load(|name| std::fs::read(assets.join(name))).unwrap()
}

/// The built-in art without what the first release lacked.
fn before_hats() -> Art {
    let mut art = built_in();
    let is_new =
        |name: &str| ["hat-", "symbol-", "emote-", "snore"].iter().any(|it| name.starts_with(it));
    art.sheets.get_mut("things").unwrap().0.clips.retain(|name, _| !is_new(name));
    art.sheets.get_mut("hero").unwrap().0.heads.clear();
    art
}

/// The pixels of a hat as it is drawn at zoom 1 on the first frame of a clip, from the frame's corner.
fn worn(art: &Art, hat: u8, frame: &str, is_flipped: bool) -> BTreeSet<(i32, i32, [u8; 4])> {
    let mut packer = Packer::new();
    let atlas = Atlas::new(art, &mut packer).unwrap();
    let frame = atlas.coloured("hero", 5)[frame].frames[0];
    let area = [0, 0, frame[2].into(), frame[3].into()];
    let (sprite, [left, top, width, height], flip) =
        atlas.hats.place(hat, frame, area, is_flipped).unwrap();
    let pixel = |(x, y): (i32, i32)| {
        let column = i32::from(sprite[0]) + if flip.horizontal { width - 1 - x } else { x };
        let row = i32::from(sprite[1]) + if flip.vertical { height - 1 - y } else { y };
        (
            left + x,
            top + y,
            packer.image.get_image_data()[(row * i32::from(ATLAS_SIZE) + column) as usize],
        )
    };
    let points = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
    points.map(pixel).filter(|it| it.2[3] > 0).collect()
}

#[test]
fn a_hat_turns_and_flips_with_its_player() {
    let (art, duck) = (built_in(), 12);
    let mut expected = worn(&art, duck, "pound-spin-1", false);
    for frame in ["pound-spin-2", "pound-spin-3", "pound-spin-4"] {
        expected = expected.into_iter().map(|(x, y, it)| (19 - y, x, it)).collect();
        assert!(worn(&art, duck, frame, false) == expected, "{frame}");
        let mirrored = expected.iter().map(|&(x, y, it)| (19 - x, y, it));
        assert!(worn(&art, duck, frame, true) == mirrored.collect(), "{frame}");
    }
}

#[test]
fn every_pose_has_a_head_and_no_two_hats_have_nearly_one_shape() {
    let art = built_in();
    for (sheet, _) in ["hero", "bomber"].map(|name| &art.sheets[name]) {
        for (name, clip) in sheet.clips.iter().filter(|it| !it.0.starts_with("bomb")) {
            assert!(clip.frames.iter().all(|it| sheet.heads.contains_key(it)), "{name}");
        }
    }
    let shape =
        |hat| BTreeSet::from_iter(worn(&art, hat, "idle", false).iter().map(|it| (it.0, it.1)));
    let shapes = Vec::from_iter((1..=Seat::HATS).map(shape));
    for (one, other) in (0..shapes.len()).flat_map(|one| (0..one).map(move |it| (one, it))) {
        let difference = shapes[one].symmetric_difference(&shapes[other]).count();
        assert!(difference >= 16, "hats {} and {}: {difference}", one + 1, other + 1);
    }
}

#[test]
fn sheets_from_before_hats_gain_them_and_wear_them_on_top_of_the_figure() {
    let (original, mut art) = (built_in(), before_hats());
    art.add_missing_sprites(&original).unwrap();
    assert!(art.sheets["things"].0.clips.keys().eq(original.sheets["things"].0.clips.keys()));
    for pose in ["idle", "duck", "big-idle", "thrower-run"] {
        let [(x, y, _), (given_x, given_y, _)] =
            [&art, &original].map(|art| *worn(art, 1, pose, false).first().unwrap());
        assert!((x - given_x).abs() <= 2 && (y - given_y).abs() <= 2, "{pose}");
    }
}

#[test]
fn the_built_in_sheets_fit_between_the_tiles_and_the_glyphs_without_overlap() {
    assert_fits(&built_in());
}

#[test]
fn the_largest_sheets_allowed_before_hats_still_fit_with_the_sprites_that_they_gain() {
    let mut art = before_hats();
    for (name, size) in [
        ("hero", [336, 200]),
        ("things", [256, 320]),
        ("bomber", [160, 110]),
        ("blasts", [256, 144]),
    ] {
        resize(&mut art, name, size);
    }
    art.add_missing_sprites(&built_in()).unwrap();
    assert_fits(&art);
}

#[test]
fn the_largest_sheets_allowed_fit() {
    let mut art = built_in();
    for (name, size) in [
        ("hero", [336, 200]),
        ("things", [256, 640]),
        ("bosses", [440, 520]),
        ("bomber", [160, 110]),
        ("blasts", [256, 144]),
    ] {
        resize(&mut art, name, size);
    }
    assert_fits(&art);
}

/// Gives a sheet this size, without the sprites that are then outside it, and with one in its far corner.
fn resize(art: &mut Art, name: &str, [width, height]: [u16; 2]) {
    let (mut image, mut png) =
        (RgbaImage::new(width.into(), height.into()), Cursor::new(Vec::new()));
    imageops::replace(&mut image, &art.image(name).unwrap(), 0, 0);
    image.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let (sheet, bytes) = art.sheets.get_mut(name).unwrap();
    let is_inside = |&[x, y, w, h]: &Region| x + w <= width && y + h < height;
    sheet.clips.retain(|_, clip| clip.frames.iter().all(is_inside));
    let corner = Clip { frames: vec![[width - 1, height - 1, 1, 1]], frame_length: 1.0 };
    sheet.clips.insert("corner".into(), corner);
    *bytes = png.into_inner();
}

fn assert_fits(art: &Art) {
    let (mut packer, [width, height]) = (Packer::new(), Tileset::IMAGE_SIZE);
    let tiles = packer.reserve(width, height).unwrap();
    let atlas = Atlas::new(art, &mut packer).unwrap();
    let glyphs = packer.reserve(ATLAS_SIZE, GLYPH_CACHE_HEIGHT).expect("the glyphs have room");

    let clips = atlas.sheets.values().flatten().flat_map(Clips::values);
    let mut regions = Vec::from_iter(clips.flat_map(|clip| clip.frames.iter().copied()));
    regions.sort_unstable();
    regions.dedup();
    let mut is_taken = vec![false; usize::from(ATLAS_SIZE).pow(2)];
    for region in regions.into_iter().chain([tiles, glyphs, atlas.white]) {
        let [left, top, width, height] = region.map(usize::from);
        for row in is_taken.chunks_mut(ATLAS_SIZE.into()).skip(top).take(height) {
            assert!(!row[left..left + width].contains(&true), "{region:?} overlaps another");
            row[left..left + width].fill(true);
        }
    }
}
