// The case as the server has it. The page keeps nothing of its own, so a reload or a second tab loses nothing.
import { computed, signal } from "@preact/signals";
import type { ToothRecord, Triple } from "../../data/records";
import { attempt, get, pause, post, stopped } from "../api";

export interface ScanState {
  id: string;
  patient: { name?: string; id?: string; born?: string; scanned?: string };
  is_dicom: boolean;
  low_mm: Triple;
  high_mm: Triple;
  spacing_mm: Triple;
  windows: Record<string, [number, number]>;
  panorama: "coming" | "ready" | "none";
}

export interface GeometryQuestion {
  kind: "geometry";
  reason: string;
  patient: string;
  orientation: string;
  spacing_mm: Triple;
  contradicted: boolean;
  lacks_spacing?: boolean;
  lacks_orientation?: boolean;
}

export interface SeriesQuestion {
  kind: "series";
  reason: string;
  choices: string[];
}

interface State {
  same_as?: string;
  title: string;
  simulated: boolean;
  sides_checked: boolean;
  own_result: boolean;
  folder: string;
  progress: [stage: string, done: number, total: number] | null;
  question: GeometryQuestion | SeriesQuestion | { kind: "scan"; reason: string } | null;
  failure: string | null;
  scan: ScanState | null;
  study: { folder: string; behind: boolean } | null;
  revision: string;
}

// Found, but not yet segmented.
export interface Found {
  id: number;
  label: number;
  number: number | null;
  display: string;
  name: string;
  centre_lps_mm: Triple;
}

export interface Listed extends ToothRecord, Found {
  key: string;
  flags: string[];
  difficulty: string | null;
  in_doubt: boolean;
  review: { note: string | null; checked_by: string | null };
  html: Record<"findings" | "canal_table" | "apices" | "difficulty" | "facts" | "changes" | "checked", string>;
}

interface Listing {
  revision: string;
  teeth: Listed[];
  waiting: Found[];
  chart: string;
  summary: string;
  numbers: [number: number, display: string, name: string][];
  sides: Record<string, Triple>;
  editable: boolean;
  notices: string[];
  steps: { text: string; problem: string | null }[];
  can_redo: boolean;
}

export type Edit = { kind: string } & Record<string, unknown>;

const POLL_MS = { busy: 100, idle: 1500 };

export const caseId = location.hash.slice(1);
export const casePath = `cases/${encodeURIComponent(caseId)}`;
export const state = signal<State | null>(null);
export const gone = signal(""); // why the case cannot be shown
export const listing = signal<Listing | null>(null);
export const editsUnderWay = signal(0);

export const scanId = computed(() => state.value?.scan?.id);
// Its slices are wanted first, so all else that is slow waits for them.
export const readingScan = computed(() => !state.value || Boolean(state.value.progress && !state.value.scan));
export const teeth = computed(() => listing.value?.teeth ?? []);
export const editable = computed(() => Boolean(listing.value?.editable));

// Listings are asked for one at a time, so that an older never follows a newer.
let last: Promise<unknown> = Promise.resolve();
function list(ask: () => Promise<Listing>): Promise<Listing> {
  const next = last.then(async () => (listing.value = await ask()));
  last = next.catch(() => {});
  return next;
}

async function refresh() {
  const now = await get<State>(casePath);
  if (now.same_as) return location.replace(`#${now.same_as}`);
  if (now.revision !== listing.value?.revision) await list(() => get(`${casePath}/teeth`));
  if (JSON.stringify(now) !== JSON.stringify(state.value)) state.value = now;
}

let wake = () => {};

export async function follow() {
  addEventListener("visibilitychange", () => wake());
  while (!gone.value && location.hash === `#${caseId}`) {
    try {
      if (!document.hidden) await refresh();
    } catch (error) {
      if (!stopped.value) gone.value = (error as Error).message;
    }
    const woken = new Promise<void>((resume) => (wake = resume));
    await Promise.race([woken, pause(state.value?.progress ? POLL_MS.busy : POLL_MS.idle)]);
  }
}

// Ask something of the case that is no edit.
export async function command(name: string, body = {}) {
  await attempt(() => post(`${casePath}/${name}`, body));
  wake();
}

async function change(name: string, body = {}): Promise<boolean> {
  editsUnderWay.value++;
  const done = await attempt(() => list(() => post(`${casePath}/${name}`, body)));
  editsUnderWay.value--;
  wake();
  return Boolean(done);
}

// A tooth is named by its key, and a canal by its index. Gives whether the edit was made.
export const edit = (edit: Edit) => change("edit", { edit });
export const undo = () => change("undo");
export const redo = () => change("redo");
