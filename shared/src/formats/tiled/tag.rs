//! An XML start tag, and the defaults that the `tiled` crate lacks for it.
//!
//! The TMX reference makes many attributes optional that the crate requires, and the crate refuses a
//! whole map over a value that we never read.

use std::collections::BTreeMap;

use quick_xml::escape::escape;
use quick_xml::events::BytesStart;

/// Attributes that only affect how Tiled shows a map.
#[rustfmt::skip]
const UNUSED: [&str; 18] = [
    "backgroundcolor", "color", "draworder", "renderorder", "probability", "hexsidelength",
    "staggeraxis", "staggerindex", "tilerendersize", "fillmode", "pixelsize", "wrap", "bold",
    "italic", "underline", "strikeout", "halign", "valign",
];
/// Attributes for which an empty value is not the same as none, because it overrides a template's.
const MAY_BE_EMPTY: [&str; 4] = ["name", "type", "class", "value"];

/// As in the crate, namespace prefixes are ignored, and the last of duplicate attributes wins.
#[derive(Clone, PartialEq)]
pub(super) struct Tag {
    pub(super) name: String,
    attributes: BTreeMap<String, String>,
}

impl Tag {
    pub(super) fn new(element: &BytesStart) -> Tag {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = element.attributes();
        let attributes = attributes.with_checks(false).map_while(Result::ok).filter_map(|it| {
            Some((text(it.key.local_name().as_ref()), it.unescape_value().ok()?.into()))
        });
        Tag { name: text(element.local_name().as_ref()), attributes: attributes.collect() }
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    pub(super) fn number(&self, key: &str) -> Result<u64, String> {
        let number = self.get(key).and_then(|text| text.parse::<u32>().ok());
        number.map(u64::from).ok_or_else(|| format!("this needs a whole number for {key:?}"))
    }

    pub(super) fn set(&mut self, key: &str, value: &str) {
        self.attributes.insert(key.into(), value.into());
    }

    pub(super) fn set_default(&mut self, key: &str, value: &str) {
        self.attributes.entry(key.into()).or_insert_with(|| value.into());
    }

    /// Rewrites the attributes so that the crate accepts them. `map` is the enclosing map's tag.
    pub(super) fn apply_defaults(&mut self, map: Option<&Tag>, has_content: bool) {
        self.attributes.retain(|key, value| {
            !UNUSED.contains(&&**key) && (!value.is_empty() || MAY_BE_EMPTY.contains(&&**key))
        });
        for key in ["source", "template"] {
            self.attributes.entry(key.into()).and_modify(|path| *path = path.replace('\\', "/"));
        }
        let of_map = |key| (key, map.and_then(|map| map.get(key)).unwrap_or("0"));
        let defaults: &[(&str, &str)] = match &*self.name {
            "map" => &[("version", "1.0"), ("orientation", "orthogonal")],
            // A zero stands for "unknown", and the image's real size is used instead.
            "tileset" if self.get("source").is_none() => &[("tilecount", "0"), ("columns", "0")],
            "image" => &[("source", ""), ("width", "0"), ("height", "0")],
            "tileoffset" => &[("x", "0"), ("y", "0")],
            "layer" => &[of_map("width"), of_map("height")],
            "polygon" | "polyline" => &[("points", "0,0")],
            _ => &[],
        };
        for (key, value) in defaults {
            self.set_default(key, value);
        }
        match &*self.name {
            "property" | "item" => self.fix_value(has_content),
            // The crate lets a template's `type` hide the object's own `class`.
            "object" => {
                if let Some(class) = self.attributes.remove("class") {
                    self.set_default("type", &class);
                }
            }
            "data" if self.get("encoding") != Some("base64") => {
                self.attributes.remove("compression");
            }
            _ => {}
        }
    }

    /// Gives an unset property its type's default value. A value that the crate cannot parse
    /// becomes a string.
    fn fix_value(&mut self, has_content: bool) {
        let (value, kind) = (self.get("value"), self.get("type").unwrap_or("string"));
        let is_unset = value.map_or(!has_content, str::is_empty);
        let is_valid = match kind {
            "bool" if is_unset => return self.set("value", "false"),
            "int" | "float" | "object" if is_unset => return self.set("value", "0"),
            "bool" => value.is_none_or(|it| it.parse::<bool>().is_ok()),
            "int" => value.is_none_or(|it| it.parse::<i32>().is_ok()),
            "float" => value.is_none_or(|it| it.parse::<f32>().is_ok()),
            "object" => value.is_none_or(|it| it.parse::<u32>().is_ok()),
            other => ["string", "file", "class", "list"].contains(&other),
        };
        if !is_valid {
            self.attributes.remove("type");
        }
    }

    /// Writes the tag under `name`, which may have a prefix, so that it matches its end tag.
    pub(super) fn to_xml(&self, name: &str, is_empty: bool) -> String {
        let attributes =
            self.attributes.iter().map(|(key, it)| format!(" {key}=\"{}\"", escape(it)));
        format!("<{name}{}{}>", String::from_iter(attributes), if is_empty { "/" } else { "" })
    }
}
