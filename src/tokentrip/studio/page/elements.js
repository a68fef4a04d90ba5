// The small pieces that the page is built of. Data only ever becomes text.

export const $ = (id) => document.getElementById(id);

/** `make("p.quiet", { title }, "words")`. The properties are optional, and false children are left out. */
export function make(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  if (content[0]?.constructor === Object) {
    const { style, dataset, ...properties } = content.shift();
    Object.assign(element.style, style);
    Object.assign(element.dataset, dataset);
    Object.assign(element, properties);
  }
  element.append(...present(content));
  return element;
}

function present(content) {
  return content.flat(Infinity).filter((child) => child || child === 0);
}

/** Replaces the children. Whatever had the focus passes it to the new element with its `data-key`. */
export function fill(parent, ...content) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(content));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function button(label, onclick, classes = "") {
  return make(`button.${classes}`, { type: "button", onclick, dataset: { key: label } }, label);
}

export function say(element, text) {
  element.textContent = text ?? "";
  element.hidden = !text;
}

let toastTimer;
export function toast(text) {
  say($("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => say($("toast"), ""), 3000 + text.length * 50);
}

/** With no share, it only shows that something is going on. */
export function bar(label, share, note = "") {
  const known = share === undefined || share === null ? {} : { value: share };
  return make("div.bar", make("p", label, make("span.quiet", note)), make("progress", { ariaLabel: label, ...known }));
}

export function badges({ kind, likely }) {
  return make("span.badges", [kind, likely && "likely"].map((each) => each && make(`span.badge.${each}`, each)));
}

export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function titled(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function percent(share) {
  return `${share * 100}%`;
}
