// A canal's diameters and wall, from its orifice to its foramen.
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 230, 34, 10, 18, 36];
const SERIES = ["dentine_mm", "long_diameter_mm", "short_diameter_mm"];

export function plot(svg, canal, cursor) {
  const { centreline, along } = canal;
  const highest = Math.ceil(Math.max(2, ...SERIES.flatMap((name) => centreline[name])));
  const x = (mm) => LEFT + (mm / along.at(-1)) * (WIDTH - LEFT - RIGHT);
  const y = (mm) => HEIGHT - BOTTOM - (mm / highest) * (HEIGHT - BOTTOM - TOP);
  const add = (tag, attributes, text = "") => {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.textContent = text;
  };
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  const bands = along.map((mm, n) => (n && centreline.inferred[n] ? `M${x(along[n - 1])} ${TOP}H${x(mm)}V${y(0)}H${x(along[n - 1])}z` : ""));
  add("path", { class: "inferred", d: bands.join("") });
  for (let mm = 0; mm <= highest; mm += highest > 3 ? 1 : 0.5) {
    add("path", { class: "rule", d: `M${LEFT} ${y(mm)}H${WIDTH - RIGHT}` });
    add("text", { x: LEFT - 6, y: y(mm) + 4, "text-anchor": "end" }, mm);
  }
  // The length of a canal that is withheld must not be read off its axis.
  for (let mm = 0; canal.length_mm !== null && mm <= along.at(-1); mm += 2) {
    add("text", { x: x(mm), y: y(0) + 15, "text-anchor": "middle" }, mm);
  }
  add("text", { x: 4, y: 9 }, "mm");
  add("text", { x: WIDTH / 2, y: HEIGHT - 4, "text-anchor": "middle" }, `Canal ${canal.name}: mm from the orifice`);
  for (const name of SERIES) {
    const values = centreline[name];
    const steps = values.map((mm, n) => (mm === null ? "" : `${n && values[n - 1] !== null ? "L" : "M"}${x(along[n])} ${y(mm)}`));
    add("path", { class: `series ${name}`, d: steps.join("") });
  }
  if (centreline.long_diameter_mm.every((mm) => mm === null)) {
    add("text", { x: WIDTH / 2, y: y(0.62 * highest), "text-anchor": "middle" }, "Not measured: the table says why");
  }
  add("path", { class: "cursor", d: `M${x(along[cursor])} ${TOP}V${y(0)}` });
}
