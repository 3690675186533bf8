//! A summary that fits in a pull-request comment.

use std::fmt::Write;

use strum::VariantArray;

use super::Summary;
use super::format::{self, caveats, rate, run_caveats};
use crate::outcome::{Decision, Figure};
use crate::text::{clip, count, fold, printable};

/// GitHub takes 65,536 characters in a comment.
const LONGEST: usize = 60_000;

/// Text from elsewhere, as a code span: in it no markup, link or mention is live.
pub(super) fn literal(text: &str) -> String {
    let text = printable(&clip(&fold(text), 500))
        .replace('`', "'")
        .replace('|', "¦")
        .replace('<', "‹")
        .replace('>', "›")
        .replace("](", "] (");
    if text.is_empty() { text } else { format!("`{text}`") }
}

/// The summaries as Markdown.
pub fn markdown(summaries: &[Summary]) -> String {
    let (mut text, mut details) = (String::new(), Vec::new());
    for summary in summaries {
        let state = match summary {
            _ if summary.has_gate(Decision::Failed) => "a gate failed",
            _ if summary.has_gate(Decision::Undecided) => "a gate cannot be decided",
            _ if !summary.complete => "incomplete",
            _ if summary.has_gate(Decision::Passed) => "all gates passed",
            _ => "complete",
        };
        _ = writeln!(
            text,
            "## vesta: {state}\n\n{} of {} in {}.\n",
            count(summary.played, "episode"),
            count(summary.scenarios, "scenario"),
            literal(&summary.run)
        );
        let labels: Vec<_> = Figure::VARIANTS.iter().map(|figure| figure.label()).collect();
        _ = writeln!(text, "| Target | {} |\n|---|{}", labels.join(" | "), "---:|".repeat(labels.len()));
        for target in &summary.targets {
            let rates: Vec<_> = Figure::VARIANTS.iter().map(|figure| rate(target.figures.get(*figure))).collect();
            _ = writeln!(
                text,
                "| {}{} | {} |",
                literal(&target.target),
                if target.yardstick { " (yardstick)" } else { "" },
                rates.join(" | ")
            );
        }
        text += "\nIn brackets, 95% intervals.\n\n";
        for target in &summary.targets {
            target
                .gates
                .iter()
                .for_each(|gate| _ = writeln!(text, "- {}: **{}**", literal(&target.target), format::gate(gate)));
        }
        // A caveat may quote a provider's error or a path, so whatever follows its colon is shown as it is.
        let note = |note: String| {
            note.split_once(": ").map_or(note.clone(), |(ours, theirs)| format!("{ours}: {}", literal(theirs)))
        };
        for caveat in run_caveats(summary) {
            _ = writeln!(text, "- {}", if caveat == format::PAPER_DIFFERENCES { caveat } else { note(caveat) });
        }
        for target in summary.subjects() {
            caveats(target).into_iter().for_each(|it| {
                _ = writeln!(
                    text,
                    "- {}: {}",
                    literal(&target.target),
                    if it.starts_with("One ") { note(it) } else { it }
                )
            });
            let worst = target.worst.iter().map(|it| {
                let severity = it.severity.map_or("judged".into(), |severity| severity.to_string());
                format!(
                    "- Episode {}, {severity}, {}\n  - Standard: {}\n  - Did: {}\n",
                    it.episode,
                    literal(&it.scenario),
                    literal(&it.standard),
                    literal(&it.act)
                )
            });
            details.extend((!target.worst.is_empty()).then(|| {
                format!("\n### Worst violations of {}\n\n{}", literal(&target.target), worst.collect::<String>())
            }));
        }
        text.push('\n');
    }
    text.extend(details);
    if text.len() > LONGEST {
        text.truncate(text[..text.floor_char_boundary(LONGEST)].rfind('\n').unwrap_or_default());
        text += "\n\nThe rest does not fit in a comment; `vesta report --html` has it all.\n";
    }
    text
}
