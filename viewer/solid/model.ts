// One tooth in 3D, with its pulp, canals and access.
import * as THREE from "three";
import { vector } from "../data/field";
import type { Access } from "../data/records";
import type { Structure } from "../data/structures";
import { type Canal, labelOf, type Tooth } from "../data/tooth";
import { type Mesh, unpackMesh } from "../data/unpack";
import { markCourse, markCusps, markDanger } from "../draw/canals";
import { COLOURS, dot, writeBeside } from "../draw/marks";
import { markDistances } from "../draw/surroundings";
import { geometryOf, Stage } from "./stage";
import { boxOf, meshOf } from "./structures";

export interface ModelState {
  walls: boolean;
  access: string; // "chamber", "canal" or "none"
  canal?: Canal;
  along: number;
}

// At every half millimetre from 0. The legend in parts.css has the same.
const WALLS = ["#a50026", "#f46d43", "#fee090", "#abd9e9", "#4575b4"].map((colour) => new THREE.Color(colour));
const UNMEASURED = 255;
const STEPS_PER_MM = 50;
const ABOVE_ENTRY_MM = 2;

const GLASS = new THREE.MeshPhongMaterial({
  color: "#fffaf0",
  emissive: "#38404a",
  transparent: true,
  opacity: 0.36,
  depthWrite: false,
});
const PAINTED = new THREE.MeshLambertMaterial({ vertexColors: true });
const PULP = new THREE.MeshLambertMaterial({ color: "#d9483f" });
const BUR = new THREE.MeshLambertMaterial({ color: COLOURS.access, side: THREE.DoubleSide });

function wallColours(walls: Uint8Array): THREE.BufferAttribute {
  const colours = new Float32Array(3 * walls.length).fill(0.25);
  walls.forEach((wall, n) => {
    if (wall === UNMEASURED) return;
    const at = Math.min((2 * wall) / STEPS_PER_MM, WALLS.length - 1.001);
    const colour = WALLS[at | 0].clone().lerp(WALLS[(at | 0) + 1], at % 1);
    colour.toArray(colours, 3 * n);
  });
  return new THREE.BufferAttribute(colours, 3);
}

function rod(path: Access): THREE.Mesh {
  const start = vector(path.entry_lps_mm).addScaledVector(vector(path.direction_lps), -ABOVE_ENTRY_MM);
  const course = new THREE.LineCurve3(start, vector(path.target_lps_mm));
  return new THREE.Mesh(new THREE.TubeGeometry(course, 1, path.bur_mm / 2, 16), BUR);
}

export const pulpOf = async (tooth: Tooth) => tooth.packedPulp && (await unpackMesh(tooth.packedPulp));

export class Model {
  readonly stage: Stage;
  private readonly shell: THREE.Mesh;
  private readonly rods = new Map<Tooth | Canal, THREE.Mesh>();
  private state: ModelState = { walls: false, access: "none", along: 0 };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly tooth: Tooth,
    pulp: Mesh | null,
    structures: Structure[],
  ) {
    // A lower molar's canals overlap from the cheek, and an upper one's from the front.
    const eye = tooth.buccal.clone().multiplyScalar(0.8).addScaledVector(tooth.mesial, 0.6);
    this.stage = new Stage(canvas, { eye, up: tooth.up }, tooth.sides, () => this.state.walls || this.annotate());
    this.stage.frame(tooth.centre, Math.max(tooth.size[0], tooth.size[1]), tooth.size[2] + 1);
    this.shell = new THREE.Mesh(geometryOf(tooth.surface).setAttribute("color", wallColours(tooth.surface.walls)));
    for (const part of [tooth, ...tooth.canals]) if (part.access) this.rods.set(part, rod(part.access));
    this.stage.scene.add(this.shell, ...this.rods.values());
    if (pulp) this.stage.scene.add(new THREE.Mesh(geometryOf(pulp), PULP));
    const box = boxOf(tooth);
    for (const structure of [...structures, ...tooth.radiolucencies]) this.stage.scene.add(meshOf(structure, box));
  }

  show(state: ModelState) {
    this.state = state;
    this.shell.material = state.walls ? PAINTED : GLASS;
    const target = { chamber: this.tooth, canal: state.canal }[state.access];
    for (const [part, mesh] of this.rods) mesh.visible = part === target;
    this.stage.draw();
  }

  private annotate() {
    const { stage, tooth, state } = this;
    for (const canal of tooth.canals) {
      markCourse(stage, canal);
      markDanger(stage, canal);
      dot(stage.canvas, stage.toPixel(canal.points[0]), canal.possible ? COLOURS.possible : COLOURS.text);
    }
    markCusps(stage, tooth);
    markDistances(stage, tooth);
    this.nameCanals();
    if (state.canal) dot(stage.canvas, stage.toPixel(state.canal.points[state.along]), COLOURS.tooth, 4);
  }

  // Each at a depth of its own, so that the names of two canals in one root keep apart.
  private nameCanals() {
    const { stage, tooth } = this;
    const middle = stage.toPixel(tooth.centre)[0];
    tooth.canals.forEach((canal, n) => {
      const share = 0.3 + (0.5 * (n + 0.5)) / tooth.canals.length;
      const pixel = stage.toPixel(canal.points[Math.floor(share * canal.points.length)]);
      const colour = canal.possible ? COLOURS.possible : COLOURS.text;
      writeBeside(stage.canvas, labelOf(canal), pixel, colour, pixel[0] < middle);
    });
  }
}
