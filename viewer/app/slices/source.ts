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

const CELLS_PER_VOXEL = 2; // between which the browser's own smoothing is enough
const CELLS_PER_VOXEL_IN_SLAB = 1.2;
const MOST_CELLS = 900; // along a side

export class SliceSource {
  readonly slice = signal<Slice | null>(null);
  readonly asking = signal(false);
  private next?: Wanted;
  private last?: { question: string; slice: Slice };

  async want(wanted: Wanted) {
    this.next = wanted;
    if (this.asking.peek()) return;
    this.asking.value = true;
    while (this.next) {
      const now: Wanted = this.next;
      this.next = undefined;
      this.slice.value = await this.fetch(now).catch(() => null);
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
    const plane = { corner, right, down, width, height, slab_mm: slabMm, brightest };
    // Scrolling in one pane leaves the planes of the other two as they are.
    const question = JSON.stringify([scanId, plane, cut.width, cut.height]);
    if (question !== this.last?.question) {
      const response = await request("POST", `${casePath}/slice`, plane);
      const values = new Float32Array(await response.arrayBuffer());
      this.last = { question, slice: { ...wanted, raster: { values, width, height, left: 0, top: 0, step } } };
    }
    return this.last.slice;
  }
}
