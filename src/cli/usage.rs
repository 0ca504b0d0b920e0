//! What is said when the flags themselves are wrong.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::output::to_standard_error;
use super::wording::Flags;
use crate::words::{Lang, Sentence, Voice, msg};

/// It must be known before the flags are, since they may be refused.
fn language_in(words: &[OsString]) -> Lang {
    let words = words.iter().filter_map(|word| word.to_str());
    let mut parts = words.flat_map(|word| word.splitn(2, '='));
    let tag = parts
        .by_ref()
        .find(|part| *part == "--lang")
        .and(parts.next());
    tag.and_then(|tag| tag.parse().ok()).unwrap_or_default()
}

fn complaint(error: &clap::Error) -> Sentence {
    let of = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = of(ContextKind::InvalidArg);
    let value = of(ContextKind::InvalidValue);
    let ours =
        std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<crate::Error>());
    match (error.kind(), ours) {
        (_, Some(cause)) => msg!(
            "usage-bad-value-because",
            flag,
            value,
            cause = cause.sentence()
        ),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, _) if !value.is_empty() => {
            msg!("usage-bad-value", flag, value)
        }
        (ErrorKind::UnknownArgument, _) => msg!("usage-unknown", word = flag),
        (ErrorKind::InvalidSubcommand, _) => {
            msg!("usage-unknown", word = of(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::MissingRequiredArgument, _) => msg!("usage-missing", flag),
        (ErrorKind::ArgumentConflict, _) => {
            msg!("usage-conflict", flag, other = of(ContextKind::PriorArg))
        }
        _ if flag.is_empty() => msg!("usage-no-command"),
        _ => msg!("usage-wrong-values", flag),
    }
}

/// The flags; or else the exit status, once the help or a complaint has been printed.
pub fn parse<Cli: clap::Parser>(words: &[OsString]) -> Result<Cli, u8> {
    let voice = Voice {
        lang: language_in(words),
        wording: &Flags,
    };
    voice.speak(|| {
        Cli::try_parse_from(words).map_err(|error| {
            // clap's own complaints say more, but only in English.
            if voice.lang == Lang::En || !error.use_stderr() {
                let _ = error.print();
            } else {
                to_standard_error(&msg!("usage-error", complaint = complaint(&error)).to_string());
            }
            error.exit_code() as u8
        })
    })
}
