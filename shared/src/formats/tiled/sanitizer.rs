//! Checks and rewrites Tiled's files before the `tiled` crate reads them. The crate trusts every
//! size that a file gives, and does not read cells that are written as XML.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use tiled::ChunkData;

use super::layer_data;
use super::tag::Tag;
use super::templates::Templates;
use crate::formats::Problem;
use crate::formats::text::{decode, position_of};
use crate::level::{MAX_LAYER_CELLS, MAX_NESTING, MAX_WORD_LEN};

/// The map, its tilesets and its templates. This limit also stops a cycle of templates.
const MAX_FILES: usize = 64;
const MAX_TILESET_TILES: u64 = 65_536;
/// A name or a class is copied for each object that uses it, so its length is limited.
const MAX_NAME_LEN: usize = 4 * MAX_WORD_LEN;
/// Old maps give their layers and objects no ids, so these get ids from here upward.
pub(super) const FIRST_GENERATED_ID: u32 = 1 << 31;

/// The images that were embedded in the XML, by the file names generated for them.
pub(super) type EmbeddedImages = BTreeMap<String, Vec<u8>>;

/// The running totals over all of a map's files.
#[derive(Default)]
pub(super) struct Sanitizer {
    files: usize,
    cells: u64,
    tiles: u64,
    templates: Templates,
    pub(super) images: EmbeddedImages,
}

/// A file that is safe to parse.
#[derive(Default)]
pub(super) struct SanitizedFile {
    pub(super) file: String,
    pub(super) xml: String,
    /// The original text. `objects` and `layers` map ids to offsets in it.
    pub(super) source: String,
    pub(super) objects: BTreeMap<u32, usize>,
    pub(super) layers: BTreeMap<u32, usize>,
    pub(super) tags: Vec<TagOffsets>,
}

pub(super) struct TagOffsets {
    pub(super) source_start: usize,
    pub(super) xml_end: usize,
}

impl Sanitizer {
    pub(super) fn sanitize(&mut self, file: &str, bytes: &[u8]) -> Result<SanitizedFile, Problem> {
        let (source, _) = decode(file, bytes)?;
        self.templates.record_file(file, source.len());
        let out = SanitizedFile {
            file: file.into(),
            source: source.to_string(),
            ..SanitizedFile::default()
        };
        let (parser, open) = (quick_xml::Reader::from_str(&source), Vec::new());
        let mut scan =
            Scan { sanitizer: self, source: &source, parser, open, tag: 0..0, copied: 0, out };
        match scan.run() {
            Ok(()) => Ok(scan.out),
            Err(message) => Err(Problem {
                position: Some(position_of(scan.tag.start, &source)),
                ..Problem::of_file(file, message)
            }),
        }
    }
}

/// One pass over one file.
struct Scan<'a> {
    sanitizer: &'a mut Sanitizer,
    source: &'a str,
    parser: quick_xml::Reader<&'a [u8]>,
    /// The stack of enclosing elements.
    open: Vec<Tag>,
    /// The current tag's span in the source.
    tag: Range<usize>,
    /// The length of the source that has been copied to the output.
    copied: usize,
    out: SanitizedFile,
}

impl Scan<'_> {
    fn run(&mut self) -> Result<(), String> {
        self.sanitizer.files += 1;
        if self.sanitizer.files > MAX_FILES {
            return Err(format!("the map needs more than the limit of {MAX_FILES} files"));
        }
        if !self.source.trim_start().starts_with('<') {
            return Err("this is not XML; have Tiled save it as .tmx, .tsx or .tx".into());
        }
        while self.open.len() <= MAX_NESTING {
            self.tag = self.parser.buffer_position()..self.parser.buffer_position();
            match self.parser.read_event().map_err(invalid)? {
                Event::Start(element) => self.element(&element, false)?,
                Event::Empty(element) => self.element(&element, true)?,
                Event::End(_) => {
                    self.open.pop();
                }
                Event::Eof if !self.open.is_empty() => return Err("the file is cut short".into()),
                Event::Eof => {
                    self.out.xml += &self.source[self.copied..];
                    return self.sanitizer.templates.check();
                }
                _ => {}
            }
        }
        Err(format!("elements are nested more than {MAX_NESTING} deep"))
    }

    fn element(&mut self, element: &BytesStart, is_empty: bool) -> Result<(), String> {
        let end = self.parser.buffer_position();
        self.tag = end - element.len() - if is_empty { "</>".len() } else { "<>".len() }..end;
        let has_content = !is_empty && !self.source[end..].trim_start().starts_with("</");
        let mut tag = Tag::new(element);
        tag.apply_defaults(self.inside("map"), has_content);
        let is_long = |key| tag.get(key).is_some_and(|it| it.len() > MAX_NAME_LEN);
        if let Some(key) = ["name", "type", "class"].into_iter().find(|&key| is_long(key)) {
            return Err(format!("this {key} is longer than the limit of {MAX_NAME_LEN} bytes"));
        }
        if let Some(path) = tag.get("template") {
            let is_by_template = self.inside("template").is_some();
            self.sanitizer.templates.record_use(path, is_by_template);
        }
        let start = self.tag.start;
        let generated_id = (FIRST_GENERATED_ID + start as u32).to_string();
        let place = |tag: &Tag| Some((tag.get("id")?.parse().ok()?, start));
        match &*tag.name {
            // We use no Wang sets, and the crate refuses those of Tiled 1.4 and earlier.
            "wangsets" => return self.replace_element(element, is_empty, ""),
            "data" | "chunk" if !has_content => return self.replace_element(element, is_empty, ""),
            "data" if self.inside("layer").is_some() => return self.data(element, tag),
            "chunk" if !self.open.is_empty() => {
                self.write_tag(element, &tag, false);
                return self.cells(element, &tag, &self.open[self.open.len() - 1].clone());
            }
            "image" if has_content && tag.get("source") == Some("") => {
                return self.embedded_image(element, tag);
            }
            "tileset" => self.tileset(&tag)?,
            "object" if self.inside("tile").is_none() => {
                tag.set_default("id", &generated_id);
                self.out.objects.extend(place(&tag))
            }
            "layer" | "objectgroup" | "imagelayer" | "group" => {
                tag.set_default("id", &generated_id);
                self.out.layers.extend(place(&tag))
            }
            _ => {}
        }
        self.write_tag(element, &tag, is_empty);
        if !is_empty {
            self.open.push(tag);
        }
        Ok(())
    }

    fn inside(&self, name: &str) -> Option<&Tag> {
        self.open.iter().find(|tag| tag.name == name)
    }

    fn replace(&mut self, part: Range<usize>, with: &str) {
        self.out.xml.extend([&self.source[self.copied..part.start], with]);
        self.copied = part.end;
    }

    /// Copies the current tag to the output. It is rewritten only if `tag` differs from it.
    fn write_tag(&mut self, element: &BytesStart, tag: &Tag, is_empty: bool) {
        if *tag != Tag::new(element) {
            let name = String::from_utf8_lossy(element.name().into_inner());
            self.replace(self.tag.clone(), &tag.to_xml(&name, is_empty));
        }
        let xml_end = self.out.xml.len() + self.tag.end - self.copied;
        self.out.tags.push(TagOffsets { source_start: self.tag.start, xml_end });
    }

    /// Skips to the end of the current element, and returns where its content is.
    fn content(&mut self, element: &BytesStart) -> Result<Range<usize>, String> {
        self.parser.read_to_end(element.name()).map_err(invalid)
    }

    fn replace_element(
        &mut self,
        element: &BytesStart,
        is_empty: bool,
        with: &str,
    ) -> Result<(), String> {
        if !is_empty {
            self.content(element)?;
        }
        self.replace(self.tag.start..self.parser.buffer_position(), with);
        Ok(())
    }

    fn tileset(&mut self, tileset: &Tag) -> Result<(), String> {
        if tileset.get("tilecount").is_some() {
            self.sanitizer.tiles += tileset.number("columns").and(tileset.number("tilecount"))?;
        }
        if self.sanitizer.tiles > MAX_TILESET_TILES {
            return Err(format!(
                "the tilesets have more than the limit of {MAX_TILESET_TILES} tiles"
            ));
        }
        Ok(())
    }

    /// Moves an image's Base64 data out of the XML, and gives the image a file name instead.
    fn embedded_image(&mut self, element: &BytesStart, mut image: Tag) -> Result<(), String> {
        let content = &self.source[self.content(element)?];
        let data = content.split(['<', '>']).nth(2).unwrap_or_default();
        let name = format!("embedded image {}", self.sanitizer.images.len() + 1);
        image.set("source", &name);
        self.sanitizer.images.insert(name, layer_data::decode_base64(data).unwrap_or_default());
        self.replace_element(element, true, &image.to_xml("image", true))
    }

    /// Handles a layer's `data`, which holds its cells or, in an infinite map, its chunks.
    fn data(&mut self, element: &BytesStart, data: Tag) -> Result<(), String> {
        let mut written = data.clone();
        written.set_default("encoding", "csv");
        self.write_tag(element, &written, false);
        if self.inside("map").and_then(|map| map.get("infinite")) == Some("1") {
            self.open.push(data);
            return Ok(());
        }
        self.cells(element, &self.open[self.open.len() - 1].clone(), &data)
    }

    /// Reads the cells in `container`, and checks their count against the size in `size_tag`.
    /// `data` gives the encoding. Cells that are written as XML are converted to CSV.
    fn cells(&mut self, container: &BytesStart, size_tag: &Tag, data: &Tag) -> Result<(), String> {
        let (width, height) = (size_tag.number("width")?, size_tag.number("height")?);
        let is_far = |key| size_tag.get(key).is_some_and(|at| at.len() > "-1000000".len());
        // The crate allocates whole chunks, however thin the data is.
        let allocated = width.max(ChunkData::WIDTH.into()) * height.max(ChunkData::HEIGHT.into());
        self.sanitizer.cells = self.sanitizer.cells.saturating_add(allocated);
        if self.sanitizer.cells > MAX_LAYER_CELLS as u64 || is_far("x") || is_far("y") {
            return Err(format!("the layers span more than the limit of {MAX_LAYER_CELLS} cells"));
        }
        let span = self.content(container)?;
        let content = &self.source[span.clone()];
        let text = match data.get("encoding") {
            None => layer_data::xml_to_csv(content)?,
            Some("csv") => content.trim_end().trim_end_matches(',').into(),
            Some("base64") => content.split_whitespace().collect(),
            Some(other) => return Err(format!("the encoding {other:?} is unknown")),
        };
        let count = match data.get("encoding") {
            Some("base64") => {
                layer_data::count_base64(&text, data.get("compression"), width * height)?
            }
            _ => layer_data::count_csv(&text)?,
        };
        if count != width * height {
            let amount = if count < width * height { "fewer" } else { "more" };
            return Err(format!("this holds {amount} cells than its size of {width} by {height}"));
        }
        self.replace(span, &text);
        Ok(())
    }
}

fn invalid(error: quick_xml::Error) -> String {
    format!("this is not valid XML: {}", crate::core::printable(&error.to_string(), MAX_WORD_LEN))
}
