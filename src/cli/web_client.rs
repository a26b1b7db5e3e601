//! The browser client that this binary serves. It is embedded only if `cargo web` ran first.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use stompede::client::notices::ENGLISH_CATALOGUE;
use stompede::server::Settings;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The files that `cargo web` writes to `web/dist`.
const BUILT: [&str; 2] = ["gl.js.gz", "stompede.wasm.gz"];

static PAGE: LazyLock<String> =
    LazyLock::new(|| with_messages(include_str!("../../web/index.html")));
static SCRIPT: LazyLock<String> =
    LazyLock::new(|| with_messages(include_str!("../../web/stompede.js")));

fn built_file(name: &str) -> Option<&'static [u8]> {
    Some(WEB.get_file(format!("dist/{name}"))?.contents())
}

pub(super) fn is_built_in() -> bool {
    BUILT.iter().all(|name| built_file(name).is_some())
}

pub(super) fn add_files_to(settings: Settings) -> Settings {
    if !is_built_in() {
        return settings;
    }
    let built = BUILT.into_iter().filter_map(|name| Some((name, built_file(name)?)));
    let files = built.chain([("index.html", PAGE.as_bytes()), ("stompede.js", SCRIPT.as_bytes())]);
    files.fold(settings, |settings, (name, content)| settings.web_file(name, content))
}

/// Replaces each `{{page-NAME}}` with that message, so the page has its text even if the wasm never
/// loads. A headless build has no Fluent parser, so these messages are read as plain lines.
fn with_messages(source: &str) -> String {
    let lines = ENGLISH_CATALOGUE.lines().filter(|line| line.starts_with("page-"));
    lines
        .filter_map(|line| line.split_once(" = "))
        .fold(source.into(), |source, (id, text)| source.replace(&format!("{{{{{id}}}}}"), text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_served_with_its_messages_filled_in() {
        assert!(PAGE.contains("Loading Stompede...<noscript> It needs JavaScript.</noscript>"));
        assert!(!PAGE.contains("{{") && !SCRIPT.contains("{{"));
    }
}
