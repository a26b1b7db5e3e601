//! Makes a draft of a Tiled map, and says where in the map each problem with that draft is.

use std::collections::BTreeSet;

use tiled::{Map, Orientation};

use super::objects::{Origin, Site};
use super::screen::{Screen, Screened, Screening};
use super::text;
use crate::level::document::position_of;
use crate::level::draft::{Draft, HEADING, TRIGGER, Thing};
use crate::level::files::Files;
use crate::level::problem::{Warnings, quoted, suggestion};
use crate::level::{OwnSheet, Problem, Reading, sheets};

pub(in crate::level) struct Import {
    file: String,
    screened: Screened,
    pub(super) draft: Draft,
    /// Where each of the draft's things came from.
    pub(super) origins: Vec<Origin>,
    pub(super) sheets: Vec<OwnSheet>,
    warnings: Vec<Problem>,
    said: BTreeSet<String>,
}

pub(in crate::level) fn import(bytes: &[u8], files: &mut Files) -> Result<Import, Problem> {
    let (file, mut screen) = (files.level.to_string_lossy().into_owned(), Screen::default());
    let mut screened = screen.file(&file, bytes)?;
    let first = Some(std::mem::take(&mut screened.xml));
    let mut loader = tiled::Loader::with_reader(Screening { screen, first, open: &mut files.open });
    let map = loader.load_tmx_map(&files.level).map_err(|error| explain(&file, error))?;
    let (draft, origins, sheets, warnings, said) = Default::default();
    let mut import = Import { file, screened, draft, origins, sheets, warnings, said };
    import.map(&map, files).map_err(|message| Problem::of_file(&import.file, message))?;
    Ok(import)
}

pub(super) fn explain(file: &str, error: tiled::Error) -> Problem {
    let message = match error {
        tiled::Error::ResourceLoadingError { path, err } => format!("cannot read {path:?}: {err}"),
        error => format!("this is not as Tiled writes it: {error}"),
    };
    Problem::of_file(file, crate::printable(&message, usize::MAX))
}

impl Import {
    pub(in crate::level) fn to_json(&self) -> String {
        self.draft.to_json()
    }

    /// Adds what the draft could not carry to the reading of it.
    pub(in crate::level) fn complete(
        mut self,
        read: Result<Reading, Problem>,
    ) -> Result<Reading, Problem> {
        let mut reading = read.map_err(|problem| self.relocated(problem))?;
        for sheet in std::mem::take(&mut reading.level.own_sheets) {
            if let Err(cause) = sheets::add(&mut self.sheets, sheet) {
                self.warn(&Origin::Map, format!("the sprite sheet is left out: {cause}"));
            }
        }
        let later: Vec<_> = reading.warnings.drain(..).map(|it| self.relocated(it)).collect();
        reading.warnings = [self.warnings, later].concat();
        reading.level.own_sheets = self.sheets;
        Ok(reading)
    }

    pub(super) fn warn(&mut self, origin: &Origin, message: String) {
        if self.said.len() < Warnings::MOST && self.said.insert(message.clone()) {
            self.warnings.push(self.problem(origin, message));
        }
    }

    fn problem(&self, origin: &Origin, message: String) -> Problem {
        let Screened { source, objects, layers, .. } = &self.screened;
        let (offset, path) = match origin {
            Origin::Map => (None, String::new()),
            Origin::Layer(id, name) => (layers.get(id), format!("layer {}", quoted(name))),
            Origin::Object(id) => (objects.get(id), format!("object {id}")),
        };
        let position = offset.map(|&offset| position_of(offset, source));
        Problem { position, path, ..Problem::of_file(&self.file, message) }
    }

    /// From a place such as `entities[3].props` in the draft to the object that that came from.
    fn relocated(&self, problem: Problem) -> Problem {
        let origin = || {
            let (list, rest) = problem.path.split_once('[')?;
            let is_listed =
                |thing: &Thing| list == if thing.name == TRIGGER { "triggers" } else { "entities" };
            let mut listed =
                self.draft.things.iter().zip(&self.origins).filter(|(it, _)| is_listed(it));
            Some(listed.nth(rest.split_once(']')?.0.parse().ok()?)?.1)
        };
        let mut relocated = self.problem(origin().unwrap_or(&Origin::Map), problem.message.clone());
        relocated
            .path
            .extend(problem.path.split_once(".props.").map(|(_, key)| format!(", {key}")));
        relocated
    }

    fn map(&mut self, map: &Map, files: &mut Files) -> Result<(), String> {
        if map.orientation != Orientation::Orthogonal {
            return Err(format!(
                "this map is {}, and only orthogonal ones are read",
                map.orientation
            ));
        }
        if map.tile_width == 0 || map.tile_height == 0 {
            return Err("the map's tiles have no size".into());
        }
        let word = |key| Some((key, text(&map.properties, key)?.into()));
        self.draft.heading = HEADING.into_iter().filter_map(word).collect();
        self.check_properties(&Origin::Map, &map.properties, &HEADING);

        let mut leaves = Vec::new();
        map.layers().for_each(|layer| self.flatten(layer, None, &mut leaves));
        let first = self.tile_layers(map, &leaves, files)?;
        self.objects(&leaves, Site::new(map, first));
        Ok(())
    }

    pub(super) fn check_properties(
        &mut self,
        origin: &Origin,
        properties: &tiled::Properties,
        known: &[&str],
    ) {
        // A tile's properties are checked again for each object that shows it.
        if self.said.len() >= Warnings::MOST {
            return;
        }
        for key in
            properties.keys().filter(|key| !known.contains(&key.as_str())).collect::<BTreeSet<_>>()
        {
            let hint = suggestion(key, known.iter().copied());
            self.warn(origin, format!("unknown property {} is ignored{hint}", quoted(key)));
        }
    }
}
