// The keyboard: Space passes, the arrows go from one lit card to the next, and I reads a card.
import { read, stopAiming } from "./cards.js";
import { byId } from "./page.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const isOurs = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || byId("sheet").open) &&
  !event.target.closest("input, textarea, select, summary");

document.addEventListener("keydown", (event) => {
  if (!isOurs(event)) return;
  const link = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (link) {
    link.click();
  } else if (event.key === " " && byId("move")) {
    if (!event.repeat) document.querySelector("[data-space]")?.click();
  } else if (event.key in STEPS && byId("move")) {
    focusNext(STEPS[event.key]);
  } else if (event.key === "Escape") {
    stopAiming();
  } else if (event.key.toLowerCase() === "i" && event.target.matches("[data-card]")) {
    read(event.target);
  } else {
    return;
  }
  event.preventDefault();
});

// Some browsers press the focused button when Space is let go, whatever became of the key going down.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && byId("move") && isOurs(event)) event.preventDefault();
});

function focusNext(step) {
  const usual = "main .card.lit, main .card.picked, .answers > button, .outcome button";
  const stops = [...document.querySelectorAll(document.querySelector(".aiming") ? ".aimed-at" : usual)];
  const from = stops.indexOf(document.activeElement);
  stops.at(from < 0 ? Math.min(step, 0) : (from + step) % stops.length)?.focus();
}
