//! Imports run one way between the library's modules.

use crate::support::project;

/// A module may use only those in later rows.
const ORDER: &[&[&str]] = &[
    &["cli", "viewer"],
    &["platform"],
    &["editor_ui", "shell"],
    &["qa"],
    &["import", "generate"],
    &["pack"],
    &["render"],
    &["art"],
    &["play", "edit", "controls"],
    &["formats"],
    &["world"],
    &["pixels", "diagnostic", "grid"],
    &["keyword", "limits"],
];

/// Each file's path below `src/`, and its code without its tests.
pub fn sources() -> Vec<(String, String)> {
    let files =
        walkdir::WalkDir::new(project("src")).into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    let sources = files.map(|path| {
        let code = std::fs::read_to_string(&path).unwrap();
        let name = path.strip_prefix(project("src")).unwrap().display().to_string();
        (name, code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    });
    sources.filter(|(name, _)| !name.contains("tests")).collect()
}

#[test]
fn no_module_uses_one_above_or_beside_it() {
    let first_word = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned()
    };
    let row = |module: &str| {
        ORDER
            .iter()
            .position(|row| row.contains(&module))
            .unwrap_or_else(|| panic!("{module} has no row"))
    };
    for (path, code) in sources().iter().filter(|(path, _)| path != "lib.rs" && path != "main.rs") {
        let user = first_word(path);
        for used in code.split("crate::").skip(1).map(first_word).filter(|used| *used != user) {
            assert!(row(&used) > row(&user), "{path} uses {used}");
        }
        assert!(user == "platform" || !code.contains("sdl2::"), "{path} uses SDL");
    }
}
