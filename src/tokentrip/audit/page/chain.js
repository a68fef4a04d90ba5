// The chain from a figure back to its record, formula or source.

const SILENT_UNITS = ["text", "token", "id", "hex", "year", "rank", "bits", "probability"];

function step(title, ...content) {
  return make("li", "", make("h3", "", title), ...content);
}

function fields(pairs) {
  const rows = pairs.flatMap(([name, value]) => [make("dt", "", name), make("dd", "", value)]);
  return make("dl", "fields", rows);
}

function unitOf(fact) {
  return fact.unit && !SILENT_UNITS.includes(fact.unit) ? ` ${fact.unit}` : "";
}

function moment(label, action) {
  return Object.assign(make("button", "moment", label), { onclick: action });
}

/** Why the frame may not show the figure as it is written here. */
function caveat(figure, part) {
  const view = part.views?.find((each) => each.best === part.seek);
  if (!view) return "It is only spoken here. The caption has its words.";
  if (film.estimated) return "This film’s release did not note which frame shows a figure best, so the frame is an estimate.";
  if (!view.in_view.length) return "It is never whole and in plain view. This is its clearest frame.";
  if (sceneAt(view.best).name !== figure.scene) return `Its counter arrives in the scene “${sceneAt(view.best).name}”.`;
  return {
    drawn: "It sets the size, place or colour of the marked drawing, and is not written out.",
    counting: "The counter never rests on it. This is its last reading.",
    credited: "The picture names only its source.",
  }[view.how];
}

function shownStep(figure, part) {
  // A counter reads something else until it stops, and then the figure has a view of its own.
  const views = (part.views ?? []).filter((view, at) => view.how !== "counting" || at === 0);
  const counters = (part.counters ?? []).map((origin) =>
    make("p", "quiet", "A counter runs to it from ",
      origin ? link(address("", origin.split("/")[0]), "id", origin) : "zero", "."));
  const note = caveat(figure, part);
  return step(
    `In the scene “${figure.scene}”`,
    make("p", "moments",
      views.sort((one, other) => one.best - other.best)
        .map((view) => moment(`${view.how} ${clock(view.best)}`, () => seek(view.best, view))),
      (part.speech ?? []).map((span) => moment(`hear it ${clock(span[0])}`, () => hear(span, part)))),
    note && make("p", "quiet caveat", note),
    ...counters,
  );
}

function valueStep(id, fact, part) {
  const whole = !part?.item;
  const value = whole ? fact.value : part.value;
  return step(
    whole && fact.shape ? `Exact value: ${fact.shape} items` : "Exact value",
    make("pre", value.length < 28 ? "exact" : "", value, make("span", "quiet", unitOf(fact))),
    make("p", "id", id + (part?.item ?? "")),
    value.endsWith("…") && make("p", "quiet", "All of it is in facts.json."),
    fact.note && make("p", "quiet", fact.note),
    fact.likely && make("p", "doubt", "Only likely: it rests on an assumption."),
  );
}

function recordSteps(fact, part) {
  const record = film.records[fact.record];
  const libraries = Object.entries(record.libraries).map((pair) => pair.join(" ")).join(", ");
  return [
    step("Read from a record", fields([
      ["record", fact.record],
      ["pointer", fact.pointer + (part?.item ?? "")],
      ["made", record.created.replace("T", " ").replace("+00:00", " UTC")],
      ...(record.load === null ? [] : [["machine", `other programs used ${Math.round(record.load * 100)}% of the processor`]]),
    ])),
    step("Written by a script", fields([
      ["script", record.script],
      ["SHA-256", record.script_sha256],
      ...record.models.flatMap(([name, revision]) => [["model", name], ["revision", revision]]),
      ["with", libraries],
    ])),
  ];
}

function formulaSteps(fact) {
  const pieces = fact.formula.split(/([a-z]\w*\.[a-z]\w*)/);
  const formula = pieces.map((piece) =>
    fact.inputs.includes(piece) ? link(address("", piece), "", piece) : piece);
  const inputs = fact.inputs.map((id) => {
    const input = facts.get(id);
    const value = input.shape ? `${input.shape} items` : input.value + unitOf(input);
    return link(address("", id), "input", make("b", "", value), badges(input), make("span", "id", id));
  });
  return [step("Worked out by a formula", make("pre", "", formula)), step("From these inputs", ...inputs)];
}

function sourceStep(fact) {
  const { publisher, title, url, first_hand: firstHand } = fact.source;
  const where = fact.link
    ? Object.assign(link(fact.link, "url", url), { target: "_blank", rel: "noopener noreferrer" })
    : make("span", "url", url);
  return step(
    "Published by",
    make("p", "publisher", publisher), make("p", "", title), where,
    firstHand === false && make("p", "doubt", "Second hand: this page reports someone else’s figure."),
  );
}

function usesStep(id, current) {
  const others = film.figures.filter((figure) => figure.fact === id && figure !== current);
  const links = others.map((figure) =>
    link(address(figure.scene, id), "moment", `${figure.scene} ${clock(leadOf(figure).seek)}`));
  return links.length > 0 && make("div", "uses", make("h3", "", current ? "Also in" : "In the film"), make("p", "moments", links));
}

function siblings(figure, current) {
  const items = make("div", "items", figure.parts.map((part) =>
    link(address(figure.scene, figure.fact, part.item), "item", part.text || part.item || "all")));
  items.children[figure.parts.indexOf(current)].ariaCurrent = "true";
  return make("div", "uses siblings", make("h3", "", `Its ${figure.parts.length} items in this scene`), items);
}

/** `figure` and `part` are absent for a fact that was reached through a formula. */
function chain(id, figure, part) {
  const fact = facts.get(id);
  const alone = fact.shape ? `${fact.shape} items` : fact.value + unitOf(fact);
  const title = part ? wording(fact, [part]) : alone;
  const back = moment("‹ Back", () => history.back());
  const copy = moment("Copy link", () => navigator.clipboard.writeText(location.href)
    .then(() => write(copy, "Copied"), () => write(copy, "Copy the address instead")));
  return [
    make("div", "trace-head", badges(fact), figure ? navigator.clipboard && copy : history.length > 1 && back),
    make("p", `figure ${fact.kind} ${title.length > 16 ? "long" : ""}`, title),
    figure?.parts.length > 1 && siblings(figure, part),
    make("ol", `chain ${fact.kind}`,
      part && shownStep(figure, part),
      valueStep(id, fact, part),
      fact.option && step("Set by", make("pre", "", fact.option)),
      fact.source && sourceStep(fact),
      fact.record && recordSteps(fact, part),
      fact.formula && formulaSteps(fact)),
    usesStep(id, figure),
  ].filter(Boolean);
}
