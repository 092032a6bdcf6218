// Whose scan it is, how the work goes, and what applies to the whole case.
import { useSignal } from "@preact/signals";
import { command, editable, editsUnderWay, listing, redo, state, undo } from "../state/case";
import { Button, Icon } from "../widgets";
import { Exports } from "./Exports";
import { Help } from "./Help";

function Patient() {
  const { scan, title, simulated } = state.value ?? {};
  if (!scan) return <p class="patient">{title}</p>;
  const { name, id, born, scanned } = scan.patient;
  const voxel = `${Number(Math.max(...scan.spacing_mm).toPrecision(3))} mm voxels`;
  const details = [id && `ID ${id}`, born && `born ${born}`, scanned && `scanned on ${scanned}`, voxel];
  return (
    <p class="patient" title={title}>
      <b>{name ?? title}</b>
      {[name || simulated ? "" : "the file names no patient", ...details].filter(Boolean).join(" · ")}
    </p>
  );
}

function Progress() {
  const progress = state.value?.progress;
  if (!progress) {
    return <span role="status">{editsUnderWay.value ? "Working…" : editable.value && "Saved"}</span>;
  }
  const [stage, done, total] = progress;
  return (
    <span role="status" class="row">
      {stage}
      {total > 1 ? <progress value={done} max={total} /> : <progress />}
      {editable.value || stage === "Saving" || <Button run={() => command("cancel")}>Cancel</Button>}
    </span>
  );
}

export function TopBar() {
  const dialog = useSignal("");
  const close = () => (dialog.value = "");
  const last = listing.value?.steps.at(-1);
  return (
    <header class="top">
      <a class="brand" href="./" title="Back to the cases">
        <Icon name="tooth" /> pulpseg
      </a>
      <Patient />
      <Progress />
      <div class="group">
        <Button icon="undo" title={last ? `Undo: ${last.text}` : "Undo"} disabled={!last} run={undo} />
        <Button icon="redo" title="Redo" disabled={!listing.value?.can_redo} run={redo} />
      </div>
      <Button disabled={!editable.value} run={() => (dialog.value = "exports")}>
        Export
      </Button>
      <Button run={() => (dialog.value = "help")}>Help</Button>
      {dialog.value === "exports" && <Exports close={close} />}
      {dialog.value === "help" && <Help close={close} />}
    </header>
  );
}
