// The first screen: open a scan, or go back to a case.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt, get, post, request, stopped } from "../api";
import { Button, CAUTION, Icon } from "../widgets";
import { Chooser } from "./Chooser";
import { sendDropped } from "./dropping";

interface Recent {
  id: string;
  title: string;
  opened: string;
  done: boolean;
  elsewhere: boolean;
}

async function goTo(adding: () => Promise<string>) {
  const id = await attempt(adding);
  if (id) location.hash = id;
}

async function quit() {
  await post("quit");
  stopped.value = true;
}

function RecentCases() {
  const cases = useSignal<Recent[]>([]);
  const list = async () => {
    cases.value = await get("cases");
  };
  const remove = async ({ id, title, elsewhere }: Recent) => {
    const question = elsewhere
      ? `Take ${title} off this list? Its folder stays as it is.`
      : `Delete the case ${title}, with its corrections? Your own scan is not touched.`;
    if (confirm(question)) await attempt(() => request("DELETE", `cases/${id}`).then(list));
  };
  useEffect(() => void attempt(list), []);
  if (!cases.value.length) return null;
  return (
    <section class="recent">
      <h2>Recent cases</h2>
      <ul>
        {cases.value.map((one) => (
          <li key={one.id}>
            <a href={`#${one.id}`}>
              <span>{one.title}</span>
              <small>
                {one.done || "Not finished · "}
                Opened {one.opened.slice(0, 16).replace("T", " at ")}
              </small>
            </a>
            <Button kind="plain" run={() => remove(one)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Start() {
  const choosing = useSignal(false);
  const over = useSignal(false);
  const sending = useSignal("");
  const take = async ({ dataTransfer }: DragEvent) => {
    over.value = false;
    if (!dataTransfer || sending.value) return;
    await goTo(() => sendDropped(dataTransfer, (words) => (sending.value = words)));
    sending.value = "";
  };
  return (
    <main class="start" onDragOver={() => (over.value = true)} onDragLeave={() => (over.value = false)} onDrop={take}>
      <header>
        <h1 class="brand">
          <Icon name="tooth" /> pulpseg
        </h1>
        <p class="grow">Numbered teeth, pulps and root canals from a cone-beam CT</p>
        <Button run={() => attempt(quit)}>Quit</Button>
      </header>
      <section class={over.value ? "target over" : "target"}>
        <Icon name="folder" />
        <h2 aria-live="polite">{sending.value || "Drop a scan here"}</h2>
        <p>A disc, a folder or zip of DICOM files or of pictures, or a NIfTI, NRRD or MHA file</p>
        <div class="row">
          <Button kind="main" run={() => (choosing.value = true)}>
            Choose a scan…
          </Button>
          <Button run={() => goTo(() => post("cases", { simulated: true }))}>Try a simulated scan</Button>
        </div>
      </section>
      <RecentCases />
      <footer>{CAUTION} Nothing leaves this computer.</footer>
      {choosing.value && (
        <Chooser choose={(path) => goTo(() => post("cases", { path }))} close={() => (choosing.value = false)} />
      )}
    </main>
  );
}
