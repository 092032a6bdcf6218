// The chart, and under it the picked tooth or the case as a whole.
import { placeClicked } from "../../data/field";
import { Chart, Summary } from "../case/Mouth";
import { editable, type Listed, listing, state } from "../state/case";
import { allFound, picked, pickedFound, pickedId, renumbering } from "../state/teeth";
import { ADD_CANAL, ADD_TOOTH, editPicked, type Tool, tool, use } from "../state/tools";
import { showPlace, snapTo } from "../state/view";
import { Button, CAUTION, Markup } from "../widgets";
import { Canals } from "./Canals";
import { Lesions } from "./Lesions";
import { Renumber } from "./Renumber";
import { Note, SignOff } from "./Review";

const BRUSH: Tool = { name: "brush" };

function ToolButton({ one, children }: { one: Tool; children: string }) {
  const usable = editable.value && state.value?.scan;
  return (
    <Button pressed={tool.value === one} disabled={!usable} run={() => use(one)}>
      {children}
    </Button>
  );
}

function Notices() {
  const { notices = [], steps = [] } = listing.value ?? {};
  const unfit = steps.filter((step) => step.problem).map((step) => `Not applied: ${step.text}. ${step.problem}`);
  return (
    <ul class="notes">
      {[...unfit, ...notices].map((text) => (
        <li key={text} class="doubt">
          {text}
        </li>
      ))}
    </ul>
  );
}

function WholeCase() {
  const steps = listing.value?.steps ?? [];
  const count = allFound.value.length;
  return (
    <div class="details">
      <h2>{count ? `${count} ${count === 1 ? "tooth" : "teeth"}` : "No teeth yet"}</h2>
      <p>
        {count
          ? "Click a tooth here, or in any picture. A red one needs attention, and an amber one a check."
          : "You can read the slices as soon as they show."}
      </p>
      <Notices />
      {editable.value && <Summary />}
      {steps.length > 0 && <h3>Corrections</h3>}
      <ol class="steps">
        {steps.map((step) => (
          <li key={step}>{step.text}</li>
        ))}
      </ol>
    </div>
  );
}

function unpick() {
  pickedId.value = null;
  snapTo("patient");
}

function ToothDetails({ tooth }: { tooth: Listed }) {
  const remove = async () => (await editPicked({ kind: "RemoveTooth" })) && unpick();
  const show = (event: MouseEvent) => {
    const place = placeClicked(event);
    if (place) showPlace(place);
  };
  return (
    // biome-ignore lint/a11y: the clicks are those of the buttons inside
    <div class="details" onClick={show}>
      <fieldset class="row" disabled={!editable.value}>
        <Button run={() => (renumbering.value = true)}>Renumber</Button>
        <ToolButton one={BRUSH}>Brush</ToolButton>
        <ToolButton one={ADD_CANAL}>Add a canal</ToolButton>
        <Button kind="warning" title="This is no tooth" run={remove}>
          Remove
        </Button>
      </fieldset>
      <Markup html={tooth.html.findings} />
      <Lesions tooth={tooth} />
      <Canals tooth={tooth} />
      <Markup kind="figures" html={tooth.html.canal_table} />
      <Markup kind="figures" html={tooth.html.apices} />
      <Markup kind="figures" html={tooth.html.difficulty} />
      <Markup html={tooth.html.facts} />
      <Notices />
      <Markup html={tooth.html.changes} />
      <Note tooth={tooth} />
      {renumbering.value && <Renumber tooth={tooth} close={() => (renumbering.value = false)} />}
    </div>
  );
}

export function Panel() {
  const found = pickedFound.value;
  const tooth = picked.value;
  return (
    <aside class="panel">
      <Chart />
      <div class="row under-chart">
        {found && (
          <Button kind="plain" run={unpick}>
            ‹ All teeth
          </Button>
        )}
        <span class="grow">
          {tooth?.difficulty && <span class={`level ${tooth.difficulty}`}>{tooth.difficulty} difficulty</span>}
        </span>
        <ToolButton one={ADD_TOOTH}>Add a missed tooth</ToolButton>
      </div>
      {found && (
        <h2 class="tooth-title">
          <span class="number">
            {found.display}
            {tooth?.flags.includes("number_doubtful") && "?"}
          </span>
          <span class="grow">{found.name}</span>
        </h2>
      )}
      {tooth && <ToothDetails key={tooth.id} tooth={tooth} />}
      {tooth && <SignOff tooth={tooth} />}
      {found && !tooth && <p class="details">{state.value?.progress ? "This tooth is next…" : "Not segmented."}</p>}
      {!found && <WholeCase />}
      <footer>{CAUTION}</footer>
    </aside>
  );
}
