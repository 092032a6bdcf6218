// Unpack what report/page/packing.py wrote.
import type { Field, Place } from "./field";

export interface PackedMesh {
  centre: number[];
  step: number;
  vertices: string;
  faces: string;
  walls?: string;
}
export type PackedField = Place & { voxels: string };
export type PackedGrey = Place & { jpeg: string };

export interface Mesh {
  vertices: Float32Array;
  faces: Uint32Array;
  walls: Uint8Array;
}

const bytesOf = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

function inflate(text: string): Promise<ArrayBuffer> {
  return new Response(new Blob([bytesOf(text)]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

export async function unpackMesh(packed: PackedMesh): Promise<Mesh> {
  const steps = new Int16Array(await inflate(packed.vertices));
  return {
    vertices: Float32Array.from(steps, (step, i) => packed.centre[i % 3] + step * packed.step),
    faces: new Uint32Array(await inflate(packed.faces)),
    walls: packed.walls ? new Uint8Array(await inflate(packed.walls)) : new Uint8Array(),
  };
}

export async function unpackField(packed: PackedField): Promise<Field> {
  return { ...packed, voxels: new Uint8Array(await inflate(packed.voxels)) };
}

// The slices lie side by side in one picture.
export async function unpackGrey(packed: PackedGrey): Promise<Field> {
  const picture = await createImageBitmap(new Blob([bytesOf(packed.jpeg)], { type: "image/jpeg" }));
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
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
