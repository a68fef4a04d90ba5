// Plays a scene's takes, each at its time.

const KEPT_TAKES = 60;
const takes = new Map();
let context;
let sources = [];
let turn = 0;

function decoded(key) {
  context ??= new AudioContext();
  if (!takes.has(key)) {
    const sound = fetch(`takes/${key}`).then((reply) => reply.arrayBuffer());
    takes.set(key, sound.then((bytes) => context.decodeAudioData(bytes)).catch(() => void takes.delete(key)));
    if (takes.size > KEPT_TAKES) takes.delete(takes.keys().next().value);
  }
  return takes.get(key);
}

/** `now` gives the second of the scene, since a take may be a moment in arriving. */
export function speak(speech, now) {
  hush();
  const own = turn;
  for (const { take, start, end } of speech) {
    if (!take || end <= now()) continue;
    decoded(take).then((buffer) => {
      if (own !== turn || !buffer) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      const wait = start - now();
      source.connect(context.destination);
      source.start(context.currentTime + Math.max(wait, 0), Math.max(-wait, 0));
      sources.push(source);
    });
  }
  context?.resume();
}

export function hush() {
  turn += 1;
  for (const source of sources) source.stop();
  sources = [];
}
