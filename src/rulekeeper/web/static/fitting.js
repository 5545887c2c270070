// Makes a crowded board fit: cards shrink a little, and what can be clicked is brought into sight.
import { byId } from "./page.js";

const WORTH_SEEING = [".card.lit", ".pending", "[aria-current=true]"];
const SCALES = [1, 0.92, 0.85, 0.78];

function shrink() {
  const board = byId("board");
  for (const scale of board ? SCALES : []) {
    byId("main").style.setProperty("--fit", scale);
    if (board.scrollHeight <= board.clientHeight + 1) break;
  }
}

function reveal() {
  const found = WORTH_SEEING.map((selector) => [...document.querySelectorAll(`#board ${selector}`)]);
  const wanted = found.find((parts) => parts.length);
  if (!wanted) return;
  const top = Math.max(0, byId("board").getBoundingClientRect().top);
  const bottom = document.querySelector(".dock").getBoundingClientRect().top;
  const inSight = (box) => box.top >= top && box.bottom <= bottom;
  if (!wanted.some((part) => inSight(part.getBoundingClientRect()))) wanted[0].scrollIntoView({ block: "start" });
}

function fit() {
  shrink();
  reveal();
}

fit();
document.addEventListener("swapped", fit);
addEventListener("resize", shrink);
