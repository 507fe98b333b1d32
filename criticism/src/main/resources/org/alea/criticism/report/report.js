// Draws a report's plots from NUMBERS. A user's text reaches the page only as textContent.
"use strict";

const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#8e5bb5", "#56b4e9", "#7f7f7f"];
const [BLUE, RED, BLACK] = [COLOURS[0], "#d7191c", "#111111"];
const FIRST_PLOTS = 9;
const PAGE_ROWS = 25;

// The numbers are Alea's JSON, which has NaN and Infinity. To a plot they are gaps.
const fit = JSON.parse(
  NUMBERS.replace(/"(?:[^"\\]|\\.)*"|NaN|-?Infinity/g, (word) => (word[0] === '"' ? word : "null")),
);

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const colour = (chain) => COLOURS[chain % COLOURS.length];
const line = (stroke, more = {}) => ({ stroke, width: 1, points: { show: false }, ...more });
const dots = (fill, size) => ({ paths: () => null, points: { show: true, size, width: 0, fill } });
const tick = (x) => String(x !== 0 && Math.abs(x) < 1e-3 ? +x.toPrecision(6) : +x.toPrecision(12));

function padded(_, low, high) {
  const room = 0.04 * (high - low) || Math.abs(high) / 10 || 1;
  return [low - room, high + room];
}

function chart(parent, title, data, series, { x = {}, y = {}, height = 170, labels = [], ...more } = {}) {
  const figure = add(parent, "figure");
  add(figure, "figcaption", { textContent: title });
  const longest = (texts) => Math.max(0, ...(texts ?? []).map((text) => text.length));
  const axis = (label) => ({
    label,
    labelSize: 18,
    labelFont: "12px sans-serif",
    grid: { stroke: "#eef0f2", width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(tick),
  });
  const options = {
    width: figure.clientWidth,
    height,
    legend: { show: false },
    cursor: { points: { show: false }, y: false },
    scales: { x: { time: false, ...x }, y: { range: padded, ...y } },
    axes: [
      { ...axis(labels[0]), size: 24, space: (_, __, low, high) => (Math.abs(high) > 1e5 || high - low < 0.01 ? 110 : 55) },
      { ...axis(labels[1]), size: (_, texts) => Math.max(46, 12 + 7 * longest(texts)) },
    ],
    series: [{}, ...series],
    ...more,
  };
  const plot = new uPlot(options, data, figure);
  new ResizeObserver(() => figure.clientWidth && plot.setSize({ width: figure.clientWidth, height })).observe(figure);
}

const fromZero = { range: (_, __, high) => [0, 1.05 * high || 1] };

/** Probabilities of integers are drawn as steps, each centred on its integer. */
function densities(parent, title, { discrete, x, y }, series, options = {}) {
  const data = discrete
    ? [x.flatMap((at) => [at - 0.5, at + 0.5]), ...y.map((curve) => curve.flatMap((p) => [p, p]))]
    : [x, ...y];
  chart(parent, title, data, series, { y: fromZero, ...options });
}

function trace(parent, column) {
  const tables = column.draws.map((draws) => [fit.iterations, draws]);
  const marks = new Map(fit.divergent.map((iteration, i) => [iteration, column.divergent[i]]));
  const at = [...marks.keys()].sort((a, b) => a - b);
  const data = uPlot.join([...tables, [at, at.map((iteration) => marks.get(iteration))]]);
  const chains = column.draws.map((_, chain) => line(colour(chain) + "99", { spanGaps: true }));
  chart(parent, column.name, data, [...chains, dots(RED, 5)]);
}

function ranks(parent, column) {
  const bins = column.ranks[0].length;
  const x = column.ranks[0].map((_, bin) => (bin + 0.5) / bins);
  const reach = 2 * Math.sqrt(((bins - 1) * (1 - 1 / column.ranks.length)) / fit.rows);
  const edges = [1 + reach, Math.max(0, 1 - reach)].map((edge) => x.map(() => edge));
  const chains = column.ranks.map((_, chain) => line(colour(chain), { width: 1.5 }));
  chart(parent, column.name, [x, ...edges, ...column.ranks], [line("#ddd"), line("#ddd"), ...chains], {
    y: { range: (_, __, high) => [0, Math.max(2, 1.05 * high)] },
    bands: [{ series: [1, 2], fill: "#00000012" }],
  });
}

function density(parent, column) {
  const chains = column.density.y.map((_, chain) => line(colour(chain), { width: 1.5 }));
  densities(parent, column.name, column.density, chains);
}

/** Draws the first few columns, choosing those that mix worst and some of each variable, and the rest on request. */
function gallery(id, draw, columns = fit.columns) {
  const section = document.getElementById(id);
  if (!section) return;
  const key = add(section, "div", { className: "controls" });
  const chains = columns[0]?.draws?.slice(0, COLOURS.length) ?? [];
  if (chains.length > 1) {
    chains.forEach((_, i) => (add(key, "b", { textContent: `— chain ${i + 1}` }).style.color = colour(i)));
  }
  const charts = add(section, "div", { className: "charts" });
  const variables = columns.map((column) => column.name.split(/[.:]/)[0]);
  const place = (column) => columns.indexOf(column) - variables.indexOf(variables[columns.indexOf(column)]);
  const urgent = [...columns].sort((a, b) => b.alarm - a.alarm || place(a) - place(b)).slice(0, FIRST_PLOTS);
  columns.filter((column) => urgent.includes(column)).forEach((column) => draw(charts, column));
  const rest = columns.filter((column) => !urgent.includes(column));
  if (rest.length > 0) {
    const more = add(section, "button", { textContent: `Show ${rest.length} more` });
    more.onclick = () => {
      more.remove();
      rest.forEach((column) => draw(charts, column));
    };
  }
}

/** A positive quantity that spans orders of magnitude shows its funnel only as a logarithm. */
function coordinate(column) {
  const values = [...column.draws.flat(), ...column.divergent];
  const sorted = Float64Array.from(values).sort();
  const skewed = sorted[0] > 0 && sorted.at(-1) - sorted[sorted.length >> 1] > 3 * sorted[sorted.length >> 1];
  return skewed ? { name: `log ${column.name}`, values: values.map(Math.log) } : { name: column.name, values };
}

function scatter(parent, across, up) {
  const order = across.values.map((_, i) => i).sort((a, b) => across.values[a] - across.values[b]);
  const ordinary = order.length - fit.divergent.length;
  const data = [
    order.map((i) => across.values[i]),
    order.map((i) => (i < ordinary ? up.values[i] : null)),
    order.map((i) => (i < ordinary ? null : up.values[i])),
  ];
  const options = { x: { range: padded }, height: 280, labels: [across.name, up.name] };
  chart(parent, "", data, [dots(BLUE + "66", 2.5), dots(RED, 5)], options);
}

function pairs() {
  const section = document.getElementById("pairs");
  if (!section) return;
  const controls = add(section, "div", { className: "controls" });
  const charts = add(section, "div", { className: "charts" });
  const menus = fit.paired.map((chosen) => {
    const menu = add(controls, "select", { onchange: draw, ariaLabel: "A column to pair" });
    fit.columns.forEach((column) => add(menu, "option", { textContent: column.name }));
    menu.selectedIndex = chosen;
    return menu;
  });
  function draw() {
    charts.replaceChildren();
    const chosen = menus.map((menu) => coordinate(fit.columns[menu.selectedIndex]));
    chosen.forEach((across, i) => chosen.slice(i + 1).forEach((up) => scatter(charts, across, up)));
  }
  draw();
}

function elbo() {
  if (!fit.elbo || fit.elbo[0].length === 0) return;
  const charts = add(document.getElementById("elbo"), "div", { className: "charts two" });
  const options = { height: 240, labels: ["iteration", "ELBO"] };
  const series = () => [line(BLUE, { width: 1.5, points: { show: fit.elbo[0].length < 40 } })];
  chart(charts, "The whole fit", fit.elbo, series(), options);
  chart(charts, "Its second half", fit.elbo.map((all) => all.slice(all.length >> 1)), series(), options);
}

/** A long table shows a page of the rows that match. */
function summary() {
  const section = document.getElementById("summary");
  const rows = [...section.querySelectorAll("tbody tr")];
  if (rows.length <= PAGE_ROWS) return;
  const controls = add(section, "div", { className: "controls" });
  section.querySelector(".wide").before(controls);
  const search = add(controls, "input", { type: "search", placeholder: "Find a name or label" });
  const label = add(controls, "label", { hidden: !section.querySelector(".flagged") });
  const flagged = add(label, "input", { type: "checkbox" });
  label.append(" only those with a poor R-hat or ESS");
  const count = add(controls, "span", { className: "hint" });
  const more = add(section, "button", { textContent: "Show more" });
  let most = PAGE_ROWS;
  function update() {
    const text = search.value.toLowerCase();
    let found = 0;
    for (const row of rows) {
      const matches = row.firstChild.textContent.toLowerCase().includes(text) && (!flagged.checked || row.className);
      row.hidden = !matches || found++ >= most;
    }
    count.textContent = `${Math.min(found, most)} of ${found}`;
    more.hidden = found <= most;
  }
  search.oninput = flagged.onchange = update;
  more.onclick = () => {
    most *= 4;
    update();
  };
  update();
}
