// What lies round the apices, marked on a slice or a 3D view.
import type { Vector3 } from "three";
import { vector } from "../data/field";
import type { Structure } from "../data/structures";
import type { Tooth } from "../data/tooth";
import type { Picture } from "./canals";
import type { Sheet } from "./cut";
import { COLOURS, dot, line, pixelOf, write, writeBeside } from "./marks";
import { paintOutline } from "./raster";

const SHOWN_WITHIN_MM = 10; // as far as a tooth's pictures reach
const NAME_BELOW_PX = 9;

// Dotted if it is not sure. Each has its name under it, so that no colour need be learnt.
export function drawStructures(sheet: Sheet, structures: Structure[]) {
  const { canvas } = sheet;
  const gap = NAME_BELOW_PX * pixelOf(canvas);
  const named: number[][] = [];
  for (const { name, colour, sure, field } of structures) {
    const raster = sheet.raster(field, 0);
    const lowest = raster && paintOutline(canvas, raster, colour, !sure);
    if (!lowest) continue;
    const x = Math.min(Math.max(lowest[0], 4 * gap), canvas.width - 4 * gap);
    const y = Math.min(lowest[1] + gap, canvas.height - 3.5 * gap);
    if (named.some(([left, top]) => Math.abs(left - x) < 8 * gap && Math.abs(top - y) < 1.5 * gap)) continue;
    named.push([x, y]);
    write(canvas, name, [x, y], colour);
  }
}

// From each apex to the nerve canal or the sinus. The figure is that in space, so a line that leaves a slice is dashed.
export function markDistances(picture: Picture, tooth: Tooth, shown = (_point: Vector3) => true) {
  const middle = picture.toPixel(tooth.centre)[0];
  for (const root of tooth.roots) {
    const mm = root.to_nerve_mm ?? root.to_sinus_mm;
    const wall = root.nerve_lps_mm ?? root.sinus_lps_mm;
    if (mm === null || mm > SHOWN_WITHIN_MM || !wall || !root.apex_lps_mm) continue;
    const ends = [root.apex_lps_mm, wall].map(vector);
    if (!shown(ends[0])) continue;
    const [from, to] = ends.map((end) => picture.toPixel(end));
    line(picture.canvas, [from, to], COLOURS.text, 1.3, !shown(ends[1]));
    dot(picture.canvas, to, COLOURS.text, 2);
    const words = `${Math.abs(mm).toFixed(1)} mm${mm < 0 ? " inside" : ""}`;
    writeBeside(picture.canvas, words, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], COLOURS.text, from[0] < middle);
  }
}
