// Runs in the studio's page, and times what its maker waits for.

const player = await import("./player.js");
const { posted, send } = await import("./server.js");
const canvas = document.querySelector("#frame");
const { place } = player;

async function until(holds) {
  const began = performance.now();
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 4));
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

  /** Until the new version is on the canvas, and for a line until its voice has started. */
  async edit(section, words) {
    const { version, rows, speech } = player.scene();
    const row = rows.filter((each) => each.section === section)[1];
    const said = speech.find(({ line }) => section === "say" && line === row.id);
    player.seek(place.name, said?.start ?? row.time ?? 0);
    player.attend({ isTyping: true });
    await new Promise((resolve) => setTimeout(resolve, 6000));
    const began = performance.now();
    await send("save", { scene: place.name, key: row.key, was: row.typed, text: `${row.typed} ${words}` });
    player.attend({ isTyping: false });
    await until(() => player.scene().version !== version && player.scene().is_ready);
    if (said) player.play();
    await until(() => (said ? !player.isWaiting() : isDrawn()));
    const took = performance.now() - began;
    player.pause();
    return [took, said ? said.end - said.start : 0];
  },
};
