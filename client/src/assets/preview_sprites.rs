//! Places the sprites of a level's preview, and finds which of its devices are joined.

use std::collections::BTreeMap;

use image::imageops::flip_horizontal_in_place;
use image::{Rgba, RgbaImage};
use stompede_shared::{Entity, Facing, Level, Mode, Point, Rect, World};

use super::looks::LevelArt;
use super::{Art, ArtError, channel_mark, crop, entity_sprite_name, look_of};

pub(super) const TILE: i32 = 16;
/// The sprites of the goal pole, from the bottom up.
const GOAL_POLE: [&str; 4] = ["goal-base", "goal-pole", "goal-pole", "goal-top"];

pub(super) struct PlacedSprite {
    pub(super) image: RgbaImage,
    pub(super) left: i64,
    pub(super) top: i64,
}

/// A line from a plate or a switch to a door on its channel.
pub(super) struct Link {
    pub(super) ends: [Point; 2],
    pub(super) colour: Rgba<u8>,
}

#[derive(Default)]
pub(super) struct PreviewSprites {
    pub(super) figures: Vec<PlacedSprite>,
    /// The mark of its channel for each device.
    pub(super) marks: Vec<PlacedSprite>,
    pub(super) links: Vec<Link>,
}

/// Stands an image on the middle of an area's bottom, raised by some pixels.
fn placed(image: Option<RgbaImage>, area: Rect, raised: i32) -> Option<PlacedSprite> {
    let image = image?;
    let left = area.middle().x.pixels() as i64 - i64::from(image.width() / 2);
    let top = area.bottom.pixels() as i64 - i64::from(image.height()) - i64::from(raised);
    Some(PlacedSprite { image, left, top })
}

impl PreviewSprites {
    pub(super) fn new(
        level: &Level,
        art: &Art,
        look: &RgbaImage,
    ) -> Result<PreviewSprites, ArtError> {
        let LevelArt { entity_sheet, player_sheet, player_idle_clip, .. } =
            *LevelArt::of(level.kind());
        let (entity_image, player_image) = (art.image(entity_sheet)?, art.image(player_sheet)?);
        let (starts, checkpoints) = level.checkpoints().split_at(level.starts().len().max(1));
        let sprite =
            |sheet, image, name: &str| Some(crop(image, art.clips(sheet).get(name)?.frames[0]));
        let entity_sprite = |name: &str| sprite(entity_sheet, &entity_image, name);
        let mut figures = Vec::new();
        for sign in level.signs() {
            figures.extend(placed(sprite(look_of(level), look, "sign"), sign.cell.bounds(), 0));
        }
        for checkpoint in checkpoints {
            figures.extend(placed(entity_sprite("checkpoint-on"), checkpoint.area, 0));
        }
        if let Some(goal) = level.goal() {
            for (cells, piece) in (0..).zip(GOAL_POLE) {
                figures.extend(placed(entity_sprite(piece), goal, cells * TILE));
            }
        }
        let entities = entities(level);
        for entity in &entities {
            let name = entity_sprite_name(entity, level);
            let mut poses = ["-idle", "-walk", "", "-off"].into_iter();
            let mut image = poses.find_map(|pose| entity_sprite(&format!("{name}{pose}")));
            let is_fixture = entity.channel(level).is_some() || entity.is_at_home();
            if let Some(image) =
                image.as_mut().filter(|_| entity.facing() == Facing::Left && !is_fixture)
            {
                flip_horizontal_in_place(image);
            }
            let sunk = level.slope_offset(entity.bounds()).pixels() as i32;
            figures.extend(placed(
                image,
                entity.bounds(),
                if entity.is_lurking() { TILE + TILE / 2 } else { -sunk },
            ));
        }
        for start in starts {
            figures.extend(placed(
                sprite(player_sheet, &player_image, player_idle_clip),
                start.area,
                0,
            ));
        }
        let mut sprites = PreviewSprites { figures, ..PreviewSprites::default() };
        let mut channels = BTreeMap::<usize, Vec<&Entity>>::new();
        for (channel, device) in entities.iter().filter_map(|it| Some((it.channel(level)?, it))) {
            channels.entry(channel).or_default().push(device);
        }
        for (channel, devices) in channels {
            if let Some(mark) = entity_sprite(&channel_mark(channel)) {
                sprites.add_channel(&devices, &mark);
            }
        }
        Ok(sprites)
    }

    /// Joins every door to the channel's first trigger, and every other trigger to its first door.
    fn add_channel(&mut self, devices: &[&Entity], mark: &RgbaImage) {
        let saturation =
            |&&Rgba([r, g, b, alpha]): &&Rgba<u8>| (alpha, r.max(g).max(b) - r.min(g).min(b));
        let colour = mark.pixels().max_by_key(saturation).copied().unwrap_or(Rgba([255; 4]));
        let (doors, triggers): (Vec<&Entity>, Vec<_>) =
            devices.iter().partition(|it| it.openness().is_some());
        if let (Some(door), Some(trigger)) = (doors.first(), triggers.first()) {
            let pairs = doors
                .iter()
                .map(|door| [trigger, door])
                .chain(triggers[1..].iter().map(|it| [it, door]));
            self.links.extend(
                pairs.map(|pair| Link { ends: pair.map(|it| it.bounds().middle()), colour }),
            );
        }
        for device in devices {
            let height = (device.bounds().bottom - device.bounds().top).pixels() as i32;
            let raised = if device.openness().is_some() {
                (height - mark.height() as i32) / 2
            } else {
                height + 2
            };
            self.marks.extend(placed(Some(mark.clone()), device.bounds(), raised));
        }
    }
}

/// Returns what the level places for any of its modes.
fn entities(level: &Level) -> Vec<Entity> {
    let mut all = BTreeMap::new();
    for &mode in Mode::ALL.iter().filter(|mode| mode.suits(level.kind()) && !mode.has_votes()) {
        all.extend(World::in_mode(level, mode).entities().iter().map(|it| (it.id(), *it)));
    }
    all.into_values().collect()
}
