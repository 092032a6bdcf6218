// In a study: step through its teeth in doubt, from scan to scan.
import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt, get, post } from "../api";
import { casePath, editable, state, teeth } from "../state/case";
import { picked } from "../state/teeth";
import { pick } from "../state/view";
import { Button } from "../widgets";

interface Scan {
  name: string;
  in_doubt: number;
  open: boolean;
}

const behind = computed(() => state.value?.study?.behind);
const doubted = computed(() => teeth.value.filter((tooth) => tooth.in_doubt));

async function open(scan: string) {
  const id = await attempt(() => post<string>(`${casePath}/study`, { scan }));
  if (id) location.hash = id;
}

export function StudyBar() {
  const listed = useSignal<Scan[]>([]);
  useSignalEffect(() => {
    behind.value;
    attempt(async () => (listed.value = await get<Scan[]>(`${casePath}/study`)));
  });
  useEffect(() => void (doubted.value.length && pick(doubted.value[0])), [editable.value]);

  const scans = listed.value.map((scan) => (scan.open ? { ...scan, in_doubt: doubted.value.length } : scan));
  const here = scans.findIndex((scan) => scan.open);
  const left = scans.reduce((sum, scan) => sum + scan.in_doubt, 0);
  const next = () => {
    const tooth = doubted.value.find(({ label }) => label > (picked.value?.label ?? 0));
    const scan = [...scans.slice(here + 1), ...scans.slice(0, here)].find((one) => one.in_doubt);
    if (scan && !tooth) open(scan.name);
    else pick(tooth ?? doubted.value[0]);
  };
  const waiting = state.value?.scan ? "Its tables will follow shortly." : "Its tables wait for the scan.";
  return (
    <div class="banner study-bar" title={state.value?.study?.folder}>
      <select aria-label="Scan" value={scans[here]?.name} onChange={(event) => open(event.currentTarget.value)}>
        {scans.map(({ name, in_doubt }) => (
          <option key={name} value={name}>
            {name} ({in_doubt} in doubt)
          </option>
        ))}
      </select>
      <span class="grow">
        {left || "No"} {left > 1 ? "teeth" : "tooth"} in doubt in this study.{" "}
        {behind.value ? waiting : "Its tables are up to date."}
      </span>
      <Button disabled={!left || !editable.value} run={next}>
        Next in doubt
      </Button>
    </div>
  );
}
