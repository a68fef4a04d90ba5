// Fetches draft frames one at a time, the most needed first, and keeps those of the last few scenes.

import { send } from "./server.js";

const KEPT_SCENES = 4;
const byVersion = new Map();

export function framesOf(version) {
  if (!byVersion.has(version)) {
    byVersion.set(version, new Map());
    if (byVersion.size > KEPT_SCENES) byVersion.delete(byVersion.keys().next().value);
  }
  const frames = byVersion.get(version);
  byVersion.delete(version);
  byVersion.set(version, frames);
  return frames;
}

export async function fetchFrame(scene, version, number, quality) {
  const { picture, ...contents } = await send("frame", { scene, version, number, quality });
  const bytes = Uint8Array.from(atob(picture), (char) => char.charCodeAt(0));
  return { picture: new Blob([bytes], { type: "image/jpeg" }), ...contents };
}

export class Loader {
  #isBusy = false;
  /** Why a version's frames cannot be drawn. */
  problems = new Map();

  /** `next` names the frame to fetch as `[scene, version, number]`, if there is one. */
  constructor(next, arrived) {
    Object.assign(this, { next, arrived });
  }

  async run() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (let wanted; (wanted = this.next()) && !this.problems.has(wanted[1]);) {
      const [scene, version, number] = wanted;
      try {
        const frame = await fetchFrame(scene, version, number, "draft");
        framesOf(version).set(number, frame);
      } catch (error) {
        this.problems.set(version, error.message);
      }
      this.arrived(number);
    }
    this.#isBusy = false;
  }
}
