// A canal's diameters and wall, from its orifice to its foramen.
import { type Canal, labelOf } from "../data/tooth";

const WIDTH = 420;
const HEIGHT = 230;
const MARGIN = { left: 34, right: 10, top: 18, bottom: 36 };
const SERIES = ["dentine_mm", "long_diameter_mm", "short_diameter_mm"] as const;

export function plot(svg: SVGSVGElement, canal: Canal, cursor: number) {
  const { centreline, along } = canal;
  const length = along[along.length - 1];
  const highest = Math.ceil(Math.max(2, ...SERIES.flatMap((name) => centreline[name].map(Number))));
  const x = (mm: number) => MARGIN.left + (mm / length) * (WIDTH - MARGIN.left - MARGIN.right);
  const y = (mm: number) => HEIGHT - MARGIN.bottom - (mm / highest) * (HEIGHT - MARGIN.bottom - MARGIN.top);
  const add = (tag: string, attributes: Record<string, string | number>, text: string | number = "") => {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.textContent = String(text);
  };
  const upright = (kind: string, mm: number) => add("path", { class: kind, d: `M${x(mm)} ${MARGIN.top}V${y(0)}` });

  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  const band = (n: number) => `M${x(along[n - 1])} ${MARGIN.top}H${x(along[n])}V${y(0)}H${x(along[n - 1])}z`;
  add("path", { class: "inferred", d: along.map((_, n) => (n && centreline.inferred[n] ? band(n) : "")).join("") });
  for (let mm = 0; mm <= highest; mm += highest > 3 ? 1 : 0.5) {
    add("path", { class: "rule", d: `M${MARGIN.left} ${y(mm)}H${WIDTH - MARGIN.right}` });
    add("text", { x: MARGIN.left - 6, y: y(mm) + 4, "text-anchor": "end" }, mm);
  }
  // The length of a canal that is withheld must not be read off its axis.
  for (let mm = 0; canal.length_mm && mm <= length; mm += 2) {
    add("text", { x: x(mm), y: y(0) + 15, "text-anchor": "middle" }, mm);
  }
  add("text", { x: 4, y: 9 }, "mm");
  add("text", { x: WIDTH / 2, y: HEIGHT - 4, "text-anchor": "middle" }, `Canal ${labelOf(canal)}: mm from the orifice`);
  for (const name of SERIES) {
    const values = centreline[name];
    const move = (n: number) => (n && values[n - 1] !== null ? "L" : "M");
    const steps = values.map((mm, n) => (mm === null ? "" : `${move(n)}${x(along[n])} ${y(mm)}`));
    add("path", { class: `series ${name}`, d: steps.join("") });
  }
  if (centreline.long_diameter_mm.every((mm) => mm === null)) {
    const why = canal.possible ? "A possible canal is not measured" : "Not measured: the table says why";
    add("text", { x: WIDTH / 2, y: y(0.62 * highest), "text-anchor": "middle" }, why);
  }
  if (typeof canal.bend_from_orifice_mm === "number") {
    upright("bend", canal.bend_from_orifice_mm);
    add("text", { x: x(canal.bend_from_orifice_mm), y: MARGIN.top - 5, "text-anchor": "middle" }, "bend");
  }
  if (canal.danger_zone) {
    const { from_orifice_mm, thickness_mm } = canal.danger_zone;
    add("circle", { class: "danger", cx: x(from_orifice_mm), cy: y(Math.min(thickness_mm, highest)), r: 4 });
  }
  upright("cursor", along[cursor]);
}
