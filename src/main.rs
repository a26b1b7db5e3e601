//! The `stompede` command. Built for wasm32, it is the browser client that a server serves.

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_family = "wasm")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let window =
        stompede::client::window::Window::new(|name| stompede::content::asset(name, None))?;
    Ok(window.built_in_levels(stompede::content::built_in_level).run_in_the_page()?)
}
