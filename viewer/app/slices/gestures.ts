// The mouse in a slice, as in other radiology viewers.
import { Vector3 } from "three";
import { sample } from "../../data/field";
import type { Cut } from "../../draw/cut";
import { pixelOf } from "../../draw/marks";
import { teeth } from "../state/case";
import { drawn, pickedId } from "../state/teeth";
import { finishStroke, place, sketch, tool } from "../state/tools";
import { canalIndex, centre, frame, ownLook, point, scroll, showing, turn, zoomBy } from "../state/view";

// What a drag does as it goes, and as it ends.
interface Drag {
  move?(event: PointerEvent, before: PointerEvent): void;
  end?(event: PointerEvent): void;
}

const CLICK_PX = 5;
const PX_TO_DOUBLE = 200; // of dragging, for the window or the zoom
const WHEEL_NOTCH = 50; // a touchpad sends many smaller steps
const ZOOM_PER_NOTCH = 1.15;
const FAST = 5; // slices a notch, with Shift

export function placeOf(cut: Cut, event: MouseEvent): Vector3 {
  const box = cut.canvas.getBoundingClientRect();
  return cut.toPoint([((event.x - box.x) * cut.width) / box.width, ((event.y - box.y) * cut.height) / box.height]);
}

export function startDrag(event: PointerEvent, drag: Drag) {
  const target = event.currentTarget as HTMLElement;
  const listening = new AbortController();
  let before = event;
  const move = (now: PointerEvent) => {
    drag.move?.(now, before);
    before = now;
  };
  target.setPointerCapture(event.pointerId);
  target.addEventListener("pointermove", move, listening);
  target.addEventListener("pointerup", (now) => drag.end?.(now), listening);
  target.addEventListener("lostpointercapture", () => listening.abort(), listening);
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur(); // so that the keys go to the slices
}

// Right widens the window, and down darkens.
export const WINDOWING: Drag = {
  move(now, before) {
    const { level, window } = showing.value;
    const [dx, dy] = [now.x - before.x, now.y - before.y].map((pixels) => pixels / PX_TO_DOUBLE);
    ownLook.value = { level: level + (dy * window) / 2, window: window * 2 ** dx };
  },
};

// In the patient's planes, a click in a tooth picks it and leaves the planes alone.
function pickAt(place: Vector3) {
  if (frame.value.tooth) return;
  const still = new Vector3();
  const inside = drawn.value.find(({ outline }) => outline && sample(outline, [place, still, still], 1, 1, 0)[0] > 127);
  const tooth = teeth.value.find(({ label }) => label === inside?.label);
  if (!tooth || tooth.id === pickedId.value) return;
  pickedId.value = tooth.id;
  canalIndex.value = 0;
}

// `cut` is the slice as it was when the button went down.
export function dragFor(cut: Cut, start: PointerEvent): Drag {
  const at = (event: PointerEvent) => placeOf(cut, event);
  const isClick = (event: PointerEvent) => Math.hypot(event.x - start.x, event.y - start.y) < CLICK_PX;
  const inHand = tool.value;
  const name = start.button === 2 ? "window" : start.button === 1 || start.shiftKey ? "pan" : inHand.name;
  const move = (step: (now: PointerEvent, before: PointerEvent) => unknown): Drag => ({ move: step });

  if (name === "window") return WINDOWING;
  if (name === "pan") return move((now, before) => (centre.value = centre.value.clone().add(at(before)).sub(at(now))));
  if (name === "zoom") return move((now, before) => zoomBy(2 ** ((before.y - now.y) / PX_TO_DOUBLE), at(start)));
  if (name === "turn") {
    const [x, y] = cut.toPixel(point.value).map((pixels) => pixels / pixelOf(cut.canvas));
    const box = cut.canvas.getBoundingClientRect();
    const angle = (event: PointerEvent) => Math.atan2(event.y - box.y - y, event.x - box.x - x);
    return move((now, before) => turn(cut.eye, angle(now) - angle(before)));
  }
  if (name === "brush") {
    sketch.value = [at(start)];
    return { ...move((now) => (sketch.value = [...sketch.value, at(now)])), end: finishStroke };
  }
  if ("hints" in inHand) {
    if (inHand.hints.length - sketch.value.length === 1) return { end: (now) => place(at(now)) };
    place(at(start));
    return { end: (now) => isClick(now) || place(at(now)) };
  }
  point.value = at(start);
  return { ...move((now) => (point.value = at(now))), end: (now) => isClick(now) && pickAt(at(now)) };
}

let turned = 0;

// 1 or -1 for each notch of a wheel, and 0 until a touchpad has moved as far. Shift turns a wheel sideways.
export function notchOf(event: WheelEvent): number {
  event.preventDefault();
  const delta = event.deltaY || event.deltaX;
  turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : Math.sign(delta) * WHEEL_NOTCH;
  if (Math.abs(turned) < WHEEL_NOTCH) return 0;
  turned = 0;
  return Math.sign(delta);
}

export function wheel(cut: Cut, event: WheelEvent) {
  const notch = notchOf(event);
  if (notch && event.ctrlKey) zoomBy(ZOOM_PER_NOTCH ** -notch, placeOf(cut, event));
  else if (notch) scroll(cut, notch * (event.shiftKey ? FAST : 1));
}
