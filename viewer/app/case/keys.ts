// The keyboard.
import { activePane } from "../slices/Pane";
import { redo, undo } from "../state/case";
import { pickedFound } from "../state/teeth";
import { POINT, use } from "../state/tools";
import { canalMarks, frame, outlines, pick, point, scroll, showWholeScan, tab, zoomBy } from "../state/view";
import { walkBy } from "./CanalView";
import { toothOfLink } from "./Mouth";
import { TOOLS } from "./Toolbar";

const PAGE = 10; // slices
const ZOOM = 1.25;

function step(slices: number) {
  if (tab.value === "canal") walkBy(slices);
  else scroll(frame.value.views[activePane.value], slices);
}

function stepTooth(way: number) {
  const inChart = [...document.querySelectorAll(".chart a")].map(toothOfLink);
  const now = inChart.indexOf(pickedFound.value);
  const next = inChart.at((Math.max(now, way < 0 ? 0 : -1) + way) % inChart.length);
  if (next) pick(next);
}

const PLAIN: Record<string, () => unknown> = {
  ...Object.fromEntries(TOOLS.map(([key, tool]) => [key, () => use(tool)])),
  escape: () => use(POINT),
  arrowup: () => step(-1),
  arrowdown: () => step(1),
  pageup: () => step(-PAGE),
  pagedown: () => step(PAGE),
  arrowleft: () => stepTooth(-1),
  arrowright: () => stepTooth(1),
  "+": () => zoomBy(ZOOM, point.value),
  "-": () => zoomBy(1 / ZOOM, point.value),
  o: () => (outlines.value = !outlines.value),
  c: () => (canalMarks.value = !canalMarks.value),
  r: showWholeScan,
};

export function onKey(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const typing = (event.target as Element).closest(
    "input:not([type=range], [type=checkbox]), textarea, select, dialog",
  );
  const sliding = key.startsWith("arrow") && (event.target as Element).matches("input");
  if (typing || sliding || event.altKey) return;
  const withControl: typeof PLAIN = { z: event.shiftKey ? redo : undo, y: redo };
  const action = (event.ctrlKey || event.metaKey ? withControl : PLAIN)[key];
  if (!action) return;
  event.preventDefault();
  action();
}
