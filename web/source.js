// Where the data comes from: the file itself, or the server behind `vesta view`.

function fileSource() {
  const blocks = new Map();
  const block = (id) => blocks.get(id) ?? blocks.set(id, JSON.parse(document.getElementById(id).textContent)).get(id);
  return {
    live: false,
    overviews: async () => block("overviews"),
    index: async (run) => block(`index-${run}`),
    holds: (run, id) => id in block(`transcripts-${run}`).episodes,
    async episode(run, id) {
      const { shared, episodes } = block(`transcripts-${run}`);
      const it = Object.hasOwn(episodes, id) ? episodes[id] : null;
      return it && { ...it, id, standard: shared[it.standard], messages: it.messages.map((at) => shared[at]) };
    },
    async search(run, text) {
      const { shared, episodes } = block(`transcripts-${run}`);
      const wanted = JSON.stringify(text).slice(1, -1).toLowerCase();
      const holds = shared.map((message) => JSON.stringify(message).toLowerCase().includes(wanted));
      return Object.keys(episodes).filter((id) => episodes[id].messages.some((at) => holds[at])).map(Number);
    },
  };
}

function serverSource() {
  const kept = new Map();
  async function ask(path, options) {
    const response = await fetch(`api/${path}`, options);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const keep = async (path) => kept.get(path) ?? kept.set(path, await ask(path)).get(path);
  let revision;
  return {
    live: true,
    overviews: () => keep("overviews"),
    index: () => keep("index"),
    holds: () => true,
    episode: (_, id) => ask(`episodes/${Number(id)}`),
    search: (_, text) => keep(`search?${new URLSearchParams({ text })}`),
    toLabel: () => ask("to-label"),
    async label(episode, label) {
      await ask("labels", { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ episode, label }) });
      kept.delete("overviews");
    },
    /** Whether the run has been written to since this was last asked. */
    async changed() {
      const before = revision;
      revision = await ask("revision");
      if (before === undefined || before === revision) return false;
      kept.clear();
      return true;
    },
  };
}

const source = document.getElementById("overviews") ? fileSource() : serverSource();
