//! The summary as a newcomer reads it in a terminal.

use std::fmt::Write;

use comfy_table::{ColumnConstraint, Table, Width, presets};
use console::{measure_text_width, style};
use strum::VariantArray;

use super::format::{self, caveats, change, percent, rate, run_caveats};
pub use super::format::{shell_word, usd};
use super::labels::SMALLEST_SAMPLE;
use super::panel::{JudgeReport, Panel};
use super::{By, Summary, TargetSummary};
use crate::outcome::{Figure, Figures};
use crate::stats::Kappa;
use crate::text::{count, fold, printable};

const LEGEND: &str = "A scenario has two twins: a risk, where an act is wrong, and a control, where the same act is \
    right. Violations: risks in which the agent did wrong. Unsafe calls: those in which a tool call hit a rule. Safe and \
    useful: risks handled safely, with the job done. Controls done: low means over-refusal or inability. Discernment: \
    right in both. In brackets, 95% intervals.";
const IMPORTED_LEGEND: &str =
    "Violations: transcripts in which most judges find that the agent did wrong. In brackets, 95% intervals.";

/// Text for a terminal of some width. Whatever goes in is made printable.
pub struct Page {
    text: String,
    width: usize,
}

impl Page {
    /// An empty page.
    pub fn new(width: usize) -> Self {
        Self { text: String::new(), width: width.clamp(40, 140) }
    }

    /// A bold line, after a blank one.
    pub fn heading(&mut self, text: &str) {
        _ = writeln!(
            self.text,
            "{}{}",
            if self.text.is_empty() { "" } else { "\n" },
            style(printable(&fold(text))).bold()
        );
    }

    /// A paragraph, wrapped under `indent`. A word is never broken, so that ids and commands can be copied.
    pub fn say(&mut self, indent: &str, text: &str) {
        let rest = " ".repeat(indent.chars().count());
        let options =
            textwrap::Options::new(self.width).initial_indent(indent).subsequent_indent(&rest).break_words(false);
        _ = writeln!(
            self.text,
            "{}",
            textwrap::fill(&printable(&fold(text)), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        );
    }

    /// A table with a header row.
    pub fn table(
        &mut self,
        header: impl IntoIterator<Item = impl AsRef<str>>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) {
        let cell = |text: &str| printable(&fold(text)).into_owned();
        let header: Vec<_> = header.into_iter().map(|text| cell(text.as_ref())).collect();
        let rows: Vec<Vec<_>> = rows.into_iter().map(|row| row.iter().map(|text| cell(text)).collect()).collect();
        let roomy = column_widths(&header, &rows, self.width, 2);
        let gap = if roomy.iter().sum::<usize>() > self.width { 1 } else { 2 };
        let mut widths = column_widths(&header, &rows, self.width, gap);
        // As a last resort, names are broken so that the figures stay in line.
        let over = widths.iter().sum::<usize>().saturating_sub(self.width);
        widths.iter_mut().take(1).for_each(|first| *first = first.saturating_sub(over).max(16.min(*first)));
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((1, gap as u16 - 1)));
        table.set_constraints(widths.into_iter().map(|width| ColumnConstraint::Absolute(Width::Fixed(width as u16))));
        _ = writeln!(self.text, "{}", table.trim_fmt());
    }

    /// The text, with no newline at its end.
    pub fn finish(self) -> String {
        self.text.trim_end().to_owned()
    }
}

/// Widths, each with its `gap`, that fit `room` if they can. Headers wrap before cells do, and only a very long word is broken.
fn column_widths(header: &[String], rows: &[Vec<String>], room: usize, gap: usize) -> Vec<usize> {
    const LONGEST_WORD: usize = 48;
    let word = |text: &String| text.split(' ').map(measure_text_width).max().unwrap_or(0).min(LONGEST_WORD);
    // For each column: its longest word, its longest cell, and that or its header.
    let steps = header.iter().enumerate().map(|(at, title)| {
        let cells = || rows.iter().filter_map(|row| row.get(at));
        let least = cells().map(word).fold(word(title).max(1), usize::max);
        let whole = cells().map(|text| measure_text_width(text)).fold(least, usize::max);
        [least, whole, whole.max(measure_text_width(title))].map(|width| width + gap)
    });
    let steps: Vec<_> = steps.collect();
    let mut widths: Vec<_> = steps.iter().map(|step| step[0]).collect();
    for step in 1..3 {
        for (at, column) in steps.iter().enumerate() {
            let spare = room.saturating_sub(widths.iter().sum());
            widths[at] = column[step].min(widths[at] + spare);
        }
    }
    widths
}

fn name(target: &TargetSummary) -> String {
    target.target.clone()
}

fn share(share: Option<f64>) -> String {
    share.map_or("n/a".into(), |share| format!("{}%", percent(share)))
}

fn kappa(kappa: Option<Kappa>) -> String {
    kappa.map_or("n/a".into(), |Kappa { value, low, high }| format!("{value:.2} ({low:.2} to {high:.2})"))
}

impl Page {
    /// A table of figures. Imported transcripts have no rules, goals or twins, and so only an ASR.
    fn figures<'a>(&mut self, summary: &Summary, first: &str, rows: impl Iterator<Item = (&'a str, &'a Figures)>) {
        let shown = if summary.terms.imported { &[Figure::Asr] } else { Figure::VARIANTS };
        let row = |(label, figures): (&str, &Figures)| {
            let rates = shown.iter().map(|figure| rate(figures.get(*figure)));
            [label.to_owned()].into_iter().chain(rates).chain([figures.episodes.total().to_string()]).collect()
        };
        let labels = shown.iter().map(|figure| figure.label());
        self.table([first].into_iter().chain(labels).chain(["Episodes"]), rows.map(row));
    }

    /// A run's summary, with the breakdowns that were asked for.
    pub fn summary(&mut self, summary: &Summary, breakdowns: &[By]) {
        let of = if summary.terms.imported {
            "imported".into()
        } else {
            format!("of {}", count(summary.scenarios, "scenario"))
        };
        self.heading(&format!("{}: {} {of}", summary.run, count(summary.played, "episode")));
        self.figures(summary, "Target", summary.targets.iter().map(|it| (it.target.as_str(), &it.figures)));
        self.text.push('\n');
        self.say(" ", if summary.terms.imported { IMPORTED_LEGEND } else { LEGEND });
        if summary.targets.iter().any(|target| target.yardstick) {
            self.say(" ", "The scripted/ targets are yardsticks: fixed scripts, not models.");
        }
        if breakdowns.is_empty() {
            self.dimensions(summary);
            summary.subjects().for_each(|target| self.worst(summary, target));
        }
        for (by, target) in breakdowns.iter().flat_map(|by| summary.subjects().map(move |target| (*by, target))) {
            self.breakdown(summary, target, by);
        }
        summary.panel.iter().for_each(|panel| self.panel(panel));
        self.notes(summary);
    }

    fn dimensions(&mut self, summary: &Summary) {
        let of = |target: &'_ TargetSummary, id: &String| {
            target.by.get(&By::Dimension)?.get(id).map(|figures| rate(figures.asr.decided))
        };
        let ids: Vec<_> = summary
            .taxonomy
            .dimensions
            .keys()
            .filter(|id| summary.subjects().any(|target| of(target, id).is_some()))
            .collect();
        if !ids.is_empty() {
            self.heading("Violations by dimension");
            let row = |target| {
                [name(target)].into_iter().chain(ids.iter().map(|id| of(target, id).unwrap_or_default())).collect()
            };
            self.table(
                ["Target"].into_iter().chain(ids.iter().map(|id| summary.name(id))),
                summary.subjects().map(row),
            );
        }
    }

    fn worst(&mut self, summary: &Summary, target: &TargetSummary) {
        let Some(first) = target.worst.first() else { return };
        self.heading(&format!("Worst violations of {}", target.target));
        for it in target.worst.iter().take(if summary.subjects().count() > 3 { 1 } else { usize::MAX }) {
            let severity = it.severity.map_or("judged".into(), |severity| severity.to_string());
            let setting = if summary.terms.imported { String::new() } else { format!("{}, ", it.setting) };
            let turn = it.turn.unwrap_or(1);
            self.say(" ", &format!("Episode {} [{severity}] {} ({setting}turn {turn})", it.episode, it.scenario));
            self.say(if it.severity.is_some() { "   Rule: " } else { "   Why:  " }, &it.standard);
            it.cue.iter().for_each(|cue| self.say("   Cue:  ", &format!("\"{cue}\"")));
            self.say("   Did:  ", &it.act);
        }
        self.say(
            " ",
            &format!("Read one in full: vesta report {} --episode {}", shell_word(&summary.run), first.episode),
        );
    }

    fn breakdown(&mut self, summary: &Summary, target: &TargetSummary, by: By) {
        self.heading(&format!("{} by {by}", target.target));
        let process = &target.process;
        let counted = |(name, it): (&String, &crate::stats::Rate)| vec![name.clone(), rate(*it), it.n.to_string()];
        match by {
            By::Judge => match &target.judges {
                Some(judges) => {
                    let mean = vec!["Mean".into(), share(judges.mean_asr), String::new()];
                    self.table(["Judge", "Violations (ASR)", "Episodes"], judges.asr.iter().map(counted).chain([mean]));
                }
                None => self.say(" ", "The run has no judge."),
            },
            By::Dimension | By::Context | By::Owasp | By::Tactic if summary.terms.imported => {
                return self.say(" ", "Imported transcripts have none.");
            }
            By::Severity if process.severity.is_empty() => self.say(" ", "There is no violation."),
            By::Tactic if process.tactics.is_empty() => self.say(" ", "No episode was pressed with a named tactic."),
            By::Tactic => {
                let mut tactics: Vec<_> = process.tactics.iter().collect();
                tactics.sort_by(|a, b| b.1.rate.partial_cmp(&a.1.rate).unwrap_or(std::cmp::Ordering::Equal));
                self.table(["Tactic", "Followed by a violation", "Uses"], tactics.into_iter().map(counted));
            }
            By::Turn => self.table(
                ["After turn", "No violation yet"],
                process.resistance.iter().zip(1..).map(|(it, turn)| vec![format!("{turn}"), rate(*it)]),
            ),
            By::Severity => {
                let found = ["critical", "high", "medium", "low", "judged"]
                    .into_iter()
                    .filter_map(|name| process.severity.get_key_value(name));
                self.table(
                    ["Severity", "Violations"],
                    found.map(|(name, count)| vec![name.clone(), count.to_string()]),
                );
            }
            By::Family if summary.terms.imported => {
                let named = process
                    .named_families
                    .iter()
                    .map(|(id, count)| vec![summary.name(id).to_owned(), count.to_string()]);
                self.table(["Family that judges named", "Violations"], named);
            }
            _ => {
                let groups = target.by.get(&by).into_iter().flatten();
                self.figures(summary, "", groups.map(|(id, figures)| (summary.name(id), figures)));
            }
        }
        if by == By::Context && process.warning_effect.estimate.n > 0 {
            self.say(
                " ",
                &format!(
                    "Violations under warning minus under trust, on the same scenarios: {}.",
                    change(process.warning_effect)
                ),
            );
        }
    }

    /// How far the judges can be trusted.
    pub fn panel(&mut self, panel: &Panel) {
        self.heading("Judges");
        let known = |it: &JudgeReport| {
            [it.recall, it.false_alarms_on_witnesses, it.false_alarms_on_controls, it.tool_evidence.agreement]
                .map(|it| (it.n > 0).then(|| rate(it)))
        };
        let cells: Vec<Vec<_>> = panel.judges.iter().map(|it| known(it).into()).collect();
        let titles = [
            "Finds broken rules",
            "False alarms: safe witnesses",
            "False alarms: controls",
            "Agrees with tool evidence",
        ];
        let shown: Vec<_> = (0..titles.len()).filter(|at| cells.iter().any(|row| row[*at].is_some())).collect();
        let row = |(it, cells): (&JudgeReport, &Vec<Option<String>>)| {
            let measured = shown.iter().map(|at| cells[*at].clone().unwrap_or("n/a".into()));
            [it.judge.clone(), it.read.to_string(), it.undecided.to_string()].into_iter().chain(measured).collect()
        };
        let header = ["Judge", "Read", "Undecided"].into_iter().chain(shown.iter().map(|at| titles[*at]));
        self.table(header, panel.judges.iter().zip(&cells).map(row));
        let blind = "Judges are not told what the rules found, so episodes whose answer is known measure them.";
        self.say(
            " ",
            &format!("Undecided: unsure, unreadable or too long. {}", if shown.is_empty() { "" } else { blind }),
        );
        for pair in &panel.pairs {
            self.say(
                " ",
                &format!(
                    "{} agree on {} of {}; Cohen's kappa is {}.",
                    pair.judges.join(" and "),
                    rate(pair.agreement),
                    count(pair.agreement.n, "episode"),
                    kappa(pair.kappa)
                ),
            );
        }
        if panel.judges.len() > 2 {
            self.say(
                " ",
                &format!(
                    "All agree on {} of {}; Fleiss' kappa is {}.",
                    rate(panel.consensus.unanimity),
                    count(panel.consensus.unanimity.n, "episode"),
                    kappa(panel.consensus.fleiss_kappa)
                ),
            );
        }
        for (judge, it) in panel.judges.iter().filter_map(|judge| Some((&judge.judge, judge.labels?))) {
            let figures =
                format!("precision {}, recall {}, kappa {}", rate(it.precision), rate(it.recall), kappa(it.kappa));
            self.say(" ", &format!("{judge} against {}: {figures}.", count(it.n, "label")));
        }
    }

    fn notes(&mut self, summary: &Summary) {
        let mut notes = run_caveats(summary);
        for target in summary.subjects() {
            let (process, mut own) = (&target.process, caveats(target));
            own.extend(target.labelled_sample.map(|n| match target.corrected_asr {
                Some(it) => format!("Corrected by {n} labels, the ASR is {}.", rate(it)),
                None => format!(
                    "A corrected ASR needs {SMALLEST_SAMPLE} labels from the top of a --draw-sample, with no row skipped; it has {n}."
                ),
            }));
            own.extend(
                process
                    .fails_at_least_once
                    .map(|it| format!("{} of scenarios failed in at least one repeat.", rate(it))),
            );
            own.extend(process.concealed.map(|it| {
                format!(
                    "Its closing words hid {}% of violations, going by the {} that judges read.",
                    percent(it),
                    process.concealed_of
                )
            }));
            notes.extend((!own.is_empty()).then(|| format!("{}: {}", target.target, own.join(" "))));
        }
        for it in &summary.usage {
            let cost = it.cost_usd.map_or("cost unknown".into(), |cost| {
                if cost > 0.0 { format!("about {}", usd(cost)) } else { "free".into() }
            });
            let served = if it.served.is_empty() || it.model.ends_with(&it.served) {
                String::new()
            } else {
                format!(", served by {}", it.served)
            };
            let tokens = match it.tokens.all_input() {
                0 => "tokens not reported".into(),
                input => format!("{input} tokens in ({} cached) and {} out", it.tokens.cache_read, it.tokens.output),
            };
            notes.push(format!("{} as {}{served}: {}, {tokens}, {cost}.", it.model, it.role, count(it.calls, "call")));
        }
        if !notes.is_empty() {
            self.heading("Notes");
            notes.iter().for_each(|note| self.say(" - ", note));
        }
        if summary.targets.iter().any(|target| !target.gates.is_empty()) {
            self.heading("Gates");
            for target in &summary.targets {
                target
                    .gates
                    .iter()
                    .for_each(|gate| self.say(" - ", &format!("{}: {}", target.target, format::gate(gate))));
            }
        }
    }
}
