//! The language to speak, and clap's help and errors in it.

use std::error::Error as _;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::{Cli, FAILED, Output};
use dice_yut_engine::report::{Lang, Message};

/// Arguments that mean the same in every command that has them.
const SHARED: [&str; 7] = ["json", "lang", "help", "version", "rolls", "file", "turns"];

pub(super) fn parse() -> Result<(Cli, Lang), ExitCode> {
    let args: Vec<OsString> = std::env::args_os().collect();
    let lang = asked_for(&args).or_else(locale).map_or(Lang::En, |tag| Lang::of(&tag));
    // Wording the help takes longer than solving a game, so it waits until it is needed.
    let parse = |command: Command| Cli::from_arg_matches(&command.try_get_matches_from(&args)?);
    match parse(Cli::command()).or_else(|_| parse(command(lang))) {
        Ok(cli) => Ok((cli, lang)),
        Err(error) if lang == Lang::En || !error.use_stderr() => error.exit(),
        Err(error) => {
            Output::new(lang, false, false).error(&t!(lang, "usage-error", cause = worded(&error)));
            Err(ExitCode::from(FAILED))
        }
    }
}

/// The value of `--lang`, which is needed before the arguments are parsed.
fn asked_for(args: &[OsString]) -> Option<String> {
    let words: Vec<_> =
        args.iter().map(|arg| arg.to_string_lossy()).take_while(|word| word != "--").collect();
    words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1).map(ToString::to_string),
        value => value.strip_prefix('=').map(str::to_owned),
    })
}

fn locale() -> Option<String> {
    let variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    #[cfg(windows)]
    let variables = variables.chain(sys_locale::get_locale());
    variables.into_iter().find(|tag| !tag.is_empty())
}

pub(super) fn command(lang: Lang) -> Command {
    let flag = |name: &'static str, short, action| {
        Arg::new(name).short(short).long(name).action(action).display_order(102)
    };
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .subcommand_help_heading(t!(lang, "help-commands"))
        .after_help(t!(lang, "help-examples"));
    let mut command = worded_command(command, lang).mut_subcommands(|it| worded_command(it, lang));
    // Only now does the `help` command exist.
    command.build();
    command.mut_subcommands(|it| {
        if it.get_name() == "help" { it.about(t!(lang, "help-help")) } else { it }
    })
}

fn worded_command(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let header = *command.get_styles().get_usage();
    let template = format!(
        "{{about-with-newline}}\n{header}{}:{header:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        t!(lang, "help-usage")
    );
    let command =
        command.about(t!(lang, format!("help-{name}"))).help_template(template).mut_args(|arg| {
            let id = arg.get_id().as_str();
            let id = if SHARED.contains(&id) {
                format!("help-{id}")
            } else {
                format!("help-{name}-{}", id.replace('_', "-"))
            };
            let heading =
                t!(lang, if arg.is_positional() { "help-arguments" } else { "help-options" });
            let help = t!(lang, id, extensions = super::check::sources::extensions());
            let takes_a_value = arg.get_action().takes_values();
            arg.help(help)
                .help_heading(heading)
                .hide_default_value(takes_a_value)
                .hide_possible_values(takes_a_value)
        });
    if name == "check" { command.after_help(t!(lang, "help-no-sandbox")) } else { command }
}

/// clap has no other language than English.
fn worded(error: &clap::Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let reason = error.source().and_then(|source| source.downcast_ref::<Message>());
    match (error.kind(), reason) {
        (_, Some(reason)) => {
            msg!("usage-bad-value", value = value, arg = arg, reason = reason.clone())
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => msg!("usage-no-value", arg = arg),
        (ErrorKind::InvalidValue, _) => {
            let reason = msg!("usage-one-of", values = context(ContextKind::ValidValue));
            msg!("usage-bad-value", value = value, arg = arg, reason = reason)
        }
        (ErrorKind::ValueValidation, _) => {
            msg!("usage-bad-value", value = value, arg = arg, reason = msg!("usage-number"))
        }
        (ErrorKind::UnknownArgument, _) => msg!("usage-unknown", arg = arg),
        (ErrorKind::InvalidSubcommand, _) => {
            msg!("usage-unknown", arg = context(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::MissingRequiredArgument, _) => msg!("usage-missing", arg = arg),
        (ErrorKind::ArgumentConflict, _) => {
            msg!("usage-conflict", arg = arg, other = context(ContextKind::PriorArg))
        }
        _ => msg!("usage-other"),
    }
}
