//! A command's help in the user's language.
//!
//! | Id | Words for |
//! |---|---|
//! | `help-of-COMMAND` | A command |
//! | `help-of-COMMAND-ARGUMENT`, or else `help-for-ARGUMENT` | An argument |
//! | `help-about`, `help-edition-NAME`, `help-size`, `help-count` | What only the problem knows |

use clap::{Arg, Command};
use gridlab_exec::describe_languages;
use gridlab_problem::{Knob, Task};
use gridlab_words::{CATALOG, Catalog, Message};

/// The command that these words name, or else the main one.
pub(super) fn chosen_command(
    task: &'static dyn Task,
    mut main: Command,
    words: &[&str],
) -> Command {
    main.build();
    let named =
        words.iter().filter(|&&word| word != "help").find_map(|word| main.find_subcommand(word));
    let command = match named {
        Some(command) => with_about(command.clone()),
        None => {
            let about = find(task.messages(), "help-about".into());
            let about = about.map_or(task.about().into(), |about| about.to_string());
            main.about(about).mut_subcommands(with_about)
        }
    };
    let name = command.get_name().to_owned();
    let template = template(&command);
    command.mut_args(|argument| with_help(task, &name, argument)).help_template(template)
}

/// Clap's own layout, with other headings.
fn template(command: &Command) -> String {
    let mut template = format!("{{about}}\n\n{}: {{usage}}", CATALOG.message("help-usage"));
    let sections = [
        ("help-commands", "{subcommands}", command.has_subcommands()),
        ("help-arguments", "{positionals}", command.get_positionals().next().is_some()),
        ("help-options", "{options}", true),
    ];
    for (heading, list, _) in sections.into_iter().filter(|&(.., is_needed)| is_needed) {
        template += &format!("\n\n{}:\n{list}", CATALOG.message(heading));
    }
    template + "{after-help}"
}

/// What `gen --size` or `--count` sets, and what it may be. `name` is that of the flag.
pub(crate) fn describe_knob(task: &dyn Task, name: &str, knob: &Knob) -> String {
    let Some(what) = find(task.messages(), format!("help-{name}")) else { return knob.describe() };
    let id = if knob.is_power_of_two { "help-power-of-two" } else { "help-range" };
    let range =
        CATALOG.message(id).with("min", *knob.capacity.start()).with("max", *knob.capacity.end());
    range.with("what", what).to_string()
}

fn with_about(command: Command) -> Command {
    match find(&CATALOG, format!("help-of-{}", command.get_name())) {
        Some(about) => command.about(about.to_string()).long_about(None),
        None => command,
    }
}

fn with_help(task: &'static dyn Task, command: &str, argument: Arg) -> Arg {
    let Some(mut help) = help(task, command, argument.get_id().as_str()) else {
        return argument;
    };
    // Clap would add these two in English.
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names = Vec::from_iter(values.iter().map(|value| value.get_name())).join(", ");
        help += &format!(" [{}]", CATALOG.message("help-values").with("values", names));
    }
    if let [value] = argument.get_default_values()
        && argument.get_action().takes_values()
    {
        let value = value.to_string_lossy().into_owned();
        help += &format!(" [{}]", CATALOG.message("help-default").with("value", value));
    }
    for value in values.iter().filter(|_| argument.get_id() == "edition") {
        let about = find(task.messages(), format!("help-edition-{}", value.get_name()));
        help.extend(about.map(|about| format!("\n- {}: {about}", value.get_name())));
    }
    let argument = argument.help(help).long_help(None);
    let takes_values = argument.get_action().takes_values();
    argument.hide_possible_values(takes_values).hide_default_value(takes_values)
}

fn help(task: &dyn Task, command: &str, argument: &str) -> Option<String> {
    let knob = match argument {
        "size" => Some(task.size()),
        "count" => task.count(),
        _ => None,
    };
    if let Some(knob) = knob {
        let default = CATALOG.message("help-default").with("value", knob.usual);
        return Some(format!("{} [{default}]", describe_knob(task, argument, &knob)));
    }
    let own = find(&CATALOG, format!("help-of-{command}-{argument}"));
    let help = own.or_else(|| find(&CATALOG, format!("help-for-{argument}")))?;
    Some(help.with("languages", describe_languages()).to_string())
}

fn find(catalog: &'static Catalog, id: String) -> Option<Message> {
    catalog.has(&id).then(|| catalog.message(id))
}
