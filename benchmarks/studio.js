// Runs in the studio's page, and times what its maker waits for.

const player = await import("./player.js");
const { posted, send } = await import("./server.js");
const canvas = document.querySelector("#frame");
const { place } = player;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function until(holds) {
  const began = performance.now();
  while (!holds()) await sleep(8);
  return performance.now() - began;
}

function isDrawn() {
  const [version, quality, number] = canvas.dataset.shows?.split(" ") ?? [];
  return version === player.scene().version && +number === Math.floor(place.seconds * posted.film.rates[quality] + 1e-6);
}

/** The same scattered places in every run. */
async function seeks(count) {
  const times = [];
  for (let index = 1; index <= count; index += 1) {
    player.seek(place.name, ((index * 0.618034) % 1) * player.scene().seconds);
    times.push(await until(isDrawn));
  }
  return times;
}

async function open(name) {
  player.seek(name, 0);
  return until(() => player.scene()?.is_ready && isDrawn());
}

window.bench = {
  async ask(text) {
    const began = performance.now();
    const since = async (holds) => (await until(holds), performance.now() - began);
    await send("choose", { options: { [posted.question.declared.option]: text } });
    await until(() => posted.question.asked === text);
    return [
      await since(() => posted.measuring.so_far || posted.question.answer),
      await since(() => posted.question.odds),
      await since(() => posted.measuring.state === "done"),
    ];
  },

  open,

  /** From the moment that it opens, so that every frame is drawn on the way. */
  async play(name, seconds) {
    await open(name);
    const seen = new Set();
    player.play(seconds);
    await until(() => !player.isWaiting());
    const took = await until(() => (seen.add(canvas.dataset.shows), !place.isPlaying));
    return [seen.size / (seconds * posted.film.rates.draft), took / 1000 / seconds];
  },

  async seek(count) {
    const early = await seeks(count);
    await until(() => player.loaded().numbers.size >= player.loaded().count);
    return [early, (await seeks(2 * count)).slice(count)];
  },

  /** From Enter, pressed this long after the last key: until it is heard, seen, and as in the film. */
  async edit(section, words, pause, isLongest) {
    const { version, rows } = player.scene();
    const own = rows.filter((each) => each.section === section);
    const row = isLongest ? own.toSorted((a, b) => b.shown.length - a.shown.length)[0] : own[1];
    document.querySelector(`[data-key="${CSS.escape(row.key)}"]`).click();
    await sleep(6000);
    const box = document.querySelector("textarea");
    const type = async (text, rest) => {
      box.value += text;
      box.dispatchEvent(new Event("input"));
      await sleep(rest);
    };
    await type(` ${words.slice(0, 2)}`, 1000); // so the voice is busy with words that will not stay
    await type(words.slice(2), pause);
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    const times = await Promise.all([
      until(() => section !== "say" || place.isPlaying),
      until(() => player.scene().version !== version && canvas.dataset.shows.startsWith(player.scene().version)),
    ]);
    const whole = await until(() => player.scene().is_ready && canvas.dataset.shows.startsWith(player.scene().version));
    await sleep(4000); // the rest of a long line follows its opening
    await until(() => !place.isPlaying);
    return [...[...times, Math.max(...times) + whole].map((ms) => ms / 1000), player.scene().takes[row.id]?.[1]];
  },
};
