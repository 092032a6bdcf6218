// The report and the letter: which tooth is picked.
import { type Structure, structuresOf } from "../data/structures";
import { sidesOf } from "../data/tooth";
import { Mouth } from "../solid/mouth";
import { has3d } from "../solid/stage";
import { ToothPage } from "./page";
import { drawAll, listenToPrint } from "./printing";

const root = document.documentElement;
const all = <T extends Element = HTMLElement>(selector: string) => [...document.querySelectorAll<T>(selector)];
let pages: ToothPage[] = [];
let structures: Structure[] = [];
let picked: ToothPage | undefined;
let mouth: Mouth | undefined;

const pageOf = (link: Element) => pages.find((page) => `#${page.section.id}` === link.getAttribute("href"));

function pick(label: number) {
  location.hash = `tooth-${label}`;
  show();
}

async function show() {
  // The chart and the panorama link to "#tooth-36"; a bare "#36" is as good.
  const id = location.hash.slice(1).replace(/^(?=\d)/, "tooth-");
  picked = pages.find((page) => page.section.id === id) ?? (pages.length === 1 && !id ? pages[0] : undefined);
  for (const page of pages) page.section.classList.toggle("picked", page === picked);
  for (const link of all(":is(.chart, .panorama) a")) link.setAttribute("aria-current", `${pageOf(link) === picked}`);
  root.classList.toggle("has-pick", Boolean(picked));
  if (id) picked?.section.scrollIntoView();
  await picked?.ready();
  mouth?.show(
    pages.map((page) => page.tooth),
    structures,
    picked?.tooth,
  );
}

// The nearest link in the chart's rows above or below.
function beyond(links: Element[], from: Element, way: number): Element | undefined {
  const { x, y } = from.getBoundingClientRect();
  const away = (link: Element) => Math.abs(link.getBoundingClientRect().x - x);
  return links.filter((link) => (link.getBoundingClientRect().y - y) * way > 1).sort((a, b) => away(a) - away(b))[0];
}

function step(event: KeyboardEvent) {
  const target = event.target as Element;
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, select")) return;
  const links = all(".chart a");
  const now = links.findIndex((link) => pageOf(link) === picked);
  let next: Element | undefined;
  if (event.key === "ArrowRight") next = links[(now + 1) % links.length];
  if (event.key === "ArrowLeft") next = links.at(Math.max(now, 0) - 1);
  // Elsewhere these two scroll the page.
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (way && now >= 0 && target.closest(".chart")) next = beyond(links, links[now], way);
  const page = next && pageOf(next);
  if (!page) return;
  pick(page.tooth.label);
  (next as HTMLElement).focus({ preventScroll: true });
  event.preventDefault();
}

// The file holds no name, so that it can be mailed. In a study, its folder has the scan's.
function joinStudy() {
  const name = decodeURIComponent(location.pathname.split("/").at(-2) ?? "");
  for (const place of all(".in-study .case")) place.textContent = name;
  for (const place of all(".in-study")) place.hidden = false;
  document.title = `${name}: ${document.title}`;
}

async function start() {
  root.classList.add("live", has3d ? "with-3d" : "no-3d");
  if (location.search === "?study") joinStudy();
  structures = await structuresOf(JSON.parse(all("#structures")[0].textContent));
  pages = await Promise.all(all("section.tooth").map((section) => ToothPage.of(section, structures)));
  addEventListener("hashchange", show);
  addEventListener("keydown", step);
  for (const link of all(".chart a")) {
    link.addEventListener("click", () => setTimeout(() => link.focus({ preventScroll: true })));
  }
  listenToPrint(pages, () => picked);
  const [canvas] = all<HTMLCanvasElement>(".mouth canvas");
  if (has3d && canvas) {
    mouth = new Mouth(canvas, sidesOf(JSON.parse(canvas.dataset.sides ?? "")), (tooth) => pick(tooth.label));
    mouth.stage.letPageScroll();
  }
  await show();
  root.classList.add("ready");
  await drawAll(pages);
}

start();
