// The three steps, the keys, and undoing. The address holds the step and the place in the film.

import "./asking.js";
import "./films.js";
import "./making.js";
import "./settings.js";
import { $, say, toast } from "./elements.js";
import * as player from "./player.js";
import { editLine } from "./script.js";
import { connect, on, order, posted } from "./server.js";
import { jumpChapter, jumpLine, jumpScene } from "./timeline.js";
import { focusFigures } from "./trace.js";
import { step, toggle } from "./viewer.js";

const VIEWS = ["ask", "watch", "make"];
const { place } = player;
let view, addressTimer;

function route() {
  const [name, scene, seconds] = location.hash.slice(1).split("/");
  const offered = VIEWS.filter((each) => each !== "ask" || posted.question);
  const before = view;
  view = offered.includes(name) ? name : offered[0];
  for (const each of VIEWS) {
    $(`${each}-view`).hidden = each !== view;
    Object.assign($(`to-${each}`), { hidden: !offered.includes(each), ariaCurrent: each === view ? "page" : null });
  }
  if (view !== "watch") player.pause();
  if (posted.film.scenes.includes(scene)) player.seek(scene, Number(seconds) || 0);
  player.attend({ isOnShow: view === "watch" });
  if (view === before) return;
  if (view === "make") order("films");
  const first = { ask: !posted.question?.asked && $("question"), watch: $("scene-track"), make: $("start") }[view];
  (first || $(`to-${view}`)).focus();
}

async function undo(isBack) {
  const title = await order("undo", { is_back: isBack });
  if (title) toast(`${isBack ? "Undid" : "Redid"} ${title}.`);
}

function action({ key, shiftKey, ctrlKey, metaKey, altKey, target }) {
  const isBracket = "[]".includes(key); // some keyboards need AltGr or Option for these
  if (metaKey || (ctrlKey && !isBracket)) return { z: () => undo(!shiftKey), y: () => undo(false) }[key.toLowerCase()];
  if (altKey && !isBracket) return null;
  const anywhere = {
    ...Object.fromEntries(VIEWS.map((name, index) => [index + 1, () => (location.hash = name)])),
    s: () => $("open-settings").click(),
    "?": () => $("keys").showModal(),
  };
  const stride = shiftKey ? 1 : 1 / posted.film.rates.hd;
  const watching = {
    " ": !target.closest("button, a") && toggle,
    k: toggle,
    ArrowLeft: () => step(-stride),
    ArrowRight: () => step(stride),
    ArrowUp: () => jumpLine(-1),
    ArrowDown: () => jumpLine(1),
    "[": () => jumpScene(-1),
    "]": () => jumpScene(1),
    PageUp: () => jumpChapter(-1),
    PageDown: () => jumpChapter(1),
    Home: () => player.seek(place.name, 0),
    e: editLine,
    t: focusFigures,
  };
  const name = key.length === 1 ? key.toLowerCase() : key;
  return anywhere[name] ?? (view === "watch" && watching[name]);
}

addEventListener("keydown", (event) => {
  const isTaken = event.target.closest("input:not([type=radio]), textarea, select, video") || document.querySelector("dialog[open]");
  const act = posted.film && !isTaken && action(event);
  if (!act) return;
  event.preventDefault();
  act();
});
addEventListener("hashchange", () => posted.film && route());
$("undo").onclick = () => undo(true);
$("redo").onclick = () => undo(false);
$("open-keys").onclick = () => $("keys").showModal();

player.onMove(() => {
  if (view !== "watch" || addressTimer) return;
  addressTimer = setTimeout(() => {
    addressTimer = null;
    const isStill = location.hash === "" || location.hash.startsWith("#watch");
    if (view === "watch" && isStill) history.replaceState(null, "", `#watch/${place.name}/${place.seconds.toFixed(4)}`);
  }, 400);
});
on("film question", () => {
  const { title, root, is_installed: isInstalled } = posted.film;
  const isFresh = posted.question && !posted.question.asked && !posted.question.answer;
  Object.assign($("title"), { textContent: isFresh ? "" : title, title: isInstalled ? "The installed film" : root });
  document.title = [$("title").textContent, "tokentrip studio"].filter(Boolean).join(" · ");
  if (!view && "question" in posted) route();
});
on("edits", () => {
  for (const name of ["undo", "redo"]) {
    const title = posted.edits[name];
    Object.assign($(name), { disabled: !title, title: title ? `${$(name).ariaLabel} ${title}` : "" });
  }
});
on("problem", () => say($("problem"), posted.problem));
on("notice", () => posted.notice && toast(posted.notice));
connect();
