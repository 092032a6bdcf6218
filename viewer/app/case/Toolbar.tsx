// The tools for reading the scan, and a line on the one in hand.
import type { Signal } from "@preact/signals";
import { state } from "../state/case";
import { pickedDrawn } from "../state/teeth";
import { ANGLE, brush, measures, POINT, RULER, readingOf, sketch, type Tool, tool, use } from "../state/tools";
import * as view from "../state/view";
import { Button, type IconName } from "../widgets";

export const TOOLS: [key: string, tool: Tool, title: string][] = [
  ["x", POINT, "Crosshair"],
  ["w", { name: "window" }, "Window and level"],
  ["p", { name: "pan" }, "Pan"],
  ["z", { name: "zoom" }, "Zoom"],
  ["t", { name: "turn" }, "Turn the planes"],
  ["m", RULER, "Ruler"],
  ["a", ANGLE, "Angle"],
];
const SLABS_MM = [1, 2, 5, 10, 20];
const USUAL_HINT = "Wheel: slices · Ctrl and wheel: zoom · right drag: window · middle or Shift drag: pan";

interface ChoiceProps {
  name: string;
  value: string;
  options: [value: string, words: string][];
  choose(value: string): void;
}

// A value that is not among the options is one that the user has set by hand.
function Choice({ name, value, options, choose }: ChoiceProps) {
  const change = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    choose(currentTarget.value);
    currentTarget.blur(); // so that the arrow keys go on scrolling slices
  };
  return (
    <select aria-label={name} title={name} value={value} onChange={change}>
      {options.some(([known]) => known === value) || <option value={value}>{value}</option>}
      {options.map(([known, words]) => (
        <option key={known} value={known}>
          {words}
        </option>
      ))}
    </select>
  );
}

function Planes() {
  const tooth = pickedDrawn.value;
  const options: ChoiceProps["options"] = [["patient", "Patient's planes"]];
  if (tooth) options.push(["tooth", "Along the tooth"]);
  for (const { name } of tooth?.roots ?? []) {
    const words = name === "single" ? "Along the root" : `Along root ${name}`;
    if (tooth && view.rootLine(tooth, name)) options.push([`root ${name}`, words]);
  }
  const { along } = view.frame.value;
  return <Choice name="Planes" value={along === "turned" ? "Turned" : along} options={options} choose={view.snapTo} />;
}

function Slab() {
  const options: ChoiceProps["options"] = [["0 mean", "Thin slice"]];
  for (const kind of ["mean", "MIP"]) for (const mm of SLABS_MM) options.push([`${mm} ${kind}`, `${mm} mm ${kind}`]);
  const choose = (value: string) => {
    view.slabMm.value = Number.parseFloat(value);
    view.brightest.value = value.endsWith("MIP");
  };
  const value = `${view.slabMm.value} ${view.brightest.value ? "MIP" : "mean"}`;
  return <Choice name="Slab" value={value} options={options} choose={choose} />;
}

function Window() {
  const names = Object.keys(state.value?.scan?.windows ?? { Teeth: 0 });
  const choose = (name: string) => {
    view.windowName.value = name;
    view.ownLook.value = null;
  };
  const value = view.ownLook.value ? "Own" : view.windowName.value;
  return <Choice name="Window" value={value} options={names.map((name) => [name, name])} choose={choose} />;
}

function Toggle({ flag, words, letter }: { flag: Signal<boolean>; words: string; letter: string }) {
  return (
    <Button title={`Show or hide (${letter})`} pressed={flag.value} run={() => (flag.value = !flag.value)}>
      {words}
    </Button>
  );
}

export function Toolbar() {
  const scan = view.tab.value === "scan";
  return (
    <div class="toolbar">
      <div class="group tabs">
        <Button pressed={scan} run={() => (view.tab.value = "scan")}>
          Scan
        </Button>
        <Button pressed={!scan} run={() => (view.tab.value = "canal")}>
          Canal
        </Button>
      </div>
      <div class="group" hidden={!scan}>
        {TOOLS.map(([key, one, title]) => (
          <Button
            key={key}
            icon={one.name as IconName}
            title={`${title} (${key.toUpperCase()})`}
            pressed={tool.value === one}
            run={() => use(one)}
          />
        ))}
      </div>
      {scan && <Planes />}
      {scan && <Slab />}
      <Window />
      <div class="group">
        <Toggle flag={view.outlines} words="Outlines" letter="O" />
        {scan && <Toggle flag={view.canalMarks} words="Canals" letter="C" />}
      </div>
      {scan && (
        <Button title="Show the whole scan (R)" run={view.showWholeScan}>
          Reset
        </Button>
      )}
    </div>
  );
}

function BrushSettings() {
  const { part, add, radius_mm } = brush.value;
  const set = (change: Partial<typeof brush.value>) => (brush.value = { ...brush.value, ...change });
  return (
    <>
      <div class="group">
        {[true, false].map((adding) => (
          <Button key={adding} pressed={add === adding} run={() => set({ add: adding })}>
            {adding ? "Extend" : "Trim"}
          </Button>
        ))}
      </div>
      <div class="group">
        {["tooth", "pulp"].map((name) => (
          <Button key={name} pressed={part === name} run={() => set({ part: name })}>
            the {name}
          </Button>
        ))}
      </div>
      <label>
        <input
          type="range"
          min="0.2"
          max="3"
          step="0.1"
          value={radius_mm}
          onInput={(event) => set({ radius_mm: Number(event.currentTarget.value) })}
        />
        Drag a ball {(2 * radius_mm).toFixed(1)} mm across
      </label>
    </>
  );
}

export function Hint() {
  const inHand = tool.value;
  const words = "hints" in inHand ? inHand.hints[sketch.value.length] : "";
  const active = Boolean(words) || inHand.name === "brush";
  const last = measures.value.at(-1);
  const { level, window } = view.showing.value;
  return (
    <div class={active ? "hint active" : "hint"}>
      {inHand.name === "brush" && <BrushSettings />}
      <span class="grow">{active ? words : USUAL_HINT}</span>
      {active && <Button run={() => use(POINT)}>Done (Esc)</Button>}
      {last && <output>{readingOf(last)}</output>}
      {last && <Button run={() => (measures.value = [])}>Clear measures</Button>}
      <span title="Window and level, in the scan's own grey values">
        W {Number(window.toPrecision(3))} L {Number(level.toPrecision(3))}
      </span>
    </div>
  );
}
