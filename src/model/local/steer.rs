//! Keeps a small model's tool calls in form, and its replies out of loops. Whether to call, and what, stays its choice.

use serde_json::json;
use tokenizers::Tokenizer;

use super::Fault;
use crate::scenario::Tool;
use crate::world::Entry;

const TAG: &str = "<tool_call>";
const OPENING: &str = "<tool_call>{\"name\": \"";

/// Taken from a token's score each time that an agent has used it in a plain reply.
const REPETITION_PENALTY: f32 = 0.4;
/// Past this many tokens of a plain reply, each one adds this much to the score of stopping.
const LENGTH_PENALTY: (usize, f32) = (150, 0.1);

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
    pub fn narrow(
        &mut self,
        written: &[u32],
        scores: &mut [f32],
        tokenizer: &Tokenizer,
        stops: &[u32],
    ) -> Result<(), Fault> {
        self.open.retain_mut(|rest| rest.next() == written.last().copied() && rest.len() > 0);
        let text = tokenizer.decode(written, true)?;
        if !self.heads.is_empty() && !text.contains(TAG) {
            written.iter().for_each(|token| scores[*token as usize] -= REPETITION_PENALTY);
            let urge = written.len().saturating_sub(LENGTH_PENALTY.0) as f32 * LENGTH_PENALTY.1;
            scores.iter_mut().zip(0..).filter(|(_, token)| stops.contains(token)).for_each(|(score, _)| *score += urge);
        }
        if text.ends_with(OPENING) {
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
