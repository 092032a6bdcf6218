// A canal's cross-section, and the map of a tooth's orifices.
import type { Field } from "../data/field";
import { type Canal, labelOf, type Tooth, tangentOf } from "../data/tooth";
import { colourAt, IN_SLICE_MM, markDanger, RING_MM } from "./canals";
import { Cut, drawTooth, type Showing } from "./cut";
import { COLOURS, dot, pixelOf, ring, writeBeside } from "./marks";

// A place in a canal, and all that is needed to draw it.
export interface Walk {
  tooth: Tooth;
  canal: Canal;
  along: number; // the index of a point
  grey: Field | null;
  showing: Showing;
}

const SECTION_MM = 9;
const LINE_PX = 13;
const CROPPED_MM = 3; // of the margin round the tooth

const scaleFor = (canvas: HTMLCanvasElement, mm: number) => Math.min(canvas.width, canvas.height) / mm;

export function drawSection(canvas: HTMLCanvasElement, { tooth, canal, along, grey, showing }: Walk) {
  const point = canal.points[along];
  const view = { eye: tangentOf(canal, along).negate(), up: tooth.buccal };
  const cut = new Cut(canvas, point, view, scaleFor(canvas, SECTION_MM));
  drawTooth(cut, tooth, grey, showing);
  if (canal.possible) ring(canvas, cut.toPixel(point), RING_MM * cut.scale, COLOURS.possible, true);
  else dot(canvas, cut.toPixel(point), colourAt(canal, along), 2);
  markDanger(cut, canal, (place) => Math.abs(cut.depthOf(place)) < IN_SLICE_MM);
  cut.markFrame(tooth.sides);
}

// The cross-section in words.
export function readingOf({ canal, along }: Pick<Walk, "canal" | "along">): string {
  if (canal.possible) return `${labelOf(canal)} A possible canal, which is not counted. Look inside the ring.`;
  const { centreline } = canal;
  const place = canal.length_mm === null ? "" : `, ${canal.along[along].toFixed(1)} mm from the orifice`;
  if (centreline.inferred[along]) return `${canal.name}${place}: no lumen is seen here, so the course is inferred.`;
  const long = centreline.long_diameter_mm[along]?.toFixed(1);
  const short = centreline.short_diameter_mm[along]?.toFixed(1);
  const wall = centreline.dentine_mm[along]?.toFixed(1);
  const lumen = long ? `${long} × ${short} mm` : "not measured";
  return `${canal.name}${place}: lumen ${lumen}, wall ${wall ? `${wall} mm` : "not measured"}.`;
}

export function drawOrifices(canvas: HTMLCanvasElement, { tooth, grey, showing }: Walk) {
  const heights = tooth.canals.map((canal) => canal.points[0].clone().sub(tooth.centre).dot(tooth.axis));
  const centre = tooth.centre.clone().addScaledVector(tooth.axis, Math.max(...heights));
  const scale = scaleFor(canvas, Math.max(tooth.size[0], tooth.size[1]) - CROPPED_MM);
  const cut = new Cut(canvas, centre, { eye: tooth.axis, up: tooth.buccal }, scale);
  drawTooth(cut, tooth, grey, showing);
  cut.markFrame(tooth.sides);

  const pixels = tooth.canals.map((canal) => cut.toPixel(canal.points[0]));
  const middle = pixels.reduce((sum, [x]) => sum + x, 0) / pixels.length;
  const marks = tooth.canals.map((canal, n) => ({ canal, pixel: pixels[n] })).sort((a, b) => a.pixel[1] - b.pixel[1]);
  // Down each side, a name goes under the last, as canals may share an orifice.
  const lowest = [-Infinity, -Infinity];
  for (const { canal, pixel } of marks) {
    const seen = !canal.flags?.includes("orifice_not_seen");
    const colour = canal.possible ? COLOURS.possible : seen ? COLOURS.seen : COLOURS.inferred;
    if (canal.possible) ring(canvas, pixel, (RING_MM / 2) * scale, colour, true);
    else dot(canvas, pixel, colour);
    const side = Number(pixel[0] < middle - 1);
    lowest[side] = Math.max(pixel[1], lowest[side] + LINE_PX * pixelOf(canvas));
    writeBeside(canvas, labelOf(canal), [pixel[0], lowest[side]], colour, side === 1);
  }
}
