// What is drawn over a slice: outlines, canals, the other planes, measures, and the work of the tool in hand.
import type { Vector3 } from "three";
import { IN_SLICE_MM, markInSlice } from "../../draw/canals";
import { type Cut, drawOutlines } from "../../draw/cut";
import { COLOURS, dot, line, type Pixel, pixelOf, ring, write, writeBeside } from "../../draw/marks";
import { drawStructures } from "../../draw/surroundings";
import { drawn, pickedDrawn, structures } from "../state/teeth";
import { brush, hover, measures, readingOf, sketch, tool } from "../state/tools";
import { canalMarks, frame, point, showing, sides } from "../state/view";

// Each pane's own, in which the others draw its plane. app.css has the same.
const PLANE_COLOURS = ["#5aa9ff99", "#e88fd099", "#e0c56a99"];
const CLEAR_PX = 22; // round where the planes cross, so that they hide no canal
const ABOVE_PX = 11; // from a measure to its figure
const MEASURE = "#ffffff";

function markPlanes(cut: Cut, own: number) {
  const [x, y] = cut.toPixel(point.value);
  frame.value.views.forEach(({ eye }, n) => {
    if (n === own) return;
    const way = eye.clone().cross(cut.eye);
    const at = (pixels: number): Pixel => [x + pixels * way.dot(cut.right), y - pixels * way.dot(cut.up)];
    for (const side of [-1, 1]) {
      const ends = [CLEAR_PX * pixelOf(cut.canvas), 4 * (cut.width + cut.height)].map((pixels) => at(side * pixels));
      line(cut.canvas, ends, PLANE_COLOURS[n]);
    }
  });
}

// Dashed if it leaves the slice. Its figure is that in space, and not that of its shadow.
function markMeasure(cut: Cut, points: Vector3[], reading: string) {
  const near = points.map((place) => Math.abs(cut.depthOf(place)) < IN_SLICE_MM);
  if (!near.includes(true)) return;
  const pixels = points.map((place) => cut.toPixel(place));
  line(cut.canvas, pixels, COLOURS.night, 3, near.includes(false));
  line(cut.canvas, pixels, MEASURE, 1.3, near.includes(false));
  for (const pixel of pixels) dot(cut.canvas, pixel, MEASURE, 2.2);
  if (!reading) return;
  const [x, y] = pixels[1];
  writeBeside(cut.canvas, reading, [x, y - ABOVE_PX * pixelOf(cut.canvas)], MEASURE, x > cut.width / 2);
}

function markBrush(cut: Cut) {
  const { radius_mm, add } = brush.value;
  const colour = add ? COLOURS.possible : COLOURS.danger;
  const isNear = (place: Vector3) => Math.abs(cut.depthOf(place)) < radius_mm;
  for (const place of sketch.value.filter(isNear)) {
    dot(cut.canvas, cut.toPixel(place), `${colour}30`, (radius_mm * cut.scale) / pixelOf(cut.canvas));
  }
  if (hover.value && isNear(hover.value)) ring(cut.canvas, cut.toPixel(hover.value), radius_mm * cut.scale, colour);
}

function markTool(cut: Cut) {
  const inHand = tool.value;
  if (inHand.name === "brush") markBrush(cut);
  if (!("hints" in inHand)) return;
  if (inHand.from && Math.abs(cut.depthOf(inHand.from)) < IN_SLICE_MM) {
    ring(cut.canvas, cut.toPixel(inHand.from), 7 * pixelOf(cut.canvas), MEASURE);
  }
  const placed = inHand.from ? [inHand.from] : sketch.value;
  if (!placed.length) return;
  const points = hover.value ? [...placed, hover.value] : placed;
  const measuring = ["ruler", "angle"].includes(inHand.name) && points.length === inHand.hints.length;
  markMeasure(cut, points, measuring ? readingOf(points) : "");
}

export function drawAllOutlines(cut: Cut) {
  const picked = pickedDrawn.value;
  const outer = { ...showing.value, pulp: false };
  if (outer.tooth) drawStructures(cut, structures.value);
  for (const tooth of drawn.value) if (tooth !== picked) drawOutlines(cut, tooth, outer, COLOURS.neighbour);
  if (picked) drawOutlines(cut, picked, showing.value);
}

export function drawMarks(cut: Cut, pane: number, slabMm: number) {
  const picked = pickedDrawn.value;
  markPlanes(cut, pane);
  if (picked && canalMarks.value) markInSlice(cut, picked);
  for (const points of measures.value) markMeasure(cut, points, readingOf(points));
  markTool(cut);
  cut.markFrame(sides.value);
  const gap = 9 * pixelOf(cut.canvas);
  if (slabMm) write(cut.canvas, `${slabMm} mm slab`, [cut.width - gap, cut.height - 1.3 * gap], COLOURS.text, "right");
}
