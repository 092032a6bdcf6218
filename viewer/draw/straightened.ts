// A canal pulled straight, with its orifice at the top. Each row is a line at right angles to its centreline.
import { Vector3 } from "three";
import { type Field, sample } from "../data/field";
import { type Canal, tangentOf } from "../data/tooth";
import { colourAt } from "./canals";
import { drawTooth, type Sheet, stepFor } from "./cut";
import { COLOURS, facing, line, markEdges, markScale, type Pixel, write } from "./marks";
import type { Raster } from "./raster";
import type { Walk } from "./section";

const BEYOND_MM = 2.5; // shown past each end
const SMOOTHING = 6; // points to each side over which a row's direction is taken
const TICK_MM = [1.2, 2.2]; // from the centreline

export class Straightened implements Sheet {
  readonly scale: number;
  private readonly tangents: Vector3[];
  private readonly rights: Vector3[];

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly canal: Canal,
    right: Vector3,
  ) {
    this.scale = canvas.height / (canal.along[canal.along.length - 1] + 2 * BEYOND_MM);
    this.tangents = canal.points.map((_, n) => tangentOf(canal, n, SMOOTHING));
    // Each row's direction is carried on from the last, so that the picture does not twist.
    const carried = right.clone();
    this.rights = this.tangents.map((tangent) => carried.projectOnPlane(tangent).normalize().clone());
  }

  rowOf(mm: number): number {
    return (mm + BEYOND_MM) * this.scale;
  }

  // The index of the canal's point that lies nearest a row.
  pointAt(y: number): number {
    const away = this.canal.along.map((mm) => Math.abs(this.rowOf(mm) - y));
    return away.indexOf(Math.min(...away));
  }

  // The middle of a row, and its direction.
  private rowAt(y: number): [Vector3, Vector3] {
    const { points, along } = this.canal;
    const mm = y / this.scale - BEYOND_MM;
    const next = along.findIndex((place) => place > mm);
    if (next <= 0) {
      const end = next ? points.length - 1 : 0;
      return [points[end].clone().addScaledVector(this.tangents[end], mm - along[end]), this.rights[end].clone()];
    }
    const share = (mm - along[next - 1]) / (along[next] - along[next - 1]);
    const between = (values: Vector3[]) => values[next - 1].clone().lerp(values[next], share);
    return [between(points), between(this.rights)];
  }

  raster(field: Field, outside: number): Raster {
    const step = stepFor(this.scale);
    const width = Math.ceil(this.canvas.width / step);
    const height = Math.ceil(this.canvas.height / step);
    const values = new Float32Array(width * height);
    for (let row = 0; row < height; row++) {
      const [middle, right] = this.rowAt((row + 0.5) * step);
      const start = middle.addScaledVector(right, (step - this.canvas.width) / 2 / this.scale);
      const lattice = [start, right.multiplyScalar(step / this.scale), new Vector3()];
      values.set(sample(field, lattice, width, 1, outside), row * width);
    }
    return { values, width, height, left: 0, top: 0, step };
  }

  // A pair of ticks, clear of the canal.
  markLevel(mm: number, colour: string, weight: number) {
    for (const side of [-1, 1]) {
      const ends = TICK_MM.map((out): Pixel => [this.canvas.width / 2 + side * out * this.scale, this.rowOf(mm)]);
      line(this.canvas, ends, colour, weight);
    }
  }
}

// On the left, as the danger zone's name is on the right.
function markFilling(sheet: Straightened) {
  const { canal, canvas } = sheet;
  const x = canvas.width / 2 - TICK_MM[1] * sheet.scale;
  const mark = (words: string, from: number, to = from) => {
    const [top, bottom] = [sheet.rowOf(from), sheet.rowOf(to)];
    const inner = canvas.width / 2 - TICK_MM[0] * sheet.scale;
    const bracket: Pixel[] = [
      [inner, top],
      [x, top],
      [x, bottom],
      [inner, bottom],
    ];
    line(canvas, bracket, COLOURS.access, 1.5);
    write(canvas, `${words} `, [x, (top + bottom) / 2], COLOURS.access, "right");
  };
  if (canal.post_mm) mark("post?", 0, canal.post_mm);
  for (const gap of canal.filling_gaps ?? []) mark("gap", gap.from_mm, gap.to_mm);
  const short = canal.filling_to_foramen_mm;
  if (typeof short === "number") mark("filling", canal.along[canal.along.length - 1] - short);
}

// At a turn of 0, the cheek is on the right.
export function drawStraightened(canvas: HTMLCanvasElement, walk: Walk, turnDeg: number): Straightened {
  const { tooth, canal, along } = walk;
  const right = tooth.buccal.clone().applyAxisAngle(tooth.axis, (turnDeg * Math.PI) / 180);
  const sheet = new Straightened(canvas, canal, right);
  drawTooth(sheet, tooth, walk.grey, walk.showing);
  for (const mm of [0, canal.along[canal.along.length - 1]]) sheet.markLevel(mm, COLOURS.text, 1);
  markFilling(sheet);
  if (canal.danger_zone) {
    sheet.markLevel(canal.danger_zone.from_orifice_mm, COLOURS.danger, 1.5);
    const place: Pixel = [canvas.width / 2 + TICK_MM[1] * sheet.scale, sheet.rowOf(canal.danger_zone.from_orifice_mm)];
    write(canvas, " danger", place, COLOURS.danger, "left");
  }
  sheet.markLevel(canal.along[along], colourAt(canal, along), 2);
  markEdges(canvas, [facing(tooth.sides, right.clone().negate()), facing(tooth.sides, right), "orifice", "foramen"]);
  markScale(canvas, sheet.scale);
  return sheet;
}
