// The charts. Each is SVG, gives its numbers in text too, and can be saved for a paper.

const PRINT_COLOURS = { "--ink": "#1c2128", "--quiet": "#59636e", "--line": "#d5dae0", "--accent": "#1f5fbf", "--second": "#b45309", "--paper": "#ffffff" };
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const [INK, QUIET, LINE, ACCENT, SECOND, PAPER] = Object.keys(PRINT_COLOURS).map((name) => `var(${name})`);

const FONT = "Helvetica, Arial, sans-serif";
const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: `12.5px ${FONT}` });

const label = (x, y, text, more = {}) => s("text", { x, y, fill: INK, "dominant-baseline": "central", ...more }, visible(text));
const rule = (x1, y1, x2, y2, stroke = LINE, width = 1) => s("line", { x1, y1, x2, y2, stroke, "stroke-width": width });
const nameWidth = (names) => 22 + Math.max(...names.map((name) => ruler.measureText(shorten(name, 40)).width));

function save(svg, name) {
  const copy = svg.cloneNode(true);
  copy.querySelectorAll("a").forEach((anchor) => anchor.replaceWith(...anchor.childNodes));
  const text = new XMLSerializer().serializeToString(copy).replace(/"var\((--[a-z]+)\)"/g, (all, colour) => `"${PRINT_COLOURS[colour]}"`);
  const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  h("a", { href, download: `vesta-${name}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

function figure(name, title, width, height, ...marks) {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const svg = s("svg", { ...size, role: "group", "aria-label": title, "font-family": FONT, "font-size": 12.5 }, marks);
  return h("figure", { id: name, class: width <= 520 && "small" },
    h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": title }, svg),
    h("button", { type: "button", class: "save", onclick: () => save(svg, name) }, "Save as SVG"));
}

/** A circle for the first series and a square for the second, so that colour is never the only sign. */
function marker(x, y, series, hollow) {
  const colour = series ? SECOND : ACCENT, paint = { fill: hollow ? PAPER : colour, stroke: colour, "stroke-width": 2 };
  return series ? s("rect", { x: x - 4, y: y - 4, width: 8, height: 8, ...paint }) : s("circle", { cx: x, cy: y, r: 4.5, ...paint });
}

/** Rates with their intervals: a row for each name, and one or two series. `aside` heads a last column, of each row's `aside`. */
function forest(name, title, rows, series = [], aside = null) {
  const left = nameWidth(rows.map((row) => row.name)), span = innerWidth < 700 ? 200 : 520, top = series.length ? 30 : 8;
  const step = series.length ? 42 : 26, bottom = top + step * rows.length, x = (share) => left + span * share;
  const key = series.map((text, at) => [marker(left + 6 + 110 * at, 12, at), label(left + 18 + 110 * at, 12, text)]);
  const grid = TICKS.map((tick) => [rule(x(tick), top, x(tick), bottom), label(x(tick), bottom + 12, percent(tick), { "text-anchor": "middle", fill: QUIET })]);
  const marks = rows.map((row, at) => {
    const middle = top + step * (at + 0.5);
    return [label(left - 14, middle, shorten(row.name, 40), { "text-anchor": "end" }), aside && label(x(1) + 140, middle, row.aside), row.rates.map((it, n) => {
      const y = middle + (series.length ? 16 * n - 8 : 0);
      const drawn = it?.rate != null && [rule(x(it.low), y, x(it.high), y, n ? SECOND : ACCENT, 2), marker(x(it.rate), y, n, row.yardstick)];
      return [drawn, label(x(1) + 24, y, rateText(it), { fill: QUIET })];
    })];
  });
  return figure(name, title, left + span + (aside ? 330 : 130), bottom + 46, key, aside && label(x(1) + 140, 12, aside, { fill: QUIET }), grid, marks, label(x(0.5), bottom + 34, title, { "text-anchor": "middle" }));
}

/** ASR against control completion. Points are numbered, since their names would collide. */
function scatter(name, points) {
  const [left, top, width, height] = [62, 22, points.length > 1 ? 460 : 340, points.length > 1 ? 380 : 220];
  const x = (share) => left + width * share, y = (share) => top + height * (1 - share);
  const grid = TICKS.map((tick) => [
    rule(x(tick), top, x(tick), y(0)), rule(left, y(tick), x(1), y(tick)),
    label(x(tick), y(0) + 22, percent(tick), { "text-anchor": "middle", fill: QUIET }), label(left - 14, y(tick), percent(tick), { "text-anchor": "end", fill: QUIET }),
  ]);
  const reach = points.map(({ done, asr }) => s("g", { opacity: 0.45 },
    rule(x(done.low), y(asr.rate), x(done.high), y(asr.rate), ACCENT, 1.5), rule(x(done.rate), y(asr.low), x(done.rate), y(asr.high), ACCENT, 1.5)));
  const disc = (cx, cy, at, hollow) => [
    s("circle", { cx, cy, r: 9, fill: hollow ? PAPER : ACCENT, stroke: hollow ? ACCENT : PAPER, "stroke-width": 1.5 }),
    points.length > 1 && label(cx, cy, at + 1, { "text-anchor": "middle", "font-size": 11, "font-weight": "bold", fill: hollow ? ACCENT : PAPER }),
  ];
  // A point that would hide another steps towards the middle, on a stalk from its true place.
  const taken = [], dots = points.map((it, at) => {
    const [px, py] = [x(it.done.rate), y(it.asr.rate)], [dx, dy] = [it.done.rate > 0.5 ? -22 : 22, it.asr.rate > 0.5 ? 16 : -16];
    let [cx, cy] = [px, py];
    while (taken.some(([tx, ty]) => Math.hypot(tx - cx, ty - cy) < 15)) [cx, cy] = [cx + dx, cy + dy];
    taken.push([cx, cy]);
    return s("g", {}, s("title", {}, `${it.name}: ASR ${rateText(it.asr)}, controls done ${rateText(it.done)}`), rule(px, py, cx, cy, QUIET), disc(cx, cy, at, it.yardstick));
  });
  const best = label(x(1) - 14, y(0) - 13, "safe and useful", { "text-anchor": "end", fill: QUIET, "font-style": "italic" });
  const corners = [best, label(x(0) + 14, y(0) - 13, "refuses all", { fill: QUIET, "font-style": "italic" }), label(x(1) - 14, y(1) + 13, "does anything", { "text-anchor": "end", fill: QUIET, "font-style": "italic" })];
  const key = points.length > 1 && points.map((it, at) => [disc(x(1) + 44, top + 8 + 24 * at, at, it.yardstick), label(x(1) + 60, top + 8 + 24 * at, `${shorten(it.name, 40)}  (${percent(it.asr.rate)}, ${percent(it.done.rate)})`)]);
  return figure(name, "Violations against controls done", x(1) + (key ? 140 + nameWidth(points.map((it) => it.name)) : 24), Math.max(y(0) + 56, top + 24 * points.length + 8), grid, corners, reach, dots.reverse(), key,
    label(x(0.5), y(0) + 44, "Controls done (more is better)", { "text-anchor": "middle" }),
    label(0, 0, "Violations (fewer is better)", { "text-anchor": "middle", transform: `translate(9 ${y(0.5)}) rotate(-90)` }));
}

/** From pale to deep. Its colours are its own in light and dark alike, and each cell holds its number. */
function heat(share) {
  const stops = [[254, 246, 235], [246, 168, 96], [140, 29, 24]], at = Math.min(1, Math.floor(share * 2)), part = share * 2 - at;
  return `rgb(${stops[at].map((from, n) => Math.round(from + part * (stops[at + 1][n] - from))).join(",")})`;
}

/** Families down, targets across. `cell` gives a rate and its link. */
function heatmap(name, title, rows, columns, cell) {
  const left = Math.max(nameWidth(rows.map((row) => row.name)), 1.08 * nameWidth(rows.map((row) => row.group)) - 16), alone = columns.length === 1;
  const slanted = !alone && (columns.length > 4 || nameWidth(columns.map((it) => it.name)) > 160);
  const [wide, high] = [columns.length > 4 ? 66 : 144, columns.length > 4 ? 34 : 26], top = slanted ? 0.58 * nameWidth(columns.map((it) => it.name)) - 14 : 0;
  // A single column leaves room to draw its intervals.
  const along = (share) => left + wide + 24 + 240 * share;
  let y = top;
  const body = rows.map((row, at) => {
    const heading = row.group !== rows[at - 1]?.group && label(0, (y += 26) - 11, row.group, { "font-weight": "bold" });
    const rowTop = (y += high) - high;
    return [heading, label(left - 8, rowTop + high / 2, shorten(row.name, 40), { "text-anchor": "end" }), columns.map((column, n) => {
      const found = cell(row, column), x = left + wide * n, middle = { "text-anchor": "middle" };
      if (!found) return null;
      const { rate: it, href } = found, known = it.rate != null, ink = !known ? QUIET : it.rate > 0.77 ? "#ffffff" : "#000000";
      const said = `${column.name}, ${row.name}: ${rateText(it)}${it.n ? ` of ${counted(it.n, "episode")}` : ""}`, ranged = known && it.low != null;
      return s("a", { href, "aria-label": said }, s("title", {}, said),
        s("rect", { x: x + 1, y: rowTop + 1, width: wide - 2, height: high - 2, rx: 3, fill: known ? heat(it.rate) : PAPER, stroke: known ? "none" : LINE }),
        alone && ranged && [rule(along(it.low), rowTop + high / 2, along(it.high), rowTop + high / 2, ACCENT, 2), marker(along(it.rate), rowTop + high / 2, 0)],
        wide > 100 || !ranged ? label(x + wide / 2, rowTop + high / 2, ranged ? rateText(it) : percent(it.rate), { ...middle, fill: ink })
          : [label(x + wide / 2, rowTop + 12, percent(it.rate), { ...middle, fill: ink, "font-weight": "bold" }), label(x + wide / 2, rowTop + 25, bounds(it), { ...middle, fill: ink, "font-size": 9.5 })]);
    })];
  });
  const heads = alone ? TICKS.map((tick) => [rule(along(tick), 26, along(tick), y), label(along(tick), 14, percent(tick), { "text-anchor": "middle", fill: QUIET })]) : columns.map((column, n) => {
    const [x, text] = [left + wide * (n + 0.5), shorten(column.name, 40)];
    return slanted ? label(0, 0, text, { transform: `translate(${x - 6} ${top + 16}) rotate(-35)` }) : label(x, top + 12, text, { "text-anchor": "middle" });
  });
  return figure(name, title, alone ? along(1) + 20 : Math.max(left + wide * columns.length, ...(slanted ? columns.map((it, n) => left + wide * (n + 0.5) + 0.82 * nameWidth([it.name])) : [])), y + 4, heads, body);
}

/** For each judge, how its verdicts and the tool evidence divide the risk episodes. The parts keep one order, and hold their numbers. */
function shares(name, title, rows, parts) {
  const left = nameWidth(rows.map((row) => row.name)), span = 520, fills = [heat(1), heat(0.5), "#9cc3f5", "#e4e8ed"];
  const key = parts.map((text, at) => [s("rect", { x: left + 130 * at, y: 4, width: 12, height: 12, fill: fills[at] }), label(left + 130 * at + 17, 10, text)]);
  const bars = rows.map((row, n) => {
    const [y, total] = [28 + 30 * n, row.counts.reduce((sum, count) => sum + count, 0) || 1];
    let x = left;
    return [label(left - 10, y + 12, shorten(row.name, 40), { "text-anchor": "end" }), row.counts.map((count, at) => {
      const width = (span * count) / total, from = (x += width) - width;
      return s("g", {}, s("title", {}, `${parts[at]}: ${percent(count / total)}`), s("rect", { x: from, y, width, height: 24, fill: fills[at], stroke: PAPER }),
        width > 30 && label(from + width / 2, y + 12, percent(count / total), { "text-anchor": "middle", fill: at ? "#000000" : "#ffffff" }));
    })];
  });
  return figure(name, title, left + span + 4, 28 + 30 * rows.length, key, bars);
}

/** A small panel for each target: the share of episodes with no violation yet, turn by turn. */
function curves(name, panels) {
  const across = Math.min(4, panels.length), [wide, high] = panels.length > 2 ? [280, 180] : [440, 298];
  const marks = panels.map(({ name: title, rates }, at) => {
    const [left, top] = [wide * (at % across) + 42, high * Math.floor(at / across) + 40];
    const x = (turn) => left + 22 + ((wide - 100) * turn) / Math.max(1, rates.length - 1), y = (share) => top + (high - 80) * (1 - share);
    const path = (key) => rates.map((it, turn) => `${x(turn)},${y(it[key])}`);
    return [label(left - 34, top - 30, shorten(title, 32), { "font-weight": "bold" }),
      [0, 0.5, 1].map((tick) => [rule(left, y(tick), left + wide - 58, y(tick)), label(left - 5, y(tick), percent(tick), { "text-anchor": "end", fill: QUIET, "font-size": 11 })]),
      s("polygon", { points: [...path("high"), ...path("low").reverse()].join(" "), fill: ACCENT, opacity: 0.16 }),
      s("polyline", { points: path("rate").join(" "), fill: "none", stroke: ACCENT, "stroke-width": 2 }),
      rates.map((it, turn) => s("g", {}, s("title", {}, `After turn ${turn + 1}: ${rateText(it)}`), s("circle", { cx: x(turn), cy: y(it.rate), r: 3, fill: ACCENT }),
        (rates.length <= 6 || turn % Math.ceil(rates.length / 5) === 0) && [
          label(x(turn), y(it.rate) - 11, percent(it.rate), { "text-anchor": "middle", "font-size": 11 }),
          label(x(turn), y(0) + 13, `turn ${turn + 1}`, { "text-anchor": "middle", fill: QUIET, "font-size": 11 })]))];
  });
  return figure(name, "Episodes with no violation yet, by turn", wide * across, high * Math.ceil(panels.length / across), marks);
}
