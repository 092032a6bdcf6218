// One canal, straightened from orifice to foramen, beside its cross-section.
import { computed, signal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Field } from "../../data/field";
import { labelOf } from "../../data/tooth";
import { pixelOf } from "../../draw/marks";
import { plot } from "../../draw/plot";
import { drawOrifices, drawSection, readingOf, type Walk } from "../../draw/section";
import { drawStraightened, type Straightened } from "../../draw/straightened";
import { request } from "../api";
import { notchOf, startDrag, WINDOWING } from "../slices/gestures";
import { casePath, scanId } from "../state/case";
import { picked, pickedDrawn, pickedKey } from "../state/teeth";
import { canalIndex, point, showing } from "../state/view";
import { Button, useCanvas } from "../widgets";
import { Solid } from "./Solid";

const share = signal(0.25); // of the way down the canal
const turnDeg = signal(0);
const grey = signal<{ key: string; field: Field } | null>(null);

const place = computed(() => {
  const canals = pickedDrawn.value?.canals ?? [];
  const canal = canals[canalIndex.value] ?? canals[0];
  return canal && { canal, along: Math.round(share.value * (canal.points.length - 1)) };
});

const walk = computed((): Walk | undefined => {
  const tooth = pickedDrawn.value;
  const field = grey.value && grey.value.key === pickedKey.value ? grey.value.field : null;
  return tooth && place.value && { ...place.value, tooth, grey: field, showing: showing.value };
});

// The three planes follow.
function walkTo(along: number) {
  const points = place.value?.canal.points;
  if (!points?.[along]) return;
  share.value = along / (points.length - 1);
  point.value = points[along];
}

export const walkBy = (points: number) => walkTo((place.value?.along ?? 0) + points);

async function fetchGrey(key: string) {
  const response = await request("GET", `${casePath}/teeth/${key}/grey`);
  const voxels = new Float32Array(await response.arrayBuffer());
  const field = { ...JSON.parse(response.headers.get("place") ?? ""), voxels };
  if (key === pickedKey.peek()) grey.value = { key, field };
}

interface PictureProps {
  name: string;
  title: string;
  draw(canvas: HTMLCanvasElement, walk: Walk): void;
  press?(event: PointerEvent): void;
}

function Picture({ name, title, draw, press }: PictureProps) {
  const canvas = useCanvas((target, size) => {
    Object.assign(target, size);
    if (walk.value) draw(target, walk.value);
    target.dataset.grey = String(Boolean(walk.value?.grey));
  });
  const down = (event: PointerEvent) => {
    if (event.button === 2) return startDrag(event, WINDOWING);
    press?.(event);
    startDrag(event, { move: press });
  };
  return (
    <figure class={`pane ${name}`}>
      <canvas
        ref={canvas}
        role="img"
        onPointerDown={down}
        onWheel={(event) => walkBy(notchOf(event))}
        onContextMenu={(event) => event.preventDefault()}
      />
      <figcaption>{title}</figcaption>
    </figure>
  );
}

function Plot() {
  const svg = useRef<SVGSVGElement>(null);
  useSignalEffect(() => void (svg.current && place.value && plot(svg.current, place.value.canal, place.value.along)));
  const series = {
    dentine_mm: "Thinnest wall",
    long_diameter_mm: "Long diameter",
    short_diameter_mm: "Short diameter",
  };
  return (
    <figure class="pane plot">
      <svg ref={svg} role="img" aria-label="Diameters and wall along the canal" />
      <p class="key">
        {Object.entries({ ...series, band: "Inferred" }).map(([name, words]) => (
          <span key={name}>
            <i class={name} />
            {words}
          </span>
        ))}
      </p>
    </figure>
  );
}

function Controls() {
  const now = place.value;
  if (!now) return null;
  return (
    <div class="walking">
      <div class="group">
        {pickedDrawn.value?.canals.map((canal, n) => (
          <Button key={canal.name} pressed={canal === now.canal} run={() => (canalIndex.value = n)}>
            {labelOf(canal)}
          </Button>
        ))}
      </div>
      <label>
        Turn
        <input
          type="range"
          min="0"
          max="180"
          value={turnDeg}
          onInput={(e) => (turnDeg.value = +e.currentTarget.value)}
        />
      </label>
      <label class="grow">
        Orifice
        <input
          type="range"
          class="grow"
          aria-label="Walk down the canal"
          max={now.canal.points.length - 1}
          value={now.along}
          onInput={(event) => walkTo(Number(event.currentTarget.value))}
        />
        Foramen
      </label>
    </div>
  );
}

const Reading = () => (
  <p class="reading" role="status">
    {place.value && readingOf(place.value)}
  </p>
);

export function CanalView() {
  const sheet = useRef<Straightened>(null);
  useSignalEffect(() => void (scanId.value && pickedKey.value && fetchGrey(pickedKey.value).catch(() => {})));
  const tooth = picked.value;
  if (!tooth?.canals.length && !tooth?.possible_canals.length) {
    return <p class="pane empty">{tooth ? "No canal is seen in this tooth." : "Pick a tooth to see its canals."}</p>;
  }
  const press = ({ offsetY }: PointerEvent) => {
    if (sheet.current) walkTo(sheet.current.pointAt(offsetY * pixelOf(sheet.current.canvas)));
  };
  const straighten = (canvas: HTMLCanvasElement, now: Walk) => {
    sheet.current = drawStraightened(canvas, now, turnDeg.value);
  };
  return (
    <div class="canal-view">
      <Controls />
      <Picture name="straightened" title="Straightened" draw={straighten} press={press} />
      <Picture name="section" title="Cross-section" draw={drawSection} />
      <Solid place={place} />
      <Picture name="orifices" title="Orifices" draw={drawOrifices} />
      <Plot />
      <Reading />
    </div>
  );
}
