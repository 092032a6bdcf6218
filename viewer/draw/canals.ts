// Canals and their landmarks, marked on a slice or a 3D view.
import type { Vector3 } from "three";
import { vector } from "../data/field";
import { type Canal, labelOf, type Tooth, tangentOf } from "../data/tooth";
import type { Cut } from "./cut";
import { COLOURS, diamond, dot, line, type Pixel, ring, writeBeside } from "./marks";
import { markDistances } from "./surroundings";

export interface Picture {
  canvas: HTMLCanvasElement;
  toPixel(point: Vector3): Pixel;
}

export const IN_SLICE_MM = 0.6; // a mark this near a slice shows in it
export const RING_MM = 0.8; // a ring round a canal leaves its lumen in view
const STEEP = 0.7; // the cosine above which a canal crosses a slice, and does not run in it

const isSeen = (canal: Canal, n: number) => !canal.possible && !canal.centreline.inferred[n];

export function colourAt(canal: Canal, n: number): string {
  if (canal.possible) return COLOURS.possible;
  return canal.centreline.inferred[n] ? COLOURS.inferred : COLOURS.seen;
}

// Solid where its lumen is seen, and dotted where it is inferred or only possible.
export function markCourse(picture: Picture, canal: Canal, shown = (_n: number) => true) {
  const pixels = canal.points.map((point) => picture.toPixel(point));
  pixels.forEach((pixel, n) => {
    if (canal.shared[n] || !shown(n)) return;
    if (!isSeen(canal, n)) {
      if (n % 2) dot(picture.canvas, pixel, colourAt(canal, n), 1.7);
    } else if (n) line(picture.canvas, [pixels[n - 1], pixel], COLOURS.seen, 1.4);
  });
}

// The cusps from which the working lengths are measured.
export function markCusps(picture: Picture, tooth: Tooth, shown = (_tip: Vector3) => true) {
  const tips = new Map(tooth.canals.map((canal) => [canal.reference_cusp, canal.reference_lps_mm]));
  const middle = picture.toPixel(tooth.centre)[0];
  for (const [name, tip] of tips) {
    if (!tip || !shown(vector(tip))) continue;
    const pixel = picture.toPixel(vector(tip));
    diamond(picture.canvas, pixel, COLOURS.text);
    writeBeside(picture.canvas, `${name ?? ""}`, pixel, COLOURS.text, pixel[0] < middle);
  }
}

export function markDanger(picture: Picture, canal: Canal, shown = (_point: Vector3) => true) {
  const zone = canal.danger_zone;
  if (!zone || !shown(vector(zone.canal_lps_mm))) return;
  const ends = [zone.canal_lps_mm, zone.surface_lps_mm].map((end) => picture.toPixel(vector(end)));
  line(picture.canvas, ends, COLOURS.danger, 2.5);
  dot(picture.canvas, ends[1], COLOURS.danger, 2.5);
}

// What lies in the slice. A lumen that is seen gets no line, which would hide it.
export function markInSlice(cut: Cut, tooth: Tooth) {
  const isNear = (point: Vector3) => Math.abs(cut.depthOf(point)) <= IN_SLICE_MM;
  const middle = cut.toPixel(tooth.centre)[0];
  for (const canal of tooth.canals) {
    const crosses = (n: number) => Math.abs(tangentOf(canal, n).dot(cut.eye)) > STEEP;
    markCourse(cut, canal, (n) => !isSeen(canal, n) && isNear(canal.points[n]) && !crosses(n));
    markDanger(cut, canal, isNear);
    const depths = canal.points.map((point) => Math.abs(cut.depthOf(point)));
    const nearest = depths.indexOf(Math.min(...depths));
    if (depths[nearest] > IN_SLICE_MM / 2 || !crosses(nearest) || canal.shared[nearest]) continue;
    const [x, y] = cut.toPixel(canal.points[nearest]);
    const radius = RING_MM * cut.scale;
    const colour = colourAt(canal, nearest);
    ring(cut.canvas, [x, y], radius, colour, canal.possible);
    writeBeside(cut.canvas, labelOf(canal), [x < middle ? x - radius : x + radius, y], colour, x < middle);
  }
  markCusps(cut, tooth, isNear);
  markDistances(cut, tooth, isNear);
}
