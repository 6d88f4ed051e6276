"use strict";
// Without this script the page lists every step, one below another.
const pages = [...document.querySelectorAll("main > section")];
const [back, next, slider, count] = ["back", "next", "slider", "count"].map((id) => document.getElementById(id));
let shown = 1;

function show(number) {
  shown = Math.max(1, Math.min(pages.length, number));
  pages.forEach((page, index) => (page.hidden = index + 1 !== shown));
  back.setAttribute("aria-disabled", shown === 1);
  next.setAttribute("aria-disabled", shown === pages.length);
  slider.value = shown;
  count.textContent = `${shown} of ${pages.length}`;
}

function go(number) {
  show(number);
  location.replace(`#${shown}`);
}

const showLinked = () => show(parseInt(location.hash.slice(1), 10) || 1);

slider.max = pages.length;
back.addEventListener("click", () => go(shown - 1));
next.addEventListener("click", () => go(shown + 1));
slider.addEventListener("input", () => go(slider.valueAsNumber));
window.addEventListener("hashchange", showLinked);
document.addEventListener("keydown", (event) => {
  const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 1, End: pages.length }[event.key];
  if (target !== undefined && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(target);
  }
});
document.querySelector("nav").hidden = pages.length < 2;
showLinked();
