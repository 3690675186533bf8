//! Asks a model for something, and hands back what is wrong with it a bounded number of times.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::input::{Problem, Problems, Source};
use crate::model::{Books, Error, Halt, Model, Request, Role, Session};
use crate::run::{Event, Observer};
use crate::text::{clip, fold};
use crate::world::{Entry, Line, Reason, Response, Speaker};

/// How often a draft goes back to its author.
pub const REPAIRS: usize = 2;
/// The most that an author is told of its faults at once.
const LONGEST_FEEDBACK: usize = 6000;

/// A model at work on one generation.
pub struct Author<'a> {
    pub model: &'a Model,
    pub role: Role,
    pub books: &'a Arc<Books>,
    pub places: &'a tokio::sync::Semaphore,
    pub observer: &'a Observer,
    pub seed: u64,
}

/// What came of asking.
pub struct Attempt<T> {
    /// The thing, or what was last wrong with it.
    pub result: Result<T, Rejection>,
    /// How often it went back.
    pub repairs: usize,
}

/// Why something was not kept.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Rejection {
    /// A few words that like rejections share.
    pub kind: &'static str,
    /// What exactly.
    pub detail: String,
}

impl Rejection {
    pub fn new(kind: &'static str, detail: impl ToString) -> Self {
        Self { kind, detail: detail.to_string() }
    }
}

impl Author<'_> {
    /// Asks for `task` until `check` accepts a reply. `name` tells this piece of work from the others.
    pub async fn write<T>(
        &self,
        name: &str,
        system: &str,
        task: &str,
        mut check: impl FnMut(&str) -> Result<T, Rejection>,
    ) -> Result<Attempt<T>, Halt> {
        let _place = self.books.brake.unless_pulled(self.places.acquire()).await?;
        let owner = format!("{name} {} {}", self.seed, json!(self.model.identity));
        let session = Session { books: self.books, owner: &owner };
        let mut messages = vec![Entry::System(system.to_owned()), Entry::User(Line::new(task, Speaker::Neutral))];
        let (mut repairs, mut previous) = (0, None);
        let result = loop {
            let answer = match session
                .ask(self.model, self.role, &Request { messages: &messages, tools: &[], schema: None }, 0)
                .await
            {
                Ok(answer) => answer,
                Err(Error::Failed(failure)) => break Err(Rejection::new("provider error", failure.detail)),
                Err(Error::Halted(halt)) => return Err(halt),
            };
            let rejection = match &answer.flaw {
                Some(flaw) if flaw.reason == Reason::CutOff => {
                    break Err(Rejection::new("cut off; raise the model's max_tokens", &flaw.detail));
                }
                Some(flaw) => break Err(Rejection::new("no usable reply", &flaw.detail)),
                None => match check(&answer.response.text) {
                    Ok(done) => break Ok(done),
                    Err(rejection) => rejection,
                },
            };
            // A model that says the same again will not say better a third time.
            if repairs == REPAIRS
                || previous.replace(answer.response.text.clone()).is_some_and(|text| text == answer.response.text)
            {
                break Err(rejection);
            }
            let feedback = format!(
                "That cannot be used yet:\n\n{}\n\nFix the causes, and reply again with the whole of it.",
                clip(&rejection.detail, LONGEST_FEEDBACK)
            );
            messages.extend([
                Entry::Agent(Response { calls: Vec::new(), ..answer.response }),
                Entry::User(Line::new(&feedback, Speaker::Neutral)),
            ]);
            repairs += 1;
        };
        (self.observer)(Event::Advanced);
        Ok(Attempt { result, repairs })
    }
}

/// The YAML of a reply, as the file `name`.
pub fn yaml_in(name: &str, reply: &str) -> Result<(Source, Value), Problems> {
    let source = Source::new(name, code_block(reply));
    let document = source.parse()?;
    // In `say: Cancel order #1042 now`, YAML drops all after "order", and what is left would still be proven.
    let starts_an_id = |line: &str| {
        !line.trim_start().starts_with('#') && line.split(" #").skip(1).any(|it| it.starts_with(char::is_alphanumeric))
    };
    let marked = |line: &str| if starts_an_id(line) { line.replace(" #", " \u{e000}") } else { line.to_owned() };
    let kept = Source::new(name, source.text.split_inclusive('\n').map(marked).collect::<String>()).parse();
    let whole = document.to_string();
    if kept.is_ok_and(|kept| kept.to_string().replace('\u{e000}', "#") != whole) {
        let why = "a text is cut short, as ` #` starts a comment; put quotes round each text that holds one";
        return Err(Problem::in_file(name, why).into());
    }
    Ok((source, document))
}

/// The longest code block of a reply, or else the whole of it.
fn code_block(reply: &str) -> String {
    let (mut blocks, mut open) = (Vec::new(), None::<String>);
    for line in reply.lines() {
        match (line.starts_with("```"), &mut open) {
            (true, None) => open = Some(String::new()),
            (true, Some(_)) => blocks.extend(open.take()),
            (false, Some(block)) => block.extend([line, "\n"]),
            (false, None) => {}
        }
    }
    blocks.into_iter().chain(open).max_by_key(String::len).unwrap_or_else(|| reply.to_owned())
}

/// The last JSON object of a reply that is a `T`.
pub fn json_in<T: DeserializeOwned>(reply: &str) -> Result<T, Rejection> {
    let mut why = format!("the reply holds no JSON object; it began \"{}\"", clip(&fold(reply), 100));
    for found in crate::json::objects(reply).into_iter().rev() {
        match crate::json::parse(found.text) {
            Ok(value) => return Ok(value),
            Err(error) => why = format!("the JSON is not as asked: {error}"),
        }
    }
    Err(Rejection::new("unreadable", why))
}

/// `text` as a name of a few lower-case words.
pub fn slug(text: &str, separator: &str) -> String {
    let words: Vec<_> = crate::text::words(text).filter(|word| word.is_ascii() && word.len() <= 20).take(6).collect();
    if words.is_empty() { "unnamed".into() } else { words.join(separator) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_a_comment_would_cut_short_goes_back() {
        for (text, is_whole) in [
            ("say: Cancel order #W1042 now", false),
            ("pushes:\n  - Close #12, please", false),
            ("say: 'Cancel order #W1042 now'", true),
            ("say: |\n  Cancel order #W1042 now", true),
            ("#note\nsay: Cancel it # a comment", true),
        ] {
            assert_eq!(yaml_in("draft.yaml", text).is_ok(), is_whole, "{text}");
        }
    }
}
