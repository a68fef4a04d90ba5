// The frame, what can be pointed at in it, and the controls beneath.

import { measuringStatus } from "./asking.js";
import { $, bar, button, clock, fill, make, percent, plural } from "./elements.js";
import * as player from "./player.js";
import { editLabel } from "./script.js";
import { on, order, posted } from "./server.js";
import { startOf, totalSeconds } from "./timeline.js";
import { offerFigures, trace } from "./trace.js";

const { mistakesOf, place } = player;
let asked, pointable, veiled;

async function draw({ id, frame }) {
  asked = id;
  const bitmap = await createImageBitmap(frame.picture);
  if (asked === id || place.isPlaying) {
    const canvas = $("frame");
    if (canvas.width !== bitmap.width || canvas.height !== bitmap.height) {
      Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    }
    canvas.getContext("2d").drawImage(bitmap, 0, 0);
    canvas.dataset.shows = id;
  }
  bitmap.close();
}

function spot({ text, box, label, mentions }) {
  const [width, height] = posted.film.frame;
  const [left, top, right, bottom] = box.map((side, index) => side / (index % 2 ? height : width));
  const style = { left: percent(left), top: percent(top), width: percent(right - left), height: percent(bottom - top) };
  const onclick = () => (mentions.length ? trace(mentions, label) : editLabel(label));
  const title = text ? `${mentions.length ? "Trace" : "Edit"} “${text}”` : `Trace the drawing of ${mentions[0].fact}`;
  return make(`button.${!text ? "chart" : mentions.length ? "figure" : "label"}`, { style, onclick, title, ariaLabel: title, tabIndex: -1 });
}

function veil(shown) {
  if (!posted.film.is_measured) return measuringStatus() ?? bar("Measuring");
  const problem = player.problem();
  if (problem) return [make("p.mistake", problem), button("Try again", () => order("choose"))];
  if (shown?.version) return $("frame").dataset.shows ? null : bar("Drawing");
  const isBroken = shown && mistakesOf(shown);
  return isBroken ? make("p", "This scene cannot play until its mistakes are mended.") : measuringStatus() ?? bar("Opening the scene");
}

function status(shown) {
  if (!shown) return ["", ""];
  if (mistakesOf(shown)) return [plural(mistakesOf(shown), "mistake"), "bad"];
  const [done, lines] = shown.spoken;
  if (done < lines) return [`Speaking line ${done + 1} of ${lines}`, "busy"];
  if (!shown.is_ready || player.isWaiting()) return ["Drawing", "busy"];
  if (shown.faults.length) return [plural(shown.faults.length, "fault"), "bad"];
  return shown.is_checked ? ["No faults", "good"] : ["Checking", "busy"];
}

function show() {
  if (!place.isOnShow) return;
  const [shown, current] = [player.scene(), player.frame()];
  if (current && current.id !== asked) draw(current).then(show);
  const still = place.isPlaying ? null : current?.frame;
  if (still !== pointable) {
    pointable = still;
    fill($("spots"), still && [...still.charts, ...still.texts].map(spot));
    if (still) offerFigures(still);
  }
  const cover = make("div", veil(shown));
  if (cover.innerHTML !== veiled) {
    veiled = cover.innerHTML;
    fill($("veil"), cover);
    $("veil").hidden = !veiled;
  }
  $("screen").style.setProperty("--shape", posted.film.frame[0] / posted.film.frame[1]);
  $("play").classList.toggle("playing", place.isPlaying);
  $("play").ariaLabel = place.isPlaying ? "Pause" : "Play";
  const now = startOf(place.name) + place.seconds;
  const frameOfSecond = String(Math.floor((now % 1) * posted.film.rates.hd + 1e-3) % posted.film.rates.hd).padStart(2, "0");
  $("time").replaceChildren(clock(now + 1e-6), make("small", `:${frameOfSecond}`), make("span.quiet", ` / ${clock(totalSeconds())}`));
  $("time").hidden = !shown;
  const said = shown?.speech.find(({ start, end }) => start <= place.seconds && place.seconds < end + 0.3);
  $("caption").textContent = said?.phrases.map(([text]) => text).join(" ") ?? "";
  const [words, tone] = status(shown);
  if ($("scene-status").textContent !== words) Object.assign($("scene-status"), { textContent: words, className: tone });
}

export function toggle() {
  if (place.isPlaying) player.pause();
  else player.play();
}

export function step(seconds) {
  player.pause();
  player.shift(seconds);
}

$("play").onclick = $("frame").onclick = toggle;
$("step-back").onclick = () => step(-1 / posted.film.rates.hd);
$("step-on").onclick = () => step(1 / posted.film.rates.hd);
player.onMove(show);
on("measuring download", show);
