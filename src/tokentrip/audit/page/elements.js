"use strict";
// The film's data, and the small pieces that the page is built of. Data only ever becomes text.

const film = JSON.parse(document.getElementById("data").textContent);
const facts = new Map(Object.entries(film.facts));
const KINDS = ["measured", "derived", "cited", "given", "likely"];
const CHAPTERS = film.scenes
  .filter((scene, at) => scene.chapter !== film.scenes[at - 1]?.chapter)
  .map(({ chapter, start }, at, all) => ({ name: chapter, start, end: all[at + 1]?.start ?? film.scenes.at(-1).end }));
const $ = (id) => document.getElementById(id);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function link(href, className, ...children) {
  return Object.assign(make("a", className, ...children), { href });
}

/** `#scene/fact.id/item` names a figure, and `#/fact.id` a fact on its own. */
function address(scene, factId, item = "") {
  return "#" + `${scene}/${factId}${item}`.split("/").map(encodeURIComponent).join("/");
}

function clock(time) {
  return `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;
}

function isOfKind(fact, kind) {
  return kind === "likely" ? Boolean(fact.likely) : fact.kind === kind;
}

function badges(fact) {
  const own = KINDS.filter((kind) => isOfKind(fact, kind));
  return make("span", "badges", own.map((kind) => make("span", `badge ${kind}`, kind)));
}

/** A few of the parts' texts. A chart has none, so it is named by its size. */
function wording(fact, parts) {
  const texts = parts.filter((part) => part.text).map((part) => part.text);
  if (texts.length) return texts.slice(0, 8).join(" · ") + (texts.length > 8 ? " …" : "");
  if (parts.length > 1) return `Chart of ${plural(parts.length, "item")}`;
  const item = parts[0].value;
  return !item && fact.shape ? `Chart of ${fact.shape} values` : `Drawn from ${item ?? fact.value + unitOf(fact)}`;
}

function sceneAt(time) {
  return film.scenes.findLast((each) => each.start <= time) ?? film.scenes[0];
}

function leadOf(figure) {
  return figure.parts[figure.lead];
}

function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
