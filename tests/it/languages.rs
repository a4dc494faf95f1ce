//! Other scripts, translations and long texts.

use crate::packs_to_try::{corridor, viewport};
use crate::support::Scratch;

/// tools/test installs it.
const JAPANESE_FONT: &str = "/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf";

fn saying(words: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("m/dungeon.xml", corridor(&format!("<message x='1' y='3'>{words}</message>")));
    scratch
}

fn texts(entries: &[(&str, &str)]) -> String {
    let entries: String =
        entries.iter().map(|(id, text)| format!("<text id='{id}'>{text}</text>")).collect();
    format!("<texts>{entries}</texts>")
}

#[test]
fn the_font_has_cyrillic_greek_and_the_latin_of_europe_and_vietnam() {
    let ranges = ['Ѐ'..='џ', 'Α'..='Ρ', 'Σ'..='ώ', 'À'..='ſ', 'Ș'..='ț', 'Ạ'..='ỹ'];
    let letters: String = ranges.into_iter().flatten().chain("ҐґƠơƯưẞΆΈΉΊΌΎΏ".chars()).collect();
    saying(&letters).run("check m").exits(0).says("0 warnings");
}

#[test]
fn a_font_file_gives_the_letters_that_the_pages_lack() {
    let [door, key] = ["扉", "鍵"].map(saying);
    door.run("check m").exits(0).says("the font lacks '扉'").says(".ttf");
    assert!(door.frame("m") == key.frame("m"));
    for scratch in [&door, &key] {
        scratch.write("m/gfx/font/gothic.ttf", std::fs::read(JAPANESE_FONT).unwrap());
    }
    door.run("check m").exits(0).says("0 warnings");
    assert!(door.frame("m") != key.frame("m"));
    door.run("qa record m --refs refs --all-poses").exits(0);
    std::fs::remove_file(door.path("m/gfx/font/gothic.ttf")).unwrap();
    door.run("qa test m --refs refs").exits(1).says("the font: removed (gfx/font/gothic.ttf)");
    door.write("m/gfx/font/gothic.ttf", "no font")
        .run("check m")
        .exits(1)
        .says("cannot use this font");
}

#[test]
fn a_translation_shows_when_it_is_chosen_and_texts_lists_what_it_lacks() {
    let scratch = saying("Mind the step");
    scratch.write("m/texts.pt-BR.xml", texts(&[("Mind the step", "Cuidado"), ("ITEM001", "OLHO")]));
    scratch.run("check m").exits(0).says("0 warnings");
    scratch.run("render m -o f.png --json").says("Mind the step");
    scratch.run("render m -o f.png --json --language pt-BR").says("Cuidado");
    scratch.run("render m -o f.png --language de").exits(2).says("texts.de.xml");
    let lacking = &scratch.run("texts m --json").exits(0).json()["lacking"]["pt-br"];
    let is_lacking = ["The cellar", "UI_QUIT", "Drink", "ITEM001", "Mind the step"]
        .map(|id| lacking.get(id).is_some());
    assert_eq!(is_lacking, [true, true, true, false, false]);
    scratch.write("m/texts.de.xml", scratch.run("texts m --language de").exits(0).stdout);
    scratch.run("texts m --language de").exits(0).says("lacks 0 texts");
    scratch.run("check m").exits(0).says("0 warnings");
}

#[test]
fn check_warns_of_placeholders_that_differ_and_of_orphans() {
    let cases = [
        ("SAY_DROP", "Du legst es ab.", "lacks the {}"),
        ("SAY_THROW", "Du wirfst {0}.", "write {} in place of {0}"),
        ("SAY_TOO_FAR", "%s ist weit.", "write {} in place of %s"),
        ("SAY_TAKE_CHEST", "{}. Drücke {ansehen}.", "write {look} in place of {ansehen}"),
        ("SAY_FALL", "Du fällst {}", "more {}"),
        ("Watch your feet", "Vorsicht", "nothing uses the text"),
    ];
    for (file, (id, text, words)) in ["texts.xml", "texts.de.xml"].into_iter().cycle().zip(cases) {
        let scratch = saying("Mind the step");
        scratch
            .write(&format!("m/{file}"), texts(&[(id, text)]))
            .run("check m")
            .exits(0)
            .says(words)
            .says("1 warning");
    }
}

#[test]
fn the_last_word_of_a_long_message_is_on_its_last_page() {
    let [one, other] =
        ["yes", "no"].map(|last| saying(&format!("{} {last}", "many words ".repeat(60))));
    let pages = one.run("render m -o f.png --json").json()["pages"].as_u64().unwrap();
    let differs = |page| {
        [&one, &other]
            .map(|it| viewport(&it.frame(&format!("m --page {page}"))))
            .windows(2)
            .any(|it| it[0] != it[1])
    };
    assert!(pages > 2 && !differs(pages - 1) && differs(pages));
    one.run(&format!("render m -o f.png --page {}", pages + 1)).exits(2).says("the last is page");
}

#[test]
fn entities_of_a_doctype_are_said_to_be_unsupported() {
    let file = "<!DOCTYPE texts [<!ENTITY a 'b'>]><texts><text id='A'>&a;</text></texts>";
    Scratch::new().write("m/texts.xml", file).run("check m").exits(1).says("not supported");
}

#[test]
fn names_reach_the_terminal_as_text() {
    let scratch = Scratch::new();
    scratch.write("m/\u{1b}[31m.xml", "");
    for line in ["check m", "items m", "render m\u{1b}x -o f.png"] {
        let ran = scratch.run(line);
        assert!(!(ran.stdout.clone() + &ran.stderr).contains('\u{1b}'), "{line}");
        ran.says("\\u{1b}");
    }
    let ran = scratch.command(&["generate", "--seed", "1", "-o", "my maze"]).output().unwrap();
    crate::support::Ran::from(ran).says("flagstone play 'my maze'");
}
