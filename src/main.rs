//! The `stompede` command. Built for wasm32, it is the game in a browser.

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_family = "wasm")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use stompede::client::window::Window;
    use stompede::{client, content};

    let host = stompede::hosts::LocalHost::new("levels".into(), client::seed(), client::now);
    let window = Window::new(|name| content::asset(name, None))?;
    let window = window.built_in_levels(content::built_in_level).level_folder(host.my_levels());
    Ok(window.local_host(host).run_in_the_page()?)
}
