// Follows the address and the keys.

let chosen;

function addressed() {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

function followAddress() {
  const [scene, id, ...steps] = addressed();
  const figure = film.figures.find((each) => each.scene === scene && each.fact === id);
  const item = steps.map((each) => `/${each}`).join("");
  const part = figure && ((item && figure.parts.find((each) => each.item === item)) || leadOf(figure));
  const wasOnAnItem = document.activeElement.matches(".item");
  $("trace").replaceChildren(...(facts.has(id) ? chain(id, figure, part) : [$("guide").content.cloneNode(true)]));
  $("trace").scrollTop = 0;
  keepFilters(); // an earlier address has the filters of its own time
  if (figure) choose(figure, part);
  if (facts.has(id)) showOrigin();
  if (wasOnAnItem) $("trace").querySelector(".item[aria-current]")?.focus({ preventScroll: true });
}

function choose(figure, part) {
  chosen = figure;
  for (const [each, { row }] of rows) row.ariaCurrent = each === figure ? "true" : null;
  seekPart(part);
  const { row } = rows.get(figure);
  if (row.hidden) return;
  stopAt(row);
  row.scrollIntoView({ block: "nearest" });
}

/** A narrow window has room for one pane beside the film. */
function showPane(name) {
  document.querySelector("main").dataset.pane = name;
  for (const button of $("panes").children) button.ariaPressed = button.value === name;
}

function showOrigin() {
  showPane("trace");
  const focused = document.activeElement;
  if (focused === document.body || getComputedStyle(focused).visibility === "hidden") {
    $("trace").focus({ preventScroll: true });
  }
}

function showGuide() {
  $("help").click();
}

function openRow(row) {
  row?.focus();
  row?.click();
}

/** The listed figure after or before the chosen one, which the filters may have hidden. */
function openNeighbour(step) {
  const at = film.figures.indexOf(chosen);
  const ahead = step > 0 ? film.figures.slice(at + 1) : film.figures.slice(0, Math.max(at, 0)).reverse();
  openRow(ahead.map((figure) => rows.get(figure).row).find((row) => !row.hidden));
}

function moveInList(step) {
  const picks = listed();
  const at = picks.indexOf(document.activeElement);
  if (at < 0) enterList();
  else if (at === 0 && step < 0) $("search").focus();
  else picks[Math.max(0, Math.min(at + step, picks.length - 1))].focus();
}

function search() {
  showPane("index");
  $("search").focus();
  $("search").select();
}

const KEYS = new Map(Object.entries({
  "/": search, "?": showGuide, escape: enterList, k: playOrPause, m: mute, f: fillScreen,
  n: () => openNeighbour(1), p: () => openNeighbour(-1), ",": () => stepFrame(-1), ".": () => stepFrame(1),
  arrowleft: () => skip(-5), arrowright: () => skip(5),
}));
const LIST_KEYS = new Map(Object.entries({ arrowdown: 1, arrowup: -1, pagedown: 8, pageup: -8, end: Infinity, home: -Infinity }));
const SEARCH_KEYS = new Map(Object.entries({ enter: () => openRow(listed()[0]), arrowdown: () => listed()[0]?.focus(), escape: enterList }));

function actionFor(key, target) {
  if (target === $("search")) return SEARCH_KEYS.get(key);
  if (target.matches("select")) return ["/", "escape"].includes(key) && KEYS.get(key);
  // The origin and the cards scroll with these keys, and the slider has its own use for them.
  if (LIST_KEYS.has(key)) return !target.closest("#trace, #present, #timeline, #accepted") && (() => moveInList(LIST_KEYS.get(key)));
  if (key === " ") return !target.matches("button, summary") && playOrPause;
  return KEYS.get(key);
}

buildList();
setFilters(new URLSearchParams(location.search));
setUpPlayer();
showPane("index");
followAddress();
showMoment();
if (chosen && !rows.get(chosen).row.hidden) rows.get(chosen).row.focus();
$("previous").onclick = () => openNeighbour(-1);
$("next").onclick = () => openNeighbour(1);
$("help").onclick = showOrigin;
for (const button of $("panes").children) button.onclick = () => showPane(button.value);
addEventListener("hashchange", followAddress);
// Choosing the chosen figure again changes no address, but should still go back to it.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.href === location.href) followAddress();
});
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const action = actionFor(event.key.toLowerCase(), event.target);
  if (!action) return;
  event.preventDefault();
  action();
});
