// A pasted or uploaded deck is checked where it stands.
import { byId, debounced, on, parse, request } from "./page.js";

async function report(work, isLatest = () => true) {
  let content;
  try {
    content = [...parse(await work()).body.children];
  } catch (refusal) {
    content = [Object.assign(document.createElement("p"), { className: "notice bad", textContent: refusal.message })];
  }
  if (isLatest()) byId("deck-report").replaceChildren(...content);
}

async function checked() {
  const deck_text = byId("deck-text").value;
  return deck_text.trim() ? (await request("/decks/check", new URLSearchParams({ deck_text }))).text : "";
}

const check = debounced((isLatest) => report(checked, isLatest), 400);

on("input", "#deck-text", () => check());
on("change", "#deck-file", ({ files: [file] }) => {
  if (!file) return;
  report(async () => {
    const upload = new FormData();
    upload.append("file", file);
    byId("deck-text").value = (await request("/decks/decode", upload)).text;
    return checked();
  });
});
