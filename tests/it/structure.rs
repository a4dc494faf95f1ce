//! The shape of the source, as docs/architecture.md gives it.

use crate::support::project;
use std::collections::{BTreeMap, BTreeSet};

/// By module path, such as `engine::rules::state`: its code without tests and comments.
pub fn sources() -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new(project("src")).into_iter().map(|it| it.unwrap().into_path());
    let sources = files.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(|path| {
        let code = std::fs::read_to_string(&path).unwrap();
        let lines = code.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let lines: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        let name = path.strip_prefix(project("src")).unwrap().with_extension("");
        (name.display().to_string().trim_end_matches("/mod").replace('/', "::"), lines.join("\n"))
    });
    sources.filter(|(name, _)| !name.contains("tests") && name != "lib" && name != "main").collect()
}

/// `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`.
fn expanded(tree: &str) -> Vec<String> {
    let Some(open) = tree.rfind('{') else { return tree.split(',').map(String::from).collect() };
    let close = open + tree[open..].find('}').unwrap();
    let start = tree[..open].rfind(['{', ',']).map_or(0, |at| at + 1);
    let leaves = tree[open + 1..close].split(',').filter(|leaf| !leaf.is_empty());
    let leaves: Vec<_> = leaves.map(|leaf| format!("{}{leaf}", &tree[start..open])).collect();
    expanded(&format!("{}{}{}", &tree[..start], leaves.join(","), &tree[close + 1..]))
}

/// The paths that a module's `use`s name, from the crate's root, each with whether it is `pub`.
fn imports(module: &str, code: &str) -> Vec<(String, bool)> {
    let statements = code.split(';').filter_map(|statement| {
        let at = statement
            .match_indices("use ")
            .map(|(at, _)| at)
            .find(|&at| at == 0 || statement[..at].ends_with(char::is_whitespace))?;
        let tree = statement[at + 4..].replace(" as ", "::").replace(char::is_whitespace, "");
        let is_tree = tree.chars().all(|c| c.is_alphanumeric() || "_:{},*".contains(c));
        is_tree.then(|| (tree, statement[..at].trim_end().ends_with("pub")))
    });
    let from_root = |path: String| {
        let mut parts: Vec<_> = module.split("::").collect();
        for part in path.split("::") {
            match part {
                "crate" => parts.clear(),
                "super" => drop(parts.pop()),
                "self" => {}
                _ => parts.push(part),
            }
        }
        parts.join("::")
    };
    let paths = statements
        .flat_map(|(tree, is_pub)| expanded(&tree).into_iter().map(move |it| (it, is_pub)));
    paths.map(|(path, is_pub)| (from_root(path), is_pub)).collect()
}

/// The module that defines what a path names, through any `pub use`.
fn home(path: &str, sources: &BTreeMap<String, String>) -> Option<String> {
    if sources.contains_key(path) {
        return Some(path.into());
    }
    let (module, name) = path.rsplit_once("::")?;
    let passed_on = sources.get(module).into_iter().flat_map(|code| imports(module, code));
    let mut origins =
        passed_on.filter(|(from, is_pub)| *is_pub && from.ends_with(&format!("::{name}")));
    home(&origins.next().map_or(module.into(), |(from, _)| from), sources)
}

/// Who uses whom among the files and folders of each folder. A folder's own `mod.rs` is left out,
/// since it holds the type that its files add methods to.
fn uses_between_neighbours() -> BTreeMap<String, BTreeSet<String>> {
    let (sources, mut uses) = (sources(), BTreeMap::<String, BTreeSet<String>>::new());
    for (module, code) in &sources {
        let inline = code.split("crate::").skip(1).map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                .next()
                .unwrap()
                .to_owned()
        });
        let paths = imports(module, code).into_iter().map(|(path, _)| path).chain(inline);
        for used in paths.filter_map(|path| home(path.trim_end_matches(':'), &sources)) {
            let [user, used] = [module, &used].map(|path| path.split("::").collect::<Vec<_>>());
            if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
                uses.entry(user[..=fork].join("::")).or_default().insert(used[..=fork].join("::"));
            }
        }
    }
    uses
}

#[test]
fn imports_run_one_way_between_folders_and_within_each() {
    let uses = uses_between_neighbours();
    assert!(
        uses["engine::game"].contains("engine::rules") && uses["qa::verdict"].contains("qa::run")
    );
    let leads_back = |start: &String| {
        let (mut waiting, mut reached) = (vec![start], BTreeSet::new());
        while let Some(next) = waiting.pop() {
            waiting
                .extend(uses.get(next).into_iter().flatten().filter(|used| reached.insert(*used)));
        }
        reached.contains(start)
    };
    let in_circles: Vec<_> = uses.keys().filter(|module| leads_back(module)).collect();
    assert!(in_circles.is_empty(), "these import each other: {in_circles:#?}");
    let order = ["fuzzing", "cli", "api", "desktop", "web", "qa", "authoring", "engine"];
    for (row, folder) in order.into_iter().enumerate() {
        let mut used = uses.get(folder).into_iter().flatten();
        assert!(used.all(|used| order[row..].contains(&used.as_str())), "{folder}");
    }
}

#[test]
fn the_engine_touches_no_file_clock_or_device_and_only_the_window_knows_sdl() {
    let outside = [
        "fs::",
        "Instant::",
        "SystemTime",
        "env::",
        "thread::",
        "process::",
        "walkdir",
        "println!",
    ];
    for (module, code) in sources() {
        let code = code.replace("is_instant", "");
        let touched =
            outside.iter().find(|word| module.starts_with("engine") && code.contains(**word));
        assert_eq!(touched, None, "{module}");
        assert!(module.starts_with("desktop::window") || !code.contains("sdl2::"), "{module}");
    }
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    for (module, code) in sources() {
        let words: Vec<_> = code.split(|c: char| !c.is_alphanumeric()).collect();
        let names = words.windows(2).filter(|it| ["struct", "enum", "trait"].contains(&it[0]));
        // Each command has its `Args`.
        for name in
            names.map(|it| it[1]).filter(|it| it.starts_with(char::is_uppercase) && *it != "Args")
        {
            homes.entry(name.into()).or_default().push(module.clone());
        }
    }
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
