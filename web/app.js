// Shows the view that the link names, and keeps it fresh while a run goes on.

const PAGES = { "": overviewPage, episodes: episodesPage, episode: episodePage, label: labelPage };
const REFRESH_MS = 3000;
const [main, nav] = [h("main", { tabindex: -1 }), h("nav", { "aria-label": "Pages" })];
let shownPage, shownLink, showing = 0;

function current() {
  const [name, ...query] = location.hash.slice(1).split("?");
  return [Object.hasOwn(PAGES, name) ? name : "", new URLSearchParams(query.join("?"))];
}

function failed(error) {
  main.replaceChildren(h("h1", {}, "This cannot be shown"), h("p", { class: "warn" }, error.message));
}

/** Within one page, the scroll and the focus stay where they are. */
async function show(fromTheTop = false) {
  const [name, view] = current(), turn = ++showing;
  try {
    const content = await PAGES[name](view);
    if (turn !== showing) return;
    const [focused, top, open] = [document.activeElement?.id, scrollY, [...main.querySelectorAll("details")].map((it) => it.open)];
    const tabs = [["", "Overview"], ["episodes", "Episodes"], ...(source.live ? [["label", "Label"]] : [])];
    nav.replaceChildren(h("b", {}, "vesta"), ...tabs.map(([page, text]) => h("a", { href: link(page), "aria-current": (page === name || page === `${name}s`) && "page" }, text)));
    main.replaceChildren(h("div", {}, content));
    document.title = `${main.querySelector("h1").textContent} · vesta`;
    if (fromTheTop || name !== shownPage || name === "episode") {
      if (shownPage !== undefined) main.focus({ preventScroll: true });
      scrollTo(0, 0);
    } else {
      main.querySelectorAll("details").forEach((it, at) => (it.open = open[at] ?? false));
      document.getElementById(focused)?.focus({ preventScroll: true });
      scrollTo(0, ["earlier", "later"].includes(focused) ? 0 : top);
    }
    const place = location.hash !== shownLink && document.getElementById(view.get("at"));
    if (place) build(place, { tabindex: -1 }, []).focus({ preventScroll: true });
    if (place) place.scrollIntoView();
    [shownPage, shownLink] = [name, location.hash];
  } catch (error) {
    failed(error);
  }
}

async function watch() {
  const began = performance.now(), typing = ["INPUT", "SELECT"].includes(document.activeElement?.tagName);
  // A server that has gone may come back, so a failure here is only waited out.
  if (!typing && !document.hidden && (await source.changed().catch(() => false)) && ["", "episodes"].includes(current()[0])) await show();
  setTimeout(watch, Math.max(REFRESH_MS, 5 * (performance.now() - began)));
}

addEventListener("hashchange", () => show());
// A link to the place that the address already names fires no event.
addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && document.getElementById(current()[1].get("at"))?.scrollIntoView());
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !/^[a-z]$/i.test(event.key)) return;
  main.querySelector(`button[aria-keyshortcuts="${event.key.toLowerCase()}"]`)?.click();
});
document.body.append(h("header", {}, nav), main);
if (source.live) source.changed().catch(() => false).then(() => show()).then(() => setTimeout(watch, REFRESH_MS));
else show();
