// A figure's kind, value and chain, and the other figures of the frame.

import { $, badges, button, fill, make } from "./elements.js";
import { showPanel } from "./panel.js";
import { editLabel } from "./script.js";
import { on, posted, send } from "./server.js";

const MOST_OFFERED = 40;
const chainPlace = make("div");
const offerPlace = make("div");
let turn = 0;

const step = (title, ...content) => make("li", make("h3", title), content);
const fields = (pairs) => make("dl", pairs.map(([name, value]) => [make("dt", name), make("dd", value)]));

function origin({ item, fact, record, inputs }, goTo) {
  const { source } = fact;
  return [
    fact.option && step("Set by", make("pre", fact.option)),
    source && step("Published by",
      make("p", make("b", source.publisher)), make("p", source.title),
      fact.link ? make("a", { href: fact.link, target: "_blank", rel: "noopener noreferrer" }, source.url) : make("p", source.url),
      source.first_hand === false && make("p.doubt", "Second hand: this page reports someone else’s figure.")),
    record && step("Read from a record", fields([
      ["file", fact.record], ["pointer", fact.pointer + item], ["made", new Date(record.created).toLocaleString()],
    ])),
    record && step("Written by a script", fields([
      ["script", record.script], ["SHA-256", record.script_sha256],
      ...record.models.flatMap(([name, revision]) => [["model", name], ["revision", revision]]),
    ])),
    fact.formula && step("Worked out by a formula", make("pre", fact.formula)),
    fact.formula && step("From these inputs", inputs.map((input) =>
      make("button.input", { onclick: () => goTo({ fact: input.id }) }, make("b", input.text), badges(input), make("code", input.id)))),
  ];
}

function chip(mention, onclick) {
  return make("button.small", { onclick, title: mention.fact, dataset: { key: mention.fact + (mention.item ?? "") } }, mention.text || mention.fact);
}

/** `mentions` are the figures of one text, and `trail` the ways back from an input. */
export async function trace(mentions, label, mention = mentions.find((each) => each.numeric) ?? mentions[0], trail = []) {
  const own = (turn += 1);
  showPanel("trace");
  const found = await send("trace", { fact: mention.fact, item: mention.item ?? "" }).catch((error) => error);
  if (own !== turn) return;
  if (found instanceof Error) return fill(chainPlace, make("p.mistake", found.message));
  const { fact } = found;
  const goTo = (other) => trace(mentions, label, other, [...trail, mention]);
  const others = trail.length ? [] : mentions.filter((each) => each !== mention);
  const hadFocus = $("trace").contains(document.activeElement);
  fill(chainPlace,
    make("p.actions", badges(fact),
      trail.length > 0 && button("‹ Back", () => trace(mentions, label, trail.at(-1), trail.slice(0, -1)), "small"),
      label && !trail.length && button("Edit the label", () => editLabel(label), "small")),
    make(`p.traced.${fact.kind}.${found.text.length > 16 ? "long" : ""}`, { tabIndex: -1, dir: "auto" }, found.text),
    mention.counter && make("p.quiet", "The frame shows a counter on its way to this figure."),
    others.length > 0 && make("p.chips", make("span.quiet", "Also here"), others.map((each) => chip(each, () => trace(mentions, label, each)))),
    make(`ol.chain.${fact.kind}`,
      step("Exact value", make("pre", fact.value, fact.unit && make("span.quiet", `  ${fact.unit}`)), make("code", found.id + found.item),
        fact.note && make("p.quiet", fact.note),
        fact.likely && make("p.doubt", "Only likely: it rests on an assumption.")),
      origin(found, goTo)));
  $("trace").scrollTop = 0;
  if (hadFocus) chainPlace.querySelector(".traced").focus();
}

export function offerFigures({ texts, charted }) {
  const written = texts.flatMap(({ mentions }) => mentions).filter(({ style }) => style !== "unit");
  const once = [...new Map(written.map((each) => [each.fact + each.item, each])).values()];
  const figures = once.toSorted((a, b) => Boolean(b.numeric) - Boolean(a.numeric)).slice(0, MOST_OFFERED);
  const chips = (mentions) => make("p.chips", mentions.map((each) => chip(each, () => trace([each]))));
  fill(offerPlace,
    make("h2", "Written in this frame"), figures.length ? chips(figures) : make("p.quiet", "No figure."),
    charted.length > 0 && [make("h2", "Drawn in this frame"), chips(charted.map((fact) => ({ fact })))]);
}

export function focusFigures() {
  showPanel("trace");
  (offerPlace.querySelector("button") ?? $("tab-trace")).focus();
}

let tracedIn;
on("film", () => {
  const state = posted.film.readings;
  if (state === tracedIn) return;
  tracedIn = state;
  turn += 1;
  fill(chainPlace, make("p.quiet", "Click a figure in the frame, or in a line, to see where it came from."));
});
fill($("trace"), chainPlace, offerPlace);
