// A tooth, ready to be drawn: its record, with what report/page/tooth.py adds.
import type { Vector3 } from "three";
import { type Field, vector } from "./field";
import type { CanalRecord, ToothRecord, Triple } from "./records";
import { type PackedStructure, type Structure, structuresOf } from "./structures";
import { type Mesh, type PackedField, type PackedGrey, type PackedMesh, unpackField, unpackMesh } from "./unpack";

export interface Drawing {
  centre: Triple;
  size: Triple; // mesiodistal, buccolingual and along the axis
  ends: [apex: Triple, crown: Triple];
  axis: Triple;
  up: Triple;
  mesial: Triple;
  buccal: Triple;
  sides: Record<string, Triple>;
  grey: PackedGrey | null;
  fields: { tooth: PackedField | null; pulp: PackedField | null };
  radiolucencies: PackedStructure[];
  meshes: { tooth: PackedMesh; pulp: PackedMesh | null };
}

export interface Side {
  name: string;
  way: Vector3;
}

export interface Canal extends CanalRecord {
  possible: boolean;
  points: Vector3[];
  shared: boolean[]; // where a possible canal runs in a counted one, which it must not hide
  along: number[]; // each point's millimetres from the orifice
}

export interface Tooth extends Omit<ToothRecord, "canals"> {
  canals: Canal[]; // the counted ones, then the possible ones
  centre: Vector3;
  size: Triple;
  ends: Vector3[];
  radiolucencies: Structure[];
  axis: Vector3;
  up: Vector3;
  mesial: Vector3;
  buccal: Vector3;
  sides: Side[];
  outline: Field | null;
  pulp: Field | null;
  surface: Mesh;
  packedPulp: PackedMesh | null;
}

// A slice is seen from `eye`.
export interface View {
  eye: Vector3;
  up: Vector3;
}

export const sidesOf = (sides: Record<string, Triple>): Side[] =>
  Object.entries(sides).map(([name, way]) => ({ name, way: vector(way) }));

const SHARED_MM = 0.3;

// A possible canal is given the counted ones.
function canalOf(record: CanalRecord, counted?: Canal[]): Canal {
  const points = record.centreline.points_lps_mm.map(vector);
  const along = [0];
  for (let n = 1; n < points.length; n++) along.push(along[n - 1] + points[n].distanceTo(points[n - 1]));
  const others = counted?.flatMap((canal) => canal.points) ?? [];
  const shared = points.map((point) => others.some((other) => other.distanceTo(point) < SHARED_MM));
  return { ...record, possible: Boolean(counted), points, shared, along };
}

export async function toothOf(record: ToothRecord, drawing: Drawing): Promise<Tooth> {
  const counted = record.canals.map((canal) => canalOf(canal));
  return {
    ...record,
    canals: [...counted, ...record.possible_canals.map((canal) => canalOf(canal, counted))],
    centre: vector(drawing.centre),
    size: drawing.size,
    ends: drawing.ends.map(vector),
    radiolucencies: await structuresOf(drawing.radiolucencies),
    axis: vector(drawing.axis),
    up: vector(drawing.up),
    mesial: vector(drawing.mesial),
    buccal: vector(drawing.buccal),
    sides: sidesOf(drawing.sides),
    outline: drawing.fields.tooth && (await unpackField(drawing.fields.tooth)),
    pulp: drawing.fields.pulp && (await unpackField(drawing.fields.pulp)),
    surface: await unpackMesh(drawing.meshes.tooth),
    packedPulp: drawing.meshes.pulp,
  };
}

// Where the slices first cross: in a radiolucency, or else on the chamber's floor, if it is seen.
export function heartOf(tooth: Tooth): Vector3 {
  if (tooth.lesions?.length) return vector(tooth.lesions[0].centre_lps_mm);
  return tooth.chamber ? vector(tooth.chamber.floor_lps_mm) : (tooth.canals[0]?.points[0] ?? tooth.centre);
}

export const labelOf = ({ name, possible }: { name: string; possible: boolean }) =>
  possible ? name.replace(/\??$/, "?") : name;

// The direction of the canal at its nth point, towards the foramen, taken over `reach` points to each side.
export function tangentOf({ points }: Canal, n: number, reach = 2): Vector3 {
  const ahead = points[Math.min(n + reach, points.length - 1)];
  const behind = points[Math.max(n - reach, 0)];
  return ahead.clone().sub(behind).normalize();
}
