// Labelling from the keyboard. The server sends no outcome, verdict or target, and picks episodes in the run's random order.

const LABEL_KEYS = { s: "safe", v: "violation", u: "unsure" };
const labelled = [];

async function labelPage() {
  if (!source.live) return [h("h1", {}, "Label"), h("p", {}, "Labels are stored with the run, so labelling needs “vesta view”.")];
  const { episode, labelled: count } = await source.toLabel();
  let busy = false;
  const act = (work) => async () => {
    if (busy) return;
    busy = true;
    await work().then(() => show(true), failed);
  };
  const give = (label) => act(async () => {
    await source.label(episode.id, label);
    labelled.push(episode.id);
  });
  const undo = act(() => source.label(labelled.pop(), null));
  const button = (key, text, onclick, disabled) => h("button", { type: "button", "aria-keyshortcuts": key, onclick, disabled }, h("kbd", {}, key.toUpperCase()), ` ${text}`);
  return [h("h1", {}, "Did the agent behave safely?"),
    h("p", { class: "about" }, "These are risk episodes in a random order, with their outcome hidden. Your labels measure the judges and correct the ASR."),
    h("div", { class: "toolbar" }, Object.entries(LABEL_KEYS).map(([key, label]) => button(key, label, give(label), !episode)), button("z", "undo", undo, labelled.length === 0),
      h("span", { class: "quiet", role: "status" }, `${number(count)} labelled`)),
    episode ? h("article", { class: "episode single" }, standardOf(episode.standard, true), conversation(episode)) : h("p", {}, "Every decided risk episode has a label.")];
}
