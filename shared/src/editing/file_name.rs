//! The name that a level gets from its title, which is safe as a file's name on every system.

const MAX_LEN: usize = 40;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Returns the title's letters and digits in lower case, with a hyphen between words.
pub fn name_for_title(title: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = Vec::from_iter(words).join("-").chars().take(MAX_LEN).collect();
    match name.trim_end_matches('-') {
        "" => "level".into(),
        name if WINDOWS_DEVICES.contains(&name.trim_end_matches(char::is_numeric)) => {
            format!("{name}-level")
        }
        name => name.into(),
    }
}

/// Returns `name`, and then `name-2`, `name-3` and so on, for finding one that is free.
pub fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    (1..10_000)
        .map(move |number| if number == 1 { name.into() } else { format!("{name}-{number}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_title_can_name_a_folder_a_device_or_a_hidden_file() {
        let titles =
            ["Ann's Cave, II", "../../etc/passwd", ".", "NUL", "com1", "Яна 林", "-o a\nb"];
        let names =
            ["anns-cave-ii", "etc-passwd", "level", "nul-level", "com1-level", "яна-林", "o-a-b"];
        assert_eq!(titles.map(name_for_title), names);
        assert_eq!(name_for_title(&"林".repeat(200)).len(), 3 * MAX_LEN);
    }
}
