// What is written over a picture. Letters have one size on the screen, however the picture is scaled.
import type { Vector3 } from "three";
import type { Side } from "../data/tooth";

export type Pixel = [number, number];

type Align = "left" | "center" | "right";
type Label = { text: string; left: number; right: number; y: number };

export const COLOURS = {
  night: "#11161d",
  tooth: "#5fd4c8",
  neighbour: "#efe6d299",
  pulp: "#ff6b62",
  seen: "#ffe066",
  inferred: "#c3a6ff",
  possible: "#7dff8a",
  danger: "#ff9d3c",
  access: "#5aa9ff",
  text: "#f2f5f8",
};
const LETTER_PX = 11.5;
const LABELS = new WeakMap<HTMLCanvasElement, Label[]>();

export const penOf = (canvas: HTMLCanvasElement) => canvas.getContext("2d") as CanvasRenderingContext2D;

// The canvas's pixels in one of the screen's. A hidden canvas is taken to have its usual width.
export const pixelOf = (canvas: HTMLCanvasElement) =>
  canvas.width / (canvas.clientWidth || Number(canvas.dataset.usual ?? canvas.width));

function penForText(canvas: HTMLCanvasElement) {
  const size = LETTER_PX * pixelOf(canvas);
  const pen = Object.assign(penOf(canvas), { font: `600 ${size}px system-ui, sans-serif`, textBaseline: "middle" });
  return Object.assign(pen, { lineWidth: size / 3.5, lineJoin: "round", strokeStyle: COLOURS.night });
}

// Where a text starts, if its mark at `x` is on the picture. A figure that ran off the edge would read as another.
const startOf = (canvas: HTMLCanvasElement, x: number, shift: number, width: number) =>
  x < 0 || x > canvas.width ? x + shift : Math.max(Math.min(x + shift, canvas.width - width), 0);

export function write(
  canvas: HTMLCanvasElement,
  text: string,
  [x, y]: Pixel,
  colour = COLOURS.text,
  align: Align = "center",
) {
  const pen = Object.assign(penForText(canvas), { fillStyle: colour, textAlign: "left" });
  const { width } = pen.measureText(text);
  const left = startOf(canvas, x, -width * { left: 0, center: 0.5, right: 1 }[align], width);
  pen.strokeText(text, left, y);
  pen.fillText(text, left, y);
}

// The labels of the picture that is being drawn. Each is drawn in one go, so they are forgotten straight after.
function labelsOn(canvas: HTMLCanvasElement): Label[] {
  if (!LABELS.has(canvas)) {
    LABELS.set(canvas, []);
    queueMicrotask(() => LABELS.delete(canvas));
  }
  return LABELS.get(canvas) as Label[];
}

// Text that starts clear of a mark, however long it is. It moves by a line, if another is in its way.
export function writeBeside(canvas: HTMLCanvasElement, text: string, [x, y]: Pixel, colour: string, leftwards = false) {
  const [gap, height] = [9, LETTER_PX].map((size) => size * pixelOf(canvas));
  const { width } = penForText(canvas).measureText(text);
  const left = startOf(canvas, x, leftwards ? -gap - width : gap, width);
  const beside = labelsOn(canvas).filter((one) => one.text !== text && one.left < left + width && left < one.right);
  const rows = [0, 1, -1].map((lines) => y + lines * 1.1 * height);
  const row = rows.find((tried) => beside.every((one) => Math.abs(one.y - tried) >= height)) ?? y;
  labelsOn(canvas).push({ text, left, right: left + width, y: row });
  write(canvas, text, [left, row], colour, "left");
}

function stroke(canvas: HTMLCanvasElement, colour: string, weight: number, dashed: boolean) {
  const pen = penOf(canvas);
  const pixel = pixelOf(canvas);
  Object.assign(pen, { lineWidth: weight * pixel, strokeStyle: colour });
  pen.setLineDash(dashed ? [4 * pixel, 3 * pixel] : []);
  pen.stroke();
  pen.setLineDash([]);
}

export function line(canvas: HTMLCanvasElement, points: Pixel[], colour: string, weight = 1, dashed = false) {
  const pen = penOf(canvas);
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  stroke(canvas, colour, weight, dashed);
}

// Its radius is in the canvas's own pixels.
export function ring(canvas: HTMLCanvasElement, [x, y]: Pixel, radius: number, colour: string, dashed = false) {
  const pen = penOf(canvas);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(canvas, colour, 1.3, dashed);
}

export function dot(canvas: HTMLCanvasElement, [x, y]: Pixel, colour: string, radius = 3) {
  const pen = penOf(canvas);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius * pixelOf(canvas), 0, 2 * Math.PI);
  pen.fill();
}

export function diamond(canvas: HTMLCanvasElement, [x, y]: Pixel, colour: string) {
  const r = 5 * pixelOf(canvas);
  const corners: Pixel[] = [
    [x - r, y],
    [x, y - r],
    [x + r, y],
    [x, y + r],
    [x - r, y],
  ];
  line(canvas, corners, COLOURS.night, 3.5);
  line(canvas, corners, colour, 1.6);
}

// The name of the side that a direction faces most nearly.
export const facing = (sides: Side[], way: Vector3) =>
  sides.reduce((a, b) => (b.way.dot(way) > a.way.dot(way) ? b : a)).name;

export function markEdges(canvas: HTMLCanvasElement, [left, right, top, bottom]: string[]) {
  const { width, height } = canvas;
  const gap = LETTER_PX * pixelOf(canvas);
  write(canvas, left, [gap / 2, height / 2], COLOURS.text, "left");
  write(canvas, right, [width - gap / 2, height / 2], COLOURS.text, "right");
  write(canvas, top, [width / 2, gap]);
  write(canvas, bottom, [width / 2, height - gap]);
  canvas.setAttribute("aria-label", `Left: ${left}. Right: ${right}. Top: ${top}. Bottom: ${bottom}.`);
}

export function markSides(canvas: HTMLCanvasElement, sides: Side[], right: Vector3, up: Vector3) {
  const ways = [right.clone().negate(), right, up, up.clone().negate()];
  markEdges(
    canvas,
    ways.map((way) => facing(sides, way)),
  );
}

// A bar of a round length, at most a quarter of the picture's width.
export function markScale(canvas: HTMLCanvasElement, pixelsPerMm: number) {
  const mm = [20, 10, 5, 2, 1].find((mm) => mm * pixelsPerMm < canvas.width / 4) ?? 0.5;
  const gap = LETTER_PX * pixelOf(canvas);
  const y = canvas.height - 0.7 * gap;
  const ends = [0, mm * pixelsPerMm].map((x): Pixel => [gap / 2 + x, y]);
  line(canvas, ends, COLOURS.text, 2);
  write(canvas, `${mm} mm`, [gap / 2, y - 0.8 * gap], COLOURS.text, "left");
}
