// One plane through the patient, on a canvas. It is seen from its eye, and so is never mirrored.
import type { Vector3 } from "three";
import { cornersOf, type Field, sample } from "../data/field";
import type { Side, Tooth, View } from "../data/tooth";
import { COLOURS, markScale, markSides, type Pixel } from "./marks";
import { type Look, paintBlack, paintGrey, paintOutline, type Raster } from "./raster";
import { drawStructures } from "./surroundings";

// What is shown of a tooth, and how.
export interface Showing extends Look {
  tooth: boolean;
  pulp: boolean;
}

// A plane or a straightened canal.
export interface Sheet {
  canvas: HTMLCanvasElement;
  raster(field: Field, outside: number): Raster | null;
}

const SAMPLE_MM = 0.1; // as fine as any field
const LEAST_STEP = 1.5; // pixels

export const stepFor = (pixelsPerMm: number) => Math.max(SAMPLE_MM * pixelsPerMm, LEAST_STEP);

export class Cut implements Sheet {
  readonly eye: Vector3;
  readonly right: Vector3;
  readonly up: Vector3;

  // `scale` is in pixels to a millimetre.
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly centre: Vector3,
    view: View,
    readonly scale: number,
    readonly width = canvas.width,
    readonly height = canvas.height,
  ) {
    this.eye = view.eye;
    this.right = view.up.clone().cross(view.eye).normalize();
    this.up = view.eye.clone().cross(this.right).normalize();
  }

  toPixel(point: Vector3): Pixel {
    const offset = point.clone().sub(this.centre).multiplyScalar(this.scale);
    return [this.width / 2 + offset.dot(this.right), this.height / 2 - offset.dot(this.up)];
  }

  toPoint([x, y]: Pixel): Vector3 {
    return this.centre
      .clone()
      .addScaledVector(this.right, (x - this.width / 2) / this.scale)
      .addScaledVector(this.up, (this.height / 2 - y) / this.scale);
  }

  // Millimetres in front of the plane.
  depthOf(point: Vector3): number {
    return point.clone().sub(this.centre).dot(this.eye);
  }

  // The centre of a raster's first cell, and the steps to the next in its row and its column.
  lattice(left: number, top: number, step: number): Vector3[] {
    const mm = step / this.scale;
    const corner = this.toPoint([left + step / 2, top + step / 2]);
    return [corner, this.right.clone().multiplyScalar(mm), this.up.clone().multiplyScalar(-mm)];
  }

  // Only where the field can show.
  raster(field: Field, outside: number): Raster | null {
    const corners = cornersOf(field);
    const depths = corners.map((corner) => this.depthOf(corner));
    if (Math.min(...depths) > 0 || Math.max(...depths) < 0) return null;
    const pixels = corners.map((corner) => this.toPixel(corner));
    const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]));
    const step = stepFor(this.scale);
    const left = Math.max(Math.min(...xs), -step);
    const top = Math.max(Math.min(...ys), -step);
    const width = Math.ceil((Math.min(Math.max(...xs), this.width + step) - left) / step);
    const height = Math.ceil((Math.min(Math.max(...ys), this.height + step) - top) / step);
    if (width < 2 || height < 2) return null;
    const values = sample(field, this.lattice(left, top, step), width, height, outside);
    return { values, width, height, left, top, step };
  }

  markFrame(sides: Side[]) {
    markSides(this.canvas, sides, this.right, this.up);
    markScale(this.canvas, this.scale);
  }
}

export function drawOutlines(sheet: Sheet, tooth: Tooth, showing: Showing, colour = COLOURS.tooth) {
  const outer = showing.tooth && tooth.outline && sheet.raster(tooth.outline, 0);
  const inner = showing.pulp && tooth.pulp && sheet.raster(tooth.pulp, 0);
  if (outer) paintOutline(sheet.canvas, outer, colour);
  if (inner) paintOutline(sheet.canvas, inner, COLOURS.pulp);
  if (showing.tooth) drawStructures(sheet, tooth.radiolucencies);
}

// `grey` is the scan round the tooth.
export function drawTooth(sheet: Sheet, tooth: Tooth, grey: Field | null, showing: Showing) {
  paintBlack(sheet.canvas);
  const raster = grey && sheet.raster(grey, Number.NaN);
  if (raster) paintGrey(sheet.canvas, raster, showing);
  drawOutlines(sheet, tooth, showing);
}
