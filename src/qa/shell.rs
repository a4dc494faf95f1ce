//! Words and file names as the user's system takes them.

/// The first words of the commands that copy and remove a file.
pub const COPY: &[&str] = if cfg!(windows) { &["Copy-Item", "-LiteralPath"] } else { &["cp"] };
pub const REMOVE: &[&str] = if cfg!(windows) { &["Remove-Item", "-LiteralPath"] } else { &["rm"] };

#[derive(Clone, Copy)]
enum Shell {
    Posix,
    PowerShell,
}

/// One word of a command that can be pasted into this system's shell.
pub fn shell_word(word: &str) -> String {
    quoted(word, if cfg!(windows) { Shell::PowerShell } else { Shell::Posix })
}

fn quoted(word: &str, shell: Shell) -> String {
    let is_plain = |marks: &str| {
        !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it))
    };
    match shell {
        // shlex quotes commas for the sake of brace expansion, which needs braces too.
        Shell::Posix if is_plain(",-./_") => word.into(),
        Shell::Posix => shlex::try_quote(word).map_or("''".into(), Into::into),
        Shell::PowerShell if is_plain("-./_\\:") => word.into(),
        Shell::PowerShell => {
            // It takes curly quotes for straight ones.
            let times = |it| if "'‘’‚‛".contains(it) { 2 } else { 1 };
            format!("'{}'", String::from_iter(word.chars().flat_map(|it| vec![it; times(it)])))
        }
    }
}

/// A path as a word of a command, where it must not look like an option.
pub fn path_word(path: &std::path::Path) -> String {
    let word = path.to_string_lossy();
    if word.starts_with('-') { format!("./{word}") } else { word.into_owned() }
}

/// Whether Windows takes a file whose name starts so for a device, whatever its extension.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["aux", "con", "nul", "prn", "conin$", "conout$"].contains(&&*stem)
        || port.is_some_and(|it| it.chars().count() == 1 && "0123456789¹²³".contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_has_its_own_quotes() {
        for (word, posix, power) in [
            ("my-mod", "my-mod", "my-mod"),
            ("0,4,9,north", "0,4,9,north", "'0,4,9,north'"),
            (r"C:\mods\a", r#""C:\\mods\\a""#, r"C:\mods\a"),
            ("it's", r#""it's""#, "'it''s'"),
            ("$HOME x", "'$HOME x'", "'$HOME x'"),
        ] {
            assert_eq!(
                [Shell::Posix, Shell::PowerShell].map(|it| quoted(word, it)),
                [posix, power]
            );
        }
    }

    #[test]
    fn only_the_names_of_devices_are_such() {
        assert!(["aux", "CON", "nul.x", "Com1", "lpt9 .a"].into_iter().all(is_device_name));
        assert!(!["auxiliary", "com", "com10", "a.con"].into_iter().any(is_device_name));
    }
}
