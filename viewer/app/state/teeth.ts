// Which tooth is picked, and the drawing of each, which is fetched once.
import { computed, effect, signal } from "@preact/signals";
import { type PackedStructure, type Structure, structuresOf } from "../../data/structures";
import { type Drawing, type Tooth, toothOf } from "../../data/tooth";
import { attempt, get } from "../api";
import { casePath, editable, type Found, type Listed, listing, readingScan, teeth } from "./case";

export const pickedId = signal<number | null>(null);
export const renumbering = signal(false); // the picked tooth's number is being asked for
export const structures = signal<Structure[]>([]); // the nerve canals and sinuses
const drawings = signal(new Map<string, Tooth>());
const asked = new Map<string, Promise<void>>();

export const allFound = computed((): Found[] => [...teeth.value, ...(listing.value?.waiting ?? [])]);
export const pickedFound = computed(() => allFound.value.find((tooth) => tooth.id === pickedId.value));
export const picked = computed(() => teeth.value.find((tooth) => tooth.id === pickedId.value));
export const pickedKey = computed(() => picked.value?.key);
export const pickedDrawn = computed(() => drawings.value.get(pickedKey.value ?? ""));
export const drawn = computed(() => teeth.value.flatMap((tooth) => drawings.value.get(tooth.key) ?? []));

async function fetchDrawing(listed: Listed) {
  try {
    const tooth = await toothOf(listed, await get<Drawing>(`${casePath}/teeth/${listed.key}/drawing`));
    drawings.value = new Map(drawings.peek()).set(listed.key, tooth);
  } catch {
    asked.delete(listed.key); // it has changed meanwhile, and the next listing asks again
  }
}

function load(tooth: Listed) {
  if (!asked.has(tooth.key)) asked.set(tooth.key, fetchDrawing(tooth));
  return asked.get(tooth.key);
}

// One by one, so that slices need not wait behind them.
async function loadAll(wanted: Listed[]) {
  for (const key of asked.keys()) {
    if (wanted.some((tooth) => tooth.key === key)) continue;
    asked.delete(key);
    drawings.peek().delete(key);
  }
  for (const tooth of wanted) if (teeth.peek() === wanted) await load(tooth);
}

async function loadStructures() {
  structures.value = await structuresOf(await get<PackedStructure[]>(`${casePath}/anatomy`));
}

effect(() => {
  if (editable.value && !readingScan.value) attempt(loadStructures);
  else structures.value = [];
});
effect(() => void (picked.value && load(picked.value)));
effect(() => void (readingScan.value || loadAll(teeth.value)));
