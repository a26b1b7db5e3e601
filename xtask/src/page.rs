//! Fills in `web/index.html`, which needs its own messages because the wasm may never load.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::{Result, read_text};

/// Returns the page that loads these scripts, and its messages in the other languages as JSON.
pub(super) fn build(root: &Path, scripts: [&str; 2]) -> Result<(String, String)> {
    let mut catalogues = BTreeMap::new();
    for file in fs::read_dir(root.join("client/locales"))? {
        let file = file?;
        if let Some(code) = file.file_name().to_string_lossy().strip_suffix(".ftl") {
            catalogues.insert(code.to_string(), page_messages(&read_text(&file.path())?));
        }
    }
    let languages = serde_json::to_string(&Vec::from_iter(catalogues.keys()))?;
    let english = catalogues.remove("en").ok_or("client/locales/en.ftl is missing")?;
    let mut version = DefaultHasher::new();
    scripts.hash(&mut version);
    let values = [
        ("english".into(), serde_json::to_string(&english)?),
        ("languages".into(), languages),
        ("version".into(), format!("{:x}", version.finish())),
    ];
    let mut page = read_text(&root.join("web/index.html"))?;
    for (id, text) in english.into_iter().chain(values) {
        page = page.replace(&format!("{{{{{id}}}}}"), &text);
    }
    Ok((page, serde_json::to_string(&catalogues)?))
}

/// Each of these messages is one plain line, so the page needs no Fluent parser.
fn page_messages(catalogue: &str) -> BTreeMap<String, String> {
    let lines = catalogue.lines().filter(|line| line.starts_with("page-"));
    let messages = lines.filter_map(|line| line.split_once(" = "));
    messages.map(|(id, text)| (id.into(), text.into())).collect()
}
