use crate::support::Scratch;

#[test]
fn a_seed_gives_one_pack_which_passes_check() {
    let scratch = Scratch::new();
    for (seed, folder) in [(5, "a"), (5, "b"), (6, "c")] {
        scratch
            .run(&format!("generate --seed {seed} --size 40x21 --levels 2 -o {folder}"))
            .exits(0);
    }
    assert_eq!(scratch.read("a/dungeon.xml"), scratch.read("b/dungeon.xml"));
    let checked = scratch.run("check a --json").exits(0).json();
    assert_eq!(checked["diagnostics"], serde_json::json!([]));
    assert_eq!([&checked["levels"][1]["width"], &checked["levels"][1]["height"]], [40, 21]);

    scratch.run("generate --seed 6 -o a").exits(2).says("not an empty folder");
    assert_ne!(scratch.read("a/dungeon.xml"), scratch.read("c/dungeon.xml"));
}

#[test]
fn a_size_past_a_limit_is_refused() {
    let scratch = Scratch::new();
    let cases = [
        ("--size 1025x20", "limit of 1024x1024"),
        ("--levels 257", "limit of 256"),
        ("--size 1024x1024 --levels 17", "limit of 16777216"),
        ("--size 10x40", "at least 11x11"),
        ("--levels 0", "at least one level"),
        ("--size 40", "as in 40x30"),
    ];
    for (options, words) in cases {
        scratch.run(&format!("generate --seed 1 {options} -o out")).exits(2).says(words);
    }
    assert!(!scratch.path("out").exists());
}
