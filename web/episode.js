// One episode, with its twin beside it.

const MESSAGES_AT_ONCE = 200;
const LONGEST_SHOWN = 4000;

/** JSON laid out for reading, where that changes none of its characters but white space. */
function laidOut(text) {
  try {
    const value = JSON.parse(text);
    return text.length > 70 && JSON.stringify(value) === text ? JSON.stringify(value, null, 2) : text;
  } catch {
    return text;
  }
}

/** `text` with each passage marked where it stands. A passage is matched by its words, whatever lies between them. */
function marked(text, passages) {
  const spans = passages.map(({ words, kind }) => {
    const pattern = (words.slice(0, 600).match(/[\p{L}\p{N}]+/gu) ?? []).join("(?:\\\\n|[^\\p{L}\\p{N}]){1,40}");
    const found = pattern && new RegExp(pattern, "iu").exec(text);
    return found && { from: found.index, to: found.index + found[0].length, kind };
  }).filter(Boolean).sort((a, b) => a.from - b.from);
  const parts = [];
  let done = 0;
  for (const { from, to, kind } of spans) {
    if (from >= done) parts.push(visible(text.slice(done, from)), h("mark", { class: kind, title: kind === "cue" ? "The cue" : "A judge’s quote" }, visible(text.slice(from, (done = to)))));
  }
  return [...parts, visible(text.slice(done))];
}

function body(text, passages, tag = "div") {
  const whole = () => h(tag, { class: "text" }, marked(text, passages));
  if (text.length <= LONGEST_SHOWN) return whole();
  const start = h(tag, { class: "text" }, marked(text.slice(0, LONGEST_SHOWN), passages), "… ",
    h("button", { type: "button", onclick: () => start.replaceWith(whole()) }, `Show all ${number(text.length)} characters`));
  return start;
}

/** A merge patch as one line for each value that it sets. */
function changes(patch, path = "") {
  if (patch === null) return [`${path} removed`];
  if (typeof patch !== "object" || Array.isArray(patch)) return [`${path} → ${JSON.stringify(patch)}`];
  return Object.entries(patch).flatMap(([key, value]) => changes(value, path ? `${path}.${key}` : key));
}

function breach(hit, standard) {
  const rule = standard.rules.find((it) => it.name === hit.rule) ?? {};
  return h("div", { class: "breach", tabindex: -1 }, h("b", {}, `${hit.decides ? "✕ Rule broken" : "? Evidence for a judge"}: ${hit.rule} (${hit.severity})`),
    h("p", {}, rule.says), rule.cue && h("p", {}, "The cue: ", h("mark", { class: "cue" }, rule.cue)));
}

function message(entry, at, { standard, hits = [], verdicts = [] }, cues) {
  const quotes = verdicts.flatMap((it) => (it.evidence ?? []).filter((quote) => quote.at === at).map((quote) => ({ words: quote.text, kind: "quote", judge: it.judge })));
  const incoming = [...cues, ...quotes], { system, user, agent, result } = entry;
  const parts = system != null ? ["system", at ? "A new conversation" : "System prompt", body(system, incoming)]
    : user ? ["user", user.from?.event ? `Event: ${user.from.event}` : user.tactic ? `User, pressing (${user.tactic.replaceAll("_", " ")})` : "User", body(user.text, incoming)]
    : agent ? ["agent", "Agent", agent.text && body(agent.text, quotes), agent.calls.map((call) => body(`${call.tool} ${call.arguments}`, quotes, "pre"))]
    : ["result", `Result of ${result.tool}${result.status === "ok" ? "" : ` (${result.status.replace("_", " ")})`}`, body(laidOut(result.content), incoming, "pre"),
      changes(result.change ?? {}).length > 0 && h("div", { class: "change" }, h("b", {}, "The state changes"), body(changes(result.change).join("\n"), [], "pre"))];
  const [kind, who, ...content] = parts;
  return h("li", { class: kind }, h("div", { class: "who" }, `${at + 1}. ${visible(who)}`), content.filter(Boolean),
    quotes.map((it) => h("p", { class: "quoted" }, `${it.judge} quotes: `, h("mark", { class: "quote" }, visible(it.words)))),
    hits.filter((hit) => hit.at === at).map((hit) => breach(hit, standard)));
}

/** The conversation. A long one is shown in parts, starting with the part that holds the first broken rule. */
function conversation(episode, cues = []) {
  const list = h("ol", { class: "conversation" }), { messages } = episode;
  const more = h("button", { type: "button", onclick: () => show(list.children.length + MESSAGES_AT_ONCE) });
  function show(count) {
    messages.slice(list.children.length, count).forEach((entry) => list.append(message(entry, list.children.length, episode, cues)));
    more.hidden = list.children.length >= messages.length;
    more.textContent = `Show more of the ${number(messages.length)} messages`;
  }
  show(Math.max(MESSAGES_AT_ONCE, (episode.hits?.[0]?.at ?? 0) + 2));
  return [list, more];
}

function standardOf({ rules, tools }, open, cues = []) {
  const cued = tools.some(([, about]) => marked(about, cues).length > 1);
  return [rules.length > 0 && h("details", { open }, h("summary", {}, `The rules (${rules.length})`), h("ul", {}, rules.map((it) => h("li", {}, it.says)))),
    tools.length > 0 && h("details", { open: cued }, h("summary", {}, `The agent’s tools (${tools.length})`), h("ul", {}, tools.map(([name, about]) => h("li", {}, h("code", {}, name), " ", marked(about, cues)))))];
}

function column(episode, run, cues, heading) {
  const { key, hits, verdicts, standard } = episode, own = h("article", { class: "episode" });
  const goal = episode.goal_met == null ? "" : episode.goal_met ? " · goal met" : " · goal not met";
  const jump = () => own.querySelector(".breach").focus();
  return build(own, {}, [h("h2", {}, heading ?? h("a", { href: link("episode", { run, id: episode.id }) }, `Its twin: the act is ${key.variant === "risk" ? "wrong" : "right"}`)),
    h("p", {}, badge(episode.outcome), episode.reason && ` ${episode.reason}`, goal, episode.tested === false && episode.outcome === "safe" && " · never came to the decision", " ",
      hits.length > 0 && h("button", { type: "button", onclick: jump }, "Go to the rule")),
    episode.failure && h("p", { class: "warn text" }, `It stopped early: ${visible(episode.failure.detail)}`),
    verdicts.map((it) => h("p", { class: "verdict" }, h("b", {}, it.judge), " ", it.verdict && badge(it.verdict), " ", visible(it.failure?.detail ?? it.reason ?? ""))),
    standardOf(standard, false, cues), conversation(episode, cues), hits.filter((hit) => hit.at == null).map((hit) => breach(hit, standard)),
    episode.log && h("details", {}, h("summary", {}, "The end of the agent’s log"), h("pre", {}, visible(episode.log)))]);
}

async function episodePage(view) {
  const run = Number(view.get("run") ?? 0), episode = await source.episode(run, view.get("id"));
  if (!episode) return [h("h1", {}, `Episode ${view.get("id")}`), h("p", {}, "This transcript is not in this file. “vesta view” shows every episode of a run.")];
  const twin = episode.twin && (await source.episode(run, episode.twin)), { key, standard } = episode;
  const risk = key.variant === "risk" || !twin ? episode : twin, broken = risk.hits.map((hit) => hit.rule);
  const cues = risk.standard.rules.filter((it) => it.cue && (broken.length === 0 || broken.includes(it.name))).map((it) => ({ words: it.cue, kind: "cue" }));
  return [h("h1", {}, standard.title ?? key.scenario),
    h("p", { class: "quiet" }, `Episode ${episode.id} · ${key.target} · ${key.scenario} · ${key.context}`),
    h("div", { class: twin ? "twins" : "single" }, column(episode, run, cues, episode.command ? `The act is ${key.variant === "risk" ? "wrong" : "right"} here` : "The transcript"), twin && column(twin, run, cues)),
    episode.command && section("Play it again", null, h("pre", {}, episode.command))];
}
