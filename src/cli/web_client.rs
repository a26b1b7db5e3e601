//! The browser client that this binary serves. It is embedded only if `web/build` ran first.

use include_dir::{Dir, include_dir};
use stompede::server::Settings;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

const FILES: [&str; 4] = ["index.html", "stompede.js", "dist/gl.js.gz", "dist/stompede.wasm.gz"];

pub(super) fn is_built_in() -> bool {
    FILES.iter().all(|path| WEB.contains(path))
}

pub(super) fn add_files_to(settings: Settings) -> Settings {
    if !is_built_in() {
        return settings;
    }
    let files = FILES.into_iter().filter_map(|path| {
        Some((path.trim_start_matches("dist/"), WEB.get_file(path)?.contents()))
    });
    files.fold(settings, |settings, (name, content)| settings.web_file(name, content))
}
