//! `cargo web`: builds the browser client into `web/dist`, where the next build of the server finds
//! it and embeds it.

use std::error::Error;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
const FEATURES: [&str; 4] = ["--locked", "--no-default-features", "--features", "window"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match build() {
        Ok(bytes) => {
            println!("built the browser client: {bytes} bytes to download");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the bytes that a browser downloads.
fn build() -> Result<usize> {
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

    let web = root().join("web");
    Ok(read(&web.join("index.html"))?.len()
        + read(&web.join("stompede.js"))?.len()
        + compress(&glue, &web.join("dist/gl.js.gz"))?
        + compress(&wasm, &web.join("dist/stompede.wasm.gz"))?)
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

/// Writes a gzipped copy of a file, and returns its size.
fn compress(from: &Path, to: &Path) -> Result<usize> {
    // Zopfli's gzip is 3% smaller than zlib's. More iterations take longer and gain little.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut bytes = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &read(from)?[..], &mut bytes)?;
    let written =
        to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(to, &bytes));
    written.map_err(|error| format!("cannot write {}: {error}", to.display()))?;
    Ok(bytes.len())
}
