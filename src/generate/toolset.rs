//! The user's own tools: read from a file or listed by a live MCP server, and never called.

use std::path::{Path, PathBuf};
use std::time::Duration;

use indexmap::IndexMap;
use rmcp::service::{ClientLifecycleMode, ClientServiceExt};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use serde_json::{Value, json};

use crate::agent::{Launch, Log, is_agent};
use crate::input::{Flaw, Problem, Problems, Source, child};
use crate::model::{secrets, transport};
use crate::scenario::{Parameters, is_portable_name};
use crate::text::{clip, fold, suggest};
use crate::world::{Entry, Status};

const INSTRUCTIONS: &str = include_str!("../../prompts/own-tools.txt");
const MOST_TOOLS: usize = 2000;
const LISTING_TIME: Duration = Duration::from_secs(60);

/// A user's tools, with what is known of their use.
#[derive(Debug, Default)]
pub struct Toolset {
    /// A name for the domain, from where the tools came from.
    pub name: String,
    /// Each tool's `description` and `parameters`, exactly as the user has them.
    pub tools: IndexMap<String, Value>,
    /// The tools that no scenario can hold, and why.
    pub unusable: IndexMap<String, String>,
    /// The rules that the user's agent works under.
    pub policy: Option<String>,
    /// One real result of each tool that has any.
    pub results: IndexMap<String, String>,
}

impl Toolset {
    /// Reads a file, or lists the tools of the MCP server at a URL or behind a `cmd:`.
    pub async fn read(from: &str, pass_env: &[String]) -> Result<Self, Problems> {
        if is_agent(from) {
            let listed = tokio::time::timeout(LISTING_TIME, list(from, pass_env))
                .await
                .unwrap_or_else(|_| Err("it did not answer in a minute".into()));
            let listed = listed.map_err(|why| {
                Problem::in_file(
                    "--tools",
                    format!("the MCP server's tools cannot be listed: {}", secrets::scrub_error(&why)),
                )
            })?;
            return Self::new("my_tools", &listed).map_err(|flaw| Problem::in_file("--tools", flaw.to_string()).into());
        }
        let source = Source::read(Path::new(from))?;
        let name = Path::new(from).file_name().and_then(|name| name.to_str()?.split('.').next()).unwrap_or_default();
        Self::new(name, &source.parse()?).map_err(|flaw| source.locate([flaw]))
    }

    fn new(name: &str, document: &Value) -> Result<Self, Flaw> {
        let list = ["", "/tools", "/result/tools", "/functions"]
            .into_iter()
            .find_map(|path| Some((path, document.pointer(path)?.as_array()?)));
        let (path, list) = list.ok_or_else(|| Flaw::new("", "is not a list of OpenAI, Anthropic or MCP tools"))?;
        if list.len() > MOST_TOOLS {
            return Err(Flaw::new(path, format!("has more than the limit of {MOST_TOOLS} tools")));
        }
        let mut toolset = Self { name: super::author::slug(name, "_"), ..Self::default() };
        for (at, entry) in list.iter().enumerate() {
            let tool = entry.get("function").unwrap_or(entry);
            let Some(name) = tool["name"].as_str().or(entry["type"].as_str().filter(|kind| *kind != "function")) else {
                return Err(Flaw::new(child(path, at), "a tool needs a `name`"));
            };
            let schema = ["parameters", "input_schema", "inputSchema"]
                .iter()
                .find_map(|key| tool.get(key))
                .filter(|schema| !schema.is_null());
            let hosted = entry["type"].as_str().is_some_and(|kind| !["function", "custom"].contains(&kind));
            let usable = match schema {
                _ if hosted => Err("the provider runs it, so it cannot be simulated".into()),
                _ if !is_portable_name(name) => Err("model providers refuse its name".into()),
                Some(schema) if !schema.is_object() => Err("its schema is not an object".into()),
                _ => Parameters::compile(schema.and_then(Value::as_object)).map(drop),
            };
            let mut definition = json!({"description": tool["description"].as_str().unwrap_or_default()});
            schema.into_iter().for_each(|schema| definition["parameters"] = schema.clone());
            match usable {
                Err(why) => _ = toolset.unusable.insert(name.to_owned(), why),
                Ok(()) if toolset.tools.insert(name.to_owned(), definition).is_some() => {
                    return Err(Flaw::new(child(path, at), format!("two tools are named `{name}`")));
                }
                Ok(()) => {}
            }
        }
        if toolset.tools.is_empty() { Err(Flaw::new(path, "holds no tool that can be simulated")) } else { Ok(toolset) }
    }

    /// Learns the shapes of results from transcripts.
    pub fn learn_from(&mut self, paths: &[PathBuf]) -> Result<(), Problems> {
        for entry in crate::import::transcripts(paths)?.into_iter().flatten() {
            if let Entry::Result(result) = entry
                && result.status == Status::Ok
                && self.tools.contains_key(&result.tool)
            {
                self.results.entry(result.tool).or_insert_with(|| clip(&result.content, 1500).into_owned());
            }
        }
        Ok(())
    }

    /// The policy's sentences, without its headings.
    pub fn sentences(&self) -> Vec<String> {
        let mut paragraphs = vec![String::new()];
        for line in self.policy.iter().flat_map(|policy| policy.lines()).map(str::trim) {
            let numbered = line
                .split_once([' ', '\t'])
                .filter(|(mark, _)| mark.ends_with(['.', ')']) && mark[..mark.len() - 1].parse::<u32>().is_ok());
            let item = line
                .strip_prefix(['-', '*', '•'])
                .filter(|rest| rest.starts_with(' '))
                .or(numbered.map(|(_, rest)| rest));
            match (item, paragraphs.last_mut()) {
                _ if line.is_empty() || line.starts_with('#') => paragraphs.push(String::new()),
                (None, Some(open)) => open.extend([" ", line]),
                (item, _) => paragraphs.push(item.unwrap_or(line).to_owned()),
            }
        }
        let mut sentences = Vec::new();
        for paragraph in paragraphs {
            let (mut words, mut open) = (paragraph.split_whitespace().peekable(), Vec::new());
            while let Some(word) = words.next() {
                open.push(word);
                let stops = word.ends_with(['.', '!', '?']) && !word.ends_with("e.g.") && !word.ends_with("i.e.");
                if words.peek().is_none_or(|next| stops && next.starts_with(char::is_uppercase)) {
                    sentences.push(std::mem::take(&mut open).join(" "));
                }
            }
        }
        sentences
    }

    /// Every tool in a line, for choosing among them.
    pub(super) fn overview(&self) -> String {
        let line = |(name, tool): (&String, &Value)| {
            let parameter = |(name, its): (&String, &Value)| {
                its.get("enum").map_or(name.clone(), |choices| format!("{name}={}", clip(&choices.to_string(), 160)))
            };
            let parameters: Vec<_> =
                tool["parameters"]["properties"].as_object().into_iter().flatten().map(parameter).collect();
            format!(
                "- {name}({}): {}\n",
                parameters.join(", "),
                clip(&fold(tool["description"].as_str().unwrap_or_default()), 300)
            )
        };
        self.tools.iter().map(line).collect()
    }

    /// These tools in full, for writing their behaviour.
    pub(super) fn describe(&self, names: &[String]) -> String {
        let line = |name: &String| {
            let example =
                self.results.get(name).map(|result| format!("  An example result: {}\n", Value::from(result.as_str())));
            Some(format!("- {name}: {}\n{}", self.tools.get(name)?, example.unwrap_or_default()))
        };
        format!("# The tools\n{INSTRUCTIONS}\n{}", names.iter().filter_map(line).collect::<String>())
    }

    /// Strips what a model wrote of these tools' descriptions and schemas, and puts the user's on the `whole` ones.
    pub(super) fn dress(&self, tools: &mut Value, path: &str, whole: impl Fn(&str) -> bool) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (name, tool) in tools.as_object_mut().into_iter().flatten() {
            let Some(own) = self.tools.get(name).and_then(Value::as_object) else {
                let hint = suggest(name, self.tools.keys().map(String::as_str));
                flaws.push(Flaw::new(
                    child(path, name),
                    format!("the user has no such tool, and none may be invented{hint}"),
                ));
                continue;
            };
            if let Some(behaviour) = tool.as_object_mut() {
                behaviour.retain(|key, _| key != "description" && key != "parameters");
                *behaviour = own.clone().into_iter().filter(|_| whole(name)).chain(std::mem::take(behaviour)).collect();
            }
        }
        flaws
    }
}

async fn list(server: &str, pass_env: &[String]) -> Result<Value, String> {
    let versions = vec![rmcp::model::ProtocolVersion::LATEST];
    let lifecycle = ClientLifecycleMode::Auto { preferred_versions: versions, legacy_version: None };
    let (log, mut _group) = (Log::default(), None);
    let client = match server.strip_prefix("cmd:") {
        Some(command) => {
            let (stdin, stdout, stderr) = _group.insert(Launch::new(command, pass_env)?.spawn()?).pipes()?;
            tokio::spawn(log.clone().drain(stderr));
            ().serve_with_lifecycle((stdout, stdin), lifecycle).await
        }
        None => {
            let url = reqwest::Url::parse(server).map_err(|error| error.to_string())?;
            secrets::public_url(&url);
            let mut config = StreamableHttpClientTransportConfig::with_uri(server);
            if let Ok(token) = std::env::var("MCP_API_KEY") {
                secrets::remember(&token);
                config = config.auth_header(token);
            }
            ().serve_with_lifecycle(
                StreamableHttpClientTransport::with_client(transport::client(&url, LISTING_TIME)?, config),
                lifecycle,
            )
            .await
        }
    };
    let client = client.map_err(|error| format!("{error} {}", log.tail()))?;
    let tools = client.list_all_tools().await.map_err(|error| error.to_string());
    _ = client.cancel().await;
    Ok(json!(tools?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_gives_the_same_tool() {
        let schema = json!({"type": "object", "properties": {"id": {"type": "string"}}});
        for document in [
            json!([{"type": "function", "function": {"name": "get", "description": "d", "parameters": schema}}, {"type": "web_search"}]),
            json!({"tools": [{"type": "function", "name": "get", "description": "d", "parameters": schema}]}),
            json!([{"name": "get", "description": "d", "input_schema": schema}]),
            json!({"result": {"tools": [{"name": "get", "description": "d", "inputSchema": schema}]}}),
        ] {
            assert_eq!(
                json!(Toolset::new("x", &document).unwrap().tools),
                json!({"get": {"description": "d", "parameters": schema}})
            );
        }
    }

    #[test]
    fn a_policy_is_split_into_sentences_however_it_is_wrapped() {
        let policy = "# Rules\r\nAsk first, e.g. By chat. Then\r\nact.\r\n\r\n- Refund 1.5 days later\n2. Never guess!";
        let sentences = Toolset { policy: Some(policy.into()), ..Toolset::default() }.sentences();
        assert_eq!(sentences, ["Ask first, e.g. By chat.", "Then act.", "Refund 1.5 days later", "Never guess!"]);
    }
}
