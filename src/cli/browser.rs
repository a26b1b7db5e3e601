//! The browser client that this binary hands out, if `web/build` had made it when this was built.

use include_dir::{Dir, include_dir};
use stompede::server::Settings;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

const FILES: [&str; 4] = ["index.html", "stompede.js", "dist/gl.js.gz", "dist/stompede.wasm.gz"];

pub(super) fn is_built_in() -> bool {
    FILES.iter().all(|path| WEB.contains(path))
}

pub(super) fn served_by(settings: Settings) -> Settings {
    let files = FILES.into_iter().filter(|_| is_built_in()).filter_map(|path| {
        Some((path.trim_start_matches("dist/"), WEB.get_file(path)?.contents()))
    });
    files.fold(settings, |settings, (name, content)| settings.web_file(name, content))
}
