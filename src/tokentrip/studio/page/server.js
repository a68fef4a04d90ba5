// What the studio has posted, and the way to ask it for something.

import { $, toast } from "./elements.js";

export const posted = { measuring: {}, edits: {}, scenes: new Map() };
const listeners = [];

/** Calls back after a post on any of the topics, once for a burst. `scenes` stands for every scene. */
export function on(topics, listener) {
  listeners.push({ topics: topics.split(" "), listener });
}

export function connect() {
  const events = new EventSource("events");
  const changed = new Set();
  const tell = () => {
    const due = listeners.filter(({ topics }) => topics.some((topic) => changed.has(topic)));
    changed.clear();
    if (posted.film) for (const { listener } of due) listener();
    else if (posted.problem) Object.assign($("problem"), { textContent: posted.problem, hidden: false });
  };
  events.onmessage = ({ data }) => {
    const { topic, value } = JSON.parse(data);
    const [word, scene] = topic.split(/ (.*)/);
    if (!changed.size) setTimeout(tell);
    if (topic === "film" && !posted.film) for (const { topics } of listeners) changed.add(topics[0]);
    if (scene) posted.scenes.set(scene, value);
    else posted[word] = value;
    changed.add(scene ? "scenes" : word);
  };
  let failures = 0;
  events.onopen = () => {
    failures = 0;
    $("stopped").hidden = true;
  };
  // A studio that is started again has another address, so there is no use in trying for long.
  events.onerror = () => {
    $("stopped").hidden = false;
    if ((failures += 1) > 2) events.close();
  };
}

export async function post(address, body) {
  const reply = await fetch(address, { method: "POST", body }).catch(() => {
    throw new Error("The studio has stopped.");
  });
  const value = await reply.json().catch(() => ({ problem: `The studio answered ${reply.status}.` }));
  if (!reply.ok) throw Object.assign(new Error(value.problem), value);
  return value;
}

export function send(command, fields = {}) {
  return post(`do/${command}`, JSON.stringify(fields));
}

/** For a command whose refusal has no better place to show. */
export function order(command, fields) {
  return send(command, fields).catch((error) => toast(error.message));
}
