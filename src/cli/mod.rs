//! Arguments in, exit status out.

mod bundle;
mod check;
mod destination;
mod diff;
mod digest;
mod edit;
mod filming;
mod floormap;
mod generate;
mod import;
mod items;
mod locate;
mod new;
mod output;
mod pack_args;
mod play;
mod qa;
mod render;
mod solve;
mod start_args;
mod texts;

use clap::{CommandFactory, Parser, Subcommand};
use std::ffi::OsString;
use std::process::ExitCode;

/// A first-person grid dungeon viewer, with XML mods, a level editor and exact frame tests.
#[derive(Parser)]
#[command(
    name = "flagstone",
    version,
    after_help = "With no command, plays the built-in dungeon. `flagstone PACK` plays that pack,\n\
                  and `flagstone built-in:silent-bell` the second dungeon."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Edit(edit::Args),
    Floormap(floormap::Args),
    Check(check::Args),
    Solve(solve::Args),
    Render(render::Args),
    Items(items::Args),
    Texts(texts::Args),
    Import(import::Args),
    Generate(generate::Args),
    New(new::Args),
    Bundle(bundle::Args),
    Diff(diff::Args),
    Digest(digest::Args),
    Locate(locate::Args),
    Qa(qa::Args),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  flagstone completions bash > flagstone.bash")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// How a command that did its job came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ExitStatus {
    Success,
    /// `check` found errors, `solve` no way or a trap, `locate` no pose, or a test a difference.
    Found,
}

impl Command {
    fn run(self) -> anyhow::Result<ExitStatus> {
        match self {
            Self::Play(args) => args.run(),
            _ if cfg!(all(feature = "only-play", not(feature = "editor"))) => {
                anyhow::bail!("this build only plays: build it with the default features")
            }
            Self::Edit(args) => args.run(),
            Self::Floormap(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Render(args) => args.run(),
            Self::Items(args) => args.run(),
            Self::Texts(args) => args.run(),
            Self::Import(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::New(args) => args.run(),
            Self::Diff(args) => args.run(),
            Self::Locate(args) => args.run(),
            Self::Bundle(args) => args.run(),
            Self::Digest(args) => args.run(),
            Self::Qa(args) => args.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "flagstone", &mut script);
                output::line(String::from_utf8(script)?.trim_end())?;
                Ok(ExitStatus::Success)
            }
        }
    }
}

/// Runs a `flagstone` command line, whose first word is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let mut arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    if arguments.get(1).is_some_and(|word| names_pack(word)) {
        arguments.insert(1, "play".into());
    }
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        Err(fault) => {
            // There is nowhere left to say that printing failed.
            let _ = fault.print();
            return ExitCode::from(if fault.use_stderr() { 2 } else { 0 });
        }
    };
    match command.unwrap_or_else(|| Command::Play(play::Args::alone())).run() {
        Ok(ExitStatus::Success) => ExitCode::SUCCESS,
        Ok(ExitStatus::Found) => ExitCode::from(1),
        Err(fault) => {
            output::failure(&fault);
            ExitCode::from(2)
        }
    }
}

/// Whether a first word is a path, and not a command or a slip for one.
fn names_pack(word: &std::ffi::OsStr) -> bool {
    let (text, path) = (word.to_string_lossy(), std::path::Path::new(word));
    let is_command = text == "help" || Command::has_subcommand(&text);
    !is_command && !text.starts_with('-') && (path.exists() || text.contains(['.', '/', ':']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_run_script_builds_everything_for_each_command_but_play() {
        let command = Arguments::command();
        let mut names = Vec::from_iter(command.get_subcommands().map(|it| it.get_name()));
        names.retain(|&name| name != "play");
        names.sort_unstable();
        assert!(include_str!("../../tools/run").contains(&format!("\n{})\n", names.join(" | "))));
    }
}
