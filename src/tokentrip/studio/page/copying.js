// The offer to copy the installed film, which the first edit brings up.

import { $, say, toast } from "./elements.js";
import { send } from "./server.js";

/** Makes an edit, after making a copy if it needs one. False if the maker declined. */
export async function withCopy(edit) {
  try {
    await edit();
  } catch (error) {
    if (!error.copy) throw error;
    if (!(await offer(error.copy))) return false;
    await edit();
  }
  return true;
}

function offer({ name, beside }) {
  const dialog = $("copying");
  $("copy-name").value = name;
  $("copy-beside").textContent = beside;
  say($("copy-problem"), "");
  $("copy-cancel").onclick = () => dialog.close();
  $("copy-form").onsubmit = async (event) => {
    event.preventDefault();
    const go = $("copy-form").querySelector(".primary");
    if (go.ariaBusy) return;
    go.ariaBusy = "true";
    try {
      toast(`Your film is in ${await send("copy", { name: $("copy-name").value.trim() })}`);
      dialog.close("copied");
    } catch (error) {
      say($("copy-problem"), error.message);
    }
    go.ariaBusy = null;
  };
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "copied")));
}
