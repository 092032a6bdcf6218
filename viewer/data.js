// Unpack what report/page/packing.py wrote. Places are in LPS millimetres.
import { Vector3 } from "three";

export const vector = (numbers) => new Vector3(...numbers);

const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

async function inflate(text, Type) {
  const stream = new Blob([bytesOf(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Type(await new Response(stream).arrayBuffer());
}

export async function unpackMesh(packed) {
  if (!packed) return null;
  const steps = await inflate(packed.vertices, Int16Array);
  return {
    vertices: Float32Array.from(steps, (step, i) => packed.centre[i % 3] + step * packed.step),
    faces: await inflate(packed.faces, Uint32Array),
    walls: packed.walls && (await inflate(packed.walls, Uint8Array)),
  };
}

export async function unpackField(packed) {
  return packed && { ...packed, voxels: await inflate(packed.voxels, Uint8Array) };
}

// The slices lie side by side in one picture.
export async function unpackGrey(packed) {
  if (!packed) return null;
  const picture = await createImageBitmap(new Blob([bytesOf(packed.jpeg)], { type: "image/jpeg" }));
  const { width, height } = picture;
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  pen.drawImage(picture, 0, 0);
  const pixels = pen.getImageData(0, 0, width, height).data;
  const [slices, rows, columns] = packed.shape;
  const across = width / columns;
  const voxels = new Uint8Array(slices * rows * columns);
  for (let k = 0, n = 0; k < slices; k++) {
    for (let j = 0; j < rows; j++) {
      const start = (Math.floor(k / across) * rows + j) * width + (k % across) * columns;
      for (let i = 0; i < columns; i++) voxels[n++] = pixels[4 * (start + i)];
    }
  }
  return { shape: packed.shape, toIndex: packed.toIndex, voxels };
}

// A field's values on a picture whose first pixel lies at `corner`. They are 0 beyond the field.
export function sample(field, corner, right, down, width, height) {
  const values = new Float32Array(width * height);
  if (!field) return values;
  const index = (v, shift) => field.toIndex.map((row) => row[0] * v.x + row[1] * v.y + row[2] * v.z + row[3] * shift);
  const [[k0, j0, i0], [kx, jx, ix], [ky, jy, iy]] = [index(corner, 1), index(right, 0), index(down, 0)];
  const [slices, rows, columns] = field.shape;
  const [plane, v] = [rows * columns, field.voxels];
  for (let y = 0, n = 0; y < height; y++) {
    for (let x = 0; x < width; x++, n++) {
      const k = k0 + x * kx + y * ky;
      const j = j0 + x * jx + y * jy;
      const i = i0 + x * ix + y * iy;
      if (k < 0 || j < 0 || i < 0 || k >= slices - 1 || j >= rows - 1 || i >= columns - 1) continue;
      const at = (k | 0) * plane + (j | 0) * columns + (i | 0);
      const line = (start) => v[start] + (i - (i | 0)) * (v[start + 1] - v[start]);
      const face = (start) => line(start) * (1 - j + (j | 0)) + line(start + columns) * (j - (j | 0));
      values[n] = face(at) * (1 - k + (k | 0)) + face(at + plane) * (k - (k | 0));
    }
  }
  return values;
}
