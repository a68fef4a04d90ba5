// The films that have been made, each with its downloads.

import { $, clock, fill, make, plural, titled } from "./elements.js";
import { on, order, posted } from "./server.js";

const LESSON = /-(US|CA|MX|PH)$/.test(navigator.language) ? "lesson-letter" : "lesson";
const PRODUCTS = { slides: "Slides", "short-slides": "Short deck", [LESSON]: "Lesson", timeline: "Timeline" };
const QUALITIES = { draft: "Draft", hd: "Full HD", "4k": "4K" };
/** Downloads that were asked for on this page, and start once they have been made. */
const awaited = new Set();
/** Kept, so that a film plays on while the list is redrawn. */
const videos = new Map();

const address = (film, file) => `films/${encodeURIComponent(film.name)}/${file}`;

function product(film, [name, label]) {
  const state = film.made[name]?.state;
  const key = `${film.name} ${name}`;
  if (state === "done") {
    const link = make("a.button.small", { href: address(film, `${name}.zip`), download: "", dataset: { key } }, `${label} ↓`);
    if (awaited.delete(key)) link.click();
    return link;
  }
  const onclick = () => {
    awaited.add(key);
    order("product", { film: film.name, product: name });
  };
  return make("button.small", { onclick, ariaBusy: String(state === "working"), dataset: { key } }, label);
}

function video(film) {
  const key = `${film.name} ${film.video}`;
  if (!videos.has(key)) {
    const poster = film.files.includes("thumbnail.jpg") ? { poster: address(film, "thumbnail.jpg"), preload: "none" } : { preload: "metadata" };
    const src = `${address(film, "tour.mp4")}?${film.video}${poster.poster ? "" : "#t=2"}`;
    videos.set(key, make("video", { src, controls: true, ariaLabel: film.title, ...poster }));
  }
  return videos.get(key);
}

function card(film) {
  const about = [
    film.seconds && clock(film.seconds), QUALITIES[film.quality],
    film.scenes?.length === 1 ? titled(film.scenes[0]) : film.scenes && `${titled(film.cut)}, ${plural(film.scenes.length, "scene")}`,
    `${(film.bytes / 1e6).toFixed(film.bytes < 1e7 ? 1 : 0)} MB`,
    new Date(film.time * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
  const file = (name, label, classes) => film.files.includes(name) && make(`a.button.small.${classes}`,
    { href: address(film, name), download: `${film.name}${name.slice(-4)}`, dataset: { key: film.name + name } }, label);
  return make("article.card", video(film), make("div",
    make("h3", { dir: "auto" }, film.title, film.is_kept && make("span.badge.cited", "earlier version")),
    make("p.quiet", about.filter(Boolean).join(" · ")),
    make("p.actions", file("tour.mp4", "Film ↓", "primary"), file("tour.srt", "Captions ↓", ""),
      !film.problem && Object.entries(PRODUCTS).map((each) => product(film, each)),
      film.files.includes("review.html") && make("a.button.small", { href: address(film, "review.html"), target: "_blank" }, "Every figure ↗")),
    [film, ...Object.values(film.made)].map(({ problem }) => problem && make("p.mistake", problem))));
}

on("films", () => fill($("films"), posted.films?.length
  ? posted.films.map(card)
  : make("p.nothing", posted.films ? "No film yet. Each one that you make appears here, with its slides, lesson and timeline." : "Looking…")));
