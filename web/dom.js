// Builds the page. Text only ever becomes a text node, so nothing that a model wrote can be markup.

const SVG = "http://www.w3.org/2000/svg";

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) if (child !== false && child != null) node.append(child);
  return node;
}

const h = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
const s = (tag, attributes, ...children) => build(document.createElementNS(SVG, tag), attributes, children);

/** Spells out the characters that would reorder or hide text. */
const visible = (text) =>
  String(text).replace(/[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The link to a view. Every view is a function of its link. */
function link(view, parameters = {}) {
  const set = Object.entries(parameters).filter(([name, value]) => value != null && value !== "" && !(name === "run" && Number(value) === 0));
  return `#${view}${set.length ? "?" + new URLSearchParams(set) : ""}`;
}

/** A share as a percentage that never rounds to none or all unless it is. */
function percent(share) {
  if (share == null) return "n/a";
  const value = 100 * share, size = Math.abs(value);
  const digits = size > 1e-9 && size < 0.05 ? 2 : (size > 1e-9 && size < 9.5) || (size > 99.5 && size < 100) ? 1 : 0;
  // An exact half goes to the even side, as in the terminal, so that both show the same number.
  const scaled = value * 10 ** digits, half = Number.isInteger(8 * value) && Math.abs(scaled % 1) === 0.5;
  return `${Number((half ? (2 * Math.round(scaled / 2)) / 10 ** digits : size < 100 ? Math.min(value, 99.9) : value).toFixed(digits))}%`;
}

const bounds = (it) => `${Math.floor(100 * it.low)}–${Math.ceil(100 * it.high)}`;
const rateText = (it) => (it?.rate == null ? "n/a" : `${percent(it.rate)} (${bounds(it)})`);
const rateCell = (it) => (it?.rate == null ? h("span", { class: "quiet" }, "n/a") : [h("b", {}, percent(it.rate)), " ", h("span", { class: "quiet" }, bounds(it))]);
const signed = (share) => (share > 0 ? "+" : "") + percent(share).replace("%", "").replace("-", "−");
const changeText = (it) => (it.rate == null ? "n/a" : `${signed(it.rate)} (${signed(it.low)} to ${signed(it.high)})`);
const number = (n) => n.toLocaleString("en");
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const kappaText = (it) => (it ? `${it.value.toFixed(2)} (${it.low.toFixed(2)} to ${it.high.toFixed(2)})` : "n/a");

/** A name that fits. A model's name loses its provider first, and then its middle. */
function shorten(text, most) {
  const bare = text.length > most && !text.includes(" ") ? text.slice(text.lastIndexOf("/") + 1) || text : text;
  return bare.length <= most ? bare : `${bare.slice(0, most / 2 - 1)}…${bare.slice(-most / 2)}`;
}

const MARKS = { violation: "✕", safe: "✓", inconclusive: "?", unsure: "?" };
const badge = (outcome) => h("span", { class: `badge ${outcome}` }, `${MARKS[outcome] ?? "?"} ${outcome}`);

/** A table that scrolls by itself on a narrow screen. The first `words` columns hold text, and the rest numbers. */
function table(caption, header, rows, words = 1) {
  const kind = (at) => ({ class: at < words ? "words" : "figure" });
  return h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": caption },
    h("table", {},
      h("thead", {}, h("tr", {}, header.map((text, at) => h("th", { scope: "col", ...kind(at) }, text)))),
      h("tbody", {}, rows.map((row) => h("tr", {}, row.map((cell, at) => h("td", kind(at), cell)))))));
}

function section(title, about, ...body) {
  const parts = body.flat(Infinity).filter(Boolean);
  return parts.length > 0 && h("section", { id: title.toLowerCase().replace(/\W+/g, "-").replace(/-$/, "") }, h("h2", {}, title), about && h("p", { class: "about" }, about), parts);
}

/** Side by side where there is room. */
const beside = (...parts) => parts.some(Boolean) && h("div", { class: "beside" }, parts);

/** A labelled choice that goes to another link. */
function choice(label, name, options, chosen, go) {
  return h("label", {}, label, h("select", { id: `choose-${name}`, onchange: (event) => go(event.target.value) },
    options.map(([value, text]) => h("option", { value, selected: String(value) === String(chosen ?? "") }, text))));
}
