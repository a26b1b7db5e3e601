//! Checks Tiled's files before the `tiled` crate reads them. The crate trusts every size that a
//! file gives, tells no positions, and does not read cells that are written as XML.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::ops::Range;
use std::path::Path;

use quick_xml::events::{BytesStart, Event};
use tiled::ChunkData;

use super::cells;
use super::templates::Templates;
use crate::level::Problem;
use crate::level::document::{decode, position_of};
use crate::level::files::Open;
use crate::level::limits::{DEEPEST, LONGEST_WORD, MOST_LAYER_CELLS};

/// Tilesets and templates. It also ends a circle of templates.
const MOST_FILES: usize = 64;
const MOST_TILESET_TILES: u64 = 65_536;
/// Of a name or a class, which is copied for everything that it is given to.
const LONGEST_NAME: usize = 4 * LONGEST_WORD;

/// What a map's files have added up to so far.
#[derive(Default)]
pub(super) struct Screen {
    files: usize,
    cells: u64,
    tiles: u64,
    templates: Templates,
}

/// A file that is safe to parse.
pub(super) struct Screened {
    pub(super) xml: String,
    /// The file as it was, and where each `object` and each layer begins in it, by their ids.
    pub(super) source: String,
    pub(super) objects: BTreeMap<u32, usize>,
    pub(super) layers: BTreeMap<u32, usize>,
}

/// Hands the crate a map that is already screened, and screens whatever else it asks for.
pub(super) struct Screening<'a, 'f> {
    pub(super) screen: Screen,
    pub(super) first: Option<String>,
    pub(super) open: &'a mut Open<'f>,
}

impl tiled::ResourceReader for Screening<'_, '_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Cursor<String>> {
        if let Some(xml) = self.first.take() {
            return Ok(Cursor::new(xml));
        }
        let screened = self.screen.file(&path.to_string_lossy(), &(self.open)(path)?);
        Ok(Cursor::new(screened.map_err(io::Error::other)?.xml))
    }
}

impl Screen {
    pub(super) fn file(&mut self, file: &str, bytes: &[u8]) -> Result<Screened, Problem> {
        let (source, _) = decode(file, bytes)?;
        self.templates.note_file(file, source.len());
        let (xml, objects, layers) = Default::default();
        let out = Screened { xml, source: source.to_string(), objects, layers };
        let (parser, open) = (quick_xml::Reader::from_str(&source), Vec::new());
        let mut scan =
            Scan { screen: self, source: &source, parser, open, tag: 0..0, copied: 0, out };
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
    screen: &'a mut Screen,
    source: &'a str,
    parser: quick_xml::Reader<&'a [u8]>,
    /// The elements that it is inside.
    open: Vec<BytesStart<'a>>,
    /// Where the tag is that it has come to.
    tag: Range<usize>,
    /// How much of the source has gone into the output.
    copied: usize,
    out: Screened,
}

impl<'a> Scan<'a> {
    fn run(&mut self) -> Result<(), String> {
        self.screen.files += 1;
        if self.screen.files > MOST_FILES {
            return Err(format!("the map needs more than the limit of {MOST_FILES} files"));
        }
        if !self.source.trim_start().starts_with('<') {
            return Err("this is not XML; have Tiled save it as .tmx, .tsx or .tx".into());
        }
        while self.open.len() <= DEEPEST {
            self.tag = self.parser.buffer_position()..self.parser.buffer_position();
            match self.parser.read_event().map_err(invalid)? {
                Event::Start(element) => self.element(element, false)?,
                Event::Empty(element) => self.element(element, true)?,
                Event::End(_) => drop(self.open.pop()),
                Event::Eof if !self.open.is_empty() => return Err("the file is cut short".into()),
                Event::Eof => {
                    self.out.xml += &self.source[self.copied..];
                    return self.screen.templates.check();
                }
                _ => {}
            }
        }
        Err(format!("elements are nested more than {DEEPEST} deep"))
    }

    fn element(&mut self, element: BytesStart<'a>, is_empty: bool) -> Result<(), String> {
        let end = self.parser.buffer_position();
        self.tag = end - element.len() - if is_empty { "</>".len() } else { "<>".len() }..end;
        let is_long = |key| attribute(&element, key).is_some_and(|it| it.len() > LONGEST_NAME);
        if let Some(key) = ["name", "type", "class"].into_iter().find(|&key| is_long(key)) {
            return Err(format!("this {key} is longer than the limit of {LONGEST_NAME} bytes"));
        }
        if let Some(path) = attribute(&element, "template") {
            let is_by_template = self.inside("template").is_some();
            self.screen.templates.note_use(&path, is_by_template);
        }
        let place =
            attribute(&element, "id").and_then(|id| Some((id.parse().ok()?, self.tag.start)));
        let parent = self.open.last().cloned();
        match (element.local_name().as_ref(), parent) {
            (b"data", Some(layer)) if self.inside("layer").is_some() => {
                if !is_empty && attribute(&element, "encoding").is_none() {
                    self.replace(self.tag.clone(), "<data encoding=\"csv\">");
                }
                if self.inside("map").and_then(|map| attribute(map, "infinite")).as_deref()
                    != Some("1")
                {
                    return self.cells(&element, is_empty, &layer, &element);
                }
            }
            (b"chunk", Some(data)) => return self.cells(&element, is_empty, &element, &data),
            (b"tileset", _) => self.tileset(&element)?,
            (b"object", _) if self.inside("tile").is_none() => self.out.objects.extend(place),
            (b"layer" | b"objectgroup" | b"imagelayer" | b"group", _) => {
                self.out.layers.extend(place)
            }
            _ => {}
        }
        self.open.extend((!is_empty).then_some(element));
        Ok(())
    }

    fn inside(&self, name: &str) -> Option<&BytesStart<'a>> {
        self.open.iter().find(|element| element.local_name().as_ref() == name.as_bytes())
    }

    fn replace(&mut self, part: Range<usize>, with: &str) {
        self.out.xml.extend([&self.source[self.copied..part.start], with]);
        self.copied = part.end;
    }

    fn tileset(&mut self, tileset: &BytesStart) -> Result<(), String> {
        if attribute(tileset, "source").is_none() || attribute(tileset, "tilecount").is_some() {
            self.screen.tiles += number(tileset, "columns").and(number(tileset, "tilecount"))?;
        }
        if self.screen.tiles > MOST_TILESET_TILES {
            return Err(format!(
                "the tilesets have more than the limit of {MOST_TILESET_TILES} tiles"
            ));
        }
        Ok(())
    }

    /// Reads on to the end of `holder`, whose cells must be as many as `sized` says, in the
    /// encoding that `data` names. Cells that are XML become CSV.
    fn cells(
        &mut self,
        holder: &BytesStart,
        is_empty: bool,
        sized: &BytesStart,
        data: &BytesStart,
    ) -> Result<(), String> {
        let (width, height) = (number(sized, "width")?, number(sized, "height")?);
        let is_far = |key| attribute(sized, key).is_some_and(|at| at.len() > "-1000000".len());
        // However thin a chunk is, the crate keeps it in whole blocks.
        let kept = width.max(ChunkData::WIDTH.into()) * height.max(ChunkData::HEIGHT.into());
        self.screen.cells = self.screen.cells.saturating_add(kept);
        if self.screen.cells > MOST_LAYER_CELLS as u64 || is_far("x") || is_far("y") {
            return Err(format!("the layers span more than the limit of {MOST_LAYER_CELLS} cells"));
        }
        let span = if is_empty {
            0..0
        } else {
            self.parser.read_to_end(holder.name()).map_err(invalid)?
        };
        let (content, compression) = (&self.source[span.clone()], attribute(data, "compression"));
        let count = match attribute(data, "encoding").as_deref() {
            _ if is_empty => 0,
            None => {
                let csv = cells::from_xml(content)?;
                self.replace(span, &csv);
                cells::in_csv(&csv)?
            }
            Some("csv") => cells::in_csv(content)?,
            Some("base64") => cells::in_base64(content, compression.as_deref(), width * height)?,
            Some(other) => return Err(format!("the encoding {other:?} is unknown")),
        };
        if count != width * height {
            let amount = if count < width * height { "fewer" } else { "more" };
            return Err(format!("this holds {amount} cells than its size of {width} by {height}"));
        }
        Ok(())
    }
}

fn invalid(error: quick_xml::Error) -> String {
    format!("this is not valid XML: {}", crate::printable(&error.to_string(), LONGEST_WORD))
}

/// As in the crate, a prefix does not count, and the last of two does.
pub(super) fn attribute(element: &BytesStart, key: &str) -> Option<String> {
    let attributes =
        element.attributes().with_checks(false).map_while(Result::ok).collect::<Vec<_>>();
    let found = attributes.iter().rfind(|it| it.key.local_name().as_ref() == key.as_bytes());
    Some(found?.unescape_value().ok()?.into())
}

fn number(element: &BytesStart, key: &str) -> Result<u64, String> {
    let number = attribute(element, key).and_then(|text| text.parse::<u32>().ok());
    number.map(u64::from).ok_or_else(|| format!("this needs a whole number for {key:?}"))
}
