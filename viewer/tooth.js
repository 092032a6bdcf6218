// A tooth's page: its pictures, and the controls that move them.
import { Cut } from "./cut.js";
import { unpackField, unpackGrey, unpackMesh, vector } from "./data.js";
import { COLOURS, dot, line, write } from "./marks.js";
import { showModel } from "./model.js";
import { plot } from "./plot.js";
import { has3d } from "./stage.js";

const SECTION_MM = 9;

export const sidesOf = (sides) => Object.entries(sides).map(([name, way]) => ({ name, way: vector(way) }));

export class ToothPage {
  constructor(section) {
    const data = JSON.parse(section.querySelector("script").textContent);
    Object.assign(this, data, { section, sides: sidesOf(data.sides), surface: unpackMesh(data.meshes.tooth) });
    for (const name of ["centre", "axis", "up", "mesial", "buccal"]) this[name] = vector(data[name]);
    for (const canal of this.canals) {
      canal.points = canal.centreline.points_lps_mm.map(vector);
      canal.along = canal.points.map((_, n) => n * canal.points[0].distanceTo(canal.points[1]));
    }
  }

  find(name) {
    return this.section.querySelector(`[data-part="${name}"]`);
  }

  // Unpacks and draws it, once.
  ready() {
    return (this.drawn ||= this.start());
  }

  async start() {
    this.volumes = {
      grey: await unpackGrey(this.grey),
      tooth: await unpackField(this.fields.tooth),
      pulp: await unpackField(this.fields.pulp),
      sides: this.sides,
    };
    if (has3d) this.drawModel = showModel(this.find("model"), this, await this.surface, await unpackMesh(this.meshes.pulp));
    const [wide, deep, long] = this.size;
    this.views = [
      { name: "cheek", eye: this.buccal, up: this.up, across: wide, high: long },
      { name: "front", eye: this.mesial, up: this.up, across: deep, high: long },
      { name: "crown", eye: this.axis, up: this.buccal, across: wide, high: deep },
    ];
    this.views.forEach((view) => this.listen(view));
    this.section.addEventListener("input", ({ target }) => {
      if (target.name === "canal") this.enterCanal();
      if (["canal", "along"].includes(target.name)) this.moveTo(this.state.canal.points[this.state.along]);
      this.draw();
    });
    if (this.canals.length) this.enterCanal();
    this.moveTo(this.chamber ? vector(this.chamber) : (this.canals[0]?.points[0] ?? this.centre));
    this.draw();
    this.section.classList.add("drawn");
  }

  control(name) {
    return this.section.querySelector(`[name="${name}"]`);
  }

  get state() {
    const state = {};
    for (const { name, type, checked, value } of this.section.querySelectorAll("input, select")) {
      state[name] = type === "checkbox" ? checked : type === "range" ? Number(value) : value;
    }
    return { ...state, canal: this.canals[state.canal] };
  }

  enterCanal() {
    const last = this.state.canal.points.length - 1;
    Object.assign(this.control("along"), { max: last, value: Math.round(last / 4) });
  }

  moveTo(point) {
    for (const { name, eye } of this.views) this.control(name).value = point.clone().sub(this.centre).dot(eye);
  }

  listen(view) {
    const canvas = this.find(view.name);
    canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const scale = canvas.width / canvas.clientWidth;
      this.moveTo(view.cut.toPoint(offsetX * scale, offsetY * scale));
      this.draw();
    });
  }

  draw() {
    const { state } = this;
    const point = this.views.reduce((sum, { name, eye }) => sum.addScaledVector(eye, state[name]), this.centre.clone());
    for (const view of this.views) {
      const canvas = this.find(view.name);
      const centre = this.centre.clone().addScaledVector(view.eye, state[view.name]);
      const widthMm = Math.max(view.across, (view.high * canvas.width) / canvas.height);
      view.cut = new Cut(canvas, centre, view.eye, view.up, widthMm).draw(this.volumes, state, 5);
      const [x, y] = view.cut.toPixel(point);
      // Ticks clear of the point show where the other two slices lie, and hide no canal.
      for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        line(canvas, [1.5, 2.5].map((mm) => [x + dx * mm * view.cut.scale, y + dy * mm * view.cut.scale]), COLOURS.seen);
      }
    }
    if (state.canal) {
      this.drawSection(state);
      this.drawOrifices(state);
    }
    this.section.classList.toggle("walls", state.walls);
    this.drawModel?.(state);
  }

  drawSection(state) {
    const { canal, along: n } = state;
    const { points, centreline } = canal;
    const eye = points[Math.max(n - 2, 0)].clone().sub(points[Math.min(n + 2, points.length - 1)]).normalize();
    const cut = new Cut(this.find("section"), points[n], eye, this.buccal, SECTION_MM).draw(this.volumes, state, 1);
    dot(cut.canvas, cut.toPixel(points[n]), centreline.inferred[n] ? COLOURS.inferred : COLOURS.seen, 2);
    plot(this.find("plot"), canal, n);
    const [long, short, wall] = ["long_diameter_mm", "short_diameter_mm", "dentine_mm"].map((name) => centreline[name][n]?.toFixed(1));
    const found = centreline.inferred[n]
      ? "no lumen is seen here, so the course is inferred"
      : `${long ? `lumen ${long} × ${short} mm` : "lumen not measured"}, wall ${wall ? `${wall} mm` : "not measured"}`;
    const place = canal.length_mm === null ? "" : `, ${canal.along[n].toFixed(1)} mm from the orifice`;
    this.find("reading").textContent = `${canal.name}${place}: ${found}.`;
  }

  drawOrifices(state) {
    const canvas = this.find("orifices");
    const heights = this.canals.map((canal) => canal.points[0].clone().sub(this.centre).dot(this.axis));
    const centre = this.centre.clone().addScaledVector(this.axis, Math.max(...heights));
    const cut = new Cut(canvas, centre, this.axis, this.buccal, Math.max(...this.size.slice(0, 2)) - 3);
    cut.draw(this.volumes, state, 2);
    const orifices = new Map(); // canals that part further down share one
    for (const canal of this.canals) {
      const shared = [...orifices.keys()].find((point) => point.distanceTo(canal.points[0]) < 0.4) ?? canal.points[0];
      orifices.set(shared, [...(orifices.get(shared) ?? []), canal]);
    }
    const middle = [...orifices.keys()].reduce((sum, point) => sum.addScaledVector(point, 1 / orifices.size), centre.clone().setScalar(0));
    for (const [point, canals] of orifices) {
      const inferred = canals.every((canal) => canal.flags.includes("orifice_not_seen"));
      const colour = inferred ? COLOURS.inferred : COLOURS.seen;
      const outward = orifices.size > 1 ? point.clone().sub(middle).projectOnPlane(this.axis).normalize() : this.buccal;
      dot(canvas, cut.toPixel(point), colour);
      const place = cut.toPixel(point.clone().addScaledVector(outward, 1.4));
      write(canvas, canals.map((canal) => canal.name).join(", "), ...place, { colour });
    }
  }
}
