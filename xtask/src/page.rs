//! Fills in `web/index.html`, which needs its own messages because the wasm may never load.

use std::collections::BTreeMap;

use super::Result;

/// Returns the filled-in page, and its messages in the other languages as JSON.
pub(super) fn build(
    mut page: String,
    catalogues: &BTreeMap<String, String>,
) -> Result<(String, String)> {
    let mut catalogues =
        BTreeMap::from_iter(catalogues.iter().map(|(code, text)| (&**code, page_messages(text))));
    let languages = serde_json::to_string(&Vec::from_iter(catalogues.keys()))?;
    let english = catalogues.remove("en").ok_or("client/locales/en.ftl is missing")?;
    let values =
        [("english".into(), serde_json::to_string(&english)?), ("languages".into(), languages)];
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
