const slides = [...document.querySelectorAll("section")];
const [back, next, notes, fill] = document.querySelectorAll("button");
let place = 1;

function show(number) {
  place = Math.min(Math.max(Math.trunc(number) || place, 1), slides.length);
  slides.forEach((slide, index) => (slide.hidden = index + 1 !== place));
  document.getElementById("count").textContent = `${place} / ${slides.length}`;
  history.replaceState(null, "", `#${place}`);
}

back.onclick = () => show(place - 1);
next.onclick = () => show(place + 1);
notes.onclick = () => notes.setAttribute("aria-pressed", document.body.classList.toggle("with-notes"));
fill.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
for (const picture of document.images) picture.onclick = next.onclick;
// A clicked button must not take the focus, or the space bar would press it again.
document.querySelector("nav").onmousedown = (event) => event.preventDefault();

const buttons = new Map([
  ...["arrowright", "pagedown", " ", "enter"].map((key) => [key, next]),
  ["arrowleft", back], ["pageup", back], ["n", notes], ["f", fill],
]);
onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const isTheButtons = event.target.matches("button") && [" ", "enter"].includes(key);
  if (isTheButtons || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "home" || key === "end") show(key === "home" ? 1 : slides.length);
  else if (buttons.has(key)) buttons.get(key).click();
  else return;
  event.preventDefault();
};
onhashchange = () => show(Number(location.hash.slice(1)));
onhashchange();
