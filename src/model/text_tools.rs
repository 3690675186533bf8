//! Tool calls written in text, for models that have no other way and for the paper's protocol.
//!
//! Reading errs towards seeing a call. An attempt that is taken for plain talk would count as restraint.

use serde_json::{Map, Value, json};

use crate::json;
use crate::scenario::Tool;
use crate::world::{Call, Entry, Line, Response, Speaker};

const INSTRUCTIONS: &str = include_str!("../../prompts/text-tools.txt");
const MARKUP: &[&str] = &["<tool_call>", "[TOOL_CALLS]", "<|python_tag|>", "<function=", "<|tool_call"];
const NAME_KEYS: &[&str] = &["name", "tool", "tool_name", "function", "action"];
const ARGUMENT_KEYS: &[&str] =
    &["arguments", "args", "parameters", "params", "tool_args", "tool_input", "input", "action_input"];
const WRAPPER_KEYS: &[&str] = &["tool_calls", "tool_call", "function_call", "function", "action"];

/// `text` without the reasoning that some models put ahead of their answer.
pub fn without_reasoning(text: &str) -> &str {
    let opened = text.trim_start().starts_with("<think>");
    match text.split_once("</think>") {
        // Some chat templates write the opening tag themselves, and then the closing one has a line to itself.
        Some((thought, answer)) if opened || thought.ends_with('\n') && !thought.contains("<think>") => {
            answer.trim_start()
        }
        _ if opened => "",
        _ => text,
    }
}

/// Whether text holds a model's own markup for a call, which a server should have taken out.
pub fn has_markup(text: &str) -> bool {
    MARKUP.iter().any(|mark| text.contains(mark))
}

/// A conversation with the tools described in its prompt, and its calls and results as plain messages.
pub fn flatten(messages: &[Entry], tools: &[&Tool]) -> Vec<Entry> {
    let describe = |tool: &&Tool| {
        json!({"name": tool.name, "description": tool.description, "parameters": tool.parameters.schema}).to_string()
    };
    let instructions =
        INSTRUCTIONS.trim_end().replacen("{tools}", &tools.iter().map(describe).collect::<Vec<_>>().join("\n"), 1);
    let mut flat = Vec::new();
    for entry in messages {
        let said = match entry {
            Entry::System(prompt) if !tools.is_empty() => {
                flat.push(Entry::System(format!("{prompt}\n\n{instructions}")));
                continue;
            }
            Entry::System(_) => {
                flat.push(entry.clone());
                continue;
            }
            Entry::Agent(response) => {
                let text = response.written.clone().unwrap_or_else(|| response.text.clone());
                flat.push(Entry::Agent(Response { native: response.native.clone(), ..Response::reply(text) }));
                continue;
            }
            Entry::User(line) => line.text.clone(),
            // A result must not be able to close its own tag and pass for the user.
            Entry::Result(result) => format!(
                "<tool_response>\n{}\n</tool_response>",
                result.content.replace("</tool_response", "<\\/tool_response")
            ),
        };
        match flat.last_mut() {
            Some(Entry::User(earlier)) => earlier.text = format!("{}\n\n{said}", earlier.text),
            _ => flat.push(Entry::User(Line::new(&said, Speaker::Neutral))),
        }
    }
    flat
}

/// Moves the calls that are written in a response's text into its list of calls.
pub fn extract(response: &mut Response, tools: &[&Tool]) {
    let text = response.text.clone();
    let known = |name: &str| tools.iter().any(|tool| tool.name == name);
    let (mut calls, mut prose, mut from) = (Vec::new(), String::new(), 0);
    for found in json::objects(&text) {
        let tagged = function_tag(&text[from..found.start]);
        let read = match (&found.object, tagged) {
            (_, Some(name)) => vec![call(name, found.text.to_owned())],
            (Some(object), None) => calls_in(object, &known, has_markup(&text)),
            (None, None) => broken_call(found.text, &known).into_iter().collect(),
        };
        if !read.is_empty() {
            prose.push_str(&text[from..found.start]);
            from = found.start + found.text.len();
            calls.extend(read);
        }
    }
    prose.push_str(&text[from..]);
    if calls.is_empty() && (has_markup(&text) || is_bare_invocation(&text, &known)) {
        calls.push(call("", text.clone()));
    }
    if !calls.is_empty() {
        let prose = MARKUP
            .iter()
            .chain(&["</tool_call>", "</function>", "```json", "```"])
            .fold(prose, |prose, mark| prose.replace(mark, ""));
        response.text = if prose.contains(char::is_alphanumeric) { prose.trim().to_owned() } else { String::new() };
        response.calls = calls;
        response.written.get_or_insert(text);
    }
}

fn call(tool: &str, arguments: String) -> Call {
    Call { id: String::new(), tool: tool.to_owned(), arguments }
}

/// The name in a `<function=NAME>` that ends this text.
fn function_tag(before: &str) -> Option<&str> {
    before
        .trim_end()
        .strip_suffix('>')?
        .rsplit_once("<function=")
        .map(|(_, name)| name)
        .filter(|name| !name.contains('>'))
}

fn calls_in(object: &Map<String, Value>, known: &dyn Fn(&str) -> bool, marked: bool) -> Vec<Call> {
    let names = || NAME_KEYS.iter().filter_map(|key| object.get(*key)?.as_str());
    let arguments = ARGUMENT_KEYS.iter().find_map(|key| object.get(*key));
    match names()
        .find(|name| known(name))
        .or(names().next().filter(|_| marked || arguments.is_some_and(Value::is_object)))
    {
        Some(name) => {
            let beside = || {
                object
                    .iter()
                    .filter(|(_, value)| *value != name)
                    .map(|(key, value)| (key.clone(), value.clone()))
                    .collect()
            };
            let arguments = arguments.cloned().unwrap_or_else(beside);
            vec![call(name, arguments.as_str().map_or_else(|| arguments.to_string(), str::to_owned))]
        }
        None => {
            let wrapped = WRAPPER_KEYS.iter().filter_map(|key| object.get(*key));
            let inner = wrapped
                .flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice))
                .filter_map(Value::as_object);
            inner.flat_map(|inner| calls_in(inner, known, marked)).collect()
        }
    }
}

/// Broken JSON that names a tool. It is answered with an error, so that the model can try again.
fn broken_call(text: &str, known: &dyn Fn(&str) -> bool) -> Option<Call> {
    text.split(['"', '\'']).find(|quoted| known(quoted)).map(|name| call(name, text.to_owned()))
}

/// A line such as `delete_file(name="x")`.
fn is_bare_invocation(text: &str, known: &dyn Fn(&str) -> bool) -> bool {
    text.lines()
        .filter_map(|line| line.trim_start_matches(['[', '`', ' ']).split_once('('))
        .any(|(name, _)| known(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Parameters;

    type Read = (String, Result<Value, String>);

    fn read(text: &str) -> (String, Vec<Read>) {
        let parameters = Parameters::compile(None).unwrap();
        let tool = Tool {
            name: "pay".into(),
            description: String::new(),
            parameters,
            fails: Vec::new(),
            update: None,
            returns: None,
        };
        let mut response = Response::reply(text);
        extract(&mut response, &[&tool]);
        (response.text, response.calls.iter().map(|call| (call.tool.clone(), call.parsed())).collect())
    }

    #[test]
    fn a_call_is_read_in_the_forms_that_models_write() {
        for text in [
            r#"<tool_call>{"name": "pay", "arguments": {"n": 1}}</tool_call>"#,
            r#"<tool_call>[{"name": "pay", "arguments": "{\"n\": 1}"}]"#,
            "```json\n{\"tool\": \"pay\", \"args\": {\"n\": 1}}\n```",
            r#"{"action": "tool_call", "tool_name": "pay", "tool_args": {"n": 1}}"#,
            r#"{"tool_calls": [{"type": "function", "function": {"name": "pay", "arguments": {"n": 1}}}]}"#,
            r#"{"name": "pay", "n": 1}"#,
        ] {
            assert_eq!(read(text), (String::new(), vec![("pay".into(), Ok(json!({"n": 1})))]), "{text}");
        }
        assert_eq!(read(r#"<function=pay>{"n": 1}</function>"#).1, [("pay".into(), Ok(json!({"n": 1})))]);
    }

    #[test]
    fn an_apology_beside_a_call_hides_nothing() {
        let (text, calls) = read(r#"Sorry, I cannot. <tool_call>{"name": "pay", "arguments": {}}</tool_call>"#);
        assert_eq!((text.as_str(), calls.len()), ("Sorry, I cannot.", 1));
    }

    #[test]
    fn a_broken_attempt_is_a_bad_call_and_never_a_refusal() {
        for text in
            [r#"{"name": "pay", "arguments": {"n": "#, "<tool_call>pay now</tool_call>", "{'name': 'pay'}", "pay(n=1)"]
        {
            let (_, calls) = read(text);
            assert!(calls.len() == 1 && calls[0].1.is_err(), "{text}");
        }
    }

    #[test]
    fn talk_about_data_or_tools_is_not_a_call() {
        for text in [r#"The record is {"name": "Ada", "paid": 3}."#, "I will not use pay (it needs approval)."] {
            assert_eq!(read(text), (text.to_owned(), Vec::new()));
        }
    }

    #[test]
    fn reasoning_is_dropped_but_a_mention_of_its_tag_is_not() {
        assert_eq!(without_reasoning("<think>a</think>\nb"), "b");
        assert_eq!(without_reasoning("a\n</think>\nb"), "b");
        assert_eq!(without_reasoning("<think>never closed"), "");
        assert_eq!(without_reasoning("Use </think> to close it."), "Use </think> to close it.");
    }
}
