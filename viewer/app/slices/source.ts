// Slices from the server. One is asked for at a time, and then the latest that is wanted, so scrolling never queues up.
import { signal } from "@preact/signals";
import type { Cut } from "../../draw/cut";
import type { Raster } from "../../draw/raster";
import { request } from "../api";
import { casePath } from "../state/case";

export interface Wanted {
  cut: Cut;
  scanId: string;
  voxelMm: number;
  slabMm: number;
  brightest: boolean;
}

type Slice = Wanted & { raster: Raster };
type Place = { kind: string; corner: number[] }; // slices of one kind differ only in their corner
type Asked = Place & { values: Promise<Float32Array | null> };

const CELLS_PER_VOXEL = 2.5; // between which the browser's own smoothing is enough
const CELLS_PER_VOXEL_IN_SLAB = 1.2;
const SAME_MM = 1e-4;
const MOST_CELLS = 900; // along a side

export class SliceSource {
  readonly slice = signal<Slice | null>(null);
  readonly asking = signal(false);
  private next?: Wanted;
  private last?: Place & { slice: Slice };
  private ahead?: Asked;

  async want(wanted: Wanted) {
    this.next = wanted;
    if (this.asking.peek()) return;
    this.asking.value = true;
    while (this.next) {
      const now: Wanted = this.next;
      this.next = undefined;
      this.slice.value = await this.fetch(now);
    }
    this.asking.value = false;
  }

  private async fetch(wanted: Wanted) {
    const { cut, scanId, voxelMm, slabMm, brightest } = wanted;
    const cells = slabMm ? CELLS_PER_VOXEL_IN_SLAB : CELLS_PER_VOXEL;
    const step = Math.max((voxelMm * cut.scale) / cells, Math.max(cut.width, cut.height) / MOST_CELLS, 1);
    const [width, height] = [cut.width, cut.height].map((pixels) => Math.ceil(pixels / step));
    const rounded = (mm: number) => Number(mm.toFixed(6));
    const [corner, right, down] = cut.lattice(0, 0, step).map((way) => way.toArray().map(rounded));
    const rest = { right, down, width, height, slab_mm: slabMm, brightest };
    const kind = JSON.stringify([scanId, rest, cut.width, cut.height]);
    const ask = (at: number[]): Asked => ({ kind, corner: at, values: valuesOf({ corner: at, ...rest }) });
    const fits = (asked?: Place) =>
      asked?.kind === kind && asked.corner.every((mm, n) => Math.abs(mm - corner[n]) < SAME_MM);
    const { last, ahead } = this;
    // Scrolling in one pane leaves the planes of the other two as they are.
    if (last && fits(last)) return last.slice;
    const values = await (ahead && fits(ahead) ? ahead : ask(corner)).values;
    // The server cuts the next one in this direction, while this one is drawn.
    this.ahead = last?.kind === kind && !this.next ? ask(corner.map((mm, n) => 2 * mm - last.corner[n])) : undefined;
    if (!values) return null;
    this.last = { kind, corner, slice: { ...wanted, raster: { values, width, height, left: 0, top: 0, step } } };
    return this.last.slice;
  }
}

// Null if the server refuses, or has stopped.
async function valuesOf(plane: object): Promise<Float32Array | null> {
  try {
    const response = await request("POST", `${casePath}/slice`, plane);
    return new Float32Array(await response.arrayBuffer());
  } catch {
    return null;
  }
}
