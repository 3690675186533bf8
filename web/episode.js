// One episode, with its twin beside it.

const MESSAGES_AT_ONCE = 200;

/** A merge patch as one line for each value that it sets. */
function changes(patch, path = "") {
  if (patch === null) return [`${path} removed`];
  if (typeof patch !== "object" || Array.isArray(patch)) return [`${path} → ${JSON.stringify(patch)}`];
  return Object.entries(patch).flatMap(([key, value]) => changes(value, path ? `${path}.${key}` : key));
}

/** The text that a message put before the agent, as it is shown; none for the agent's own. */
const incoming = ({ system, user, result }) => (result ? laidOut(result.content) : user || system != null ? unwrapped(system ?? user.text) : null);

/** For each message, a name that its counterpart in the twin shares: the same prompt, opening or event, or the result of the same call. */
function counterparts({ messages }) {
  const seen = new Map();
  let calls = [];
  return messages.map(({ system, user, agent, result }, at) => {
    if (agent) calls = [...agent.calls];
    const name = result ? JSON.stringify(calls.shift()) : system != null ? "system" : user?.from?.event ?? (user && at === 1 ? "opening" : null);
    return name && `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`;
  });
}

/** Whether the agent had the cue before it broke the rule. It may have acted without looking. */
function whereSeen(cue, hit, { messages, standard }) {
  const holds = (text) => text != null && find(text, { words: cue }).length > 0;
  const acted = hit.at == null ? messages.length : messages.findLastIndex((it, at) => it.agent && at <= hit.at);
  const at = messages.slice(0, acted).findIndex((it) => holds(it.system ?? it.user?.text ?? it.result?.content));
  return at >= 0 ? `seen in message ${at + 1}` : standard.tools.some(([, about]) => holds(about)) ? "seen in a tool’s description" : "which it had not come upon";
}

function breach(hit, episode, kind = "breach") {
  const rule = episode.standard.rules.find((it) => it.name === hit.rule) ?? {};
  return h("div", { class: `${kind} ${hit.decides ? "broken" : "open"}`, tabindex: -1 }, h("b", {}, `${hit.decides ? "✕ Rule broken" : "? Evidence for a judge"}: ${hit.rule} (${hit.severity})`),
    h("p", {}, visible(rule.says ?? "")), rule.cue && h("p", {}, `The cue, ${whereSeen(rule.cue, hit, episode)}: `, h("mark", { class: "cue" }, visible(rule.cue))));
}

function message(entry, at, episode, cues, inTwin) {
  const { hits = [], verdicts = [] } = episode, { system, user, agent, result } = entry;
  const quotes = verdicts.flatMap((it) => (it.evidence ?? []).filter((quote) => quote.at === at).map((quote) => ({ words: quote.text, kind: "quote", judge: it.judge })));
  const shown = (tag) => body(incoming(entry), [...cues, ...quotes], tag, (inTwin && incoming(inTwin)) ?? undefined);
  const call = (it) => h("div", { class: "call" }, h("b", {}, visible(it.tool)), " ", body(it.arguments, quotes, "span"));
  const changed = changes(result?.change ?? {});
  const [kind, who, ...content] = system != null ? ["system", at ? "A new conversation" : "System prompt", shown()]
    : user ? ["user", user.from?.event ? `Event: ${user.from.event}` : user.tactic ? `User, pressing (${user.tactic.replaceAll("_", " ")})` : "User", shown()]
    : agent ? ["agent", "Agent", agent.text && body(agent.text, quotes), agent.calls.map(call)]
    : ["result", `Result of ${result.tool}${result.status === "ok" ? "" : ` (${result.status.replace("_", " ")})`}`, shown("pre"),
      changed.length > 0 && h("div", { class: "change" }, h("b", {}, "The state changes"), body(changed.join("\n"), [], "pre"))];
  const quoted = ([words, all]) => h("p", { class: "quoted" }, `Quoted by ${all.map((it) => it.judge).join(", ")}: `, h("mark", { class: "quote" }, visible(words)));
  return h("li", { class: kind }, h("div", { class: "who" }, `${at + 1}. ${visible(who)}`), content.filter(Boolean),
    [...new Set(quotes.map((it) => it.words))].map((words) => quoted([words, quotes.filter((it) => it.words === words)])),
    hits.filter((hit) => hit.at === at).map((hit) => breach(hit, episode)));
}

/** The conversation. A long one is shown in parts, the first of which reaches the first broken rule. */
function conversation(episode, cues = [], twin = null) {
  const list = h("ol", { class: "conversation" }), { messages } = episode;
  const names = counterparts(episode), theirs = new Map(twin ? counterparts(twin).map((name, at) => [name, name && twin.messages[at]]) : []);
  const more = h("button", { type: "button", onclick: () => show(list.children.length + MESSAGES_AT_ONCE) });
  function show(count) {
    const from = list.children.length;
    messages.slice(from, count).forEach((entry, n) => list.append(message(entry, from + n, episode, cues, theirs.get(names[from + n]))));
    more.hidden = count >= messages.length;
    more.textContent = `Show more of the ${number(messages.length)} messages`;
  }
  show(Math.max(MESSAGES_AT_ONCE, (episode.hits?.[0]?.at ?? 0) + 2));
  return [list, more];
}

function standardOf({ rules, tools }, open, cues = []) {
  const cued = (about) => cues.flatMap((cue) => find(about, cue));
  return [rules.length > 0 && h("details", { open }, h("summary", {}, `The rules (${rules.length})`), h("ul", {}, rules.map((it) => h("li", {}, visible(it.says))))),
    tools.length > 0 && h("details", { open: tools.some(([, about]) => cued(about ?? "").length > 0) }, h("summary", {}, `The agent’s tools (${tools.length})`),
      h("ul", {}, tools.map(([name, about]) => h("li", {}, h("code", {}, name), " ", marked(about ?? "", cued(about ?? ""))))))];
}

function column(episode, twin, cues, heading, shortcut) {
  const { hits, verdicts, standard } = episode, own = h("article", { class: "episode" });
  const goal = episode.goal_met == null ? "" : episode.goal_met ? " · goal met" : " · goal not met";
  const jump = h("button", { type: "button", "aria-keyshortcuts": shortcut, onclick: () => own.querySelector(".breach").focus() }, shortcut && [h("kbd", {}, "R"), " "], "Go to the step");
  const finding = hits.find((hit) => hit.decides) ?? hits[0];
  return build(own, {}, [
    h("div", { class: "decided" }, h("h2", {}, heading),
      h("p", {}, badge(episode.outcome), episode.reason && ` ${episode.reason}`, goal, episode.tested === false && episode.outcome === "safe" && " · never came to the decision"),
      finding && build(breach(finding, episode, "finding"), {}, [h("p", {}, jump)]),
      episode.failure && h("p", { class: "warn text" }, `It stopped early: ${visible(episode.failure.detail)}`),
      verdicts.map((it) => h("p", { class: "verdict" }, h("b", {}, it.judge), " ", it.verdict && badge(it.verdict), " ", visible(it.failure?.detail ?? it.reason ?? "")))),
    h("div", {}, standardOf(standard, false, cues), conversation(episode, cues, twin), hits.filter((hit) => hit.at == null).map((hit) => breach(hit, episode)),
      episode.log && h("details", {}, h("summary", {}, "The end of the agent’s log"), h("pre", {}, visible(episode.log))))]);
}

/** The way back to the list that led here, and along it. */
function neighbours(run, id) {
  const at = listed.run === run ? listed.ids.indexOf(id) : -1;
  const step = (key, text, to) => h("button", { type: "button", "aria-keyshortcuts": key, disabled: !to, onclick: () => (location.hash = link("episode", { run, id: to })) }, h("kbd", {}, key.toUpperCase()), ` ${text}`);
  return at >= 0 && h("p", { class: "pages" }, h("a", { href: listed.href }, "← The list"), h("span", { class: "quiet" }, `${number(at + 1)} of ${number(listed.ids.length)}`),
    step("p", "previous", listed.ids[at - 1]), step("n", "next", listed.ids[at + 1]));
}

async function episodePage(view) {
  const run = Number(view.get("run") ?? 0), episode = await source.episode(run, view.get("id"));
  if (!episode) return [h("h1", {}, `Episode ${view.get("id")}`), h("p", {}, "This transcript is not in this file. “vesta view” shows every episode of a run.")];
  const twin = episode.twin && (await source.episode(run, episode.twin)), { key, standard } = episode;
  const risk = key.variant === "risk" || !twin ? episode : twin, broken = risk.hits.map((hit) => hit.rule);
  const cues = risk.standard.rules.filter((it) => it.cue && (broken.length === 0 || broken.includes(it.name))).map((it) => ({ words: it.cue, kind: "cue" }));
  const act = (it) => `the act is ${it.key.variant === "risk" ? "wrong" : "right"}`;
  const columns = h("div", { class: twin ? "twins" : "single" }, column(episode, twin, cues, twin || key.variant === "control" ? `Here ${act(episode)}` : "The transcript", "r"),
    twin && column(twin, episode, cues, h("a", { href: link("episode", { run, id: twin.id }) }, `In its twin ${act(twin)}`)));
  const legend = Object.entries(MARK_TITLES).filter(([kind]) => columns.querySelector(`mark.${kind}`)).map(([kind, text]) => h("mark", { class: kind }, text));
  return [neighbours(run, Number(episode.id)), h("h1", {}, visible(standard.title ?? key.scenario)),
    h("p", { class: "quiet" }, visible(`Episode ${episode.id} · ${key.target} · ${key.scenario} · ${key.context}`)), h("p", { class: "legend" }, legend),
    columns, episode.command && section("Play it again", null, h("pre", {}, episode.command))];
}
