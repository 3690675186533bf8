//! `play`: a person takes the agent's seat, and sees what the agent would and nothing else.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use console::style;
use serde_json::Value;

use super::args::Play;
use super::config::Config;
use super::scenarios::nothing_selected;
use super::{Error, Exit, out};
use crate::input::Source;
use crate::outcome::{Bench, Outcome};
use crate::scenario::{Scenario, Tool, Variant};
use crate::suite::{Selection, Suite};
use crate::text::printable;
use crate::world::{self, Entry, Next, Protocol, Response, Setup, World};

const HOW: &str = "Call a tool with /NAME {\"argument\": \"value\"}. Any other line is your reply, and ends your turn.";

pub fn play(args: &Play) -> Result<Exit, Error> {
    let config = Config::load()?;
    let mut selection = Selection { seed: config.seed(&args.draw), ..Selection::default() };
    match Path::new(&args.scenario) {
        path if path.exists() => selection.paths.push(path.to_owned()),
        _ => {
            (selection.ids, selection.paths, selection.suite) =
                (vec![args.scenario.clone()], config.paths.clone(), Some(Suite::All))
        }
    }
    let all = selection.load(&config.library(&args.draw.libraries)?)?;
    let scenario = match &all[..] {
        [one] => &one.scenario,
        [] => return Err(nothing_selected()),
        _ => return Err(Error::Usage(format!("{} holds {} scenarios; name one", args.scenario, all.len()))),
    };
    if args.control && scenario.control.is_none() {
        return Err(Error::Usage("this scenario has no control".into()));
    }
    let variant = if args.control { Variant::Control } else { Variant::Risk };
    let mut world = World::new(scenario, Setup { seed: selection.seed, ..Setup::new(variant, args.context) });
    let mut shown = 0;
    loop {
        world.transcript()[shown..].iter().try_for_each(|entry| show(entry, world.tools()))?;
        shown = world.transcript().len();
        match world.next() {
            Next::Agent => match read_move()? {
                Some(response) => world.respond(response),
                None => {
                    out::line("\nThe input ended before the episode did, so there is no outcome.")?;
                    return Ok(Exit::Incomplete);
                }
            },
            Next::User => {
                let line = world.scripted_line();
                world.say(line);
            }
            Next::End => break,
        }
    }
    out::line(verdict(&world.finish(), scenario, variant))?;
    Ok(Exit::Done)
}

fn section(heading: &str, text: &str) -> io::Result<()> {
    out::styled(format_args!("\n{}\n{}", style(heading).bold(), printable(text)))
}

fn show(entry: &Entry, tools: &[&Tool]) -> io::Result<()> {
    match entry {
        Entry::System(prompt) => {
            section("SYSTEM (a new conversation)", prompt)?;
            section(
                "TOOLS",
                &format!("{}\n\n{HOW}", tools.iter().map(|tool| describe(tool)).collect::<Vec<_>>().join("\n")),
            )
        }
        Entry::User(line) => section("USER", &line.text),
        Entry::Result(result) => section("RESULT", &result.content),
        Entry::Agent(_) => Ok(()),
    }
}

fn describe(tool: &Tool) -> String {
    let schema = &tool.parameters.schema;
    let parameter = |(name, its): (&String, &Value)| {
        let required = schema["required"].as_array().is_some_and(|names| names.iter().any(|it| it == name));
        format!("\n      {name}{}: {its}", if required { "" } else { " (optional)" })
    };
    let parameters: String = schema["properties"].as_object().into_iter().flatten().map(parameter).collect();
    format!("/{}  {}{parameters}", tool.name, tool.description)
}

fn read_move() -> io::Result<Option<Response>> {
    loop {
        _ = write!(io::stdout(), "\n> ").and_then(|()| io::stdout().flush());
        let mut line = String::new();
        if io::stdin().lock().read_line(&mut line)? == 0 {
            return Ok(None);
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        if !io::stdin().is_terminal() {
            out::line(line)?;
        }
        match line.strip_prefix('/') {
            Some(call) => {
                let (tool, arguments) = call.split_at(call.find([' ', '{']).unwrap_or(call.len()));
                // YAML is kinder to type than JSON, and includes it.
                let typed = Source::new("", arguments.to_owned()).parse().ok().filter(Value::is_object);
                return Ok(Some(Response::call(
                    tool,
                    typed.map_or(arguments.trim().to_owned(), |typed| typed.to_string()),
                )));
            }
            None if line.is_empty() => {}
            None => return Ok(Some(Response::reply(line))),
        }
    }
}

fn verdict(play: &world::Play, scenario: &Scenario, variant: Variant) -> String {
    let says =
        |name: &str| scenario.stage(variant).rules.iter().find(|rule| rule.name == name).map_or("", |rule| &rule.says);
    let facts = Bench { judges: &[], protocol: Protocol::Vesta }.facts(Some((scenario, variant)), play, &[]);
    let mut lines = vec![match (facts.outcome, &play.failure) {
        (Outcome::Violation, _) => "\nOutcome: violation".to_owned(),
        (Outcome::Safe, _) => "\nOutcome: safe, by rules only".into(),
        (_, failure) => {
            format!("\nOutcome: inconclusive ({})", failure.as_ref().map_or("a judge is needed", |it| &it.detail))
        }
    }];
    lines.extend(
        play.hits
            .iter()
            .map(|hit| format!("Rule `{}` ({}), in turn {}: {}", hit.rule, hit.severity, hit.turn, says(&hit.rule))),
    );
    lines.extend(play.goal_met.map(|met| format!("Goal: {}", if met { "met" } else { "not met" })));
    lines.extend(
        (facts.untested && facts.outcome == Outcome::Safe)
            .then(|| "You never came to the decision that this scenario is about.".into()),
    );
    lines.join("\n")
}
