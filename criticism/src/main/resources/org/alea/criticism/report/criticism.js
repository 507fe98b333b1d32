// The plots that ask whether the model suits the data, and then the drawing of the whole page.

function statistic(parent, { name, observed, above, density: curve }) {
  const mark = (plot) => {
    const { ctx, bbox } = plot;
    ctx.fillStyle = BLACK;
    ctx.fillRect(plot.valToPos(observed, "x", true) - uPlot.pxRatio, bbox.top, 2 * uPlot.pxRatio, bbox.height);
  };
  const title = above === null ? name : `${name} (${Math.round(100 * above)}% above)`;
  densities(parent, title, curve, [line(BLUE, { fill: BLUE + "33" })], {
    x: { range: (_, low, high) => padded(_, Math.min(low, observed ?? low), Math.max(high, observed ?? high)) },
    hooks: { draw: observed === null ? [] : [mark] },
  });
}

/** Each group is a bar for its simulated means, with a dot for the data's. */
function groups(parent, outcome, { name, labels, intervals: [high, low, middle, observed] }) {
  const figure = add(parent, "figure", { className: "groups" });
  add(figure, "figcaption", { textContent: `Mean of ${outcome} by ${name}, with 90% intervals` });
  const [least, most] = padded(null, Math.min(...low, ...observed), Math.max(...high, ...observed));
  const percent = (x) => `${(100 * (x - least)) / (most - least)}%`;
  labels.forEach((label, i) => {
    add(figure, "span", { textContent: label });
    const track = add(figure, "div", { title: `simulated ${middle[i]} (${low[i]} to ${high[i]})` });
    Object.assign(add(track, "i").style, { left: percent(low[i]), width: percent(least + high[i] - low[i]) });
    add(track, "b").style.left = percent(observed[i]);
    add(figure, "span", { textContent: tick(observed[i]) });
  });
}

function check({ name, replicate, density: curves, intervals, statistics, groups: groupings }) {
  const section = document.getElementById("checks");
  add(section, "h3", { textContent: `${name} and ${replicate}` });
  const large = add(section, "div", { className: "charts two" });
  const replicates = curves.y.slice(1).map(() => line(BLUE + "44"));
  densities(large, "Distribution", curves, [...replicates, line(BLACK, { width: 2.5 })], {
    height: 260,
    labels: [name],
  });
  const places = intervals[0].map((_, i) => i + 1);
  const series = [line(BLUE + "44"), line(BLUE + "44"), line(BLUE), dots(BLACK, 4)];
  chart(large, "Medians and 90% intervals", [places, ...intervals], series, {
    x: { range: padded },
    height: 260,
    labels: ["observations, by their predictions", name],
    bands: [{ series: [1, 2], fill: BLUE + "22" }],
  });
  const small = add(section, "div", { className: "charts four" });
  statistics.forEach((each) => statistic(small, each));
  const byGroup = add(section, "div", { className: "charts two" });
  groupings.forEach((each) => groups(byGroup, name, each));
}

const BAND = { series: [1, 2], fill: "#00000012" };

function pit(parent, { name, rows, excess }) {
  const x = excess.map((_, i) => i / (excess.length - 1));
  const edges = [1, -1].map((sign) => x.map((p) => 3 * sign * Math.sqrt((p * (1 - p)) / rows)));
  chart(parent, name, [x, ...edges, excess], [line("#ddd"), line("#ddd"), line(BLUE, { width: 2 })], {
    height: 220,
    labels: ["rank among the predictions"],
    bands: [BAND],
  });
}

function prior(parent, { name, density: curves }) {
  densities(parent, name, curves, [line("#7f7f7f", { fill: "#00000018" }), line(BLUE, { width: 2 })]);
}

function calibration(parent, [name, counts]) {
  const even = counts.reduce((a, b) => a + b) / counts.length;
  const reach = 2.5 * Math.sqrt(even * (1 - 1 / counts.length));
  const x = counts.flatMap((_, bin) => [bin / counts.length, (bin + 1) / counts.length]);
  const edges = [even + reach, Math.max(0, even - reach)].map((edge) => x.map(() => edge));
  const series = [line("#ddd"), line("#ddd"), line(BLUE, { width: 2 })];
  chart(parent, name, [x, ...edges, counts.flatMap((count) => [count, count])], series, { y: fromZero, bands: [BAND] });
}

function each(id, items, draw, className = "charts") {
  const section = document.getElementById(id);
  if (!section || !items) return;
  const charts = add(section, "div", { className });
  items.forEach((item) => draw(charts, item));
}

if (fit.calibration) {
  each("calibration", Object.entries(fit.calibration), calibration);
} else {
  summary();
  fit.checks.forEach(check);
  each("pit", fit.pits, pit, "charts two");
  if (fit.priors) gallery("priors", prior, fit.priors);
  gallery("traces", trace);
  gallery("ranks", ranks);
  gallery("densities", density);
  pairs();
  elbo();
}
document.body.dataset.drawn = "true";
