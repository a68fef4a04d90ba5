// The cut, the film's numbers, and the brand.

import { withCopy } from "./copying.js";
import { $, button, fill, make, say, titled } from "./elements.js";
import { on, post, posted, send } from "./server.js";

const VOICES = ["af_heart", "af_bella", "am_michael", "bf_emma", "bm_george", "en_US-ljspeech-medium", "none"];

/** The controls are not redrawn under a value that is half typed. */
let typingIn = null;
let shown;

async function change(action) {
  try {
    say($("settings-problem"), "");
    if (!(await withCopy(action))) show();
  } catch (error) {
    say($("settings-problem"), error.message);
    show();
  }
}

const stateOf = ({ cuts, cut, controls, brand }) => JSON.stringify([cuts, cut, controls, brand]);
const brand = (key, value) => change(() => send("brand", { key, value }));

function row(label, control, ...more) {
  control.id = control.dataset.key = `set-${label.toLowerCase().replaceAll(" ", "-")}`;
  return [make("label", { htmlFor: control.id }, label), make("div", control, more)];
}

function select(choices, chosen, changed) {
  const options = choices.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
  return make("select", { onchange: ({ target }) => changed(target.value) }, options);
}

function input(properties, changed) {
  const parsed = ({ value, type }) => (value.trim() === "" ? null : type === "number" ? Number(value) : value.trim());
  const onchange = ({ target }) => {
    typingIn = null;
    changed(parsed(target));
  };
  const onblur = () => {
    typingIn = null;
    setTimeout(refresh);
  };
  return make("input", { ...properties, onchange, onblur, oninput: ({ target }) => (typingIn = target) });
}

function numberRow({ name, kind, value, help }) {
  const changed = (typed) => change(() => send("choose", { options: { [name]: typed } }));
  const step = kind === "integer" ? 1 : 0.1;
  return row(titled(name), input({ type: "number", value: value ?? "", step }, changed), make("span.quiet", help));
}

function fileRow([key, { name, takes }]) {
  const onchange = ({ target: { files: [file] } }) =>
    file && change(() => post(`brand/${key}?name=${encodeURIComponent(file.name)}`, file));
  const picker = make("input", { type: "file", accept: takes.join(), hidden: true, onchange, id: `file-${key}` });
  return row(titled(key), button(name ? "Change" : "Choose a file", () => picker.click(), "small"), picker,
    name && [make("span.name", name), button("Remove", () => brand(key, null), "small")]);
}

function show() {
  const { cuts, cut, controls, brand: own, is_voice_fixed: isVoiceFixed } = posted.film;
  shown = stateOf(posted.film);
  const voice = input({ value: own.voice ?? "", placeholder: own.usual_voice, disabled: isVoiceFixed }, (value) => brand("voice", value));
  voice.setAttribute("list", "voices");
  const card = own.end_card;
  fill($("controls"),
    row("Cut", select(cuts.map((name) => [name, titled(name)]), cut, (value) => change(() => send("choose", { cut: value })))),
    controls.map(numberRow),
    make("h3", "Brand", make("span.quiet", `saved in ${own.file}`)),
    row("Theme", select([["", "The film’s own"], ["dark", "Dark"], ["light", "Light"]], own.theme ?? "", (value) => brand("theme", value || null))),
    row("Accent", input({ type: "color", value: own["colours.accent"] }, (value) => brand("colours.accent", value)),
      own.has_accent && button("Reset", () => brand("colours.accent", null), "small")),
    Object.entries(own.files).map(fileRow),
    row("Voice", voice, make("datalist", { id: "voices" }, VOICES.map((value) => make("option", { value }))),
      isVoiceFixed && make("span.quiet", "Set by --voice.")),
    row("Voice speed", input({ type: "number", value: own.voice_speed, step: 0.05, min: 0.8, max: 1.2 }, (value) => brand("voice_speed", value))),
    row("End card", input({ value: card?.text ?? "", placeholder: "None" }, (value) => brand(value ? "end_card.text" : "end_card", value))),
    card && row("Its seconds", input({ type: "number", value: card.seconds, min: 3, max: 30 }, (value) => brand("end_card.seconds", value))));
}

function refresh() {
  if (!typingIn && stateOf(posted.film) !== shown) show();
}

on("film", refresh);
$("open-settings").onclick = () => {
  say($("settings-problem"), "");
  $("settings").showModal();
};
