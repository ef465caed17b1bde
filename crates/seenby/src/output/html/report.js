// Redraws the frames on screen for the chosen vision, and marks the finding that has attention.

/** @typedef {{normal: number[], front: number[][], back: number[][], values: number[]}} Simulation */

const STEPS = 16384;

/**
 * @param {Simulation} simulation
 * @returns {(pixels: Uint8ClampedArray) => void}
 */
function painter({ normal, front, back, values }) {
  const codes = new Uint8Array(STEPS + 1);
  for (let step = 0, code = 0; step <= STEPS; step++) {
    while (code < 255 && (values[code] + values[code + 1]) / 2 < step / STEPS) code++;
    codes[step] = code;
  }
  return (pixels) => {
    for (let at = 0; at < pixels.length; at += 4) {
      const r = values[pixels[at]];
      const g = values[pixels[at + 1]];
      const b = values[pixels[at + 2]];
      const rows = normal[0] * r + normal[1] * g + normal[2] * b >= 0 ? front : back;
      for (let channel = 0; channel < 3; channel++) {
        const value = rows[channel][0] * r + rows[channel][1] * g + rows[channel][2] * b;
        pixels[at + channel] = codes[Math.round(Math.min(1, Math.max(0, value)) * STEPS)];
      }
    }
  };
}

/** @type {ReturnType<typeof painter> | undefined} */
let paint;
/** @type {Set<HTMLImageElement>} */
const onScreen = new Set();

/** @param {HTMLImageElement} shot */
async function redraw(shot) {
  if (paint && onScreen.has(shot)) await shot.decode();
  shot.parentElement?.querySelector("canvas")?.remove();
  if (!paint || !onScreen.has(shot)) return;
  const canvas = document.createElement("canvas");
  canvas.width = shot.naturalWidth;
  canvas.height = shot.naturalHeight;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.drawImage(shot, 0, 0);
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  paint(image.data);
  context.putImageData(image, 0, 0);
  shot.after(canvas);
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const shot = /** @type {HTMLImageElement} */ (target);
      if (isIntersecting) onScreen.add(shot);
      else onScreen.delete(shot);
      redraw(shot);
    }
  },
  { rootMargin: "400px" },
);
for (const shot of document.querySelectorAll("img.shot")) watcher.observe(shot);

document.querySelector("#visions")?.addEventListener("change", ({ target }) => {
  const { simulation } = /** @type {HTMLElement} */ (target).dataset;
  paint = simulation ? painter(JSON.parse(simulation)) : undefined;
  onScreen.forEach(redraw);
});

/** @param {Event} event */
function attend({ target }) {
  const source = /** @type {Element} */ (target).closest(".cards [data-finding]");
  const number = source?.getAttribute("data-finding");
  for (const chosen of document.querySelectorAll(".chosen")) chosen.classList.remove("chosen");
  source?.closest(".frame")?.querySelector(`svg [data-finding="${number}"]`)?.classList.add("chosen");
}
document.addEventListener("focusin", attend);
document.addEventListener("mouseover", attend);
