// The first step: a question, its answer, and what the model makes of the key word.

import { $, bar, button, fill, make, percent, say, toast } from "./elements.js";
import { on, order, posted, send } from "./server.js";

let typedFor, answered;
let isHearing = false;

function declared() {
  return posted.question.declared;
}

async function choose(options, place) {
  try {
    await send("choose", { options });
    say(place, "");
    return true;
  } catch (error) {
    say(place, error.message);
    return false;
  }
}

function ask(text) {
  $("question").value = text;
  correcting(false);
  choose({ [declared().option]: text.trim() }, $("question-problem"));
}

/** What was chosen for the last answer does not hold for another. */
function withAnswer(text) {
  const { answer, confirm, key_word: keyWord } = declared();
  const cleared = [confirm, keyWord].filter(Boolean).map(({ option }) => [option, null]);
  return { ...Object.fromEntries(cleared), [answer.option]: text };
}

function correcting(isOpen) {
  $("correction-form").hidden = !isOpen;
  $("answer").hidden = isOpen;
  if (!isOpen) return;
  $("correction").value = posted.question.own_answer ?? (posted.question.answer ?? "").replace(/[[\]]/g, "\\$&");
  say($("correction-problem"), "");
  $("correction").focus();
}

function follow(word) {
  order("choose", { options: { [declared().key_word.option]: word } });
}

async function hear() {
  isHearing = true;
  show();
  try {
    await new Audio(`takes/${await send("hear")}`).play();
  } catch (error) {
    toast(error.message);
  }
  isHearing = false;
  show();
}

function words({ answer, key_word: keyWord }) {
  if (!declared().key_word) return answer;
  const parts = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(answer)];
  const wanted = keyWord?.toLowerCase();
  const start = wanted && parts.find(({ index }) => answer.slice(index).toLowerCase().startsWith(wanted)
    && [answer.length, ...parts.map((part) => part.index)].includes(index + wanted.length))?.index;
  return parts.map(({ segment, index, isWordLike }) => isWordLike
    ? make("button.word", {
      onclick: () => follow(segment),
      ariaPressed: String(Boolean(wanted) && index >= start && index < start + wanted.length),
      dataset: { key: `word ${index}` },
    }, segment)
    : segment);
}

function answerCard(question, { state, so_far: soFar }) {
  const { answer, is_confirmed: isConfirmed } = question;
  const isOwn = question.own_answer !== null;
  const reset = isOwn && button("Use the chatbot’s", () => order("choose", { options: withAnswer(null) }));
  const correct = question.can_correct && button(answer ? "Correct it" : "Write the answer", () => correcting(true));
  if (!answer) {
    const isWriting = state === "working";
    return [
      make("h2", "The answer"),
      make(`p.said.${isWriting ? "writing" : "quiet"}`, { dir: "auto" }, isWriting ? question.own_answer ?? soFar : "There is none yet."),
      !isWriting && make("p.actions", correct, reset),
    ];
  }
  const standing = isOwn ? "yours" : isConfirmed ? "confirmed" : isConfirmed === false && "a guess";
  const confirm = () => order("choose", { options: { [declared().confirm.option]: answer } });
  return [
    make("h2", "The answer", standing && make(`span.badge.${isConfirmed ? "measured" : "cited"}`, standing)),
    make("p.said", { dir: "auto" }, words(question)),
    make("p.quiet",
      declared().key_word && "Click the word that the film should follow. ",
      isConfirmed === false && "Until you confirm the answer, the film calls it a guess."),
    make("p.actions",
      isConfirmed === false && button("It is right", confirm, "primary"), correct, reset,
      Object.assign(button("Hear it", hear), isHearing && { textContent: "Speaking…", ariaBusy: "true" })),
  ];
}

function pending(isWorking) {
  return isWorking ? make("span.pending", { ariaLabel: "On its way" }) : make("span.quiet", "Not measured.");
}

function oddsCard(odds, isWorking) {
  if (!odds) return [make("h2", "The odds"), [0, 1, 2, 3].slice(isWorking ? 0 : 3).map(() => pending(isWorking))];
  const most = Math.max(...odds.rows.map((row) => row.value));
  return [
    make("h2", odds.title),
    make("p.after", { dir: "auto" }, odds.after, make("i")),
    make("p.big", make("b", odds.figure), make("span", odds.caption)),
    make("div.rows", odds.rows.map((row) => make(`p.${row.is_own ? "own" : ""}`,
      make("code", row.name),
      make("span", make("i", { style: { width: percent(0.8 * row.value / most) } }), row.text)))),
  ];
}

function samplesCard(samples, isWorking) {
  const name = declared().resample;
  const now = posted.film.controls.find((control) => control.name === name)?.value ?? 0;
  return [
    make("h2", "What the model writes by chance",
      name && button("Draw others", () => order("choose", { options: { [name]: now + 1 } }), "small")),
    make("dl", samples.map(({ label, texts }) => [
      make("dt", label),
      make("dd", texts ? texts.map((text) => make("p", { dir: "auto" }, `…${text}`)) : pending(isWorking),
        texts?.length === 0 && make("p.quiet", "Nothing fit to show.")),
    ])),
  ];
}

/** For every step that has to wait for it. */
export function measuringStatus() {
  const { state, problem, message, share } = posted.measuring;
  if (state === "failed") return [make("p.mistake", problem), button("Try again", () => order("choose"))];
  if (posted.download) return bar("Downloading, this once", posted.download.share, posted.download.text);
  if (state !== "working") return null;
  if (message?.startsWith("Waiting")) return bar("Waiting for the film that is being made of this question");
  const script = message?.match(/^Measuring (.*)/)?.[1];
  const words = posted.question?.declared.measurements[script];
  return bar(words ?? "Measuring the film", share || null, words ? "" : script);
}

function show() {
  const { question, measuring } = posted;
  if (!question) return;
  const isWorking = measuring.state === "working";
  const isSame = answered?.asked === question.asked && answered.own_answer === question.own_answer;
  // While another key word or seed is measured, the answer stays in its place.
  answered = isWorking && isSame && !question.answer ? { ...answered, key_word: question.key_word } : question;
  const isAsked = Boolean(question.asked || question.answer);
  if (typedFor !== question.asked) $("question").value = (typedFor = question.asked) ?? "";
  $("ask-view").classList.toggle("empty", !isAsked);
  $("invitation").textContent = declared().invitation;
  $("results").hidden = !isAsked;
  $("odds").hidden = !question.has_odds;
  $("samples").hidden = !question.samples.length;
  fill($("examples"), declared().examples.map((text) => button(text, () => ask(text), "small")));
  fill($("ask-status"), measuringStatus());
  fill($("answer"), answerCard(answered, measuring));
  fill($("odds"), oddsCard(question.odds, isWorking));
  fill($("samples"), samplesCard(question.samples, isWorking));
  fill($("cautions"), question.cautions.map(({ text, better }) =>
    make("p.caution", make("span", text), better && button(`Follow “${better}”`, () => follow(better)))));
}

$("question-form").onsubmit = (event) => {
  event.preventDefault();
  if ($("question").value.trim()) ask($("question").value);
  else say($("question-problem"), "Type a question, or take one of the examples.");
};
$("correction-form").onsubmit = async (event) => {
  event.preventDefault();
  if (await choose(withAnswer($("correction").value.trim()), $("correction-problem"))) correcting(false);
};
$("correction-cancel").onclick = () => correcting(false);
$("correction").onkeydown = ({ key }) => {
  if (key === "Escape") correcting(false);
};
on("question measuring download film", show);
