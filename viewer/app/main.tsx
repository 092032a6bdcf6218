// The app: the start screen, or the case that the address names.
import { render } from "preact";
import { problem, request, stopped } from "./api";
import { CasePage } from "./case/CasePage";
import { Start } from "./start/Start";
import { caseId } from "./state/case";

const ALIVE_MS = 30_000;

function App() {
  return (
    <>
      {caseId ? <CasePage /> : <Start />}
      {problem.value && (
        <p class="problem" role="alert">
          <span>{problem.value}</span>
          <button type="button" onClick={() => (problem.value = "")}>
            Close
          </button>
        </p>
      )}
      {stopped.value && (
        <div class="stopped" role="alert">
          <h1>pulpseg has stopped</h1>
          <p>Every correction that you saw take effect is saved. To go on, start pulpseg again.</p>
        </div>
      )}
    </>
  );
}

// A page shows one case in its life, so that nothing of one patient can stay on the screen of the next.
addEventListener("hashchange", () => location.reload());
// Or the browser would leave the app for a file that is dropped beside its target.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
setInterval(() => request("GET", "alive").catch(() => {}), ALIVE_MS);
render(<App />, document.body);
