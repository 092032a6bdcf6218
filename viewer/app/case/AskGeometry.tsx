// Which way the patient faces, and how large a voxel is. The user turns pictures; only the server sees letters.
import { useSignal } from "@preact/signals";
import { casePath, command, editable, type GeometryQuestion, state } from "../state/case";
import { Button } from "../widgets";

// A cycle of letters takes each direction to the next.
const VIEWS = [
  {
    name: "front",
    title: "From the front",
    test: "The upper jaw is on top.",
    edges: ["R", "L", "head", "feet"],
    quarter: "SLIR",
    flip: ["SI", "Swap head and feet"],
  },
  {
    name: "side",
    title: "From the side",
    test: "The front teeth point to the left.",
    edges: ["front", "back", "head", "feet"],
    quarter: "SPIA",
    flip: ["AP", "Swap front and back"],
  },
  {
    name: "below",
    title: "From below",
    test: "The arch is a ∩.",
    edges: ["R", "L", "front", "back"],
    quarter: "ALPR",
    flip: ["LR", "Swap left and right"],
  },
];
const ANEW = "The teeth will be found anew, and your corrections to this case will be lost. Go on?";

const cycled = (letters: string, cycle: string) =>
  letters.replace(/./g, (letter) =>
    cycle.includes(letter) ? cycle[(cycle.indexOf(letter) + 1) % cycle.length] : letter,
  );

export function AskGeometry({ question }: { question: GeometryQuestion }) {
  const [across, , between] = question.spacing_mm;
  const recorded = question.lacks_spacing ? ["", ""] : [across, between].map(String);
  const orientation = useSignal(question.orientation);
  const sizes = useSignal(recorded);
  const checked = useSignal(false);

  const [pixel, step] = sizes.value.map((text) => Number((text || sizes.value[0]).replace(",", ".")));
  const resized = question.lacks_spacing || sizes.value.some((text, n) => text !== recorded[n]);
  const turned = question.lacks_orientation || orientation.value !== question.orientation;
  const ready = checked.value && pixel > 0 && step > 0;
  const turn = (cycle: string) => {
    orientation.value = cycled(orientation.value, cycle);
    checked.value = false;
  };
  const answer = () => {
    if (!resized && !turned && !question.contradicted) return command("start");
    const anew = editable.value && Boolean(state.value?.scan); // and not a moved scan that is being found again
    if (anew && !confirm(ANEW)) return;
    command("answer", {
      ...(resized && { spacing_mm: [pixel, pixel, step] }),
      ...(turned && { orientation: orientation.value }),
      trusted: !resized && !turned,
      anew,
    });
  };

  return (
    <main class="asking">
      <h1>{question.reason}</h1>
      <p>
        Turn the scan until each picture is as its words say. <b>{question.patient}</b>
      </p>
      <div class="postures">
        {VIEWS.map(({ name, title, test, edges, quarter, flip }) => (
          <figure key={name}>
            <div class="sided">
              <img alt={title} src={`api/${casePath}/projections/${orientation.value}/${name}`} />
              {edges.map((edge) => (
                <span key={edge}>{edge}</span>
              ))}
            </div>
            <figcaption>
              <b>{title}.</b> {test}
            </figcaption>
            <div class="row">
              <Button icon="turn" title={`Turn the picture ${title.toLowerCase()}`} run={() => turn(quarter)}>
                Turn
              </Button>
              <Button run={() => turn(flip[0])}>{flip[1]}</Button>
            </div>
          </figure>
        ))}
      </div>
      <div class="row">
        {["Voxel size, mm", "Between slices, mm"].map((words, n) => (
          <label key={words}>
            {words}
            <input
              size={6}
              inputMode="decimal"
              placeholder={n ? "the same" : ""}
              value={sizes.value[n]}
              onInput={(event) => (sizes.value = sizes.value.with(n, event.currentTarget.value.trim()))}
            />
          </label>
        ))}
        <small>Take it from the scanner. Every length depends on it.</small>
      </div>
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            checked={checked}
            onChange={(event) => (checked.value = event.currentTarget.checked)}
          />
          Left and right are as marked: I know it from a filling or a gap. pulpseg cannot tell a mirrored scan.
        </label>
        <Button kind="main" disabled={!ready} run={answer}>
          {resized || turned ? "Use this" : "It is right as it is"}
        </Button>
      </div>
    </main>
  );
}
