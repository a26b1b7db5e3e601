//! What `level render` shows of covers, channels and versus maps.

use crate::read;
use crate::sheets::preview;

/// Returns the columns in which the previews of two levels differ.
fn columns_that_differ(levels: [String; 2]) -> Vec<u32> {
    let [first, second] = levels.map(|text| preview(&read(&text).level));
    let pixels = first.enumerate_pixels().filter(|&(x, y, pixel)| second[(x, y)] != *pixel);
    Vec::from_iter(std::collections::BTreeSet::from_iter(pixels.map(|(x, ..)| x / 16)))
}

#[test]
fn a_preview_shows_what_a_cover_hides() {
    let level = |row| {
        format!("{{layers: [{{rows: ['{row}', '######']}}, {{foreground: true, rows: ['..&&']}}]}}")
    };
    assert_eq!(columns_that_differ(["S.o$.G", "S....G"].map(level)), [2, 3]);
}

#[test]
fn a_preview_joins_the_devices_of_a_channel() {
    let level = |channel| {
        let legend = format!("{{E: {{entity: 'door', props: {{channel: '{channel}'}}}}}}");
        format!("{{version: 2, legend: {legend}, rows: ['', 'S_...E.G', '########']}}")
    };
    assert_eq!(columns_that_differ(["", "other"].map(level)), [2, 3, 4, 5]);
}

#[test]
fn a_preview_of_a_versus_map_shows_its_crown_and_its_flags() {
    let level = |row| format!("{{version: 2, kind: 'versus', rows: ['', '{row}', '###########']}}");
    let columns = columns_that_differ(["SP..W....PS", "SP....W.P.S"].map(level));
    assert!([4, 6, 8, 9].iter().all(|it| columns.contains(it)), "{columns:?}");
}
