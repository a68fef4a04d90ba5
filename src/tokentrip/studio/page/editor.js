// One line or label while it is being typed: facts on offer, its mistakes, and saving.

import { withCopy } from "./copying.js";
import { badges, button, fill, make } from "./elements.js";
import * as player from "./player.js";
import { order, send } from "./server.js";

const TRY_AFTER_MS = 200, MOST_OFFERS = 40;

export class Editor {
  #facts = [];
  #offers = [];
  #chosen = 0;
  #timer;
  /** Requests go one after another, so that a late try cannot bring back a saved draft. */
  #queue = Promise.resolve();

  /** `closed` hears the scene as it was before the words were saved, if they were. */
  constructor(scene, row, draft, closed) {
    Object.assign(this, { scene, key: row.key, was: draft?.was ?? row.typed, closed });
    this.input = make("textarea", {
      value: draft?.text ?? row.typed, rows: 1, dir: "auto", role: "combobox", ariaLabel: `The words of ${row.id}`,
      oninput: () => this.#typed(), onkeydown: (event) => this.#pressed(event), onclick: () => this.#offer(),
    });
    this.input.setAttribute("aria-controls", "offers");
    this.list = make("ul", { id: "offers", role: "listbox", hidden: true });
    this.verdict = make("div.verdict", { ariaLive: "polite" });
    this.element = make("div.editor", this.input, this.list, this.verdict,
      make("p.actions",
        button("Save", () => this.#save(), "primary.small"), button("Cancel", () => this.#leave(), "small"),
        make("span.quiet", { title: row.when ? `Used when ${row.when}` : "" }, row.place)));
    fill(this.verdict, row.mistakes.map((text) => make("p.mistake", text)),
      make("p.quiet", "Type { for a fact, or put your own number in [[double brackets]]."));
    send("facts").then((facts) => {
      this.#facts = facts;
      this.#offer();
    }, () => {});
    if (draft) this.#try();
  }

  get isChanged() {
    return this.input.value !== this.was;
  }

  focus() {
    this.#fit();
    this.input.focus();
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Moving an element takes its focus away. What this returns gives it back. */
  rememberFocus() {
    const focused = document.activeElement;
    return () => {
      this.#fit();
      if (this.element.contains(focused)) focused.focus({ preventScroll: true });
    };
  }

  #fit() {
    this.input.style.height = "auto";
    this.input.style.height = `${this.input.scrollHeight + 2}px`;
  }

  #send(command) {
    clearTimeout(this.#timer);
    const { scene, key, was } = this;
    const sent = this.#queue.then(() => send(command, { scene, key, was, text: this.input.value }));
    this.#queue = sent.catch(() => {});
    return sent;
  }

  #typed() {
    this.#fit();
    this.#offer();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#try(), TRY_AFTER_MS);
  }

  async #try() {
    try {
      const { shown, mistakes } = await this.#send("try");
      fill(this.verdict, mistakes.length
        ? mistakes.map((text) => make("p.mistake", text))
        : make("p.preview", { dir: "auto" }, shown));
    } catch (error) {
      if (!this.input.readOnly) this.#refused(error); // a save that is under way answers for itself
    }
  }

  #refused(error) {
    const replace = () => {
      this.was = error.theirs;
      this.#save();
    };
    fill(this.verdict, make("p.mistake", error.message),
      typeof error.theirs === "string" && button("Replace that with mine", replace, "small"));
  }

  async #save() {
    if (!this.isChanged) return this.#leave();
    const before = player.scene(this.scene);
    if (this.input.readOnly) return;
    this.input.readOnly = true;
    fill(this.verdict, make("p.quiet", "Saving…"));
    try {
      if (await withCopy(() => this.#send("save"))) this.closed(before);
      else this.#try();
    } catch (error) {
      this.#refused(error);
    }
    this.input.readOnly = false;
  }

  #leave() {
    clearTimeout(this.#timer);
    this.#queue.then(() => order("discard"));
    this.closed(null);
  }

  /** The part of an id between a brace and the caret. */
  #begun() {
    return this.input.value.slice(0, this.input.selectionStart).match(/\{([\w. ]*)$/)?.[1];
  }

  #offer() {
    const words = this.#begun()?.toLowerCase().split(" ");
    const fits = ({ id, text }) => words.every((word) => `${id} ${text}`.toLowerCase().includes(word));
    const begins = ({ id }) => id.startsWith(words[0]);
    this.#offers = words ? this.#facts.filter(fits).toSorted((a, b) => begins(b) - begins(a)).slice(0, MOST_OFFERS) : [];
    this.#choose(0);
  }

  #choose(index) {
    this.#chosen = index;
    const isOpen = this.#offers.length > 0;
    this.list.hidden = !isOpen;
    this.verdict.hidden = isOpen;
    this.input.ariaExpanded = String(isOpen);
    this.input.setAttribute("aria-activedescendant", isOpen ? `offer-${index}` : "");
    fill(this.list, this.#offers.map((fact, at) => make("li", {
      id: `offer-${at}`, role: "option", ariaSelected: String(at === index),
      onmousedown: (event) => {
        event.preventDefault();
        this.#take(fact);
      },
    }, make("code", fact.id), make("span", fact.text), badges(fact))));
    this.list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  #take({ id }) {
    const caret = this.input.selectionStart;
    const rest = this.input.value.slice(caret).match(/^[\w.]*(?:\}|(?=[[:]))/)?.[0];
    const ending = rest === undefined || rest.endsWith("}") ? "}" : "";
    this.input.setRangeText(id + ending, caret - this.#begun().length, caret + (rest?.length ?? 0), "end");
    this.#typed();
  }

  #pressed(event) {
    const count = this.#offers.length;
    const take = () => this.#take(this.#offers[this.#chosen]);
    const actions = count ? {
      ArrowDown: () => this.#choose((this.#chosen + 1) % count),
      ArrowUp: () => this.#choose((this.#chosen + count - 1) % count),
      Enter: take,
      Tab: take,
      Escape: () => {
        this.#offers = [];
        this.#choose(0);
      },
    } : { Enter: () => this.#save(), Escape: () => this.#leave() };
    if (!actions[event.key] || event.isComposing) return;
    event.preventDefault();
    actions[event.key]();
  }
}
