"use strict";
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const slides = all("article"), marks = all("#trip a"), cards = all("#overview a");
const openings = all("#trip .opens").map((mark) => marks.indexOf(mark));
const video = one("video"), still = one("#still"), notes = one("#notes");
/** The slides that have been played since the last jump. */
const heard = new Set();
let current = -1;

const posterOf = (index) => slides[index].querySelector("img");
const isOn = (button) => one(button).getAttribute("aria-pressed") === "true";
const isUnheard = () => !heard.has(current) && one("#no-clip").hidden;
const chapterAfter = (index) => openings.find((first) => first > index);
const chapterBefore = (index) => openings.findLast((first) => first < index);

function showStill(index) {
  still.src = posterOf(index).src;
  still.alt = posterOf(current).alt;
}

// A step forward plays. Any other move rests on the slide's last frame, ready to be talked over.
function go(index, playing = false) {
  if (!slides[index]) return;
  current = index;
  video.hidden = one("#no-clip").hidden = true;
  video.src = slides[index].dataset.clip;
  // A clip goes on from the last frame of the one before, which therefore stands in while it loads.
  showStill(playing ? index - 1 : index);
  slides.forEach((slide, at) => {
    slide.classList.toggle("current", at === index);
    marks[at].classList.toggle("passed", at < index);
    for (const link of [marks[at], cards[at]]) link.ariaCurrent = at === index ? "step" : null;
  });
  one("#chapter").textContent = slides[index].dataset.chapter;
  one("#count").textContent = `${index + 1} / ${slides.length}`;
  notes.scrollTo({ top: 0, behavior: "instant" });
  history.replaceState(null, "", `#${index + 1}`);
  playing ? play() : showControls();
}

function jump(index) {
  if (!slides[index]) return;
  showOverview(false);
  heard.clear();
  go(index);
}

function play() {
  heard.add(current);
  video.play().catch((error) => {
    if (error.name !== "NotAllowedError") return;
    heard.delete(current);
    showStill(current);
    showControls();
  });
  showControls();
}

function showControls() {
  const isOver = video.hidden || video.ended;
  const label = !video.paused ? "Pause" : !heard.has(current) ? "Play this slide" : isOver ? "Play again" : "Go on";
  one("#play").ariaLabel = one("#play span").textContent = label;
  one("#play").title = `${label} (K)`;
  one("#play path").setAttribute("d", video.paused ? "M8 5v14l11-7z" : "M8 6v12M16 6v12");
  document.body.classList.toggle("unheard", isUnheard());
  one("#play").disabled = !one("#no-clip").hidden;
  one("#back").disabled = one("#back-chapter").disabled = current === 0;
  one("#next").disabled = current === slides.length - 1 && !isUnheard();
  one("#next-chapter").disabled = chapterAfter(current) === undefined;
}

function turn(button, on = !isOn(button)) {
  one(button).setAttribute("aria-pressed", on);
  return on;
}

function showOverview(on) {
  const isOpen = turn("#show-overview", on);
  if (!isOpen && one("#overview").contains(document.activeElement)) document.activeElement.blur();
  one("#overview").hidden = !isOpen;
  one("#screen").inert = notes.inert = one(".steps").inert = isOpen;
  if (!isOpen) return;
  video.pause();
  pointAt(current);
}

function pointAt(index) {
  cards[index]?.focus({ preventScroll: true });
  cards[index]?.scrollIntoView({ block: "nearest" });
  if (index === 0) one("#overview").scrollTop = 0;
}

/** The nearest card in the row under this one (1) or over it (-1). Each chapter starts a row. */
function cardInNextRow(index, direction) {
  const places = cards.map((card) => card.getBoundingClientRect());
  const { top, left } = places[index];
  const distance = (place) => 1000 * Math.abs(place.top - top) + Math.abs(place.left - left);
  const beyond = places.filter((place) => direction * (place.top - top) > 1);
  return places.indexOf(beyond.sort((first, second) => distance(first) - distance(second))[0]);
}

const actions = {
  next: () => (isUnheard() ? play() : go(current + 1, true)),
  back: () => go(current - 1),
  "next-chapter": () => jump(chapterAfter(current)),
  "back-chapter": () => jump(chapterBefore(current)),
  play: () => (video.paused ? play() : video.pause()),
  mute: () => (video.muted = turn("#mute")),
  "show-notes": () => document.body.classList.toggle("with-notes", turn("#show-notes")),
  "show-overview": () => showOverview(),
  fill: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};
const commonKeys = { m: actions.mute, n: actions["show-notes"], c: actions["show-overview"], f: actions.fill };
const slideKeys = {
  ...commonKeys,
  arrowright: actions.next, pagedown: actions.next, " ": actions.next, enter: actions.next,
  arrowleft: actions.back, pageup: actions.back, k: actions.play,
  "]": actions["next-chapter"], "[": actions["back-chapter"],
  home: () => jump(0), end: () => jump(slides.length - 1),
  arrowdown: () => notes.scrollBy(0, notes.clientHeight / 2), arrowup: () => notes.scrollBy(0, -notes.clientHeight / 2),
};
const pointedAt = () => (cards.includes(document.activeElement) ? cards.indexOf(document.activeElement) : current);
const pointing = (where) => () => pointAt(where(pointedAt()));
const overviewKeys = {
  ...commonKeys,
  arrowright: pointing((at) => at + 1), arrowleft: pointing((at) => at - 1),
  arrowdown: pointing((at) => cardInNextRow(at, 1)), arrowup: pointing((at) => cardInNextRow(at, -1)),
  "]": pointing(chapterAfter), "[": pointing(chapterBefore), pagedown: pointing(chapterAfter), pageup: pointing(chapterBefore),
  home: pointing(() => 0), end: pointing(() => slides.length - 1),
  enter: () => jump(pointedAt()), " ": () => jump(pointedAt()), escape: () => showOverview(false),
};

for (const [id, action] of Object.entries(actions)) {
  one(`#${id}`).addEventListener("click", (event) => {
    if (event.detail) event.currentTarget.blur(); // or the space bar would press it again
    action();
  });
}
for (const links of [marks, cards]) {
  links.forEach((link, index) => link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.blur();
    jump(index);
  }));
}
one("#screen").addEventListener("click", actions.next);
one("#fill").hidden = !document.fullscreenEnabled;
addEventListener("keydown", (event) => {
  // Many keyboards have no plain bracket keys.
  const key = (event.shiftKey && { ArrowRight: "]", ArrowLeft: "[" }[event.key]) || event.key.toLowerCase();
  const keys = isOn("#show-overview") ? overviewKeys : slideKeys;
  const pressesControl = [" ", "enter"].includes(key) && event.target.closest("#notes a, button");
  if (!Object.hasOwn(keys, key) || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[key]();
});

still.onload = still.onerror = ({ type }) => (still.hidden = type === "error");
video.addEventListener("playing", () => (video.hidden = false));
for (const change of ["play", "pause", "ended", "emptied"]) video.addEventListener(change, showControls);
video.addEventListener("timeupdate", () => {
  one("#trip").style.setProperty("--played", `${video.hidden ? 0 : (100 * video.currentTime) / video.duration}%`);
});
video.addEventListener("error", () => {
  video.pause();
  showStill(current);
  video.hidden = true;
  one("#no-clip").hidden = false;
  showControls();
});

function followLink() {
  const index = Number(location.hash.slice(1)) - 1;
  jump(slides[index] ? index : Math.max(current, 0));
}
addEventListener("hashchange", followLink);
followLink();
