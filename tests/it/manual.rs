//! The modding guide's steps, the schemas, the reference and the help.

use crate::support::{Scratch, project};
use std::process::Command;

fn read(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

/// Each with the words after its opening fence.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// A `sh` block is run, and a block whose fence names a file is saved as that file.
fn follow(page: &str) -> Scratch {
    let scratch = Scratch::new();
    for (fence, body) in blocks(&read(page)) {
        if let Some((_, file)) = fence.split_once(' ') {
            scratch.write(file, body);
        }
        for line in body.lines().filter(|_| fence == "sh") {
            let line = line.strip_prefix("flagstone ").unwrap().split('#').next().unwrap();
            // The window shows what `render` draws.
            let line = line
                .strip_prefix("play")
                .map_or(line.into(), |rest| format!("render {rest} -o f.png"));
            let said = scratch.run(&line).exits(0).stderr;
            assert!(!said.contains("warning"), "{line}: {said}");
        }
    }
    scratch
}

#[test]
fn the_example_of_light_is_valid() {
    assert!(is_valid("dungeon", follow("docs/light.md").path("lit/dungeon.xml")));
}

#[test]
fn each_device_has_an_example_that_works_as_its_replay_says() {
    let (scratch, page) = (follow("docs/devices.md"), read("docs/devices.md"));
    let dungeon = scratch.read("try/dungeon.xml");
    let lever = dungeon.lines().find(|line| line.contains("<lever")).unwrap();
    for (fence, body) in blocks(&page) {
        match fence {
            "xml" => _ = scratch.write("try/dungeon.xml", dungeon.replace(lever, body)),
            "replay" => {
                scratch.write("r.txt", body).run("render try --replay r.txt -o f.png").exits(0);
                scratch.run("check try").exits(0).says("0 warnings");
            }
            _ => {}
        }
    }
    let reference = read("docs/formats.md");
    let devices = reference.split("### Devices").nth(1).unwrap().split("### Links").next().unwrap();
    for tag in devices.split("\n| `<").skip(1).map(|row| row.split('>').next().unwrap()) {
        assert!(page.contains(&format!("<{tag}")), "{tag}");
    }
}

#[test]
fn the_steps_of_the_modding_guide_work() {
    let scratch = follow("docs/modding.md");
    scratch.run("check my-mod").exits(0).says("191 items, 1 level: 0 errors, 0 warnings");
    assert!(
        is_valid("items", scratch.path("my-mod/items.xml"))
            && is_valid("pack", scratch.path("my-mod/pack.xml"))
    );
    let ending = |script: String| {
        let ran =
            scratch.write("r.txt", script).run("render my-mod --replay r.txt -o f.png --json");
        ran.exits(0).json()["ending"].clone()
    };
    assert!(is_valid("creatures", scratch.path("my-mod/creatures.xml")));
    let solution = scratch.read("solution.txt");
    assert_eq!(ending(solution.clone()), "You are out.");
    let too_slow = solution.replace("combine 1", "combine 1; wait 600");
    assert!(ending(too_slow.clone()).is_null());
    let again = "back 4; apply; turn right; use; combine 1; turn left; forward 6";
    assert_eq!(ending(too_slow + again), "You are out.");
}

#[test]
fn new_refuses_a_folder_that_is_not_empty() {
    let scratch = Scratch::new();
    scratch.write("m/notes.txt", "mine").run("new m").exits(2).says("not an empty folder");
    assert_eq!(std::fs::read_dir(scratch.path("m")).unwrap().count(), 1);
    std::fs::create_dir(scratch.path("empty")).unwrap();
    scratch.run("new empty").exits(0).says("flagstone play empty");
}

fn is_valid(schema: &str, file: std::path::PathBuf) -> bool {
    let mut xmllint = Command::new("xmllint");
    xmllint.args(["--noout", "--schema"]).arg(project(&format!("schemas/{schema}.xsd"))).arg(file);
    xmllint.output().expect("tools/test installs xmllint").status.success()
}

#[test]
fn the_schemas_accept_what_we_ship_and_write_and_refuse_a_misspelling() {
    let scratch = Scratch::new();
    scratch.run("new m").exits(0);
    for (name, right, wrong) in
        [("items", "900", "heavy"), ("texts", " id=", " name="), ("dungeon", "\"nw\"", "\"up\"")]
    {
        let file = format!("m/{name}.xml");
        assert!(
            is_valid(name, project(&format!("data/{name}.xml")))
                && is_valid(name, scratch.path(&file)),
            "{name}"
        );
        assert!(
            !is_valid(
                name,
                scratch.write(&file, scratch.read(&file).replace(right, wrong)).path(&file)
            ),
            "{name}"
        );
    }
    assert!(is_valid("creatures", project("data/creatures.xml")));
    for name in ["pack", "items", "creatures", "texts", "dungeon"] {
        assert!(is_valid(name, project(&format!("dungeons/silent-bell/{name}.xml"))), "{name}");
    }
    let slip = read("data/creatures.xml").replace(">wander<", ">wonder<");
    assert!(!is_valid("creatures", scratch.write("slip.xml", slip).path("slip.xml")));
    scratch.run("generate --seed 1 --lively --levels 9 -o made").exits(0);
    assert!(is_valid("dungeon", scratch.path("made/dungeon.xml")));
}

#[test]
#[ignore = "needs the samples"]
fn the_schema_accepts_imported_dungeons() {
    let scratch = Scratch::new();
    for name in ["dm-pc34", "fan-blackflame", "fan-3d2d1d"] {
        let file = crate::support::sample(&format!("dungeon-dat/{name}.dat"));
        scratch.run(&format!("import {} -o {name}", file.display())).exits(0);
        assert!(is_valid("dungeon", scratch.path(&format!("{name}/dungeon.xml"))), "{name}");
    }
}

#[test]
fn the_reference_has_every_element_attribute_and_word_of_the_schemas() {
    let reference = read("docs/formats.md");
    let schemas = ["items", "creatures", "texts", "dungeon", "pack"]
        .map(|name| read(&format!("schemas/{name}.xsd")))
        .concat();
    for start in ["<xs:element name=\"", "<xs:attribute name=\"", "<xs:enumeration value=\""] {
        for name in schemas.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(
                reference.contains(&format!("`{name}`"))
                    || reference.contains(&format!("`<{name}>`")),
                "{name}"
            );
        }
    }
}

#[test]
fn every_command_has_an_example_and_completions() {
    let scratch = Scratch::new();
    let help = scratch.run("--help").exits(0).stdout;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    let completions = scratch.run("completions bash").exits(0).stdout;
    let commands: Vec<_> = listed.filter(|&command| command != "help").collect();
    assert!(commands.len() > 8);
    for command in commands {
        scratch
            .run(&format!("{command} --help"))
            .exits(0)
            .says("Example")
            .says(&format!("  flagstone {command} "));
        assert!(completions.contains(command));
    }
}

#[test]
fn every_text_that_the_code_names_is_in_texts_xml() {
    let texts = read("data/texts.xml");
    for (path, code) in crate::structure::sources() {
        let quoted = code
            .split('"')
            .filter(|it| ["UI_", "SAY_", "KEY_"].iter().any(|start| it.starts_with(start)));
        for id in quoted.filter(|id| !id.contains('{')) {
            assert!(texts.contains(&format!("id=\"{id}\"")), "{path}: {id}");
        }
    }
}
