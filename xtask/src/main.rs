//! `cargo web`: builds the browser client into `web/dist`. That folder is ready for any web host,
//! and the next build of the server embeds it.

mod glyphs;
mod page;

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
const FEATURES: [&str; 4] = ["--locked", "--no-default-features", "--features", "window"];
const WASM: &str = "stompede.wasm.gz";
/// The limit on all the files together.
const MAX_BYTES: u64 = 3_000_000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match build().and_then(|dist| check_size(&dist)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the folder that it wrote.
fn build() -> Result<PathBuf> {
    if env::args_os().len() > 1 {
        return Err("`cargo web` takes no arguments; it builds the browser client".into());
    }
    let libraries = output(tool("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    if !Path::new(libraries.trim()).is_dir() {
        let remedy = format!("rustup target add {TARGET}");
        return Err(format!("this Rust cannot build for a browser; run: {remedy}").into());
    }
    let build = ["--profile", "web", "--target", TARGET, "--bin", "stompede"];
    output(tool("cargo").arg("build").args(FEATURES).args(build))?;

    let query = ["--format-version", "1", "--filter-platform", TARGET];
    let metadata = output(tool("cargo").arg("metadata").args(FEATURES).args(query))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    // gl.js has to come from the version of miniquad that was built.
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let miniquad = packages.find(|it| it["name"] == "miniquad").unwrap_or(&Value::Null);
    let glue = path(miniquad, "manifest_path")?.with_file_name("js/gl.js");
    let wasm = path(&metadata, "target_directory")?.join(TARGET).join("web/stompede.wasm");

    let (page, catalogues) = (read_text(&root().join("web/index.html"))?, catalogues()?);
    let (page, messages) = page::build(page, &catalogues)?;
    let glyphs = glyphs::section(&String::from_iter(catalogues.into_values()));
    let wasm = read(&compressed(&wasm, &glyphs)?)?;
    let dist = root().join("web/dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir_all(&dist)?;
    write(&dist.join("index.html"), page.as_bytes())?;
    write(&dist.join("messages.json"), messages.as_bytes())?;
    write(&dist.join("gl.js.gz"), &gzip(&read(&glue)?)?)?;
    write(&dist.join("stompede.js.gz"), &gzip(&read(&root().join("web/stompede.js"))?)?)?;
    write(&dist.join(WASM), &wasm)?;
    Ok(dist)
}

/// Returns each language's code and catalogue.
fn catalogues() -> Result<BTreeMap<String, String>> {
    let mut catalogues = BTreeMap::new();
    for file in fs::read_dir(root().join("client/locales"))? {
        let file = file?;
        if let Some(code) = file.file_name().to_string_lossy().strip_suffix(".ftl") {
            catalogues.insert(code.into(), read_text(&file.path())?);
        }
    }
    Ok(catalogues)
}

/// Prints the size of each file, and fails if they are over the limit.
fn check_size(dist: &Path) -> Result<()> {
    let mut total = 0;
    for file in fs::read_dir(dist)? {
        let file = file?;
        let bytes = file.metadata()?.len();
        println!("{bytes:>9}  web/dist/{}", file.file_name().display());
        total += bytes;
    }
    println!("{total:>9}  bytes in all, of at most {MAX_BYTES}");
    if total >= MAX_BYTES {
        return Err(
            format!("the browser client is {} bytes too large", total + 1 - MAX_BYTES).into()
        );
    }
    Ok(())
}

/// The workspace's folder. It is read at run time, since checkouts may share a target folder.
fn root() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR");
    PathBuf::from(package.unwrap_or(env!("CARGO_MANIFEST_DIR").into())).join("..")
}

/// The `cargo` or `rustc` that the environment names, or else the one on the path.
fn tool(name: &str) -> Command {
    let mut command =
        Command::new(env::var_os(name.to_uppercase()).unwrap_or(OsString::from(name)));
    command.current_dir(root()).stderr(Stdio::inherit());
    // Build scripts such as ring's run again if they see the variables that describe this package.
    for (variable, _) in env::vars_os() {
        let name = variable.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&variable);
        }
    }
    command
}

fn output(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program()).display().to_string();
    let output = command.output().map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed ({})", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn path(object: &Value, key: &str) -> Result<PathBuf> {
    Ok(object[key].as_str().ok_or_else(|| format!("cargo metadata gave no {key}"))?.into())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    Ok(fs::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?)
}

fn read_text(file: &Path) -> Result<String> {
    Ok(String::from_utf8(read(file)?)?)
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    Ok(fs::write(file, bytes)
        .map_err(|error| format!("cannot write {}: {error}", file.display()))?)
}

/// Returns the path of a gzipped copy of the wasm, with its glyphs. It is made again only if the
/// wasm or this program has changed.
fn compressed(wasm: &Path, glyphs: &[u8]) -> Result<PathBuf> {
    let copy = wasm.with_file_name(WASM);
    let modified = |file: &Path| fs::metadata(file).and_then(|it| it.modified()).ok();
    if modified(&copy) <= modified(wasm).max(modified(&env::current_exe()?)) {
        write(&copy, &gzip(&[&read(wasm)?, glyphs].concat())?)?;
    }
    Ok(copy)
}

fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    // Zopfli's gzip is 3% smaller than zlib's. More iterations take longer and gain little.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut bytes = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, content, &mut bytes)?;
    Ok(bytes)
}
