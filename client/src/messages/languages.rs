//! The languages that a window can show, and the choice among them. Each is one file, named by its
//! code: in `client/locales`, or brought by `--assets`.

use std::borrow::Cow;
use std::path::Path;

use fluent_bundle::{FluentBundle, FluentError, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub(super) type Bundle = FluentBundle<FluentResource>;

const ENGLISH: &str = "en";

#[derive(Clone)]
pub(crate) struct Language {
    id: LanguageIdentifier,
    /// A later catalogue overrides an earlier one. The built-in English is in no language's list.
    catalogues: Vec<Cow<'static, str>>,
}

#[derive(Clone)]
pub(crate) struct Languages {
    /// In the order of their codes.
    all: Vec<Language>,
    /// What the system or the browser asks for, the most wanted first.
    system: Vec<LanguageIdentifier>,
}

impl Language {
    pub(crate) fn code(&self) -> String {
        self.id.to_string()
    }

    /// Its name in itself. Only that line is read, since a menu lists every language.
    pub(crate) fn name(&self) -> String {
        let english = (self.id == ENGLISH).then(english_catalogue);
        let catalogues = self.catalogues.iter().rev().map(|it| &**it).chain(english);
        let mut entries = catalogues.flat_map(str::lines).filter_map(|line| line.split_once('='));
        let name = entries.find(|(id, _)| id.trim_end() == "language-name").map(|it| it.1.trim());
        name.filter(|it| !it.is_empty()).map_or_else(|| self.code(), String::from)
    }

    pub(super) fn bundle(&self) -> Bundle {
        bundle(&self.id, self.catalogues.iter().map(|it| &**it))
    }
}

impl AsRef<LanguageIdentifier> for Language {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.id
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.id == other.id
    }
}

impl Languages {
    /// The built-in ones, on a system that asks for none.
    pub(crate) fn built_in() -> Languages {
        let language = |file: &'static include_dir::File| {
            let id = code_of(file.path()).filter(|_| is_catalogue(file.path()))?;
            let catalogue = file.contents_utf8().filter(|_| id != ENGLISH);
            Some(Language { id, catalogues: catalogue.map(Cow::from).into_iter().collect() })
        };
        let mut all = Vec::from_iter(LOCALES.files().filter_map(language));
        all.sort_by_key(Language::code);
        Languages { all, system: Vec::new() }
    }

    /// Sets the locales that the system asks for, such as `de-AT` or `pt_BR.UTF-8`.
    pub(crate) fn on_system(self, locales: impl IntoIterator<Item = String>) -> Languages {
        // `LC_ALL=C` overrides the variables that are listed after it.
        let is_language = |it: &String| !matches!(without_encoding(it), "C" | "POSIX");
        let locales = locales.into_iter().take_while(is_language);
        let system = locales.filter_map(|it| without_encoding(&it).parse().ok()).collect();
        Languages { system, ..self }
    }

    /// Adds a language, or overrides messages of one that is there.
    pub(crate) fn add(&mut self, file: &Path, bytes: &[u8]) -> Result<(), String> {
        let name = file.display();
        let id = code_of(file).ok_or_else(|| {
            format!(
                "{name}: a catalogue is named by its language's code, as in it.ftl or pt-PT.ftl"
            )
        })?;
        let catalogue = read(bytes).map_err(|(line, cause)| format!("{name}:{line}: {cause}"))?;
        match self.all.iter_mut().find(|it| it.id == id) {
            Some(language) => language.catalogues.push(catalogue.into()),
            None => self.all.push(Language { id, catalogues: vec![catalogue.into()] }),
        }
        self.all.sort_by_key(Language::code);
        Ok(())
    }

    pub(crate) fn all(&self) -> &[Language] {
        &self.all
    }

    /// The nearest language to a code: `de` for `de-AT`, and `pt-BR` for `pt`.
    pub(crate) fn find(&self, code: &str) -> Option<&Language> {
        let id: LanguageIdentifier = without_encoding(code).parse().ok()?;
        self.nearest(&[id])
    }

    /// The nearest language to the system's, or else English.
    pub(crate) fn automatic(&self) -> &Language {
        self.nearest(&self.system).or_else(|| self.find(ENGLISH)).expect("English is built in")
    }

    fn nearest(&self, wanted: &[LanguageIdentifier]) -> Option<&Language> {
        let found = negotiate_languages(wanted, &self.all, None, NegotiationStrategy::Filtering);
        found.into_iter().next()
    }
}

/// The locales that the player has set in their system or their browser.
pub(crate) fn system_locales() -> Vec<String> {
    #[cfg(not(target_family = "wasm"))]
    return sys_locale::get_locales().collect();
    #[cfg(target_family = "wasm")]
    return crate::page::link("languages").unwrap_or_default().split(',').map(Into::into).collect();
}

pub(super) fn english_catalogue() -> &'static str {
    LOCALES.get_file("en.ftl").and_then(|it| it.contents_utf8()).expect("English is built in")
}

pub(super) fn english_bundle() -> Bundle {
    bundle(&ENGLISH.parse().expect("it is a code"), [english_catalogue()])
}

fn bundle<'a>(id: &LanguageIdentifier, catalogues: impl IntoIterator<Item = &'a str>) -> Bundle {
    let mut bundle = FluentBundle::new(vec![id.clone()]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(super::isolation::format));
    bundle.add_builtins().expect("the bundle is empty");
    for catalogue in catalogues {
        let resource = FluentResource::try_new(normalised(catalogue));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(valid_part, _)| valid_part));
    }
    bundle
}

/// Returns a catalogue's text, or the line and the cause of its first error.
pub(super) fn read(bytes: &[u8]) -> Result<String, (usize, String)> {
    let line_at = |bytes: &[u8], end| bytes.iter().take(end).filter(|&&it| it == b'\n').count() + 1;
    let text = normalised(str::from_utf8(bytes).map_err(|error| {
        (line_at(bytes, error.valid_up_to()), "this is not UTF-8; save the file as UTF-8".into())
    })?);
    let resource = FluentResource::try_new(text.clone()).map_err(|(_, errors)| {
        // A missing bracket is noticed only where the next message begins.
        let start = errors[0].slice.as_ref().map_or(errors[0].pos.start, |entry| entry.start);
        (line_at(text.as_bytes(), start), format!("this is not valid Fluent: {}", errors[0]))
    })?;
    let errors = Bundle::new(Vec::new()).add_resource(resource).err().unwrap_or_default();
    if let Some(FluentError::Overriding { id, .. }) = errors.first() {
        let defines = |line: &str| line.split('=').next().is_some_and(|it| it.trim_end() == id);
        let line = (1..).zip(text.lines()).filter(|it| defines(it.1)).nth(1).map_or(1, |it| it.0);
        return Err((line, format!("{id} is defined twice; remove one")));
    }
    Ok(text)
}

fn normalised(catalogue: &str) -> String {
    catalogue.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Whether a file in a folder of catalogues is one, and not a note or an editor's hidden file.
#[doc(hidden)]
pub fn is_catalogue(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".ftl") && !name.starts_with('.')
}

fn code_of(file: &Path) -> Option<LanguageIdentifier> {
    file.file_stem()?.to_str()?.parse().ok()
}

fn without_encoding(locale: &str) -> &str {
    locale.split(['.', '@']).next().unwrap_or_default().trim()
}
