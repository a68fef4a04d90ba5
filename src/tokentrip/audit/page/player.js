// The film, its controls, and what is in the frame at this moment.

const video = document.querySelector("video");
const LENGTH = film.scenes.at(-1).end;
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const cards = new Map();
/** The view that the ring marks, while the film rests on its frame. */
let marked;
/** While a spoken figure is heard: when to stop, and where to rest afterwards. */
let hearing;

function seek(time, view) {
  marked = view;
  hearing = undefined;
  video.pause();
  moveTo(time);
}

function moveTo(time) {
  video.currentTime = Math.max(0, Math.min(time, LENGTH - 0.5 / film.fps));
  showMoment();
}

function seekPart(part) {
  seek(part.seek, part.views?.find((view) => view.best === part.seek));
}

function skip(seconds) {
  hearing = undefined;
  moveTo(video.currentTime + seconds);
}

/** To the middle of a frame, where no browser's rounding can show its neighbour. */
function stepFrame(frames) {
  seek((Math.floor(video.currentTime * film.fps) + frames + 0.5) / film.fps);
}

function play() {
  video.play().catch(() => {}); // a pause came first, or there is no film, which the page says
}

function playOrPause() {
  hearing = undefined;
  video.paused ? play() : video.pause();
}

function hear([start, end], part) {
  seek(start - 0.4);
  hearing = { end: end + 0.2, part };
  play();
}

function mute() {
  $("mute").ariaPressed = video.muted = !video.muted;
  $("mute").querySelector("path").setAttribute("d", SPEAKER + (video.muted ? "M16 9l6 6M22 9l-6 6" : "M16 8a6 6 0 010 8"));
}

function fillScreen() {
  document.fullscreenElement ? document.exitFullscreen() : $("stage").requestFullscreen?.();
}

function showMoment() {
  const time = Math.min(video.currentTime, LENGTH - 0.01);
  if (hearing && time >= Math.min(hearing.end, LENGTH - 0.01)) return seekPart(hearing.part);
  const during = (spans = []) => spans.some(([start, end]) => start <= time && time < end);
  const scene = sceneAt(time);
  showTransport(time, scene);
  write($("caption"), film.captions.find((cue) => during([cue]))?.[2] ?? "");
  const [seen, said] = [[], []];
  for (const figure of film.figures.filter((each) => each.scene === scene.name)) {
    const showings = figure.parts.flatMap((part) => {
      const view = part.views?.find((each) => during(each.in_view));
      return view ? [{ part, view }] : [];
    });
    const spoken = figure.parts.find((part) => during(part.speech));
    const isShown = showings.some(({ part, view }) => part === spoken && view.how === "written");
    if (showings.length) seen.push(card(figure, showings, isShown && spoken));
    if (spoken && !isShown) said.push(spokenLink(figure, spoken));
  }
  keepOnly($("now"), seen.sort((one, other) => one.dataset.rank - other.dataset.rank));
  keepOnly($("said"), said);
  video.classList.toggle("seeking", video.seeking);
  showRing(time);
}

function showTransport(time, scene) {
  write($("moment"), `${scene.chapter} · ${scene.name}`);
  write($("clock"), clock(time));
  $("scrub").value = time;
  $("scrub").ariaValueText = `${clock(time)}, ${scene.chapter}`;
  $("play").ariaLabel = video.paused ? "Play" : "Pause";
  $("play").querySelector("path").setAttribute("d", video.paused ? "M8 5v14l11-7z" : "M8 6v12M16 6v12");
  CHAPTERS.forEach(({ start, end }, index) =>
    $("chapters").children[index].style.setProperty("--played", `${(100 * (time - start)) / (end - start)}%`));
}

function showRing(time) {
  const rests = video.paused && !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA;
  const box = rests && marked && Math.abs(time - marked.best) < 0.5 / film.fps && marked.box;
  $("ring").classList.toggle("on", Boolean(box));
  if (!box) return;
  const [left, top, right, bottom] = box;
  const sides = { x: left - 16, y: top - 16, width: right - left + 32, height: bottom - top + 32 };
  for (const [name, value] of Object.entries(sides)) $("ring").firstChild.setAttribute(name, value);
}

/** It says what the frame has of a figure, which may be only a shape or its source's name. */
function card(figure, showings, spoken) {
  const fact = facts.get(figure.fact);
  const how = ["written", "counting", "drawn", "credited"].find((each) => showings.some(({ view }) => view.how === each));
  const alike = showings.filter(({ view }) => view.how === how);
  const text = wording(fact, alike.map(({ part, view }) => ({ ...part, text: view.text })));
  const first = spoken || alike[0].part;
  const element = kept(figure, () => link("", "", make("b"), make("span", "id", figure.fact), badges(fact)));
  write(element.firstChild, ({ counting: "Counting to ", credited: "Source: " }[how] ?? "") + text);
  element.href = address(figure.scene, figure.fact, first.item);
  element.dataset.rank = how === "written" ? first.rank : 7;
  element.className = `card ${fact.kind} rank-${element.dataset.rank} ${spoken ? "spoken" : ""}`;
  return element;
}

function spokenLink(figure, part) {
  return kept(part, () => link(address(figure.scene, figure.fact, part.item),
    `badge ${facts.get(figure.fact).kind}`, make("span", "", `spoken: ${part.text}`)));
}

/** A figure keeps its element, so that the focus stays on it while the film plays. */
function kept(key, build) {
  if (!cards.has(key)) cards.set(key, build());
  return cards.get(key);
}

function keepOnly(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

function setUpPlayer() {
  for (const { start, end } of CHAPTERS) {
    $("chapters").appendChild(make("span")).style.flexGrow = end - start;
  }
  $("scrub").max = LENGTH;
  $("scrub").oninput = () => skip($("scrub").value - video.currentTime);
  $("scrub").onpointermove = ({ offsetX, target }) => {
    const time = (offsetX / target.clientWidth) * LENGTH;
    target.title = CHAPTERS.findLast(({ start }) => start <= time)?.name ?? "";
  };
  $("play").onclick = video.onclick = playOrPause;
  $("mute").onclick = mute;
  $("fill").onclick = fillScreen;
  $("fill").hidden = !document.fullscreenEnabled;
  // A browser tells the time only four times a second, and a figure may last less.
  let asked;
  const follow = () => {
    cancelAnimationFrame(asked);
    showMoment();
    if (!video.paused) asked = requestAnimationFrame(follow);
  };
  video.onplay = video.onpause = video.ontimeupdate = video.onseeking = video.onseeked = video.onloadeddata = follow;
  video.onerror = () => {
    $("no-film").hidden = false;
    $("play").disabled = true;
  };
  if (video.error) video.onerror();
}
