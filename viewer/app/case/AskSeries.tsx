// Which of several scans is meant.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { get } from "../api";
import { casePath, command, type SeriesQuestion } from "../state/case";
import { Button } from "../widgets";

interface Preview {
  jpeg?: string;
  patient: string;
}

export function AskSeries({ question }: { question: SeriesQuestion }) {
  const previews = useSignal<Preview[]>([]);
  // One by one, as each is a whole scan to read.
  const fetchAll = async () => {
    for (let series = 1; series <= question.choices.length; series++) {
      const preview = await get<Preview>(`${casePath}/series/${series}`).catch((error) => ({ patient: error.message }));
      previews.value = [...previews.value, preview];
    }
  };
  useEffect(() => void fetchAll(), []);
  return (
    <main class="asking">
      <h1>{question.reason} Which do you want?</h1>
      <div class="choices-of-series">
        {question.choices.map((words, n) => {
          const preview = previews.value[n];
          return (
            <Button key={words} run={() => command("answer", { series: n + 1 })}>
              {preview?.jpeg ? <img alt="Its middle slice" src={`data:image/jpeg;base64,${preview.jpeg}`} /> : <i />}
              <b>{preview ? preview.patient : "Reading…"}</b>
              <small>{words}</small>
            </Button>
          );
        })}
      </div>
    </main>
  );
}
