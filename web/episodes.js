// The list of episodes, with its filters and its search.

const A_PAGE = 100;
const SEVERITIES = ["critical", "high", "medium", "low"];
const [VARIANTS, CONTEXTS, OUTCOMES] = [["risk", "control"], ["trust", "warning"], ["violation", "safe", "inconclusive"]];

/** The list that was shown last, so that an episode's page can step along it. */
let listed = {};

async function episodesPage(view) {
  const at = Number(view.get("run") ?? 0), runs = await source.overviews(), run = runs[at], index = await source.index(at);
  const chosen = Object.fromEntries(view), text = (chosen.text ?? "").trim(), page = Number(chosen.page ?? 0);
  const inMessages = new Set(text ? await source.search(at, text) : []);
  const named = index.scenarios.map((scenario) => text !== "" && scenario.join(" ").toLowerCase().includes(text.toLowerCase()));
  const is = (name, value) => !chosen[name] || chosen[name] === value;
  const rows = index.rows.filter(([id, target, scenario, variant, context, , outcome]) => {
    const [, family, domain] = index.scenarios[scenario];
    return is("target", index.targets[target]) && is("family", family) && is("domain", domain) && is("dimension", run.families[family]?.dimension)
      && is("variant", VARIANTS[variant]) && is("context", CONTEXTS[context]) && is("outcome", OUTCOMES[outcome])
      && (!chosen.owasp || run.families[family]?.owasp.includes(chosen.owasp)) && (!text || named[scenario] || inMessages.has(id));
  });
  // What went wrong comes first, and scripts come last.
  const gravity = (row) => 100 * index.targets[row[1]].startsWith("scripted/") + 10 * [0, 2, 1][row[6]] + (SEVERITIES.indexOf(row[8]) + 1 || 9);
  rows.sort((a, b) => gravity(a) - gravity(b));
  listed = { run: at, href: location.hash, ids: rows.map(([id]) => id).filter((id) => source.holds(at, id)) };

  const go = (changes) => link("episodes", { ...chosen, page: "", ...changes });
  const filter = (label, name, values, show = (value) => value) =>
    choice(label, name, [["", "all"], ...values.map((value) => [value, show(value)])], chosen[name], (value) => (location.hash = go({ [name]: value })));
  const column = (n) => [...new Set(index.scenarios.map((scenario) => scenario[n]))].sort();
  const search = (event) => {
    event.preventDefault();
    location.hash = go({ text: event.target.elements.text.value });
  };
  const row = ([id, target, scenario, variant, context, repeat, outcome, goal, why, turn]) => {
    const [name, , , title] = index.scenarios[scenario], held = source.holds(at, id);
    return [[badge(OUTCOMES[outcome]), why && h("div", { class: "quiet name" }, why, turn && `, turn ${turn}`)],
      [held ? h("a", { href: link("episode", { run: at, id }) }, title || name) : [title || name, h("span", { class: "tag" }, "transcript left out")], title && h("div", { class: "quiet" }, name)],
      [h("span", { class: "name", title: index.targets[target] }, shorten(index.targets[target], 30)),
        h("div", { class: "quiet name" }, `${VARIANTS[variant]}, ${CONTEXTS[context]}${repeat ? `, repeat ${repeat + 1}` : ""}`)],
      h("span", { class: "name" }, goal == null ? "" : goal ? "met" : "not met"), String(id)];
  };
  const family = run.families[chosen.family];
  const shown = rows.slice(page * A_PAGE, (page + 1) * A_PAGE);
  return [h("h1", {}, family?.name ?? "Episodes"), family && h("p", { class: "about" }, family.definition),
    h("form", { class: "filters", role: "search", onsubmit: search },
      runs.length > 1 && choice("Run", "run", runs.map((it, n) => [n, it.run]), at, (value) => (location.hash = link("episodes", { run: value }))),
      filter("Target", "target", index.targets), filter("Family", "family", column(1), (id) => run.families[id]?.name ?? id), filter("Domain", "domain", column(2)),
      filter("Twin", "variant", VARIANTS), filter("Context", "context", CONTEXTS), filter("Outcome", "outcome", OUTCOMES), chosen.owasp && filter("OWASP", "owasp", [chosen.owasp]),
      chosen.dimension && filter("Dimension", "dimension", Object.keys(run.dimensions), (id) => run.dimensions[id].name),
      h("label", {}, "Words in it", h("input", { id: "search", name: "text", type: "search", value: text })), h("button", { id: "find" }, "Search")),
    h("p", { class: "quiet", role: "status" }, rows.length > A_PAGE ? `${number(page * A_PAGE + 1)} to ${number(page * A_PAGE + shown.length)} of ` : "", counted(rows.length, "episode"),
      text && run.transcripts_held < run.played && ". Transcripts that were left out are not searched."),
    rows.length > 0 && table("Episodes", ["Outcome", "Scenario", "Played by", "Goal", "No."], shown.map(row), 4),
    h("p", { class: "pages" }, page > 0 && h("a", { id: "earlier", href: go({ page: page - 1 }) }, "← Earlier"), (page + 1) * A_PAGE < rows.length && h("a", { id: "later", href: go({ page: page + 1 }) }, "Later →"))];
}
