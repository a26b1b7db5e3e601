//! Runs the `tiled` crate on sanitized files, and adds a position to its errors.
//!
//! The crate reports no positions. It is therefore fed one tag at a time, and an error is placed at
//! the last tag that it read.

use std::cell::RefCell;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use tiled::{DefaultResourceCache, Map, Tileset};

use super::sanitizer::{EmbeddedImages, SanitizedFile, Sanitizer};
use crate::formats::Problem;
use crate::formats::files::Files;
use crate::formats::text::position_of;

/// The file that was read last, and the offset of that tag in its source.
type LastRead = Rc<RefCell<(Rc<SanitizedFile>, usize)>>;
type Loader<'a, 'f> = tiled::Loader<DefaultResourceCache, Resources<'a, 'f>>;

pub(super) struct Loaded<T> {
    pub(super) value: T,
    pub(super) sanitized: Rc<SanitizedFile>,
    pub(super) images: EmbeddedImages,
}

pub(super) fn load_map(bytes: &[u8], files: &mut Files) -> Result<Loaded<Map>, Problem> {
    load(bytes, files, |loader, path| loader.load_tmx_map(path))
}

pub(super) fn load_tileset(bytes: &[u8], files: &mut Files) -> Result<Tileset, Problem> {
    Ok(load(bytes, files, |loader, path| loader.load_tsx_tileset(path))?.value)
}

fn load<T>(
    bytes: &[u8],
    files: &mut Files,
    parse: impl FnOnce(&mut Loader, &Path) -> tiled::Result<T>,
) -> Result<Loaded<T>, Problem> {
    let (path, mut sanitizer) = (files.level.clone(), Sanitizer::default());
    let sanitized = Rc::new(sanitizer.sanitize(&path.to_string_lossy(), bytes)?);
    let last_read = Rc::new(RefCell::new((sanitized.clone(), 0)));
    let first = Some(sanitized.clone());
    let resources =
        Resources { sanitizer: &mut sanitizer, first, files, last_read: last_read.clone() };
    let parsed = parse(&mut tiled::Loader::with_reader(resources), &path);
    let value = parsed.map_err(|error| {
        let (sanitized, offset) = &*last_read.borrow();
        let message = crate::core::printable(&describe(error, files), usize::MAX);
        let position = Some(position_of(*offset, &sanitized.source));
        Problem { position, ..Problem::of_file(&sanitized.file, message) }
    })?;
    Ok(Loaded { value, sanitized, images: sanitizer.images })
}

fn describe(error: tiled::Error, files: &Files) -> String {
    match error {
        tiled::Error::ResourceLoadingError { path, err } => {
            let is_missing = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
            let hint =
                err.downcast_ref().is_some_and(is_missing).then(|| files.suggest_file(&path));
            format!("cannot read {path:?}: {err}{}", hint.unwrap_or_default())
        }
        // The crate gives this error for any fault in a tileset that is embedded in a map.
        tiled::Error::MalformedAttributes(cause) if cause == "Missing attribute: source" => {
            "this is not as Tiled writes it: an attribute is missing or has a wrong value".into()
        }
        error => format!("this is not as Tiled writes it: {error}"),
    }
}

/// Opens files for the crate, and sanitizes each. The first file is already sanitized.
struct Resources<'a, 'f> {
    sanitizer: &'a mut Sanitizer,
    first: Option<Rc<SanitizedFile>>,
    files: &'a mut Files<'f>,
    last_read: LastRead,
}

impl tiled::ResourceReader for Resources<'_, '_> {
    type Resource = TagReader;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<TagReader> {
        let file = match self.first.take() {
            Some(first) => first,
            None => {
                let sanitized =
                    self.sanitizer.sanitize(&path.to_string_lossy(), &(self.files.open)(path)?);
                Rc::new(sanitized.map_err(io::Error::other)?)
            }
        };
        Ok(TagReader { file, offset: 0, last_read: self.last_read.clone() })
    }
}

/// Reads a sanitized file, but never past the end of the next start tag in one call.
struct TagReader {
    file: Rc<SanitizedFile>,
    offset: usize,
    last_read: LastRead,
}

impl Read for TagReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let SanitizedFile { xml, tags, .. } = &*self.file;
        let next = tags.get(tags.partition_point(|tag| tag.xml_end <= self.offset));
        if let Some(tag) = next {
            self.last_read.replace((self.file.clone(), tag.source_start));
        }
        let end = next.map_or(xml.len(), |tag| tag.xml_end);
        let count = (&xml.as_bytes()[self.offset..end]).read(buffer)?;
        self.offset += count;
        Ok(count)
    }
}
