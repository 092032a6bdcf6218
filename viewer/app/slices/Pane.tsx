// One of the three linked planes.
import { effect, type Signal, signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Cut } from "../../draw/cut";
import { penOf } from "../../draw/marks";
import { paintBlack, paintGrey } from "../../draw/raster";
import { scanId } from "../state/case";
import { hover, tool } from "../state/tools";
import { brightest, centre, fieldMm, frame, point, showing, slabMm, voxelMm } from "../state/view";
import { Button, useCanvas } from "../widgets";
import { dragFor, placeOf, startDrag, wheel } from "./gestures";
import { drawAllOutlines, drawMarks } from "./overlay";
import { SliceSource, type Wanted } from "./source";

export const activePane = signal(0); // the last under the pointer, which the keys scroll

// `useSignalEffect` waits for the next frame, and a slice would wait once for each step of its drawing.
const useEffectAtOnce = (run: () => void) => useEffect(() => effect(run), []);

export function Pane({ index, enlarged }: { index: number; enlarged: Signal<number | null> }) {
  const source = useMemo(() => new SliceSource(), []);
  const canvas = useCanvas((target, { width, height }) => {
    if (!scanId.value) return;
    const view = frame.value.views[index];
    const middle = centre.value.clone().sub(point.value).projectOnPlane(view.eye).add(point.value);
    const scale = Math.min(width / fieldMm.value[0], height / fieldMm.value[1]);
    const cut = new Cut(target, middle, view, scale, width, height);
    source.want({
      cut,
      scanId: scanId.value,
      voxelMm: voxelMm.value,
      slabMm: slabMm.value,
      brightest: brightest.value,
    });
  });

  // Everything is drawn on the slice that came, and not on the one that is wanted, so the two never disagree.
  // The grey values and outlines are slow to draw, so they are kept while only the marks on them move.
  const backdrop = useSignal<(Wanted & { picture: ImageData }) | null>(null);
  useEffectAtOnce(() => {
    const slice = source.slice.value;
    if (!slice || slice.scanId !== scanId.value) return void (backdrop.value = null);
    const { cut, raster } = slice;
    const { canvas, width, height } = cut;
    paintGrey(Object.assign(canvas, { width, height }), raster, showing.value);
    drawAllOutlines(cut);
    backdrop.value = { ...slice, picture: penOf(canvas).getImageData(0, 0, width, height) };
  });
  useEffectAtOnce(() => {
    const shown = backdrop.value;
    if (!canvas.current) return;
    if (!shown) return paintBlack(canvas.current);
    const { cut, picture } = shown;
    penOf(canvas.current).putImageData(picture, 0, 0);
    drawMarks(cut, index, shown.slabMm);
    canvas.current.dataset.at = cut.centre.dot(cut.eye).toFixed(2);
  });

  const onCut =
    <E extends Event>(handle: (cut: Cut, event: E) => unknown) =>
    (event: E) =>
      source.slice.value && handle(source.slice.value.cut, event);
  const enlarge = () => (enlarged.value = enlarged.value === index ? null : index);
  return (
    <figure class={`pane plane-${index}`} hidden={enlarged.value !== null && enlarged.value !== index}>
      <canvas
        ref={canvas}
        role="img"
        aria-busy={source.asking}
        data-tool={tool.value.name}
        onPointerDown={onCut((cut, event: PointerEvent) => startDrag(event, dragFor(cut, event)))}
        onPointerMove={onCut((cut, event: PointerEvent) => {
          activePane.value = index;
          hover.value = placeOf(cut, event);
        })}
        onPointerLeave={() => (hover.value = null)}
        onWheel={onCut(wheel)}
        onDblClick={() => tool.value.name === "point" && enlarge()}
        onContextMenu={(event) => event.preventDefault()}
      />
      <figcaption>{frame.value.views[index].name}</figcaption>
      <div class="corner">
        <Button kind="plain" icon="enlarge" title="Enlarge, or go back" run={enlarge} />
      </div>
    </figure>
  );
}
