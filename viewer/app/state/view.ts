// Where the three planes lie, and how the scan is shown.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Vector3 } from "three";
import { vector } from "../../data/field";
import { heartOf, type Side, sidesOf, type Tooth, type View } from "../../data/tooth";
import type { Showing } from "../../draw/cut";
import type { Look } from "../../draw/raster";
import { command, type Found, listing, scanId, state } from "./case";
import { pickedDrawn, pickedId } from "./teeth";

export type NamedView = View & { name: string };

interface Frame {
  along: string; // "patient", "tooth", "turned", or "root " and its name
  views: NamedView[];
  tooth?: Tooth; // whose sides are named, if not the patient's
}

const LEFT = new Vector3(1, 0, 0);
const FRONT = new Vector3(0, -1, 0);
const HEAD = new Vector3(0, 0, 1);
// As radiologists read them: the patient's right is on the left.
const PATIENT: Frame = {
  along: "patient",
  views: [
    { name: "Axial", eye: HEAD.clone().negate(), up: FRONT },
    { name: "Coronal", eye: FRONT, up: HEAD },
    { name: "Sagittal", eye: LEFT, up: HEAD },
  ],
};
const ROUND_TOOTH_MM = 34;
const FIELD_MM = { least: 4, most: 500 };

export const frame = signal(PATIENT);
export const point = signal(new Vector3()); // where the planes cross
export const centre = signal(new Vector3()); // what the panes are centred on
export const fieldMm = signal([100, 100]); // the least width and height that a pane shows
export const slabMm = signal(0);
export const brightest = signal(false);
export const outlines = signal(true);
export const canalMarks = signal(true);
export const windowName = signal("Teeth");
export const ownLook = signal<Look | null>(null);
export const tab = signal<"scan" | "canal">("scan");
export const canalIndex = signal(0);

export const scanSides = computed(() => sidesOf(listing.value?.sides ?? {}));
export const sides = computed((): Side[] => frame.value.tooth?.sides ?? scanSides.value);
export const voxelMm = computed(() => Math.min(...(state.value?.scan?.spacing_mm ?? [1])));
const preset = (end: number) => computed(() => state.value?.scan?.windows[windowName.value]?.[end] ?? end);
const [black, white] = [preset(0), preset(1)];
export const showing = computed((): Showing => {
  const look = ownLook.value ?? { level: (black.value + white.value) / 2, window: white.value - black.value };
  return { ...look, tooth: outlines.value, pulp: outlines.value };
});

export function lookAt(place: Vector3, field = fieldMm.value) {
  batch(() => {
    point.value = centre.value = place;
    fieldMm.value = field;
  });
}

// Bring the planes to a finding. They stay centred on the tooth, if they lie along it.
export function showPlace(place: Vector3) {
  tab.value = "scan";
  if (frame.value.tooth) point.value = place;
  else lookAt(place, [ROUND_TOOTH_MM, ROUND_TOOTH_MM]);
}

export function showWholeScan() {
  const scan = state.value?.scan;
  if (!scan) return;
  const [low, high] = [scan.low_mm, scan.high_mm].map(vector);
  const size = high.clone().sub(low);
  batch(() => {
    frame.value = PATIENT;
    lookAt(low.lerp(high, 0.5), [Math.max(size.x, size.y), Math.max(size.y, size.z)]);
  });
}

export function zoomBy(factor: number, about: Vector3) {
  const field = fieldMm.value.map((mm) => mm / factor);
  if (field[0] < FIELD_MM.least || field[0] > FIELD_MM.most) return;
  batch(() => {
    fieldMm.value = field;
    centre.value = about.clone().lerp(centre.value, 1 / factor);
  });
}

// By whole voxels, and no further than the scan.
export function scroll(view: View, slices: number) {
  const scan = state.value?.scan;
  if (!scan) return;
  const next = point.value.clone().addScaledVector(view.eye, slices * voxelMm.value);
  const outside = (place: Vector3) => place.distanceTo(place.clone().clamp(vector(scan.low_mm), vector(scan.high_mm)));
  if (outside(next) <= outside(point.value) + 1e-6) point.value = next;
}

// All three planes, round where they cross.
export function turn(axis: Vector3, radians: number) {
  const turned = (way: Vector3) => way.clone().applyAxisAngle(axis, radians);
  const views = frame.value.views.map(({ eye, up }) => ({ name: "Oblique", eye: turned(eye), up: turned(up) }));
  batch(() => {
    frame.value = { ...frame.value, along: "turned", views };
    centre.value = turned(centre.value.clone().sub(point.value)).add(point.value);
  });
}

// From its apex to its orifices. Null if either is not known.
export function rootLine(tooth: Tooth, name: string): [Vector3, Vector3] | null {
  const canals = tooth.canals.filter((canal) => canal.root === name && !canal.possible);
  const apex = tooth.roots.find((root) => root.name === name)?.apex_lps_mm;
  const tip = apex ? vector(apex) : canals[0]?.points.at(-1);
  const sum = canals.reduce((all, canal) => all.add(canal.points[0]), new Vector3());
  return tip && canals.length ? [tip, sum.divideScalar(canals.length)] : null;
}

function frameOf(tooth: Tooth, along: string, axis: Vector3): Frame {
  const buccal = tooth.buccal.clone().projectOnPlane(axis).normalize();
  const mesial = buccal.clone().cross(axis);
  if (mesial.dot(tooth.mesial) < 0) mesial.negate();
  const up = axis.dot(tooth.up) < 0 ? axis.clone().negate() : axis;
  const named = tooth.sides.some((side) => side.name === "mesial");
  const views = [
    { name: `${tooth.display} across`, eye: axis, up: buccal },
    { name: `${tooth.display} ${named ? "mesiodistal" : "lengthwise"}`, eye: buccal, up },
    { name: `${tooth.display} ${named ? "buccolingual" : "lengthwise"}`, eye: mesial, up },
  ];
  return { along, views, tooth };
}

export function snapTo(along: string) {
  const tooth = pickedDrawn.value;
  if (along === "patient" || !tooth) {
    frame.value = PATIENT;
    return;
  }
  const root = rootLine(tooth, along.replace("root ", ""));
  batch(() => {
    frame.value = frameOf(tooth, along, root ? root[1].clone().sub(root[0]).normalize() : tooth.axis);
    lookAt(tooth.centre, [Math.max(tooth.size[0], tooth.size[1]), tooth.size[2]]);
    point.value = root ? root[0].clone().lerp(root[1], 0.5) : heartOf(tooth);
  });
}

const toSnap = signal(false); // to the picked tooth, once it is drawn

export function pick(tooth: Found) {
  batch(() => {
    pickedId.value = tooth.id;
    canalIndex.value = 0;
    frame.value = PATIENT;
    lookAt(vector(tooth.centre_lps_mm), [ROUND_TOOTH_MM, ROUND_TOOTH_MM]);
    toSnap.value = true;
  });
  if (state.value?.progress) command("prefer", { point: tooth.centre_lps_mm });
}

effect(() => {
  const tooth = pickedDrawn.value;
  const framed = frame.peek().tooth;
  // A new number may bring new sides.
  if (tooth && (toSnap.value || (framed && framed.label !== tooth.label))) {
    toSnap.value = false;
    untracked(() => snapTo("tooth"));
  }
});
effect(() => void (scanId.value && pickedId.peek() === null && untracked(showWholeScan)));
