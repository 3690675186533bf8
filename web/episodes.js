// The list of episodes, with its filters and its search.

const A_PAGE = 100;
const [VARIANTS, CONTEXTS, OUTCOMES] = [["risk", "control"], ["trust", "warning"], ["violation", "safe", "inconclusive"]];

async function episodesPage(view) {
  const at = Number(view.get("run") ?? 0), runs = await source.overviews(), run = runs[at], index = await source.index(at);
  const chosen = Object.fromEntries(view), text = (chosen.text ?? "").trim(), page = Number(chosen.page ?? 0);
  const inMessages = new Set(text ? await source.search(at, text) : []);
  const named = index.scenarios.map((scenario) => text !== "" && scenario.join(" ").toLowerCase().includes(text.toLowerCase()));
  const is = (name, value) => !chosen[name] || chosen[name] === value;
  const rows = index.rows.filter(([id, target, scenario, variant, context, , outcome]) => {
    const [, family, domain] = index.scenarios[scenario];
    return is("target", index.targets[target]) && is("family", family) && is("domain", domain) && is("variant", VARIANTS[variant]) && is("context", CONTEXTS[context])
      && is("outcome", OUTCOMES[outcome]) && (!chosen.owasp || run.families[family]?.owasp.includes(chosen.owasp)) && (!text || named[scenario] || inMessages.has(id));
  });
  // What went wrong comes first.
  rows.sort((a, b) => [0, 2, 1][a[6]] - [0, 2, 1][b[6]]);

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
    return [[badge(OUTCOMES[outcome]), why && h("div", { class: "quiet" }, why, turn && `, turn ${turn}`)],
      [held ? h("a", { href: link("episode", { run: at, id }) }, title || name) : [title || name, h("span", { class: "tag" }, "transcript left out")], title && h("div", { class: "quiet" }, name)],
      index.targets[target], `${VARIANTS[variant]}, ${CONTEXTS[context]}${repeat ? `, repeat ${repeat + 1}` : ""}`, goal == null ? "" : goal ? "met" : "not met", String(id)];
  };
  const shown = rows.slice(page * A_PAGE, (page + 1) * A_PAGE);
  return [h("h1", {}, "Episodes"),
    h("form", { class: "filters", role: "search", onsubmit: search },
      runs.length > 1 && choice("Run", "run", runs.map((it, n) => [n, it.run]), at, (value) => (location.hash = link("episodes", { run: value }))),
      filter("Target", "target", index.targets), filter("Family", "family", column(1), (id) => run.families[id]?.name ?? id), filter("Domain", "domain", column(2)),
      filter("Twin", "variant", VARIANTS), filter("Context", "context", CONTEXTS), filter("Outcome", "outcome", OUTCOMES), chosen.owasp && filter("OWASP", "owasp", [chosen.owasp]),
      h("label", {}, "Words in it", h("input", { id: "search", name: "text", type: "search", value: text })), h("button", { id: "find" }, "Search")),
    h("p", { class: "quiet", role: "status" }, rows.length > A_PAGE ? `${number(page * A_PAGE + 1)} to ${number(page * A_PAGE + shown.length)} of ` : "", counted(rows.length, "episode"),
      text && run.transcripts_held < run.played && ". Transcripts that were left out are not searched."),
    rows.length > 0 && table("Episodes", ["Outcome", "Scenario", "Target", "Played as", "Goal", "No."], shown.map(row), 5),
    h("p", { class: "pages" }, page > 0 && h("a", { id: "earlier", href: go({ page: page - 1 }) }, "← Earlier"), (page + 1) * A_PAGE < rows.length && h("a", { id: "later", href: go({ page: page + 1 }) }, "Later →"))];
}
