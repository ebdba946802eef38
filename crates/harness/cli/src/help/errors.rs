//! An error of usage in the user's language, from the parts of clap's.

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Error};
use gridlab_words::{CATALOG, escape, message};

/// The `command` has its help in that language.
pub(super) fn describe(error: &Error, command: &Command) -> String {
    let part = |kind| error.get(kind).map(|value| escape(&value.to_string())).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg) + &part(ContextKind::InvalidSubcommand);
    let value = part(ContextKind::InvalidValue);
    let other = part(ContextKind::PriorArg);
    let id = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => "usage-unknown",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::InvalidValue if value.is_empty() => "usage-no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            "usage-bad-value"
        }
        ErrorKind::ArgumentConflict if other == argument => "usage-repeated",
        ErrorKind::ArgumentConflict if !other.is_empty() => "usage-conflict",
        _ => "usage-other",
    };
    let what = CATALOG.message(id).with("argument", argument.as_str()).with("value", value);
    let mut lines = vec![format!("{}: {}", message("error-label"), what.with("other", other))];

    // The argument's help says what it takes.
    let meant = command.get_arguments().find(|each| each.to_string() == argument);
    lines.extend(
        meant.and_then(|meant| meant.get_help()).map(|help| format!("  {argument}: {help}")),
    );
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    for name in similar.map(part).into_iter().filter(|name| !name.is_empty()) {
        lines.push(format!("  {}", CATALOG.message("usage-similar").with("name", name)));
    }
    let name = command.get_bin_name().unwrap_or(command.get_name());
    lines.push(CATALOG.message("usage-see-help").with("command", name).to_string());
    lines.join("\n")
}
