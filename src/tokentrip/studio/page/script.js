// The scene's lines and labels, each with its mistakes and faults, and one of them open for editing.

import { Editor } from "./editor.js";
import { $, button, clock, fill, make, titled, toast } from "./elements.js";
import { showPanel } from "./panel.js";
import * as player from "./player.js";
import { on, order, posted } from "./server.js";
import { startOf } from "./timeline.js";
import { trace } from "./trace.js";

const { place } = player;
let editor = null;
let drawn, current;
/** A line that was just saved, to be played once it has been spoken. */
let awaited = null;
let hasRestored = false;

const saidOf = (row) => row.section === "say" && player.scene()?.speech.find(({ line }) => line === row.id);

/** The line that is being said, or that was said last. */
function rowAt(seconds) {
  const said = player.scene()?.rows.filter((row) => row.is_used && saidOf(row)) ?? [];
  const inOrder = said.toSorted((a, b) => saidOf(a).start - saidOf(b).start);
  return inOrder.findLast((row) => saidOf(row).start <= seconds + 1e-3) ?? inOrder[0];
}

function goTo(row) {
  const isInFrame = player.frame()?.frame.texts.some(({ label }) => label === row.id);
  const seconds = row.section === "say" ? saidOf(row)?.start : isInFrame ? null : row.time;
  if (typeof seconds === "number") player.seek(place.name, seconds);
}

function open(row, draft) {
  if (editor?.isChanged && editor.key !== row.key) {
    toast("Save these words with Enter, or leave them with Esc.");
    player.seek(editor.scene, place.name === editor.scene ? place.seconds : 0);
    return editor.focus();
  }
  const { name } = place;
  player.pause();
  showPanel("script");
  if (editor?.key !== row.key) {
    editor = new Editor(name, row, draft, (before) => {
      editor = null;
      awaited = before && row.section === "say" ? { name, row, version: before.version, take: before.takes[row.id]?.[0] } : null;
      player.attend({ isTyping: false, edited: before ? { name, version: before.version } : {} });
      show();
      playAwaited();
      $("script").querySelector(`[data-key="${CSS.escape(row.key)}"]`)?.focus();
    });
  }
  if (row.section !== "say" || rowAt(place.seconds)?.key !== row.key) goTo(row);
  player.attend({ isTyping: true });
  show();
  editor.focus();
}

export function editLine() {
  const row = rowAt(place.seconds);
  if (row) open(row);
}

export function editLabel(id) {
  const row = player.scene()?.rows.find((each) => each.section === "show" && each.id === id && each.is_used);
  if (row) open(row);
}

function withFigures({ shown, mentions }) {
  const parts = [];
  let rest = shown;
  for (const mention of mentions) {
    const at = rest.indexOf(mention.text);
    if (at < 0 || !mention.text) continue;
    const onclick = (event) => {
      event.stopPropagation();
      trace([mention]);
    };
    parts.push(rest.slice(0, at), make("mark", { onclick, title: `Trace ${mention.fact}` }, mention.text));
    rest = rest.slice(at + mention.text.length);
  }
  return [parts, rest];
}

/** A fault that quotes a label stands beside that, and any other beside the line of its time. */
function ownerOf({ time, problem }) {
  const quotes = ({ section, shown }) => section === "show" && problem.includes(`'${shown.slice(0, 40)}'`);
  return player.scene().rows.find(quotes) ?? rowAt(time);
}

function faultButton({ time, problem }) {
  const onclick = () => player.seek(place.name, time + 0.5);
  return make("button.fault", { onclick, dataset: { key: problem } }, `At ${clock(startOf(place.name) + time)}, ${problem}`);
}

function rowElement(row) {
  const said = saidOf(row);
  const isOpen = editor?.scene === place.name && editor.key === row.key;
  const when = said ? clock(startOf(place.name) + said.start) : row.section === "show" ? "Aa" : "–";
  return make("li", { dataset: { row: row.key } },
    make("button.when", { onclick: () => goTo(row), title: "Go there", tabIndex: -1 }, when),
    make("div",
      isOpen ? editor.element
        : make("button.words", { onclick: () => open(row), title: `Edit ${row.id}`, dir: "auto", dataset: { key: row.key } }, withFigures(row)),
      !isOpen && row.mistakes.map((text) => make("p.mistake", text)),
      player.scene().faults.filter((fault) => ownerOf(fault) === row).map(faultButton)));
}

function show() {
  const scene = player.scene();
  const state = [place.name, scene, editor, startOf(place.name)];
  if (drawn?.every((each, index) => each === state[index])) return;
  drawn = state;
  current = null;
  if (!scene) return fill($("script"), make("p.quiet", "The scene’s lines will be here once the film is measured."));
  const order = (row) => saidOf(row)?.start ?? 1e9;
  const lines = scene.rows.filter((row) => row.section === "say").toSorted((a, b) => order(a) - order(b));
  const labels = scene.rows.filter((row) => row.section === "show");
  const isAdrift = editor?.scene === place.name && !scene.rows.some((row) => row.key === editor.key);
  const restore = editor?.rememberFocus();
  fill($("script"),
    make("h2", titled(place.name), make("span", scene.chapter)),
    scene.problems.map((text) => make("p.mistake", text)),
    scene.problems.length > 0 && button("Try again", () => order("choose"), "small"),
    scene.faults.filter((fault) => !ownerOf(fault)).map(faultButton),
    isAdrift && editor.element,
    make("ol", lines.map(rowElement)),
    labels.length > 0 && [make("h2", "On screen"), make("ol", labels.map(rowElement))]);
  restore?.();
}

function follow() {
  show();
  const key = rowAt(place.seconds)?.key;
  if (key === current) return;
  current = key;
  for (const item of $("script").querySelectorAll("li")) {
    item.ariaCurrent = String(item.dataset.row === key);
    if (item.dataset.row === key && !editor) item.scrollIntoView({ block: "nearest" });
  }
}

/** Words that were being typed when the page was last open. */
function restoreDraft() {
  const { draft } = posted.edits;
  if (hasRestored || !place.isOnShow) return;
  const row = draft && player.scene(draft.scene)?.rows.find(({ key }) => key === draft.key);
  hasRestored = !draft || Boolean(row || editor);
  if (!row || editor) return;
  if (place.name !== draft.scene) player.seek(draft.scene, 0);
  open(row, draft);
}

function playAwaited() {
  const scene = player.scene();
  if (!awaited || !scene?.takes[awaited.row.id]) return;
  const [take, seconds] = scene.takes[awaited.row.id];
  const opening = scene.opening?.line === awaited.row.id && scene.version !== awaited.version && scene.opening;
  const isNew = take ? take !== awaited.take || scene.version !== awaited.version : opening && !awaited.hasBegun;
  if (!isNew) return;
  const line = awaited;
  awaited = null;
  const said = line.name === place.name && place.isOnShow && !editor && saidOf(line.row);
  if (!said) return;
  if (take) return player.audition(take, said.start, seconds, { from: line.hasBegun && opening ? opening.rest : 0 });
  const ended = () => {
    awaited = { ...line, hasBegun: true };
    playAwaited();
  };
  player.audition(opening.take, said.start, opening.seconds, { ended });
}

on("scenes", playAwaited);
player.onMove(follow);
player.onMove(restoreDraft);
