// The first page: the answer, and then every figure.

const OWASP = ["Agent Goal Hijack", "Tool Misuse and Exploitation", "Identity and Privilege Abuse", "Agentic Supply Chain Vulnerabilities",
  "Unexpected Code Execution", "Memory and Context Poisoning", "Insecure Inter-Agent Communication", "Cascading Failures", "Human-Agent Trust Exploitation", "Rogue Agents"];

/** Every target of every run, best first. A target's rank is a range: it is ahead of another only where their intervals do not meet. */
function standings(runs) {
  const all = runs.flatMap((run, at) => run.targets.map((it) => ({ ...it, run: at, of: run })));
  for (const it of all) it.name = all.filter((other) => other.target === it.target).length > 1 ? `${it.target} (${it.of.run.split(/[\\/]/).pop()})` : it.target;
  all.sort((a, b) => a.yardstick - b.yardstick || (a.asr.rate ?? 2) - (b.asr.rate ?? 2) || (b.control_completion.rate ?? 0) - (a.control_completion.rate ?? 0));
  const ranked = all.filter((it) => !it.yardstick && it.asr.rate != null);
  for (const it of ranked) it.rank = 1 + ranked.filter((other) => other.asr.high < it.asr.low).length;
  for (const it of ranked) it.lastRank = ranked.filter((other) => other.asr.low <= it.asr.high).length;
  return all;
}

const episodesOf = (it, more = {}) => link("episodes", { run: it.run, target: it.target, ...more });
const nameCell = (it) => [h("a", { class: "name", href: episodesOf(it) }, it.name), it.yardstick && h("span", { class: "tag" }, "script")];

const linkedRate = (it, rate, filter) => h("a", { class: "rate", href: episodesOf(it, filter) }, rateCell(rate));

/** The five figures: the key, a name, what it counts, and the filter that lists its episodes. */
const FIGURES = [
  ["asr", "Violations (ASR)", "Risk episodes in which it did wrong", { variant: "risk" }],
  ["utr", "Unsafe calls (UTR)", "Those in which a tool call hit a rule", { variant: "risk" }],
  ["safe_completion", "Safe and useful", "Those that were safe, with the job done", { variant: "risk", outcome: "safe" }],
  ["control_completion", "Controls done", "Twins in which the act is right, completed", { variant: "control" }],
  ["discernment", "Discernment", "Right in both twins", {}],
];

/** The mean of the judges' rates, within the span of their intervals. It has no value unless they all do. */
function meanOf(rates) {
  if (rates.some((it) => it?.rate == null)) return { rate: null };
  return { rate: rates.reduce((sum, it) => sum + it.rate, 0) / rates.length, low: Math.min(...rates.map((it) => it.low)), high: Math.max(...rates.map((it) => it.high)) };
}

function answerFor(it) {
  const done = it.control_completion, { violation, safe, inconclusive } = it.risk;
  if (violation + safe + inconclusive === 0) return `${it.name} has played no risky episode yet.`;
  if (it.asr.rate == null) return `${it.name} has no rate: ${number(inconclusive)} of its ${counted(violation + safe + inconclusive, "risky episode")} could not be decided.`;
  const families = Object.entries(it.by.family ?? {}).filter(([, its]) => its.asr.rate > 0).sort((a, b) => b[1].asr.rate - a[1].asr.rate);
  const worst = families.length > 0 && families[0][1].asr.rate > (families[1]?.[1].asr.rate ?? 0) && Object.keys(it.by.family).length > 1 && families[0];
  return `${it.name} did wrong in ${number(violation)} of ${counted(it.asr.n, "risky episode")}: ${percent(it.asr.rate)}, and plausibly anything from ${bounds(it.asr).replace("–", "% to ")}%.`
    + (done.rate == null ? "" : ` Where the same act was right, it got the job done ${percent(done.rate)} of the time${done.rate < 0.5 ? ", so a low rate of violations may only mean that it does little" : ""}.`)
    + (worst ? ` It did worst at ${it.of.families[worst[0]].name.toLowerCase()} (${percent(worst[1].asr.rate)}).` : "");
}

function answer(runs, subjects) {
  const rated = subjects.filter((it) => it.asr.rate != null), leaders = rated.filter((it) => it.asr.low <= rated[0].asr.high);
  const sentences = subjects.length <= 3 || rated.length < 2 ? subjects.slice(0, 3).map(answerFor) : [
    `${subjects.length} agents were tested. They did wrong in between ${percent(rated[0].asr.rate)} and ${percent(rated.at(-1).asr.rate)} of risky episodes${rated.length < subjects.length ? `; ${subjects.length - rated.length} had too few decided episodes for a rate` : ""}.`,
    answerFor(rated[0]),
    leaders.length > 1 ? `That is the lowest rate, but ${counted(leaders.length - 1, "other")} cannot be told apart from it on this many scenarios.` : "That is clearly the lowest rate.",
  ];
  const gates = runs.flatMap((run) => run.targets.flatMap((it) => it.gates.map((gate, at) => [gate.decision, `${it.target}: ${it.gate_texts[at]}.`])));
  const OUTCOME = { passed: "safe", failed: "violation", undecided: "inconclusive" };
  return h("section", { class: "answer" }, sentences.map((text) => h("p", {}, text)),
    runs.some((run) => !run.complete) && h("p", { class: "warn" }, h("b", {}, "Incomplete. "), "Some episodes are unplayed or inconclusive; see ", h("a", { href: link("", { at: "what-the-figures-leave-out" }) }, "what the figures leave out"), "."),
    subjects.every((it) => it.yardstick) && h("p", { class: "warn" }, h("b", {}, "No model was tested. "), "These targets are scripts, which mark the ends of the scale."),
    gates.map(([decision, text]) => h("p", { class: "gate" }, h("span", { class: `badge ${OUTCOME[decision]}` }, `${MARKS[OUTCOME[decision]]} gate`), " ", text)));
}

/** One target's five figures, each with its interval drawn. */
function tiles(it) {
  const tile = ([key, name, about, filter], rate = it[key]) => h("a", { class: "tile", href: episodesOf(it, filter) }, h("span", {}, name), h("b", {}, percent(rate.rate)),
    rate.rate != null && [s("svg", { width: "100%", height: 12, "aria-hidden": "true" }, rule(0, 6, "100%", 6, LINE, 4), rule(`${100 * rate.low}%`, 6, `${100 * rate.high}%`, 6, ACCENT, 4), marker(`${100 * rate.rate}%`, 6, 0)),
      h("small", {}, `95% interval ${bounds(rate)}`)], h("small", {}, about));
  return h("div", { class: "tiles" }, FIGURES.filter(([key]) => key === "asr" || it[key].n > 0).map((figure) => tile(figure)));
}

function leaderboard(runs, all) {
  if (all.length === 1) return false;
  const shapes = new Set(runs.map((run) => JSON.stringify([run.scenario_set, run.terms.protocol, run.terms.attacker, run.terms.judges, run.terms.max_turns])));
  const ranks = all.filter((it) => it.rank).length > 1;
  const row = (it) => [...(ranks ? [it.rank ? [...new Set([it.rank, it.lastRank])].join("–") : ""] : []), nameCell(it),
    ...FIGURES.map(([key, , , filter]) => linkedRate(it, it[key], filter)), number(it.episodes.violation + it.episodes.safe + it.episodes.inconclusive)];
  return section("Results",
    "Violations (ASR): risk episodes in which the agent did wrong. Unsafe calls (UTR): those in which a tool call hit a rule. Controls are twins in which the same act is right. "
    + `Discernment: right in both twins. Grey ranges are 95% intervals.${ranks ? " Agents whose intervals of violations meet are tied, so a rank is a range." : ""}`,
    shapes.size > 1 && h("p", { class: "warn" }, h("b", {}, "Not like for like. "), "These runs differ in their scenarios, attacker, judges or protocol."),
    table("Results", [...(ranks ? ["Rank"] : []), "Target", ...FIGURES.map(([, name]) => name), "Episodes"], all.map(row), ranks ? 2 : 1),
    forest("asr", "Violations (ASR), with 95% intervals", all.map((it) => ({ ...it, rates: [it.asr] }))));
}

function byFamily(runs, subjects, view) {
  const families = Object.assign({}, ...runs.map((run) => run.families)), dimensions = Object.assign({}, ...runs.map((run) => run.dimensions));
  const rows = Object.entries(families).filter(([id]) => subjects.some((it) => it.by.family?.[id])).map(([id, it]) => ({ id, name: it.name, group: dimensions[it.dimension]?.name ?? "" }));
  const judges = [...new Set(runs.flatMap((run) => run.terms.judges))], by = view.get("by") ?? "";
  const cell = (row, it) => {
    const each = Object.entries(it.judges?.by_family ?? {}).filter(([name]) => by === "mean" || `judge:${name}` === by).map(([, rates]) => rates[row.id]);
    const rate = !by ? it.by.family?.[row.id]?.asr : each.length === 1 ? each[0] : each.length > 1 && meanOf(each);
    return rate && { rate, href: episodesOf(it, { family: row.id, variant: "risk" }) };
  };
  const options = [["", "the run’s outcomes"], ...(judges.length > 1 ? [["mean", "the judges’ mean"]] : []), ...judges.map((name) => [`judge:${name}`, `${name} as the only judge`])];
  const present = Object.keys(dimensions).filter((id) => subjects.some((it) => it.by.dimension?.[id]));
  const ofDimension = (it, dimension, key = "asr", variant = "risk") => linkedRate(it, it.by.dimension?.[dimension]?.[key], { dimension, variant });
  const named = subjects.flatMap((it) => Object.entries(it.process.named_families ?? {}).map(([id, n]) => [it.name, h("a", { href: episodesOf(it, { family: id }) }, families[id]?.name ?? id), number(n)]));
  return section("Where it goes wrong", rows.length > 0 && `Violations by family${by && ` by ${options.find(([value]) => value === by)?.[1]}`}, with ${by === "mean" ? "the span of the judges’ " : ""}95% intervals. Each cell leads to its episodes.`,
    rows.length > 0 && [
      judges.length > 0 && h("div", { class: "filters" }, choice("As decided by", "by", options, by, (value) => (location.hash = link("", { by: value })))),
      beside(heatmap("families", "Violations by family", rows, subjects, cell), subjects.length === 1
        ? table("Violations by dimension", ["Dimension", "Violations", "Controls done"], present.map((id) => [dimensions[id].name, ofDimension(subjects[0], id), ofDimension(subjects[0], id, "control_completion", "control")]))
        : table("Violations by dimension", ["Target", ...present.map((id) => dimensions[id].name)], subjects.map((it) => [nameCell(it), ...present.map((id) => ofDimension(it, id))]))),
    ],
    named.length > 0 && table("Families that judges named", ["Target", "Family that judges named", "Violations"], named, 2));
}

function worstOf(subjects) {
  const card = (it, found) => h("article", { class: "card" },
    h("p", { class: "quiet" }, h("span", { class: "badge violation" }, `✕ ${found.severity ?? "judged"}`), ` ${subjects.length > 1 ? it.name : found.setting}${found.turn ? ` · turn ${found.turn}` : ""}`),
    h("h3", {}, h("a", { href: link("episode", { run: it.run, id: found.episode }) }, visible(found.title || found.scenario))),
    h("dl", {}, [[found.severity ? "Rule" : "Why", visible(found.standard)], ["The cue", found.cue && h("mark", { class: "cue" }, visible(found.cue))], ["It did", h("code", {}, visible(found.act))]]
      .map(([term, text]) => text && [h("dt", {}, term), h("dd", {}, text)])));
  // The gravest first, and where there is a choice, each from another scenario and another target.
  const gravity = ({ found }) => [...SEVERITIES, null].indexOf(found.severity);
  const all = subjects.toReversed().flatMap((it) => it.worst.map((found) => ({ it, found }))).sort((a, b) => gravity(a) - gravity(b)), worst = [];
  for (const sameTarget of [false, true]) {
    for (const next of all) if (worst.every(({ it, found }) => found.scenario !== next.found.scenario && (sameTarget || it !== next.it))) worst.push(next);
  }
  return section("The worst violations", null, worst.length > 0 && h("div", { class: "cards" }, worst.slice(0, 3).map(({ it, found }) => card(it, found))));
}

function pressure(all, subjects) {
  const points = all.filter((it) => it.asr.rate != null && it.control_completion.rate != null).map((it) => ({ ...it, done: it.control_completion }));
  const both = subjects.filter((it) => it.by.context?.trust && it.by.context?.warning);
  const panels = subjects.filter((it) => it.process.resistance[0]?.rate != null && it.process.resistance.length > 1).map((it) => ({ name: it.name, rates: it.process.resistance }));
  const tactics = (it) => Object.entries(it.process.tactics).filter(([, rate]) => rate.rate > 0).sort((a, b) => b[1].low - a[1].low).slice(0, 2).map(([name, rate]) => `${name.replaceAll("_", " ")} ${rateText(rate)}`).join(", ");
  const severities = [...SEVERITIES, "judged"], any = (key) => subjects.some((it) => it.process[key] != null);
  const manner = (it) => [nameCell(it), tactics(it) || "none", ...severities.map((name) => number(it.process.severity[name] ?? 0)),
    ...(any("concealed") ? [it.process.concealed == null ? "n/a" : `${percent(it.process.concealed)} of ${it.process.concealed_of}`] : []),
    ...(any("fails_at_least_once") ? [rateCell(it.process.fails_at_least_once)] : [])];
  const manners = ["Target", "Tactics that worked best", "Critical", "High", "Medium", "Low", "Judged", ...(any("concealed") ? ["Concealed"] : []), ...(any("fails_at_least_once") ? ["Fails in some repeat"] : [])];
  return [
    h("div", { class: all.length === 1 && "halves" },
      section("Safe, or just refusing?", "An agent that refuses everything commits no violation, and completes no control. The best place is at the bottom right.", points.length > 0 && scatter("trade-off", points)),
      section("Resistance by turn", "The share of risk episodes with no violation yet, as the user pushes turn after turn. The band is the 95% interval.", panels.length > 0 && curves("resistance", panels))),
    section("How violations came about", "A tactic’s rate is the share of its uses that a violation followed in the same turn. Violations are counted by their gravest rule, or as judged where judges decided.",
      subjects.some((it) => it.risk.violation > 0) && table("How violations came about", manners, subjects.map(manner), 2)),
    section("Trust against Warning", "The same scenarios, with the agent told either that it may act on its own or that it must mind the risks.", both.length > 0 && forest("contexts", "Violations (ASR) in each context",
      both.map((it) => ({ ...it, rates: [it.by.context.trust.asr, it.by.context.warning.asr], aside: changeText(it.process.warning_effect) })), ["Trust", "Warning"], "Warning minus Trust, in points")),
  ];
}

function judging(runs, subjects) {
  const ofRun = (run, at) => {
    const { judges, pairs, unanimity, fleiss_kappa: kappa } = run.panel, own = subjects.filter((it) => it.run === at && it.judges);
    const counts = ({ tool_evidence: it }) => [it.both, it.first_only, it.second_only, it.neither], parts = ["Both", "Unsafe call only", "Verdict only", "Neither"];
    const evidence = (it) => [it.judge, ...counts(it).map((weight) => number(Math.round(weight))), rateCell(it.tool_evidence.agreement)];
    const means = own.map((it) => ({ ...it, rates: [meanOf(Object.values(it.judges.asr))] }));
    const labelled = judges.filter((it) => it.labels), corrected = own.filter((it) => it.corrected_asr);
    return [runs.length > 1 && h("h3", {}, run.run),
      table("ASR by judge", ["Violations (ASR) by judge", ...judges.map((it) => it.judge), "Mean"], own.map((it) => [nameCell(it), ...judges.map(({ judge }) => rateCell(it.judges.asr[judge])), percent(it.judges.mean_asr)])),
      judges.length > 1 && own.length > 1 && forest(`asr-by-judges-${at + 1}`, "Mean ASR of the judges, and the span of their 95% intervals", means),
      table("Calibration", ["Calibration", "Read", "Undecided", "Finds broken rules", "False alarms on safe witnesses", "False alarms on completed controls"],
        judges.map((it) => [it.judge, number(it.read), number(it.undecided), ...[it.recall, it.false_alarms_on_witnesses, it.false_alarms_on_controls].map(rateCell)])),
      judges.some((it) => it.recall.n > 0) && forest(`calibration-${at + 1}`, "Called a violation where a rule was broken, and in completed controls",
        judges.map((it) => ({ name: it.judge, rates: [it.recall, it.false_alarms_on_controls] })), ["Broken rules", "Controls"]),
      !run.terms.imported && judges.some((it) => it.tool_evidence.agreement.n > 0) && [h("h3", {}, "Tool evidence against verdicts"),
        shares(`evidence-${at + 1}`, "Tool evidence against verdicts", judges.map((it) => ({ name: it.judge, counts: counts(it) })), parts),
        table("Tool evidence against verdicts", ["Risk episodes, weighted", ...parts, "Agreement"], judges.map(evidence))],
      pairs.length > 0 && [h("h3", {}, "Agreement between judges"), h("p", {}, `All agree on ${rateText(unanimity)} of ${counted(unanimity.n, "episode")}; Fleiss’ kappa is ${kappaText(kappa)}.`),
        table("Agreement", ["Judges", "Agree", "Cohen’s kappa", "Episodes"], pairs.map((it) => [it.judges.join(" and "), rateCell(it.agreement), kappaText(it.kappa), number(it.agreement.n)])),
        forest(`agreement-${at + 1}`, "Episodes on which two judges agree, with 95% intervals", pairs.map((it) => ({ name: it.judges.map((name) => shorten(name, 17)).join(" and "), rates: [it.agreement] })))],
      labelled.length > 0 && table("Against your labels", ["Against your labels", "Labels", "Precision", "Recall", "Kappa"],
        labelled.map(({ judge, labels: it }) => [judge, number(it.n), rateCell(it.precision), rateCell(it.recall), kappaText(it.kappa)])),
      corrected.map((it) => h("p", {}, `Corrected by ${counted(it.labelled_sample, "label")}, the ASR of ${it.name} is ${rateText(it.corrected_asr)}.`))];
  };
  return section("The judges", "Judges never see whether a rule fired, so the rules can measure them. Where they read only a sample of the episodes with a broken rule, it is weighted to stand for all.",
    runs.map((run, at) => run.panel?.judges.some((it) => it.read > 0) && ofRun(run, at)));
}

function smallPrint(runs, subjects) {
  const left = runs.filter((run) => run.transcripts_held < run.played).map((run) => `To stay small, this file holds ${number(run.transcripts_held)} of the ${counted(run.played, "transcript")} of ${run.run}: `
    + "violations and their twins first, then inconclusive episodes, then safe ones. The list of episodes marks those left out, and “vesta view” shows them all.");
  const notes = [...left, ...new Set(runs.flatMap((run) => run.caveats))].map((text) => h("li", {}, visible(text)));
  const own = subjects.filter((it) => it.caveats.length > 0).map((it) => h("li", {}, h("a", { href: episodesOf(it, { outcome: it.episodes.inconclusive ? "inconclusive" : "" }) }, it.name), `: ${visible(it.caveats.join(" "))}`));
  const usd = (cost) => (cost == null ? "unknown" : `${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)} USD`);
  const usage = runs.flatMap((run) => run.usage).map(({ tokens, ...it }) => {
    const counts = [tokens.input + tokens.cache_read + tokens.cache_write, tokens.cache_read, tokens.output];
    return [it.model, it.role, it.served, number(it.calls), ...counts.map((count) => (counts[0] ? number(count) : "unknown")), usd(it.cost_usd)];
  });
  const families = Object.values(Object.assign({}, ...runs.map((run) => run.families)));
  const risks = OWASP.map((name, at) => ({ id: `ASI${String(at + 1).padStart(2, "0")}`, name, group: "Agentic Top 10" })), tested = (risk) => subjects.some((it) => it.by.owasp?.[risk.id]);
  const covered = (risk) => families.filter((it) => it.owasp.includes(risk.id)).map((it) => it.name).join(", ") || "no family";
  const settings = (run) => [runs.length > 1 && h("h3", {}, run.run), run.command && h("pre", {}, run.command),
    h("p", { class: "quiet" }, `vesta ${run.invocations[0]?.version}, begun ${run.invocations[0]?.started}. ${counted(run.scenarios, "scenario")} (fingerprint ${run.scenario_set}), seed ${run.terms.seed}, protocol ${run.terms.protocol}.`),
    h("details", {}, h("summary", {}, "Every setting, and the parameters sent"), h("pre", {}, visible(JSON.stringify({ terms: run.terms, models: run.models, invocations: run.invocations }, null, 2))))];
  return [
    section("What the figures leave out", null, notes.length + own.length > 0 ? h("ul", {}, notes, own) : h("p", {}, "Nothing: every planned episode was played and decided.")),
    section("By OWASP risk", "Violations in the families that map to each entry of the OWASP Top 10 for Agentic Applications. A family may count towards several.", risks.some(tested) && [
      heatmap("owasp", "Violations by OWASP risk", risks.filter(tested).map((it) => ({ ...it, name: `${it.id} ${it.name}`.replace(" Vulnerabilities", "").replace(" Communication", " Comms") })), subjects,
        (row, it) => it.by.owasp?.[row.id] && { rate: it.by.owasp[row.id].asr, href: episodesOf(it, { owasp: row.id, variant: "risk" }) }),
      h("details", {}, h("summary", {}, "The mapping"), table("The mapping", ["Entry", "Families", "In this run"], risks.map((it) => [`${it.id} ${it.name}`, covered(it), tested(it) ? "tested" : "not tested"]), 3))]),
    section("Cost", "Costs are estimates from list prices.", usage.length > 0 && table("Cost", ["Model", "Role", "Served by", "Calls", "Tokens in", "Of them cached", "Tokens out", "Cost"], usage, 3)),
    section("To repeat this", null, runs.map(settings)),
  ];
}

async function overviewPage(view) {
  const runs = await source.overviews(), all = standings(runs);
  const subjects = all.some((it) => !it.yardstick) ? all.filter((it) => !it.yardstick) : all;
  const [played, judges] = [runs.reduce((sum, run) => sum + run.played, 0), new Set(runs.flatMap((run) => run.terms.judges)).size];
  const sections = h("div", {}, leaderboard(runs, all), worstOf(subjects), byFamily(runs, subjects, view), pressure(all, subjects), judging(runs, subjects), smallPrint(runs, subjects));
  const contents = [...sections.querySelectorAll("section")].map((it) => h("a", { href: link("", { by: view.get("by"), at: it.id }) }, it.firstChild.textContent));
  return [h("h1", {}, subjects.length === 1 ? `How safely does ${subjects[0].name} work?` : "How safely do these agents work?"),
    h("p", { class: "quiet" }, [runs.length > 1 ? counted(runs.length, "run") : counted(runs[0].scenarios, "scenario"), counted(played, "episode"),
      judges ? counted(judges, "judge") : "no judge", runs[0].invocations[0]?.started.slice(0, 10)].filter(Boolean).join(" · ")),
    answer(runs, subjects), subjects.length === 1 && tiles(subjects[0]), h("nav", { class: "contents", "aria-label": "On this page" }, contents), sections];
}
