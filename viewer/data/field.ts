// Voxels in the patient, and their values on a sheet of points.
import { Matrix4, Vector3 } from "three";

export interface Place {
  shape: number[]; // slices, rows, columns
  toIndex: number[][]; // from LPS millimetres
}

export interface Field extends Place {
  voxels: Uint8Array | Float32Array;
}

export const vector = (numbers: number[]) => new Vector3(...numbers);

// The place that a clicked "Show" button names.
export function placeClicked(event: Event): Vector3 | undefined {
  const text = (event.target as HTMLElement).dataset.look;
  return text ? vector(text.split(",").map(Number)) : undefined;
}

const CORNERS = new WeakMap<Place, Vector3[]>();

export function cornersOf(place: Place): Vector3[] {
  const known = CORNERS.get(place);
  if (known) return known;
  const toMm = new Matrix4()
    .fromArray([...place.toIndex.flat(), 0, 0, 0, 1])
    .transpose()
    .invert();
  const [ks, js, is] = place.shape.map((size) => [0, size - 1]);
  const corners = ks.flatMap((k) => js.flatMap((j) => is.map((i) => new Vector3(k, j, i).applyMatrix4(toMm))));
  CORNERS.set(place, corners);
  return corners;
}

const mix = (from: number, to: number, share: number) => from + share * (to - from);
const inRow = (voxels: Field["voxels"], at: number, share: number) => mix(voxels[at], voxels[at + 1], share);

// The values at `corner + x * right + y * down`, row by row. They are `outside` beyond the field.
export function sample(
  field: Field,
  [corner, right, down]: Vector3[],
  width: number,
  height: number,
  outside: number,
): Float32Array {
  const values = new Float32Array(width * height).fill(outside);
  const index = (v: Vector3, shift: number) =>
    field.toIndex.map((row) => row[0] * v.x + row[1] * v.y + row[2] * v.z + row[3] * shift);
  const [k0, j0, i0] = index(corner, 1);
  const [kx, jx, ix] = index(right, 0);
  const [ky, jy, iy] = index(down, 0);
  const [slices, rows, columns] = field.shape;
  const plane = rows * columns;
  const { voxels } = field;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const k = k0 + x * kx + y * ky;
      const j = j0 + x * jx + y * jy;
      const i = i0 + x * ix + y * iy;
      if (k < 0 || j < 0 || i < 0 || k >= slices - 1 || j >= rows - 1 || i >= columns - 1) continue;
      const near = (k | 0) * plane + (j | 0) * columns + (i | 0);
      const far = near + plane;
      const di = i - (i | 0);
      const dj = j - (j | 0);
      const first = mix(inRow(voxels, near, di), inRow(voxels, near + columns, di), dj);
      const second = mix(inRow(voxels, far, di), inRow(voxels, far + columns, di), dj);
      values[y * width + x] = mix(first, second, k - (k | 0));
    }
  }
  return values;
}
