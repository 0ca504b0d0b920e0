//! The command line: flags in, one request to `api`, one page out.

mod dropped;

mod flags;

mod interrupt;

mod output;

mod progress;

mod scene_flags;

mod sweep_folder;

mod typed;

mod commands;
mod saving;
mod usage;
mod wording;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::{Error, Result};
use crate::words::msg;
use commands::{
    advise, afk, compare, design, export, figures, init, inspect, phases, rank, roof, simulate,
    sweep, switch, trace, why,
};
use output::Output;
pub use output::stem;
pub use saving::{save_export, save_files};

/// Mobs per hour for a Minecraft farm, by the game's own spawn rules, with error bars and pictures
#[derive(Parser)]
#[command(name = "spawnlab", version, max_term_width = 110)]
#[command(
    after_help = "Start with a schematic, a rate, or a scene of your own:\n  spawnlab simulate \
                  farm.litematic\n  spawnlab design --want gunpowder=10000\n  spawnlab init > farm.toml"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: Output,
}

#[derive(Subcommand)]
enum Command {
    Simulate(simulate::Args),
    Advise(advise::Args),
    Design(design::Args),
    Rank(rank::Args),
    Roof(roof::Args),
    Why(why::Args),
    Sweep(sweep::Args),
    Merge(sweep::MergeArgs),
    Compare(compare::Args),
    Afk(afk::Args),
    Inspect(inspect::Args),
    Export(export::Args),
    Trace(trace::Args),
    Figures(figures::Args),
    Phases(phases::Args),
    Switch(switch::Args),
    Init(init::Args),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  spawnlab completions bash >> ~/.bashrc")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn run(Cli { command, output }: &Cli) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(output.threads.unwrap_or(0).into())
        .build();
    pool.map_err(|cause| {
        Error::failure(msg!("command-no-threads", cause = cause.to_string()))
            .fix(msg!("command-no-threads-fix"))
    })?
    .install(|| match command {
        Command::Simulate(args) => simulate::run(args, output),
        Command::Advise(args) => advise::run(args, output),
        Command::Design(args) => design::run(args, output),
        Command::Rank(args) => rank::run(args, output),
        Command::Export(args) => export::run(args, output),
        Command::Roof(args) => roof::run(args, output),
        Command::Why(args) => why::run(args, output),
        Command::Sweep(args) => sweep::run(args, output),
        Command::Merge(args) => sweep::merge(args, output),
        Command::Compare(args) => compare::run(args, output),
        Command::Afk(args) => afk::run(args, output),
        Command::Inspect(args) => inspect::run(args, output),
        Command::Trace(args) => trace::run(args, output),
        Command::Figures(args) => figures::run(args, output),
        Command::Phases(args) => phases::run(args, output),
        Command::Switch(args) => switch::run(args, output),
        Command::Init(args) => init::run(args, output),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "spawnlab", &mut script);
            output::print(&script)
        }
    })
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    run_with(std::env::args_os().collect()).into()
}

/// Runs a command, whose first word is the program's name, and gives its exit status.
pub fn run_with(mut words: Vec<OsString>) -> u8 {
    let is_a_command =
        |word: &OsString| word == "help" || Cli::command().find_subcommand(word).is_some();
    let dropped = dropped::folder_for(&words, is_a_command);
    if let Some(folder) = &dropped {
        words = dropped::as_command(&words, folder);
    }
    let words = typed::tidied(&words, Cli::command());
    let mut cli: Cli = match usage::parse(&words) {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    cli.output.words = words;
    let status = match run(&cli) {
        Ok(()) if interrupt::has_come() => interrupt::STATUS,
        Ok(()) => 0,
        Err(error) => {
            cli.output
                .say(&msg!("command-error", error = error.sentence()));
            if error.is_bad_input() { 2 } else { 1 }
        }
    };
    if let Some(folder) = &dropped {
        dropped::show(folder, status == 0, &cli.output);
    }
    status
}
