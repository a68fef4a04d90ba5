// Two tracks to scrub: the film's chapters and scenes, and the lines of the scene on show.

import { $, clock, fill, make, percent } from "./elements.js";
import * as player from "./player.js";
import { on, posted } from "./server.js";

const { place } = player;
/** Seconds that a scene is taken to last before anything is known of it. */
const UNKNOWN = 30;
let drawnFor, marked;

const lengthOf = (name) => player.scene(name)?.seconds || UNKNOWN;
const sum = (names) => names.reduce((seconds, name) => seconds + lengthOf(name), 0);
export const totalSeconds = () => sum(posted.film.scenes);
export const startOf = (name) => sum(posted.film.scenes.slice(0, Math.max(posted.film.scenes.indexOf(name), 0)));

function chapters() {
  const found = [];
  for (const name of posted.film.scenes) {
    const title = player.scene(name)?.chapter ?? "";
    if (found.at(-1)?.title === title) found.at(-1).names.push(name);
    else found.push({ title, names: [name] });
  }
  return found;
}

function across(start, seconds, whole) {
  return { left: percent(start / whole), width: percent(seconds / whole) };
}

function drawFilm() {
  const total = totalSeconds();
  fill($("chapters"), chapters().map(({ title, names }) =>
    make("span", { title, style: across(startOf(names[0]), sum(names), total) }, title)));
  fill($("scenes"), posted.film.scenes.map((name) => {
    const scene = player.scene(name);
    const isBad = scene && (scene.faults.length > 0 || player.mistakesOf(scene) > 0);
    const classes = [name === place.name && "current", scene?.is_ready && "ready", isBad && "bad"];
    const style = across(startOf(name), lengthOf(name), total);
    return make(["span", ...classes.filter(Boolean)].join("."), { title: name, style, dataset: { scene: name } }, name);
  }));
}

function drawScene() {
  const scene = player.scene();
  const isBad = (id) => scene.rows.some((row) => row.section === "say" && row.id === id && row.mistakes.length);
  fill($("lines"),
    scene?.speech.map(({ line, take, start, end, phrases }) => {
      const title = phrases.map(([text]) => text).join(" ");
      const style = across(start, end - start, scene.seconds);
      return make(`span.${take ? "ready" : ""}.${isBad(line) ? "bad" : ""}`, { title, style }, title);
    }),
    scene?.faults.map(({ time, problem }) =>
      make("b.fault", { title: problem, style: { left: percent(time / scene.seconds) } }, "!")));
}

function drawLoaded() {
  const { numbers, count } = player.loaded() ?? { numbers: new Map(), count: 1 };
  const state = `${player.scene()?.version} ${numbers.size}`;
  if (state === marked) return;
  marked = state;
  Object.assign($("loaded"), { width: count }).dataset.share = numbers.size / count;
  const pen = Object.assign($("loaded").getContext("2d"), { fillStyle: getComputedStyle($("loaded")).color });
  for (const number of numbers.keys()) pen.fillRect(number, 0, 1, 1);
}

function moveHead(track, head, seconds, whole) {
  $(head).style.left = percent(Math.min(seconds / whole, 1));
  const values = { ariaValueMax: whole.toFixed(2), ariaValueNow: seconds.toFixed(2), ariaValueText: `${clock(seconds)}, ${place.name}` };
  Object.assign($(track), values);
}

function redraw() {
  drawnFor = place.name;
  drawFilm();
  drawScene();
}

function scrubbing(track, goTo) {
  const follow = ({ clientX }) => {
    const { left, width } = $(track).getBoundingClientRect();
    goTo(Math.min(Math.max((clientX - left) / width, 0), 1));
  };
  $(track).onpointerdown = (event) => {
    $(track).setPointerCapture(event.pointerId);
    follow(event);
  };
  $(track).onpointermove = (event) => $(track).hasPointerCapture(event.pointerId) && follow(event);
}

/** Back goes to the start of the part that is playing, unless that has only just begun. */
function jump(starts, direction) {
  const now = startOf(place.name) + place.seconds;
  const time = ([name, seconds]) => startOf(name) + seconds;
  const slack = place.isPlaying ? 0.7 : 1e-3;
  const found = direction > 0
    ? starts.find((each) => time(each) > now + 1e-3)
    : starts.findLast((each) => time(each) < now - slack);
  if (found) player.seek(...found);
}

export function jumpLine(direction) {
  const starts = (name) => player.scene(name)?.speech.map(({ start }) => [name, start]) ?? [];
  jump(posted.film.scenes.flatMap((name) => (starts(name).length ? starts(name) : [[name, 0]])), direction);
}
export const jumpScene = (direction) => jump(posted.film.scenes.map((name) => [name, 0]), direction);
export const jumpChapter = (direction) => jump(chapters().map(({ names }) => [names[0], 0]), direction);

scrubbing("film-track", (share) => {
  const seconds = share * totalSeconds();
  const name = posted.film.scenes.findLast((each) => startOf(each) <= seconds);
  player.seek(name, seconds - startOf(name));
});
scrubbing("scene-track", (share) => player.seek(place.name, share * lengthOf(place.name)));
on("film scenes", redraw);
player.onMove(() => {
  if (drawnFor !== place.name) redraw();
  drawLoaded();
  moveHead("film-track", "film-head", startOf(place.name) + place.seconds, totalSeconds());
  moveHead("scene-track", "scene-head", place.seconds, lengthOf(place.name));
});
