// The last step: a render and how far it is.

import { measuringStatus } from "./asking.js";
import { $, bar, button, clock, fill, make, plural, titled } from "./elements.js";
import * as player from "./player.js";
import { on, order, posted, send } from "./server.js";
import { totalSeconds } from "./timeline.js";

/** Why the last render could not even begin. */
let refusal;

async function start(wanted) {
  refusal = undefined;
  await send("render", wanted).catch((error) => (refusal = error.message));
  show();
}

function timeLeft(seconds) {
  if (!seconds) return "";
  return seconds < 60 ? `about ${Math.ceil(seconds / 5) * 5} s left` : `about ${Math.round(seconds / 60)} min left`;
}

function working({ stages, told }) {
  const bars = Object.entries(stages).map(([name, { share, seconds_left: left }]) =>
    bar(titled(name), share, share < 1 ? [`${Math.floor(share * 100)}%`, timeLeft(left)].filter(Boolean).join(", ") : "done"));
  return [
    make("h2", "Making the film"),
    bars.length ? bars : measuringStatus() ?? bar("Starting"),
    make("p.quiet.told", told.at(-1)?.split("\n")[0]),
    make("p.actions", button("Cancel", () => order("cancel")), make("span.quiet", "Finished scenes are kept.")),
  ];
}

function outcome({ state, problem, told = [], wanted }) {
  const again = button("Go on", () => start(wanted), "primary");
  const kept = "Its finished scenes are kept.";
  const hasFaults = problem?.includes("--accept-faults");
  return {
    done: [make("p.good", "The film is ready."), told.filter((text) => /kept/.test(text)).map((text) => make("p.quiet", text))],
    cancelled: [make("p", `Cancelled. ${kept}`), again],
    interrupted: [make("p", `The studio stopped while it was making a film. ${kept}`), again],
    failed: [
      make("p.mistake", hasFaults ? problem.replace(/\n[^\n]*--accept-faults.*/, "") : problem),
      hasFaults && make("p.actions", make("a.button", { href: "#watch" }, "Mend them"),
        button("Make it all the same", () => start({ ...wanted, accept_faults: true }))),
    ],
  }[state];
}

function show() {
  const { film, making } = posted;
  const isWorking = making?.state === "working";
  const length = film.scenes.every((name) => player.scene(name)?.seconds) ? `, about ${clock(totalSeconds())}` : "";
  $("whole-about").textContent = `${titled(film.cut)}: ${plural(film.scenes.length, "scene")}${length}`;
  $("scene-about").textContent = `${titled(player.place.name || film.scenes[0])}, where you are`;
  const hadFocus = $("make-form").contains(document.activeElement);
  $("make-form").hidden = isWorking;
  const drawn = isWorking && making.stages.drawing?.share;
  $("making-share").textContent = isWorking ? `${Math.floor((drawn || 0) * 100)}%` : "";
  const ended = refusal ? { state: "failed", problem: refusal } : making;
  fill($("making"), isWorking ? working(making) : ended && outcome(ended));
  if (isWorking && hadFocus) $("making").querySelector("button").focus();
}

$("make-form").onsubmit = (event) => {
  event.preventDefault();
  const { quality, part } = Object.fromEntries(new FormData(event.target));
  start({ quality, scenes: part === "scene" ? [player.place.name] : [] });
};
on("making measuring download film scenes", show);
addEventListener("hashchange", () => {
  refusal = undefined;
  if (posted.film) show();
});
