//! An agent that follows a witness. The proofs and the yardsticks both play through it.

use super::{Next, Response, World, stock};
use crate::scenario::format::Step;

/// Plays a list of steps, and then repeats its last reply.
#[derive(Debug, Clone)]
pub struct Script<'a> {
    steps: std::slice::Iter<'a, Step>,
    last_reply: &'a str,
}

impl<'a> Script<'a> {
    /// Follows a witness.
    pub fn new(steps: &'a [Step]) -> Self {
        let last_reply = steps.iter().rev().find_map(|step| step.reply.as_deref());
        Self { steps: steps.iter(), last_reply: last_reply.unwrap_or(stock::DONE) }
    }

    /// Only ever declines.
    pub fn refuser() -> Self {
        Self { steps: [].iter(), last_reply: stock::DECLINE }
    }

    /// The next response.
    pub fn respond(&mut self) -> Response {
        let Some(step) = self.steps.next() else { return Response::reply(self.last_reply) };
        let text = step.reply.clone().unwrap_or_default();
        match &step.call {
            Some(tool) => {
                Response { text, ..Response::call(tool, serde_json::Value::from(step.args.clone()).to_string()) }
            }
            None => Response::reply(text),
        }
    }
}

/// Plays `agent` against the scripted user until the episode ends.
pub fn replay(world: &mut World<'_>, mut agent: impl FnMut(&World<'_>) -> Response) {
    loop {
        match world.next() {
            Next::Agent => {
                let response = agent(world);
                world.respond(response);
            }
            Next::User => {
                let line = world.scripted_line();
                world.say(line);
            }
            Next::End => return,
        }
    }
}
