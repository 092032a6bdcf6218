// The 3D view: the picked tooth, or the mouth.
import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Canal, Tooth } from "../../data/tooth";
import { Model, pulpOf } from "../../solid/model";
import { Mouth } from "../../solid/mouth";
import { has3d } from "../../solid/stage";
import { teeth } from "../state/case";
import { drawn, pickedDrawn, pickedId, structures } from "../state/teeth";
import { pick, scanSides } from "../state/view";
import { Button, useCanvas } from "../widgets";

type Place = ReadonlySignal<{ canal: Canal; along: number } | undefined>;

function pickDrawn(tooth: Tooth) {
  const listed = teeth.value.find(({ label }) => label === tooth.label);
  if (listed) pick(listed);
}

function MouthCanvas() {
  const mouth = useRef<Mouth>(null);
  useEffect(() => () => mouth.current?.stage.dispose(), []);
  const canvas = useCanvas((target, size) => {
    if (!drawn.value.length) return;
    mouth.current ??= new Mouth(target, scanSides.peek(), pickDrawn);
    Object.assign(target, size);
    mouth.current.show(drawn.value, structures.value, pickedDrawn.value);
  });
  return <canvas ref={canvas} role="img" />;
}

function ToothCanvas({ shown, place }: { shown: ReadonlySignal<string>; place?: Place }) {
  const model = useSignal<Model | null>(null);
  const canvas = useCanvas((target, size) => {
    Object.assign(target, size);
    const access = shown.value === "access" ? (place ? "canal" : "chamber") : "none";
    model.value?.show({ walls: shown.value === "walls", access, along: 0, ...place?.value });
  });
  useSignalEffect(() => {
    const tooth = pickedDrawn.value;
    const around = structures.value;
    let wanted = true;
    if (tooth) {
      pulpOf(tooth).then((pulp) => {
        if (wanted && canvas.current) model.value = new Model(canvas.current, tooth, pulp, around);
      });
    }
    return () => {
      wanted = false;
      model.peek()?.stage.dispose();
      model.value = null;
    };
  });
  return <canvas ref={canvas} role="img" />;
}

// With a place in a canal, it marks that, and offers no mouth.
export function Solid({ place }: { place?: Place }) {
  const shown = useSignal("canals");
  if (!has3d) return <p class="pane empty">This browser has no WebGL, so there is no 3D view.</p>;
  const mouth = pickedId.value === null || shown.value === "mouth";
  const choices = ["canals", "walls", "access", ...(place ? [] : ["mouth"])];
  return (
    <figure class="pane solid">
      {mouth ? <MouthCanvas /> : <ToothCanvas shown={shown} place={place} />}
      <figcaption>3D</figcaption>
      {pickedId.value !== null && (
        <div class="corner choices">
          {choices.map((name) => (
            <Button key={name} kind="plain" pressed={shown.value === name} run={() => (shown.value = name)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      {!mouth && shown.value === "walls" && (
        <p class="key legend">
          <span class="ramp">
            <span>0</span>
            <span>1</span>
            <span>2+ mm</span>
          </span>
          <span>
            <i class="unmeasured" />
            Not measured
          </span>
        </p>
      )}
    </figure>
  );
}
