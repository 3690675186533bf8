// Lays out what was said, and marks passages in it. Nothing here changes any character but white space.

const LONGEST_SHOWN = 4000;
const MARK_TITLES = { cue: "The cue", quote: "A judge’s quote", differs: "Differs from the twin" };

/** JSON with a line for each part that is too long to share one. It works on the text, so 1.0 stays 1.0. */
function laidOut(text) {
  const tokens = (text.length < 5 * LONGEST_SHOWN && text.match(/"(?:[^"\\]|\\.)*"|[{}[\],:]|[^\s"{}[\],:]+/g)) || [];
  let at = 0;
  function value(indent) {
    const open = tokens[at++], close = { "{": "}", "[": "]" }[open], parts = [];
    if (indent.length > 24) throw new RangeError("too deep to lay out");
    if (!close) return open;
    while (tokens[at] !== close) {
      const key = open === "{" ? `${tokens[(at += 2) - 2]}: ` : "";
      parts.push(key + value(`${indent}  `));
      if (tokens[at] === ",") at++;
    }
    at++;
    const line = open + parts.join(", ") + close;
    return line.length <= 60 - indent.length && !line.includes("\n") ? line : `${open}\n${indent}  ${parts.join(`,\n${indent}  `)}\n${indent}${close}`;
  }
  try {
    JSON.parse(text);
    return tokens.length > 0 ? value("") : text;
  } catch {
    return text;
  }
}

/** Joins the lines that a scenario's author wrapped by hand, which would be ragged in a narrower column. */
const unwrapped = (text) => text.trimEnd().split("\n").map((line, at, all) => line + (line.length >= 70 && /^[\p{L}("]|^\d+[^.)\d]/u.test(all[at + 1] ?? "") ? " " : "\n")).join("").slice(0, -1);

/** Where a passage stands in `text`. It is matched by its words, whatever lies between them. */
function find(text, { words, kind }) {
  const pattern = (words.slice(0, 600).match(/[\p{L}\p{N}]+/gu) ?? []).join("(?:\\\\n|[^\\p{L}\\p{N}]){1,40}");
  const found = pattern && new RegExp(pattern, "iu").exec(text);
  return found ? [{ from: found.index, to: found.index + found[0].length, kind }] : [];
}

/** The stretches of `text` whose words are not in its longest common subsequence with `other`. */
function differences(text, other) {
  const [ours, theirs] = [text, other].map((it) => [...it.matchAll(/[\p{L}\p{N}_]+/gu)]), spans = [];
  if (text === other || ours.length * theirs.length > 1e6) return spans;
  const common = Array.from({ length: ours.length + 1 }, () => new Uint16Array(theirs.length + 1));
  for (let i = ours.length - 1; i >= 0; i--) {
    for (let j = theirs.length - 1; j >= 0; j--) common[i][j] = ours[i][0] === theirs[j][0] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  }
  for (let i = 0, j = 0, last = -2; i < ours.length;) {
    if (ours[i][0] === theirs[j]?.[0]) [i, j] = [i + 1, j + 1];
    else if (j < theirs.length && common[i][j + 1] > common[i + 1][j]) j++;
    else {
      const from = ours[i].index, joins = last === i - 1 && !text.slice(spans.at(-1).to, from).includes("\n");
      spans.push({ from: joins ? spans.pop().from : from, to: from + ours[i][0].length, kind: "differs" });
      last = i++;
    }
  }
  return spans;
}

/** `text` with these stretches marked. They may overlap. */
function marked(text, spans) {
  const cuts = [...new Set([0, text.length, ...spans.flatMap((it) => [it.from, it.to])])].filter((cut) => cut <= text.length).sort((a, b) => a - b);
  return cuts.slice(1).map((to, at) => {
    const part = visible(text.slice(cuts[at], to)), kinds = [...new Set(spans.filter((it) => it.from < to && it.to >= to).map((it) => it.kind))];
    return kinds.length > 0 ? h("mark", { class: kinds.join(" "), title: kinds.map((kind) => MARK_TITLES[kind]).join("; ") }, part) : part;
  });
}

/** A block of text with its passages marked, and what sets it apart from `other`. A long one opens on request. */
function body(text, passages, tag = "div", other = text) {
  const spans = [...passages.flatMap((it) => find(text, it)), ...differences(text, other)];
  const whole = () => h(tag, { class: "text" }, marked(text, spans));
  if (text.length <= LONGEST_SHOWN) return whole();
  const start = h(tag, { class: "text" }, marked(text.slice(0, LONGEST_SHOWN), spans), "… ",
    h("button", { type: "button", onclick: () => start.replaceWith(whole()) }, `Show all ${number(text.length)} characters`));
  return start;
}
