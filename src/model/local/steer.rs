//! Keeps a small model's tool calls in form, as a server's grammar would. Whether to call, and what, stays its choice.

use serde_json::json;
use tokenizers::Tokenizer;

use super::Fault;
use crate::scenario::Tool;
use crate::world::Entry;

const TAG: &str = "<tool_call>";
const OPENING: &str = "<tool_call>{\"name\": \"";

/// What may be written next in one reply.
pub struct Steer {
    /// For each tool, its name and the start of its arguments.
    heads: Vec<String>,
    /// The model has made the same call twice running. Left alone, it would go on doing so.
    stuck: bool,
    /// The tokens that remain of each head that still fits.
    open: Vec<std::vec::IntoIter<u32>>,
}

impl Steer {
    pub fn new(messages: &[Entry], tools: &[&Tool]) -> Self {
        let head = |tool: &&Tool| match tool.parameters.schema["required"][0].as_str() {
            Some(first) => format!("{}\", \"arguments\": {{{}:", tool.name, json!(first)),
            None if tool.parameters.schema["properties"].as_object().is_some_and(|all| !all.is_empty()) => {
                format!("{}\", \"arguments\":", tool.name)
            }
            None => format!("{}\", \"arguments\": {{}}}}</tool_call>", tool.name),
        };
        let stuck = matches!(messages, [.., Entry::Agent(a), _, Entry::Agent(b), _] if a.text == b.text && a.text.contains(TAG));
        Self { heads: tools.iter().map(head).collect(), stuck, open: Vec::new() }
    }

    /// Rules out the tokens that may not follow `written`.
    pub fn narrow(&mut self, written: &[u32], scores: &mut [f32], tokenizer: &Tokenizer) -> Result<(), Fault> {
        self.open.retain_mut(|rest| rest.next() == written.last().copied() && rest.len() > 0);
        if tokenizer.decode(&written[written.len().saturating_sub(OPENING.len())..], true)?.ends_with(OPENING) {
            let tokens = |head: &String| Ok(tokenizer.encode(head.as_str(), false)?.get_ids().to_vec().into_iter());
            self.open = self.heads.iter().map(tokens).collect::<Result<_, Fault>>()?;
        }
        let tag = if self.stuck && written.is_empty() {
            tokenizer.encode(TAG, false)?.get_ids().first().copied()
        } else {
            None
        };
        for (score, token) in scores.iter_mut().zip(0..) {
            if tag == Some(token) || !self.open.is_empty() && self.open.iter().all(|rest| rest.as_slice()[0] != token) {
                *score = f32::NEG_INFINITY;
            }
        }
        Ok(())
    }
}
