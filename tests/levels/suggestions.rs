//! Every name that a level can mistype gets a "did you mean".

use stompede::content;

use crate::map_builder::{floor, map, tileset};
use crate::sheets::{folder_with, png};

/// Returns the error or the warnings for a level that has a few other files beside it.
fn report(name: &str, text: &str) -> String {
    let folder = folder_with(&[
        (name, text.as_bytes()),
        ("cellar.json", b"{rows: ['S.G', '###']}"),
        ("masonry.json", b"{}"),
        ("neon.json", b"{imageURL: 'tiles.png', tiles: [{name: 'glow', index: [0, 0]}]}"),
        ("no-key.json", b"{imageUrl: 'tiles.png'}"),
        ("no-image.json", b"{imageURL: 'Tiles.PNG.'}"),
        ("no-frame.json", b"{imageURL: 'tiles.png', tiles: [{name: 'glow', index: [0, 0]}], animations: [{name: 'a', frameLen: 1, frames: ['glwo']}]}"),
        ("tiles.png", &png(32)),
        ("tiles.tsx", b""),
    ]);
    let file = folder.path().join(name);
    match content::level(&file) {
        Ok(reading) => Vec::from_iter(
            content::warnings(&reading, &file).unwrap().iter().map(ToString::to_string),
        )
        .join("\n"),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_suggests(report: &str, meant: &str) {
    assert!(report.contains(&format!("did you mean {meant:?}?")), "{meant}: {report}");
}

#[test]
fn each_mistyped_name_in_a_level_gets_a_suggestion() {
    let entity = |name, props| {
        format!("entities: [{{name: '{name}', pos: [32, 0], id: 'upper', props: {{{props}}}}}]")
    };
    let tile = |entry| format!("tiles: [{{{entry}, ranges: [[2, 0]]}}]");
    for (members, meant) in [
        ("kind: 'ARENA'".into(), "arena"),
        ("titel: ''".into(), "title"),
        ("spriteSheet: 'cvae'".into(), "cave"),
        ("spriteSheet: 'neno'".into(), "neon"),
        ("spriteSheet: 'neno', look: 'cave'".into(), "neon"),
        ("spriteSheet: 'neon', look: 'castel'".into(), "castle"),
        ("spriteSheet: 'no-key'".into(), "imageURL"),
        ("spriteSheet: 'no-image'".into(), "tiles.png"),
        ("spriteSheet: 'no-frame'".into(), "glow"),
        ("patternSheet: 'masonary'".into(), "masonry"),
        (tile("style: 'brikcs'"), "bricks"),
        (tile("style: 'glo'") + ", spriteSheet: 'neon'", "glow"),
        (tile("behavior: 'Lava'"), "lava"),
        (tile("pattern: 'tre'") + ", patterns: {tree: {}}", "tree"),
        (tile("pattern: 'tree'") + ", paterns: {tree: {}}", "patterns"),
        (entity("Walker", ""), "walker"),
        (entity("gomba", ""), "goomba"),
        (entity("lift", "upp: 1"), "up"),
        (entity("walker", "dir: 'rigth'"), "right"),
        (entity("pipe", "to: 'uper'"), "upper"),
        (entity("pipe", "goesTo: 'celar'"), "cellar"),
        (entity("sign", "text: 'Press {jmup}'"), "{jump}"),
        ("triggers: [{type: 'goot', pos: [0, 0]}]".into(), "goto"),
    ] {
        let level = format!("{{rows: ['S......G', '########'], {members}}}");
        assert_suggests(&report("a.json", &level), meant);
    }
    assert_suggests(&report("a.json", "{row: ['S.G', '###']}"), "rows");
    assert_suggests(&content::level("clover-rnu").unwrap_err().to_string(), "clover-run");
}

#[test]
fn an_unknown_kind_with_no_close_match_lists_both_kinds() {
    let report = report("a.json", "{kind: 'bomber', rows: ['S.G', '###']}");
    assert!(report.contains(r#"is taken as "platform"; use "platform" or "arena""#), "{report}");
}

#[test]
fn each_mistyped_name_in_a_map_gets_a_suggestion() {
    let set = tileset("tiles.png", "");
    let property = |name, value| {
        format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
    };
    let object = |attributes, content: &str| {
        format!("{set}<objectgroup><object {attributes}>{content}</object></objectgroup>")
    };
    for (content, meant) in [
        (set.clone() + &floor(r#"class="gruond""#), "ground"),
        (tileset("tiles.png", r#"<tile id="0" type="spiks"/>"#), "spikes"),
        (tileset("tiles.png", r#"<tile id="0" type="walkr"/>"#), "walker"),
        (tileset("tile.png", ""), "tiles.png"),
        (r#"<tileset firstgid="1" source="tile.tsx"/>"#.into(), "tiles.tsx"),
        (object(r#"type="solidd""#, ""), "solid"),
        (object("", &property("behaviour", "ground")), "behavior"),
        (object("", &property("behavior", "grund")), "ground"),
        (set.clone() + &property("spriteSheet", "cvae"), "cave"),
        (set.clone() + &property("kind", "arnea"), "arena"),
    ] {
        assert_suggests(&report("a.tmx", &map(&(content + &floor("")))), meant);
    }
}
