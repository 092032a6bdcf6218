// A new number for a tooth, or for its row.
import { useSignal } from "@preact/signals";
import { type Edit, type Listed, listing, teeth } from "../state/case";
import { editPicked } from "../state/tools";
import { Button, Dialog } from "../widgets";

// As the patient is faced.
const QUADRANTS = [
  [1, 2],
  [5, 6],
  [8, 7],
  [4, 3],
];

export function Renumber({ tooth, close }: { tooth: Listed; close: () => void }) {
  const number = useSignal(tooth.number);
  const numbers = listing.value?.numbers ?? [];
  const inQuadrant = (quadrant: number) => numbers.filter(([one]) => Math.floor(one / 10) === quadrant);
  const holderOf = (one: number | null) => teeth.value.find((other) => other !== tooth && one && other.number === one);
  const [, display, name] = numbers.find(([one]) => one === number.value) ?? [];
  const same = number.value === tooth.number;
  const holder = holderOf(number.value);
  const send = (edit: Edit) => () => {
    close();
    editPicked({ number: number.value, ...edit });
  };
  return (
    <Dialog title={tooth.number ? `Renumber ${tooth.display}` : "Which tooth is this?"} close={close}>
      <div class="numbers">
        {QUADRANTS.map(([right, left]) => (
          <div key={right}>
            <b>R</b>
            {[...inQuadrant(right).reverse(), ...inQuadrant(left)].map(([one, shown, title]) => (
              <Button
                key={one}
                title={title}
                kind={holderOf(one) ? undefined : "plain"}
                pressed={one === number.value}
                run={() => (number.value = one)}
              >
                {shown}
              </Button>
            ))}
            <b>L</b>
          </div>
        ))}
      </div>
      <p>
        {name ? `${display} is the ${name}.` : "Click its number."} {holder && "Another tooth has this number now."}
      </p>
      <div class="row">
        <Button kind="main" disabled={!number.value} run={send({ kind: "Renumber", swap: Boolean(holder) })}>
          {same ? "Confirm this number" : holder ? `Swap with ${holder.display}` : "This tooth only"}
        </Button>
        <Button disabled={same || !tooth.number} run={send({ kind: "ShiftRow" })}>
          With the teeth behind it
        </Button>
        <Button disabled={same || !tooth.number} run={send({ kind: "ShiftRow", whole_arch: true })}>
          With its whole jaw
        </Button>
        <span class="grow" />
        <Button disabled={!tooth.number} run={send({ kind: "Renumber", number: null })}>
          No number
        </Button>
      </div>
    </Dialog>
  );
}
