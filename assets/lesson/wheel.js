// `values` and `shown` hold what wheel.yaml lists under `data`, as numbers and as the film writes them.
const { words, values, shown } = JSON.parse(document.getElementById("lesson").textContent);
const byId = (id) => document.getElementById(id);
const TURN = 2 * Math.PI;

// The slices: the likeliest tokens, the film's own if it is not among them, and one for all the rest.
const target = values.targetIndex ?? values.tokens.length;
const names = shown.tokens.map((name, index) => {
  // Where a token differs from another only by its leading space, the space is marked.
  const hasTwin = values.tokens[index] === ` ${name}` && [...values.tokens, values.target].includes(name);
  return hasTwin ? `␣${name}` : (name ?? words.withheld);
});
names[target] ??= words.target;
const rest = names.length;
const listed = [...new Set([...Array(values.listed).keys(), target])];

function slicesAt(data, index) {
  const own = values.targetIndex === null ? [data.targetOdds[index]] : [];
  return [...data.odds[index], ...own, data.unnamedOdds[index]];
}

const stops = values.temperatures
  .map((temperature, index) => ({
    temperature,
    label: shown.temperatures[index],
    odds: slicesAt(values, index),
    chances: slicesAt(shown, index),
    others: [values.unlistedOdds[index], shown.unlistedOdds[index]],
  }))
  .sort((a, b) => a.temperature - b.temperature);

// `pointed` is the share of a turn, from the start of the widest slice, that is under the pointer.
let stop, wins, pointed, landed, motion;

function sliceAt(share) {
  let end = 0;
  const found = stop.odds.findIndex((odds) => share < (end += odds));
  return found < 0 ? rest : found;
}

// The picture, in a square of 1000.
const canvas = byId("wheel");
const pen = canvas.getContext("2d");
const [MIDDLE, RADIUS, RIM, HUB, PEGS] = [[470, 500], 420, 30, 56, 36];
const colour = (role) => getComputedStyle(canvas).getPropertyValue(`--${role}`);
const ink = Object.fromEntries(
  ["background", "line", "text", "quiet", "accent", "bar", "highlight"].map((role) => [role, colour(role)]),
);

function disc(x, y, radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

function wedge(from, to) {
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.arc(0, 0, RADIUS, (from - pointed) * TURN, (to - pointed) * TURN);
  pen.closePath();
}

function paintSlices(edges) {
  disc(0, 0, RADIUS, ink.background);
  pen.globalAlpha = 0.2;
  disc(0, 0, RADIUS, ink.bar);
  pen.strokeStyle = ink.background;
  for (let index = 0; index < rest; index++) {
    wedge(edges[index], edges[index + 1]);
    pen.globalAlpha = index === target ? 1 : 1 / (1 + index * 0.45) ** 0.55;
    pen.fillStyle = index === target ? ink.highlight : ink.bar;
    pen.fill();
    pen.globalAlpha = 1;
    pen.lineWidth = Math.min(3, stop.odds[index] * 500);
    if (stop.odds[index] > 0.0005) pen.stroke();
  }
  if (landed !== null) {
    wedge(edges[landed], edges[landed + 1]);
    pen.strokeStyle = ink.accent;
    pen.lineWidth = 4;
    pen.lineJoin = "round";
    pen.stroke();
  }
}

// Along the radius, and never upside down.
function write(text, share, size, family, fill) {
  const angle = (share - pointed) * TURN;
  const isLeft = Math.cos(angle) < 0;
  const room = RADIUS - HUB - 110;
  pen.font = `500 ${size}px ${family}`;
  pen.font = `500 ${size * Math.min(1, room / pen.measureText(text).width)}px ${family}`;
  pen.save();
  pen.rotate(isLeft ? angle + Math.PI : angle);
  pen.textAlign = isLeft ? "left" : "right";
  pen.textBaseline = "middle";
  pen.fillStyle = fill;
  pen.fillText(text, (RADIUS - 56) * (isLeft ? -1 : 1), 0);
  pen.restore();
}

function paintNames(edges) {
  names.forEach((name, index) => {
    const odds = stop.odds[index];
    const fill = index < 2 || index === target ? ink.background : ink.text;
    const middle = edges[index] + odds / 2;
    // As large as the slice is wide where the name ends.
    const size = (odds * TURN * (RADIUS - 56)) / (1.1 + odds * TURN * 0.6 * name.length);
    if (size > 18) write(name, middle, Math.min(54, size), '"JetBrains Mono", monospace', fill);
  });
  if (stop.odds[rest] > 0.05) write(words.long_shots, (edges[rest] + 1) / 2, 40, "Inter, sans-serif", ink.text);
}

function paintFittings() {
  for (let peg = 0; peg < PEGS; peg++) {
    const angle = (peg / PEGS - pointed) * TURN;
    disc(Math.cos(angle) * (RADIUS + RIM / 2), Math.sin(angle) * (RADIUS + RIM / 2), 6, ink.quiet);
  }
  disc(0, 0, HUB, ink.line);
  disc(0, 0, HUB / 3, ink.quiet);
  pen.beginPath();
  pen.moveTo(RADIUS - 24, 0);
  pen.arc(RADIUS + RIM + 44, 0, 26, -1.85, 1.85);
  pen.fillStyle = ink.accent;
  pen.fill();
  disc(RADIUS + RIM + 44, 0, 8, ink.background);
}

function paint() {
  const side = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.width = canvas.height = side;
  pen.scale(side / 1000, side / 1000);
  pen.translate(...MIDDLE);
  const edges = stop.odds.reduce((all, odds) => (all.push(all.at(-1) + odds), all), [0]);
  disc(0, 0, RADIUS + RIM, ink.line);
  paintSlices(edges);
  paintNames(edges);
  paintFittings();
}

// The words and the table.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const rows = [...listed, null].map((index) => {
  const name = element("th", "", element("bdi", "", names[index] ?? words.others));
  name.scope = "row";
  const cells = [element("td", "", element("div", "bar")), element("td", ""), element("td", "")];
  return element("tr", index === null ? "others" : index === target ? "key" : "", name, ...cells);
});
byId("rows").append(...rows);

function showTable() {
  const total = (counts) => counts.reduce((sum, count) => sum + count, 0);
  const figures = listed.map((index) => [stop.odds[index], stop.chances[index], wins[index]]);
  figures.push([...stop.others, total(wins) - total(listed.map((index) => wins[index]))]);
  figures.forEach(([odds, chance, count], row) => {
    rows[row].querySelector(".bar").style.width = `${odds * 100}%`;
    rows[row].cells[2].textContent = chance;
    rows[row].cells[3].textContent = count.toLocaleString("en");
  });
  byId("spins").textContent = total(wins).toLocaleString("en");
}

function show(lead) {
  const name = names[landed] ?? words.unnamed;
  const told = landed === null ? [] : [
    " ", element("bdi", landed === target ? "key" : "", name), element("br", ""),
    `${landed === rest ? words.unnamed_chance : words.its_chance} `,
    element("b", "", stop.chances[landed]), ".",
  ];
  byId("result").replaceChildren(lead, ...told);
  byId("next").textContent = landed === null ? "?" : landed === rest ? "…" : name;
  showTable();
  paint();
}

// Spinning. Every spin is drawn at once, and the motion only shows the last of them.
function spin(times) {
  motion?.finish();
  const shares = Array.from({ length: times }, Math.random);
  const [from, to] = [pointed, shares.at(-1)];
  const travel = ((from - to + 1) % 1) + 2;
  const seconds = matchMedia("(prefers-reduced-motion)").matches ? 0 : times > 1 ? 0.7 : 2.2;
  const began = performance.now();
  const own = {
    finish() {
      motion = null;
      shares.forEach((share) => wins[sliceAt(share)]++);
      [pointed, landed] = [to, sliceAt(to)];
      show(times > 1 ? words.last_landed : words.landed);
    },
  };
  function step() {
    if (motion !== own) return;
    const done = (performance.now() - began) / 1000 / seconds;
    if (!(done < 1)) return own.finish();
    pointed = from - travel * (1 - (1 - done) ** 3);
    paint();
    requestAnimationFrame(step);
  }
  [motion, landed] = [own, null];
  show(words.spinning);
  step();
}

function startAgain() {
  stop = stops[byId("temperature").value];
  [motion, landed, pointed, wins] = [null, null, 0.125, stop.odds.map(() => 0)];
  byId("degrees").textContent = stop.label;
  byId("temperature").setAttribute("aria-valuetext", stop.label);
  show(words.waiting);
}

const distances = stops.map((each) => Math.abs(each.temperature - values.filmTemperature));
byId("temperature").max = stops.length - 1;
byId("temperature").value = distances.indexOf(Math.min(...distances));
byId("temperature").addEventListener("input", startAgain);
byId("clear").addEventListener("click", startAgain);
byId("spin").addEventListener("click", () => spin(1));
canvas.addEventListener("click", () => spin(1));
byId("spin-many").addEventListener("click", () => spin(values.manySpins));
addEventListener("resize", paint);
startAgain();
document.fonts.ready.then(paint);
