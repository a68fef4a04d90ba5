// The two tabs beside the frame.

import { $ } from "./elements.js";

const NAMES = ["script", "trace"];

export function showPanel(wanted) {
  for (const name of NAMES) {
    $(name).hidden = name !== wanted;
    $(`tab-${name}`).ariaSelected = String(name === wanted);
  }
}

for (const name of NAMES) $(`tab-${name}`).onclick = () => showPanel(name);
showPanel(NAMES[0]);
