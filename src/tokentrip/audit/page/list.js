// The list of figures, and its filters. They are kept in the address's query, so a reload has them.

const rows = new Map();
const chosenKinds = new Set();

function buildList() {
  for (const scene of film.scenes) {
    const own = film.figures.filter((figure) => figure.scene === scene.name);
    const heading = make("h3", "", scene.name, make("span", "", `${scene.chapter} · ${clock(scene.start)}`));
    $("list").append(make("section", "", heading, own.map((figure) => buildRow(figure, scene))));
  }
  $("chapter").append(...[...new Set(CHAPTERS.map(({ name }) => name))].map((name) => new Option(name, name)));
  for (const kind of KINDS) {
    const button = make("button", kind, kind, make("b"));
    button.value = kind;
    button.onclick = () => {
      chosenKinds.delete(kind) || chosenKinds.add(kind);
      filtersChanged();
    };
    $("kinds").append(button);
  }
  $("search").oninput = $("scene").onchange = filtersChanged;
  $("chapter").onchange = () => {
    offerScenes($("scene").value);
    filtersChanged();
  };
  $("clear").onclick = () => {
    setFilters(new URLSearchParams());
    filtersChanged();
    enterList();
  };
  // Tab stops at one row only, and the arrows do the rest.
  $("list").addEventListener("focusin", ({ target }) => target.matches(".pick") && stopAt(target));
}

function buildRow(figure, scene) {
  const fact = facts.get(figure.fact);
  const row = link("", `pick rank-${figure.parts[0].rank}`,
    make("b"), badges(fact), make("span", "id", figure.fact), make("time"));
  row.tabIndex = -1;
  const { publisher, title, url } = fact.source ?? {};
  const shared = searchable([
    figure.fact, scene.name, scene.chapter, fact.kind, fact.likely && "likely", fact.note, fact.formula,
    fact.record, fact.option, publisher, title, url, !fact.shape && fact.value + unitOf(fact),
  ]);
  const own = figure.parts.map((part) =>
    searchable([part.text, part.value, ...(part.views ?? []).map((view) => view.text)]));
  rows.set(figure, { row, fact, chapter: scene.chapter, shared, own });
  return row;
}

/** So that 6400 finds "6,400", a hyphen a minus sign, and "sao" "São". */
function plainly(text) {
  return text.normalize("NFKD").toLowerCase().replace(/\p{M}|(?<=\d),(?=\d)/gu, "").replaceAll("−", "-");
}

/** A figure is there twice: "120 kW", and "120kW" as people type it. */
function searchable(texts) {
  return texts.filter(Boolean).map(plainly).map((text) => `${text} ${text.replace(/(?<=\d)\s+/g, "")}`).join(" ");
}

/** A number is found only from its first digit, or "31ms" would find 231 ms. */
function searchTerms() {
  return plainly($("search").value).split(/\s+/).filter(Boolean).map((term) =>
    new RegExp((/^\d/.test(term) ? "(?<!\\d\\.?)" : "") + term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")));
}

function filter() {
  const [terms, chapter, scene] = [searchTerms(), $("chapter").value, $("scene").value];
  const found = [];
  for (const [figure, entry] of rows) {
    const { row, fact, shared, own } = entry;
    const asked = terms.filter((term) => !term.test(shared));
    const isFound = (!chapter || entry.chapter === chapter) && (!scene || figure.scene === scene) &&
      asked.every((term) => own.some((words) => term.test(words)));
    if (isFound) found.push(fact);
    row.hidden = !isFound || (chosenKinds.size > 0 && ![...chosenKinds].some((kind) => isOfKind(fact, kind)));
    if (!row.hidden) labelRow(row, figure, figure.parts.filter((_, at) => asked.some((term) => term.test(own[at]))));
  }
  for (const section of $("list").querySelectorAll("section")) section.hidden = !section.querySelector(".pick:not([hidden])");
  for (const button of $("kinds").children) {
    button.ariaPressed = chosenKinds.has(button.value);
    button.lastChild.textContent = found.filter((fact) => isOfKind(fact, button.value)).length;
  }
  const count = listed().length;
  $("count").textContent = (count < rows.size ? `${count} of ` : "") + plural(rows.size, "figure");
  $("clear").hidden = !String(filters());
  $("nothing").hidden = count > 0;
  $("nothing").textContent = rows.size ? "No figure matches these filters." : "This film shows and says no figures.";
  stopAt(listed().find((row) => row.ariaCurrent) ?? listed()[0]);
}

/** Where a search matches some of a figure's items, its row names them and leads to the first. */
function labelRow(row, figure, matching) {
  const isNarrowed = matching.length > 0 && matching.length < figure.parts.length;
  const first = isNarrowed ? matching[0] : leadOf(figure);
  row.href = address(figure.scene, figure.fact, isNarrowed ? first.item : "");
  write(row.firstChild, wording(facts.get(figure.fact), isNarrowed ? matching : figure.parts));
  write(row.lastChild, clock(first.seek));
}

function listed() {
  return [...$("list").querySelectorAll(".pick:not([hidden])")];
}

function stopAt(row) {
  $("list").querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  row?.setAttribute("tabindex", 0);
}

function enterList() {
  showPane("index");
  const row = $("list").querySelector('[tabindex="0"]:not([hidden])') ?? listed()[0];
  (row ?? $("list")).focus();
}

function offerScenes(wanted) {
  const own = film.scenes.filter(({ chapter }) => ["", chapter].includes($("chapter").value));
  $("scene").replaceChildren(new Option("All scenes", ""),
    ...own.map(({ name }) => new Option(name, name, false, name === wanted)));
}

function filters() {
  const set = { q: $("search").value, chapter: $("chapter").value, scene: $("scene").value };
  const kinds = KINDS.filter((kind) => chosenKinds.has(kind)).map((kind) => ["kind", kind]);
  return new URLSearchParams([...Object.entries(set).filter(([, value]) => value), ...kinds]);
}

function setFilters(query) {
  $("search").value = query.get("q") ?? "";
  $("chapter").value = CHAPTERS.find(({ name }) => name === query.get("chapter"))?.name ?? "";
  offerScenes(query.get("scene"));
  chosenKinds.clear();
  for (const kind of query.getAll("kind")) if (KINDS.includes(kind)) chosenKinds.add(kind);
  filter();
}

function filtersChanged() {
  filter();
  $("list").scrollTop = 0;
  keepFilters();
}

function keepFilters() {
  history.replaceState(null, "", Object.assign(new URL(location), { search: filters() }));
}
