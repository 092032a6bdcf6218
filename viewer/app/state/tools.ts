// What the left mouse button does in a slice.
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Vector3 } from "three";
import { type Edit, edit, teeth } from "./case";
import { picked, pickedId, renumbering } from "./teeth";
import { lookAt, pick, tab } from "./view";

// Takes so many points, by clicks or as the ends of a drag.
export interface Placing {
  name: string;
  hints: string[]; // one for each point
  finish(points: Vector3[]): unknown;
  from?: Vector3; // the landmark that is being moved
}

export type Tool = { name: "point" | "window" | "pan" | "zoom" | "turn" | "brush" } | Placing;

export const POINT: Tool = { name: "point" };

export const tool = signal<Tool>(POINT);
export const sketch = signal<Vector3[]>([]); // the points placed or painted so far
export const hover = signal<Vector3 | null>(null);
export const measures = signal<Vector3[][]>([]); // a ruler has two points, and an angle three
export const brush = signal({ part: "tooth", add: true, radius_mm: 0.8 });

export function use(next: Tool) {
  batch(() => {
    tool.value = next;
    sketch.value = [];
    if (next !== POINT) tab.value = "scan";
  });
}

export function place(point: Vector3) {
  const placing = tool.value;
  if (!("hints" in placing)) return;
  const points = [...sketch.value, point];
  sketch.value = points.length < placing.hints.length ? points : [];
  if (points.length === placing.hints.length) placing.finish(points);
}

const keep = (points: Vector3[]) => (measures.value = [...measures.value, points]);
export const RULER: Placing = {
  name: "ruler",
  hints: ["Drag, or click one end.", "Click the other end."],
  finish: keep,
};
export const ANGLE: Placing = {
  name: "angle",
  hints: ["Click the end of one arm.", "Click the corner.", "Click the end of the other arm."],
  finish: keep,
};

export function readingOf([a, b, c]: Vector3[]): string {
  if (!c) return `${a.distanceTo(b).toFixed(1)} mm`;
  const degrees = (a.clone().sub(b).angleTo(c.clone().sub(b)) * 180) / Math.PI;
  return `${degrees.toFixed(0)}° (${(180 - degrees).toFixed(0)}° off straight)`;
}

// An edit of the picked tooth, as it is on the screen now.
export const editPicked = (fields: Edit) => edit({ ...fields, tooth: picked.value?.key });

// The tool is put down at once, so that a stray click makes no second edit.
function once(name: string, hints: string[], finish: Placing["finish"], from?: Vector3): Placing {
  const end = (points: Vector3[]) => {
    use(POINT);
    return finish(points);
  };
  return { name, hints, from, finish: end };
}

export const ADD_CANAL = once(
  "add canal",
  ["Click the new canal's orifice.", "Scroll to its foramen, and click there."],
  ([orifice, foramen]) => editPicked({ kind: "AddCanal", orifice: orifice.toArray(), foramen: foramen.toArray() }),
);

export const ADD_TOOTH = once("add tooth", ["Click in the middle of the missed tooth."], async ([at]) => {
  const before = teeth.value.map((tooth) => tooth.id);
  await edit({ kind: "AddTooth", at: at.toArray() });
  const added = teeth.value.find((tooth) => !before.includes(tooth.id));
  if (!added) return;
  pick(added);
  renumbering.value = true; // no number is guessed for it
});

// Bring the slices to a landmark, and wait for its new place.
export function move(what: string, from: Vector3, fields: Edit) {
  const tooth = picked.value?.key;
  const finish = ([to]: Vector3[]) => edit({ ...fields, tooth, to: to.toArray() });
  use(once(`move ${what}`, [`Drag ${what} to its place, or scroll and click there.`], finish, from));
  lookAt(from);
}

export async function finishStroke() {
  const stroke = sketch.value;
  await editPicked({ kind: "Brush", points: stroke.map((point) => point.toArray()), ...brush.value });
  if (sketch.value === stroke) sketch.value = [];
}

// A tool that edits is for the tooth that it was taken up for.
effect(() => {
  pickedId.value;
  if (/^(brush|add canal|move)/.test(tool.peek().name)) untracked(() => use(POINT));
});
