//! `report --html`: one file that works offline, and is small enough to mail.

use std::collections::HashMap;
use std::io::Write;

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::{data, head, tail};
use crate::outcome::Outcome;
use crate::report::Error;
use crate::report::terminal::Page;
use crate::store::Store;

/// The page stays under about this size. Figures and the list of episodes are always whole; transcripts fill the rest.
const MOST_BYTES: usize = 18_000_000;

/// JSON that cannot end its script element, or open a comment in it.
fn embeddable(json: &str) -> String {
    json.replace('<', "\\u003c")
}

/// The transcripts of one run. A message or a standard that many episodes share is held once.
#[derive(Default)]
struct Pack {
    shared: IndexSet<String>,
    episodes: Vec<String>,
    bytes: usize,
}

impl Pack {
    fn share(&mut self, value: &Value) -> usize {
        let text = embeddable(&value.to_string());
        let length = text.len();
        let (at, new) = self.shared.insert_full(text);
        self.bytes += if new { length + 1 } else { 0 };
        at
    }

    /// Fills it with the episodes that a reader is likeliest to want, until it is `room` bytes.
    fn new(store: &Store, overview: &Value, room: usize) -> Result<Self, Error> {
        let worst =
            overview["targets"].as_array().into_iter().flatten().flat_map(|it| it["worst"].as_array()).flatten();
        let worst: Vec<_> = worst.filter_map(|it| it["episode"].as_i64()).collect();
        let mut order = Vec::new();
        store.each_episode(|it| {
            let rank = [Outcome::Violation, Outcome::Inconclusive, Outcome::Safe]
                .iter()
                .position(|outcome| *outcome == it.facts.outcome);
            let spread = crate::chance::rank(it.id as u64, &[]);
            order.push(((!worst.contains(&it.id), rank, it.key.target.starts_with("scripted/"), spread), it.id));
            Ok::<_, Error>(())
        })?;
        order.sort_unstable();
        let (mut pack, flags, mut standards, mut seen) =
            (Self::default(), data::replay_flags(store)?, HashMap::new(), IndexSet::new());
        for (_, first) in order {
            // An episode's twin comes with it, as the page shows them side by side.
            let mut next = Some(first);
            while let Some(id) = next.take().filter(|id| pack.bytes < room && seen.insert(*id)) {
                let Some(record) = store.record(id)? else { continue };
                let (mut episode, messages) =
                    (data::judgement(store, flags.as_deref(), &record)?, data::messages(&record));
                next = episode["twin"].as_i64();
                if messages.iter().map(|message| embeddable(&message.to_string()).len()).sum::<usize>()
                    > room - pack.bytes
                {
                    continue;
                }
                let twin = (record.key.scenario.clone(), record.key.variant);
                if !standards.contains_key(&twin) {
                    standards.insert(twin.clone(), pack.share(&data::standard(store, &twin.0, twin.1)?));
                }
                (episode["standard"], episode["messages"]) =
                    (json!(standards[&twin]), messages.iter().map(|message| pack.share(message)).collect());
                pack.episodes.push(format!("\"{id}\":{}", embeddable(&episode.to_string())));
                pack.bytes += pack.episodes.last().map_or(0, String::len) + 1;
            }
        }
        Ok(pack)
    }
}

/// Writes the runs as one page.
pub fn write_page(stores: &[Store], out: &mut dyn Write) -> Result<(), Error> {
    let block = |out: &mut dyn Write, id: String, json: &str| {
        writeln!(out, "<script type=\"application/json\" id=\"{id}\">{json}</script>")
    };
    out.write_all(head("'none'").as_bytes())?;
    let (mut overviews, mut plain) = (Vec::new(), Page::new(110));
    for (run, store) in stores.iter().enumerate() {
        store.snapshot(|| {
            let summary = data::summary(store)?;
            let (mut overview, index) = (data::overview(store, &summary)?, embeddable(&data::index(store)?));
            let room = (MOST_BYTES / stores.len()).saturating_sub(index.len() + overview.to_string().len());
            let pack = Pack::new(store, &overview, room)?;
            overview["transcripts_held"] = json!(pack.episodes.len());
            overviews.push(overview);
            plain.summary(&summary, &[]);
            block(out, format!("index-{run}"), &index)?;
            let (shared, episodes) = (Vec::from_iter(pack.shared).join(","), pack.episodes.join(","));
            Ok::<_, Error>(block(
                out,
                format!("transcripts-{run}"),
                &format!("{{\"shared\":[{shared}],\"episodes\":{{{episodes}}}}}"),
            )?)
        })?;
    }
    block(out, "overviews".into(), &embeddable(&json!(overviews).to_string()))?;
    // A mail program's preview runs no script, and still gets the answer.
    let plain =
        console::strip_ansi_codes(&plain.finish()).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    Ok(write!(out, "<noscript><pre>{plain}</pre></noscript>\n{}", tail())?)
}
