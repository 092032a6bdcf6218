// The report: which tooth is picked, and printing.
import { showMouth } from "./mouth.js";
import { has3d } from "./stage.js";
import { sidesOf, ToothPage } from "./tooth.js";

const root = document.documentElement;
const pages = new Map([...document.querySelectorAll("section.tooth")].map((s) => [s.id, new ToothPage(s)]));
const linksIn = (selector) => [...document.querySelectorAll(`${selector} a[href]`)];
const idOf = (link) => link.getAttribute("href").slice(1);
const pause = () => new Promise((resume) => setTimeout(resume, 20));
let picked;
let showInMouth;

function pick(page) {
  location.hash = page.section.id;
  show();
}

async function show() {
  // The chart and the panorama link to "#tooth-36"; a bare "#36" is as good.
  const id = location.hash.slice(1).replace(/^(?=\d)/, "tooth-");
  picked = pages.get(id) ?? (pages.size === 1 && !id ? [...pages.values()][0] : undefined);
  for (const page of pages.values()) page.section.classList.toggle("picked", page === picked);
  for (const link of linksIn(":is(.chart, .panorama)")) link.setAttribute("aria-current", pages.get(idOf(link)) === picked);
  root.classList.toggle("has-pick", Boolean(picked));
  if (id) picked?.section.scrollIntoView();
  await picked?.ready();
  showInMouth?.(picked);
}

function step({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || target.matches("input, select")) return false;
  const links = linksIn(".chart");
  const now = links.findIndex((link) => pages.get(idOf(link)) === picked);
  let next;
  if (key === "ArrowRight") next = links[(now + 1) % links.length];
  if (key === "ArrowLeft") next = links.at(Math.max(now, 0) - 1);
  // Elsewhere these two scroll the page.
  if (now >= 0 && ["ArrowUp", "ArrowDown"].includes(key) && target.closest(".chart")) {
    const from = links[now].getBoundingClientRect();
    const away = (link) => Math.abs(link.getBoundingClientRect().x - from.x);
    const beyond = links.filter((link) => (link.getBoundingClientRect().y - from.y) * (key === "ArrowUp" ? -1 : 1) > 1);
    next = beyond.sort((a, b) => away(a) - away(b))[0];
  }
  if (!next) return false;
  pick(pages.get(idOf(next)));
  next.focus({ preventScroll: true });
  return true;
}

// Printing cannot wait for a picture, so every page is drawn beforehand.
async function drawAll() {
  for (const page of pages.values()) {
    await pause();
    await page.ready();
  }
  root.classList.add("printable");
}

async function start() {
  root.classList.add("live", has3d ? "with-3d" : "no-3d");
  addEventListener("hashchange", show);
  addEventListener("keydown", (event) => step(event) && event.preventDefault());
  addEventListener("afterprint", () => root.classList.remove("print-one"));
  for (const link of linksIn(".chart")) link.addEventListener("click", () => setTimeout(() => link.focus({ preventScroll: true })));
  for (const button of document.querySelectorAll("[data-print]")) {
    button.addEventListener("click", async () => {
      const one = button.dataset.print === "one";
      await (one ? picked.ready() : drawAll());
      root.classList.toggle("print-one", one);
      print();
    });
  }
  await show();
  const canvas = document.querySelector(".mouth canvas");
  if (has3d) {
    showInMouth = await showMouth(canvas, [...pages.values()], sidesOf(JSON.parse(canvas.dataset.sides)), pick);
    showInMouth(picked);
  }
  root.classList.add("ready");
  await drawAll();
}

start();
