//! The browser client that this binary serves. It is embedded only if `cargo web` ran first.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use stompede::server::Settings;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The files that `cargo web` writes to `web/dist`, beside the page.
const FILES: [&str; 4] = ["gl.js.gz", "messages.json", "stompede.js.gz", "stompede.wasm.gz"];
const BASE_MARKER: &str = "<!-- A server puts its base here. -->";
/// Tells the page where its files are, and that its URL is a server's.
const BASE: &str = r#"<base id="server" href="/web/">"#;

static PAGE: LazyLock<Option<String>> = LazyLock::new(|| {
    Some(str::from_utf8(built_file("index.html")?).ok()?.replace(BASE_MARKER, BASE))
});

fn built_file(name: &str) -> Option<&'static [u8]> {
    Some(WEB.get_file(format!("dist/{name}"))?.contents())
}

pub(super) fn is_built_in() -> bool {
    PAGE.is_some() && FILES.iter().all(|name| built_file(name).is_some())
}

pub(super) fn add_files_to(settings: Settings) -> Settings {
    let Some(page) = PAGE.as_ref().filter(|_| is_built_in()) else { return settings };
    let files = FILES.into_iter().filter_map(|name| Some((name, built_file(name)?)));
    let settings = settings.web_file("index.html", page.as_bytes());
    files.fold(settings, |settings, (name, content)| settings.web_file(name, content))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_a_place_for_the_servers_base() {
        let source = WEB.get_file("index.html").unwrap().contents_utf8().unwrap();
        assert_eq!(source.matches(BASE_MARKER).count(), 1);
    }
}
