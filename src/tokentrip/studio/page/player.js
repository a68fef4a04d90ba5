// The place in the film, and the clock that moves it. Everything that shows it listens here.

import { fetchFrame, framesOf, Loader } from "./frames.js";
import { on, posted, send } from "./server.js";
import { hush, speak } from "./voice.js";

/** Draft frames that must be in hand before playing starts, and that may be missed before it waits. */
const LEAD = 3, SLACK = 4;
const SHARPEN_AFTER_MS = 250;

/** `edited` is the scene last edited, with its old version. Its frames would only hold up the voice. */
export const place = { name: "", seconds: 0, isPlaying: false, isTyping: false, isOnShow: false, edited: {} };
const listeners = [];
/** While the clock runs: when the scene would have begun, and in which version. */
let running = null;
let stopAt = Infinity;
let sharp = {};
let sharpTimer, nextTick;

export const scene = (name = place.name) => posted.film.is_measured ? posted.scenes.get(name) : undefined;
export const mistakesOf = ({ problems, rows }) => rows.reduce((sum, row) => sum + row.mistakes.length, problems.length);
export const onMove = (listener) => listeners.push(listener);
const rate = (quality) => posted.film.rates[quality];
const numberAt = (quality) => Math.floor(place.seconds * rate(quality) + 1e-6);
const count = ({ seconds }) => Math.round(seconds * rate("draft"));
const isBeingSpoken = () => place.edited.name === place.name && scene().spoken[0] < scene().spoken[1];
const following = () => posted.film.scenes[posted.film.scenes.indexOf(place.name) + 1];

/** The best picture there is of this moment, and what names it. */
export function frame() {
  const version = scene()?.version;
  if (!version) return null;
  const [fine, number] = [numberAt("hd"), numberAt("draft")];
  if (sharp.frame && sharp.id === `${version} hd ${fine}`) return sharp;
  const found = framesOf(version).get(number);
  return found ? { id: `${version} draft ${number}`, frame: found } : null;
}

export function loaded() {
  const shown = scene();
  return shown?.version ? { numbers: framesOf(shown.version), count: count(shown) } : null;
}

export const isWaiting = () => place.isPlaying && !running;
export function problem() {
  const failure = loader.problems.get(scene()?.version);
  return failure && (scene().problems[0] ?? failure);
}

function firstMissing(name, from, to) {
  const { version } = scene(name);
  const frames = framesOf(version);
  for (let number = from; number < Math.min(to, count(scene(name))); number += 1) {
    if (!frames.has(number)) return [name, version, number];
  }
  return null;
}

const loader = new Loader(() => {
  if (!place.isOnShow || !scene()?.version) return null;
  const [number, next] = [numberAt("draft"), following()];
  if (running?.isAudition && !scene().is_ready) {
    const ahead = number - (number % SLACK) + SLACK;
    return isBeingSpoken() ? firstMissing(place.name, ahead, ahead + 1) : null;
  }
  const givesWay = place.isTyping || place.edited.version === scene().version || posted.making?.state === "working";
  const isFree = scene().is_ready && (place.isPlaying || !givesWay);
  if (!isFree) return firstMissing(place.name, number, number + 1);
  return firstMissing(place.name, number + (running ? 1 : 0), Infinity)
    ?? (place.isPlaying
      ? scene(next)?.is_ready && firstMissing(next, 0, rate("draft") * 3)
      : firstMissing(place.name, 0, number));
}, (number) => (!running || number === numberAt("draft")) && moved(false));

function moved(isNews = true) {
  for (const listener of listeners) listener();
  if (!isNews) return;
  loader.run();
  clearTimeout(sharpTimer);
  if (!place.isPlaying && place.isOnShow) sharpTimer = setTimeout(sharpen, SHARPEN_AFTER_MS);
}

async function sharpen() {
  const [version, number] = [scene()?.version, numberAt("hd")];
  const id = `${version} hd ${number}`;
  if (!version || place.isPlaying || isBeingSpoken() || sharp.id === id || sharp.isComing) return;
  sharp = { id, isComing: true };
  sharp = { id, frame: await fetchFrame(place.name, version, number, "hd").catch(() => null) };
  moved();
}

export function attend(changes = {}) {
  Object.assign(place, changes);
  const { name, seconds, isTyping, isPlaying, isOnShow } = place;
  send("attend", { scene: isOnShow ? name : "", seconds, is_typing: isTyping, is_playing: isPlaying }).catch(() => {});
  moved();
}

/** A second outside the scene is taken as its first or last frame. */
export function seek(name, seconds) {
  const isOther = name !== place.name;
  const length = scene(name)?.version ? scene(name).seconds : Infinity;
  place.name = name;
  place.seconds = Math.min(Math.max(seconds, 0), length - 1 / rate("hd"));
  stopClock();
  stopAt = Infinity;
  if (isOther) attend();
  else moved();
}

/** Across the scene's ends too. */
export function shift(seconds) {
  const wanted = (numberAt("hd") + Math.round(seconds * rate("hd"))) / rate("hd");
  const names = posted.film.scenes;
  const before = names[names.indexOf(place.name) - 1];
  if (wanted < -1e-6 && scene(before)) seek(before, scene(before).seconds + wanted);
  else if (scene() && wanted > scene().seconds - 1e-6 && following()) seek(following(), wanted - scene().seconds);
  else seek(place.name, wanted);
}

export function play(until = Infinity) {
  if (scene() && !following() && place.seconds > scene().seconds - 0.1) seek(posted.film.scenes[0], 0);
  stopAt = until;
  cancelAnimationFrame(nextTick);
  nextTick = requestAnimationFrame(tick);
  attend({ isPlaying: true });
}

/** Plays a new take at once. The picture joins in when the scene has been timed anew. */
export function audition(take, start, seconds, { from = 0, ended } = {}) {
  seek(place.name, start + from);
  play(start + seconds + (ended ? 0 : 0.2));
  const began = performance.now() - (start + from) * 1000;
  running = { began, ended, isAudition: true };
  speak([{ take, start, end: start + seconds }], () => (performance.now() - began) / 1000);
}

export function pause() {
  stopClock();
  if (place.isPlaying) attend({ isPlaying: false });
}

function stopClock() {
  running = null;
  hush();
}

/** Starts the clock, or stops it while the scene is being made anew. */
function keepTime(shown) {
  if (!shown?.is_ready || (running && running.version !== shown.version)) return stopClock();
  const number = numberAt("draft");
  if (running || firstMissing(place.name, number, number + LEAD)) return;
  const began = performance.now() - place.seconds * 1000;
  running = { began, version: shown.version };
  speak(shown.speech, () => (performance.now() - began) / 1000);
}

function tick() {
  if (!place.isPlaying) return;
  nextTick = requestAnimationFrame(tick);
  const shown = scene();
  if (!(shown && running?.isAudition)) keepTime(shown);
  if (!running) return;
  const seconds = (performance.now() - running.began) / 1000;
  const due = Math.floor(seconds * rate("draft"));
  if (seconds >= stopAt) {
    const { ended } = running;
    pause();
    return ended?.();
  }
  if (due === numberAt("draft")) return;
  if (!running.isAudition && seconds >= shown.seconds) return following() ? seek(following(), 0) : pause();
  const frames = framesOf(shown.version);
  const isBehind = Array.from({ length: SLACK }, (_, back) => due - back).every((each) => !frames.has(each));
  if (isBehind && !running.isAudition) stopClock();
  else place.seconds = seconds;
  moved();
}

on("film scenes making", () => {
  if (!posted.film.scenes.includes(place.name)) seek(posted.film.scenes[0], 0);
  else if (scene()?.is_ready && place.seconds >= scene().seconds) seek(place.name, place.seconds);
  else moved();
});
// A hidden page gets no animation frames, and its voice would run on alone.
document.addEventListener("visibilitychange", () => document.hidden && place.isPlaying && pause());
