// A case: the scan on the left, and the teeth on the right.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Panel } from "../panel/Panel";
import { Pane } from "../slices/Pane";
import { Chooser } from "../start/Chooser";
import { command, editable, follow, gone, state } from "../state/case";
import { tab } from "../state/view";
import { Button } from "../widgets";
import { AskGeometry } from "./AskGeometry";
import { AskSeries } from "./AskSeries";
import { CanalView } from "./CanalView";
import { onKey } from "./keys";
import { Panorama } from "./Mouth";
import { Solid } from "./Solid";
import { StudyBar } from "./StudyBar";
import { Hint, Toolbar } from "./Toolbar";
import { TopBar } from "./TopBar";

// The one thing that most needs the user's eye.
function Banner() {
  const choosing = useSignal(false);
  const { question, failure, scan, sides_checked, simulated, own_result } = state.value ?? {};
  const setGeometry = scan && own_result && (
    <Button run={() => command("ask-geometry")}>{failure ? "Check its geometry…" : "No, turn the scan…"}</Button>
  );
  if (question?.kind === "scan") {
    return (
      <div class="banner" role="alert">
        <span class="grow">The scan is not open. {question.reason} The teeth and your corrections are safe.</span>
        <Button run={() => (choosing.value = true)}>Find the scan…</Button>
        {choosing.value && (
          <Chooser choose={(path) => command("answer", { path })} close={() => (choosing.value = false)} />
        )}
      </div>
    );
  }
  if (failure) {
    return (
      <div class="banner" role="alert">
        <span class="grow">{failure}</span>
        {editable.value || setGeometry}
        <Button run={() => command("start")}>Try again</Button>
      </div>
    );
  }
  if (!scan || sides_checked || simulated) return null;
  return (
    <div class="banner">
      <span class="grow">Is this your patient? Are left and right as marked? Check by a known filling or gap.</span>
      <Button run={() => command("confirm-sides")}>Yes, both are right</Button>
      {setGeometry}
    </div>
  );
}

function ScanView() {
  const enlarged = useSignal<number | null>(null);
  return (
    <div class={enlarged.value === null ? "scan-view" : "scan-view enlarged"}>
      {[0, 1, 2].map((index) => (
        <Pane key={index} index={index} enlarged={enlarged} />
      ))}
      <Panorama />
      <Solid />
    </div>
  );
}

function Body() {
  const { question, failure, scan } = state.value ?? {};
  const refusal = gone.value || (!scan && !editable.value && failure);
  if (refusal) {
    return (
      <main class="asking">
        <h1>This cannot be opened</h1>
        <p role="alert">{refusal}</p>
        <a href="./">Choose another scan</a>
      </main>
    );
  }
  if (question?.kind === "series") return <AskSeries question={question} />;
  if (question?.kind === "geometry") return <AskGeometry key={question.reason} question={question} />;
  return (
    <>
      <main class="viewer">
        <Toolbar />
        {state.value?.study && <StudyBar />}
        <Banner />
        {tab.value === "scan" ? <ScanView /> : <CanalView />}
        {tab.value === "scan" && <Hint />}
      </main>
      <Panel />
    </>
  );
}

export function CasePage() {
  useEffect(() => {
    follow();
    addEventListener("keydown", onKey);
  }, []);
  return (
    <div class="case">
      <TopBar />
      <Body />
    </div>
  );
}
