//! Sprite sheets: JSON that names the regions of a PNG. Each key has two spellings in public use,
//! and both are accepted.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::io::Limits;
use image::{DynamicImage, ImageDecoder, RgbaImage};
use serde::Deserialize;
use stompede_shared::formats::suggestion;
use stompede_shared::level::MAX_IMAGE_SIDE;

use super::json_depth;

const VERSION: u32 = 1;
/// The limit on memory for the metadata of a PNG, such as a colour profile.
const MAX_METADATA_BYTES: u64 = 8 << 20;

/// A rectangle in an image, in pixels: left, top, width and height.
pub(crate) type Region = [u16; 4];

/// Three colours for a dark, a middle and a light shade.
pub(crate) type Ramp = [[u8; 3]; 3];

/// A still picture, or an animation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clip {
    /// Never empty.
    pub(crate) frames: Vec<Region>,
    pub(crate) frame_length: f64,
}

impl Clip {
    /// Returns the frame of a looping clip. `progress` is pixels travelled for a running animation,
    /// and seconds for any other.
    pub(crate) fn frame(&self, progress: f64) -> Region {
        self.frames[(progress / self.frame_length) as usize % self.frames.len()]
    }

    /// Returns the frame of a clip that plays once, for a `fraction` from 0 to 1.
    pub(crate) fn frame_once(&self, fraction: f64) -> Region {
        self.frames[((fraction * self.frames.len() as f64) as usize).min(self.frames.len() - 1)]
    }
}

/// Where a hat goes on a frame of a player, in pixels from the frame's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub(crate) struct Head {
    pub(crate) x: i16,
    pub(crate) y: i16,
    #[serde(default)]
    pub(crate) mirrored: bool,
    /// Quarter turns clockwise, after any mirroring.
    #[serde(default)]
    pub(crate) turns: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    /// The PNG's file name, without any folders.
    pub(crate) image: String,
    pub(crate) clips: BTreeMap<String, Clip>,
    /// For the frames that give one.
    pub(crate) heads: BTreeMap<Region, Head>,
    /// For palette swaps: the ramp in the image, and its replacement for each player colour.
    pub(crate) recolor: Option<(Ramp, Vec<Ramp>)>,
}

#[derive(Deserialize)]
struct SheetFile {
    version: Option<u32>,
    #[serde(rename = "imageURL", alias = "tileImgUrl")]
    image: String,
    #[serde(rename = "tileW", alias = "tileWidth")]
    tile_width: Option<u16>,
    #[serde(rename = "tileH", alias = "tileHeight")]
    tile_height: Option<u16>,
    #[serde(default)]
    tiles: Vec<Tile>,
    #[serde(default)]
    frames: Vec<Frame>,
    #[serde(default)]
    animations: Vec<Animation>,
    recolor: Option<Recolor>,
}

#[derive(Deserialize)]
struct Tile {
    name: String,
    index: [u16; 2],
}

#[derive(Deserialize)]
struct Frame {
    name: String,
    rect: Region,
    head: Option<Head>,
}

#[derive(Deserialize)]
struct Animation {
    name: String,
    #[serde(rename = "frameLen", alias = "frameLength")]
    frame_length: f64,
    frames: Vec<String>,
}

#[derive(Deserialize)]
struct Recolor {
    from: [String; 3],
    to: Vec<[String; 3]>,
}

impl Sheet {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Sheet, String> {
        let text = String::from_utf8_lossy(bytes);
        let file: SheetFile = json_depth::check(&text)
            .and_then(|()| json5::from_str(&text))
            .map_err(|error| error.to_string())?;
        if let Some(version) = file.version.filter(|&version| version > VERSION) {
            return Err(format!(
                "this sheet is version {version}, and this Stompede reads up to {VERSION}"
            ));
        }
        let (width, height) = (file.tile_width.unwrap_or(16), file.tile_height.unwrap_or(16));
        let tiles = file.tiles.into_iter().map(|Tile { name, index: [x, y] }| {
            (name, [x.saturating_mul(width), y.saturating_mul(height), width, height])
        });
        let heads = file.frames.iter().filter_map(|it| Some((it.rect, it.head?))).collect();
        let stills: BTreeMap<String, Region> =
            tiles.chain(file.frames.into_iter().map(|f| (f.name, f.rect))).collect();
        let still = |(name, &region): (&String, _)| {
            (name.clone(), Clip { frames: vec![region], frame_length: 1.0 })
        };
        let mut clips: BTreeMap<String, Clip> = stills.iter().map(still).collect();

        for Animation { name, frame_length, frames } in file.animations {
            if frames.is_empty() || !frame_length.is_finite() || frame_length <= 0.0 {
                return Err(format!("animation {name:?} needs frames, and a frame length above 0"));
            }
            let missing = |frame: &str| {
                let hint = suggestion(frame, stills.keys().map(String::as_str));
                format!("animation {name:?} names {frame:?}, which is no tile or frame{hint}")
            };
            let frames =
                frames.iter().map(|frame| stills.get(frame).copied().ok_or_else(|| missing(frame)));
            let frames = frames.collect::<Result<_, _>>()?;
            clips.insert(name, Clip { frames, frame_length });
        }
        let recolor = match file.recolor {
            Some(Recolor { from, to }) => {
                Some((ramp(&from)?, to.iter().map(ramp).collect::<Result<_, _>>()?))
            }
            None => None,
        };
        Ok(Sheet {
            image: file.image.rsplit(['/', '\\']).next().unwrap_or_default().into(),
            clips,
            heads,
            recolor,
        })
    }

    /// Decodes the sheet's image, and checks that every clip lies inside it.
    pub(crate) fn decode(&self, png: &[u8]) -> Result<RgbaImage, String> {
        self.decode_up_to(png, MAX_IMAGE_SIDE)
    }

    pub(super) fn decode_up_to(&self, png: &[u8], max_side: u32) -> Result<RgbaImage, String> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_METADATA_BYTES);
        let damaged = |error| format!("the image is not a sound PNG: {error}");
        let decoder = PngDecoder::with_limits(Cursor::new(png), limits).map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > max_side {
            return Err(format!(
                "the image is {width} by {height} pixels, and the limit is {max_side} either way"
            ));
        }
        let fits = |region: &Region| {
            let [x, y, region_width, region_height] = region.map(u32::from);
            x + region_width <= width && y + region_height <= height
        };
        match self.clips.iter().find(|(_, clip)| !clip.frames.iter().all(fits)) {
            Some((clip, _)) => Err(format!("{clip:?} lies outside the image")),
            None => Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8()),
        }
    }
}

fn ramp(colours: &[String; 3]) -> Result<Ramp, String> {
    let [dark, middle, light] = colours.each_ref().map(|text| {
        let number = text
            .strip_prefix('#')
            .filter(|hex| hex.len() == 6)
            .and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, red, green, blue] = number
            .ok_or_else(|| format!("{text:?} is not a colour like \"#80c0ff\""))?
            .to_be_bytes();
        Ok::<_, String>([red, green, blue])
    });
    Ok([dark?, middle?, light?])
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEET: &str = r#"{"imageURL": "/img/a.png", "tileW": 8, "tileH": 4,
        "tiles": [{"name": "one", "index": [2, 3]}], "frames": [{"name": "two", "rect": [1, 2, 3, 4]}],
        "animations": [{"name": "both", "frameLen": 0.5, "frames": ["one", "two", "one"]}]}"#;

    #[test]
    fn both_spellings_read_as_the_same_sheet() {
        let words = [
            ("imageURL", "tileImgUrl"),
            ("tileW", "tileWidth"),
            ("tileH", "tileHeight"),
            ("frameLen", "frameLength"),
        ];
        let other = words.iter().fold(SHEET.to_string(), |text, (from, to)| text.replace(from, to));
        let sheet = Sheet::parse(SHEET.as_bytes()).unwrap();
        assert_eq!(sheet.image, "a.png");
        let frames = vec![[16, 12, 8, 4], [1, 2, 3, 4], [16, 12, 8, 4]];
        assert_eq!(sheet.clips["both"], Clip { frames, frame_length: 0.5 });
        assert_eq!(Sheet::parse(other.as_bytes()), Ok(sheet));
    }

    #[test]
    fn the_metadata_of_an_image_has_a_size_limit() {
        let with_exif = |bytes: u64| {
            let mut png = Vec::new();
            let mut writer = png::Encoder::new(&mut png, 32, 32).write_header().unwrap();
            writer.write_chunk(png::chunk::ChunkType(*b"eXIf"), &vec![0; bytes as usize]).unwrap();
            writer.write_image_data(&[0; 32 * 32]).unwrap();
            drop(writer);
            Sheet::parse(SHEET.as_bytes()).unwrap().decode(&png).map(|image| image.width())
        };
        assert_eq!(with_exif(1 << 20), Ok(32));
        assert!(with_exif(2 * MAX_METADATA_BYTES).unwrap_err().contains("limit"));
    }

    #[test]
    fn an_animation_of_a_missing_frame_is_named() {
        let error =
            Sheet::parse(SHEET.replace(r#""two", "one""#, r#""three""#).as_bytes()).unwrap_err();
        assert_eq!(error, r#"animation "both" names "three", which is no tile or frame"#);
    }
}
