// A tooth's canals and apices, each with what can be done to it.
import type { Vector3 } from "three";
import { vector } from "../../data/field";
import type { CanalRecord, RootRecord } from "../../data/records";
import { labelOf } from "../../data/tooth";
import { editable, editsUnderWay, type Listed, state } from "../state/case";
import { pickedDrawn } from "../state/teeth";
import { editPicked, move, POINT, use } from "../state/tools";
import { canalIndex, point, tab } from "../state/view";
import { Button } from "../widgets";

// Where to start when a landmark itself is withheld.
const endOfTooth = (end: "apex" | "crown") => pickedDrawn.value?.ends[Number(end === "crown")] ?? point.value;

const pointOf = (canal: CanalRecord, n: number) => vector(canal.centreline.points_lps_mm.at(n) ?? []);

function showCanal(index: number) {
  use(POINT);
  canalIndex.value = index;
  tab.value = "canal";
}

function Mover({
  name,
  what,
  from,
  edit,
}: {
  name: string;
  what: string;
  from: () => Vector3;
  edit: { kind: string };
}) {
  return (
    <Button kind="plain" title={`Move ${what}`} disabled={!state.value?.scan} run={() => move(what, from(), edit)}>
      {name}
    </Button>
  );
}

function Counted({ canal, index }: { canal: CanalRecord; index: number }) {
  const rename = () => {
    const name = prompt(`The name of canal ${canal.name}`, canal.name)?.trim();
    if (name && name !== canal.name) editPicked({ kind: "RenameCanal", canal: index, name });
  };
  const landmarks = [
    ["Orifice", () => pointOf(canal, 0)],
    ["Foramen", () => pointOf(canal, -1)],
    ["Cusp", () => (canal.reference_lps_mm ? vector(canal.reference_lps_mm) : endOfTooth("crown"))],
  ] as const;
  return (
    <>
      <small>Move</small>
      {landmarks.map(([name, from]) => {
        const edit = { kind: `Move${name}`, canal: index };
        return <Mover key={name} name={name} what={`the ${name.toLowerCase()} of ${canal.name}`} {...{ from, edit }} />;
      })}
      <span class="grow" />
      <Button kind="plain" run={rename}>
        Rename
      </Button>
    </>
  );
}

function Apex({ tooth, root }: { tooth: Listed; root: Pick<RootRecord, "name" | "apex_lps_mm"> }) {
  const canal = tooth.canals.find((one) => one.root === root.name);
  const from = () => (root.apex_lps_mm ? vector(root.apex_lps_mm) : canal ? pointOf(canal, -1) : endOfTooth("apex"));
  const [name, what] = root.name === "single" ? ["Apex", "the apex"] : [root.name, `the apex of root ${root.name}`];
  return <Mover {...{ name, what, from }} edit={{ kind: "MoveApex" }} />;
}

export function Canals({ tooth }: { tooth: Listed }) {
  const roots = tooth.roots.length ? tooth.roots : [{ name: "single", apex_lps_mm: null }];
  const closed = !editable.value || editsUnderWay.value > 0;
  return (
    <ul class="canal-list">
      {[...tooth.canals, ...tooth.possible_canals].map((canal, index) => {
        const possible = index >= tooth.canals.length;
        return (
          <li key={canal.name} class={possible ? "possible" : "counted"}>
            <Button title="See this canal straightened" run={() => showCanal(index)}>
              {labelOf({ name: canal.name, possible })}
            </Button>
            <fieldset class="row grow" disabled={closed}>
              {possible ? (
                <>
                  <span class="grow">Possible: look here</span>
                  <Button kind="plain" run={() => editPicked({ kind: "AcceptCanal", canal: index })}>
                    Accept
                  </Button>
                </>
              ) : (
                <Counted canal={canal} index={index} />
              )}
              <Button kind="plain" run={() => editPicked({ kind: "RejectCanal", canal: index })}>
                Reject
              </Button>
            </fieldset>
          </li>
        );
      })}
      <li class="roots">
        <span>{roots.length > 1 ? "Apices" : "Root"}</span>
        <fieldset class="row" disabled={closed}>
          <small>Move</small>
          {roots.map((root) => (
            <Apex key={root.name} tooth={tooth} root={root} />
          ))}
        </fieldset>
      </li>
    </ul>
  );
}
