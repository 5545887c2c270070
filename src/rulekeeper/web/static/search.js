// Results that follow the typing.
import { byId, debounced, on, parse, request } from "./page.js";

const search = debounced(async (form, isLatest) => {
  const url = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  const page = parse((await request(url)).text);
  if (!isLatest()) return;
  byId("results").replaceWith(page.getElementById("results"));
  document.body.className = page.body.className;
  history.replaceState(null, "", url);
});

const suggest = debounced(async (field, isLatest) => {
  const words = field.value.trim();
  const found = words ? (await request(`${field.dataset.suggest}&q=${encodeURIComponent(words)}`)).text : "";
  if (isLatest()) field.nextElementSibling.replaceChildren(...parse(found).body.children);
});

on("input", "form[data-live]", (form) => search(form));
on("input", "[data-suggest]", (field) => suggest(field));
