//! Measures how far apart the art's colours and sprites are with each kind of colour blindness.

use std::collections::BTreeMap;

use image::{GenericImageView, RgbaImage};
use macroquad::color::Color;
use stompede_shared::level::LevelKind;

use super::Vision;
use crate::assets::tests::built_in;
use crate::assets::{Art, looks_for};
use crate::render::gfx::parallax::plain_colour;
use crate::render::gfx::{INK, Outline, text_shade};

/// Two pixels that are this far apart differ at a glance.
const PLAIN_DISTANCE: f64 = 15.0;
const IN_LEVELS: &str = "walker-walk shell-walk flyer plant fish frog hedgehog-walk boar-walk mole \
    tortoise-walk cactus thorn bat bat-idle spider puffer wisp icicle boulder cannon ball ember rock \
    sting acorn trap-on gem item-grow item-throw";

type Rgb = [u8; 3];

struct Sheet<'a>(&'a crate::assets::Sheet, RgbaImage);

impl Sheet<'_> {
    fn new<'a>(art: &'a Art, name: &str) -> Sheet<'a> {
        Sheet(&art.sheets[name].0, art.image(name).unwrap())
    }

    fn sprite(&self, name: &str) -> RgbaImage {
        let [x, y, width, height] = self.0.clips[name].frames[0].map(u32::from);
        self.1.view(x, y, width, height).to_image()
    }
}

fn rgb(colour: Color) -> Rgb {
    [colour.r, colour.g, colour.b].map(|it| (255.0 * it).round() as u8)
}

fn opaque(sprite: &RgbaImage, x: u32, y: u32) -> Option<Rgb> {
    let [red, green, blue, alpha] = sprite.get_pixel_checked(x, y)?.0;
    (alpha > 127).then_some([red, green, blue])
}

fn colours(sprite: &RgbaImage) -> impl Iterator<Item = Rgb> {
    sprite.enumerate_pixels().filter_map(|(x, y, _)| opaque(sprite, x, y))
}

fn commonest(sprite: &RgbaImage) -> Option<Rgb> {
    let mut counts = BTreeMap::new();
    colours(sprite).for_each(|it| *counts.entry(it).or_insert(0) += 1);
    counts.into_iter().max_by_key(|it| it.1).map(|it| it.0)
}

/// With the vision that confuses them most.
fn distance(one: Rgb, other: Rgb) -> f64 {
    Vision::ALL.map(|it| it.distance(one, other)).into_iter().fold(f64::MAX, f64::min)
}

/// The percentage of pairs of pixels that plainly differ, with the vision that confuses most.
fn percent_apart(pairs: &[[Option<Rgb>; 2]]) -> usize {
    let count = |vision: Vision| {
        let differs = |&&[one, other]: &&[Option<Rgb>; 2]| {
            one.zip(other).is_none_or(|(one, other)| vision.distance(one, other) >= PLAIN_DISTANCE)
        };
        pairs.iter().filter(differs).count()
    };
    100 * Vision::ALL.map(count).into_iter().min().unwrap() / pairs.len()
}

/// Compares two sprites that are centred on each other.
fn difference(one: &RgbaImage, other: &RgbaImage) -> usize {
    let (width, height) = (one.width().max(other.width()), one.height().max(other.height()));
    let pixel = |it: &RgbaImage, x: u32, y: u32| {
        let (left, top) = ((width - it.width()) / 2, (height - it.height()) / 2);
        opaque(it, x.checked_sub(left)?, y.checked_sub(top)?)
    };
    let points = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
    let pairs = points.map(|(x, y)| [one, other].map(|it| pixel(it, x, y)));
    percent_apart(&Vec::from_iter(pairs.filter(|it| *it != [None; 2])))
}

fn standing_out(sprite: &RgbaImage, behind: Rgb) -> usize {
    percent_apart(&Vec::from_iter(colours(sprite).map(|it| [Some(it), Some(behind)])))
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}

#[test]
fn each_simulation_confuses_its_own_hues_and_leaves_grey_alone() {
    let confused =
        [[0xa063e8, 0x4485f0], [0xfccb36, 0xc2e33b], [0x4485f0, 0x00a0a0]].map(|pair: [u32; 2]| {
            let [one, other] = pair.map(|it| rgb(Color::from_hex(it)));
            Vision::ALL.map(|it| it.distance(one, other) < 5.0)
        });
    assert_eq!(confused, [[false, true, false], [true, true, false], [false, false, true]]);
    for grey in [[0; 3], [128; 3], [255; 3]] {
        assert_eq!(Vision::ALL.map(|it| it.simulate(grey)), [grey; 3]);
    }
}

#[test]
fn sixteen_players_have_colours_that_a_colour_blind_player_can_tell_apart_and_read() {
    let art = built_in();
    let ramps = &art.sheets["hero"].0.recolor.as_ref().unwrap().1;
    assert_eq!(Some(ramps), art.sheets["bomber"].0.recolor.as_ref().map(|it| &it.1));
    for (first, second) in pairs(16) {
        let least = if second < 8 { 9.0 } else { 7.0 };
        let apart = distance(ramps[first][1], ramps[second][1]);
        assert!(apart >= least, "colours {first} and {second} are {apart} apart");
    }
    for (colour, ramp) in ramps.iter().enumerate() {
        let apart = distance(text_shade(ramp[1]), rgb(INK));
        assert!(apart >= 30.0, "a name in colour {colour} is {apart} from its box");
    }
}

#[test]
fn sprites_that_mean_different_things_differ_in_more_than_hue() {
    let art = built_in();
    for (sheet, prefix, names, least) in [
        ("things", "team-", "1 2 3 4", 50),
        ("things", "team-flag-", "1 2", 45),
        ("things", "channel-", "1 2 3 4 5 6", 35),
        ("things", "item-", "grow throw star acorn trap shield boost hornet storm comet", 50),
        ("things", "medal-", "gold silver bronze", 50),
        ("things", "switch-", "on off", 50),
        ("things", "plate-", "on off", 50),
        ("things", "checkpoint-", "on off", 50),
        ("things", "icon-", "ready refused", 50),
        ("things", "gem-", "icon icon-empty", 50),
        ("blasts", "pickup-", "range bomb speed kick glove remote pierce shield line", 25),
        ("blasts", "pickup-", "curse range", 60),
        ("map", "stop-", "closed open cleared", 30),
        ("map", "lair-", "closed open cleared", 30),
        ("map", "pip-", "found missing", 50),
    ] {
        let sheet = Sheet::new(&art, sheet);
        let names = Vec::from_iter(names.split(' ').map(|it| format!("{prefix}{it}")));
        for (first, second) in pairs(names.len()) {
            let [one, other] = [&names[first], &names[second]];
            let percent = difference(&sheet.sprite(one), &sheet.sprite(other));
            assert!(percent >= least, "{one} and {other} differ in {percent}% of their pixels");
        }
    }
}

#[test]
fn in_every_look_a_colour_blind_player_sees_creatures_items_and_hazards() {
    let art = built_in();
    let things = Sheet::new(&art, "things");
    for name in looks_for(LevelKind::Platform) {
        let look = Sheet::new(&art, name);
        let layers = ["backdrop-sky", "backdrop-1", "backdrop-2", "backdrop-3"].into_iter();
        let layers = layers.filter(|it| look.0.clips.contains_key(*it));
        for behind in layers.filter_map(|it| commonest(&look.sprite(it))) {
            let sprites = IN_LEVELS.split(' ').map(|it| (it, things.sprite(it)));
            for (thing, sprite) in
                sprites.chain(["spikes", "lava", "coin"].map(|it| (it, look.sprite(it))))
            {
                let percent = standing_out(&sprite, behind);
                assert!(percent >= 25, "{percent}% of {thing} stands out in {name}");
            }
        }
        let lava = difference(&look.sprite("lava"), &look.sprite("ground:n"));
        let gem = difference(&things.sprite("gem"), &look.sprite("coin"));
        assert!(lava >= 50 && gem >= 45, "in {name}: lava {lava}%, gem {gem}%");
    }
}

#[test]
fn on_every_arena_floor_a_colour_blind_player_sees_flames_monsters_and_curses() {
    let art = built_in();
    let blasts = Sheet::new(&art, "blasts");
    for look in looks_for(LevelKind::Arena) {
        let floor = commonest(&Sheet::new(&art, look).sprite("floor")).unwrap();
        for name in ["flame-across", "flame-across-2", "slime-walk", "beetle-walk", "pickup-curse"]
        {
            let percent = standing_out(&blasts.sprite(name), floor);
            assert!(percent >= 40, "{percent}% of {name} stands out in {look}");
        }
    }
}

#[test]
fn with_high_contrast_the_outlines_differ_from_each_other_and_from_every_backdrop() {
    let all = [Outline::Own, Outline::Player, Outline::Danger, Outline::Item, Outline::Ground];
    for (one, other) in pairs(all.len()).map(|(first, second)| (all[first], all[second])) {
        let apart = distance(rgb(one.colour()), rgb(other.colour()));
        assert!(apart >= 10.0, "{one:?} and {other:?} are {apart} apart");
    }
    let art = built_in();
    for name in looks_for(LevelKind::Platform) {
        let Sheet(look, image) = Sheet::new(&art, name);
        let plain = rgb(plain_colour(&image, look.clips["backdrop-sky"].frames[0]));
        for outline in all {
            let apart = distance(rgb(outline.colour()), plain);
            assert!(apart >= 28.0, "{outline:?} is {apart} from the backdrop of {name}");
        }
    }
}
