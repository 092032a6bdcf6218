// The report's chart, findings and panorama, in which a click picks a tooth.
import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { vector } from "../../data/field";
import { attempt, get, post } from "../api";
import { casePath, listing, state } from "../state/case";
import { allFound, pickedFound } from "../state/teeth";
import { lookAt, pick } from "../state/view";
import { Markup } from "../widgets";

export const toothOfLink = (link: Element | null) =>
  allFound.value.find(({ label }) => link?.getAttribute("href") === `#tooth-${label}`);

function Picking({ html, kind, elsewhere }: { html: string; kind: string; elsewhere?: (event: MouseEvent) => void }) {
  const holder = useRef<HTMLElement>(null);
  const picked = pickedFound.value;
  useLayoutEffect(() => {
    for (const link of holder.current?.querySelectorAll("a") ?? []) {
      link.setAttribute("aria-current", String(toothOfLink(link) === picked));
    }
  });
  const click = (event: MouseEvent) => {
    const link = (event.target as Element).closest("a");
    const tooth = toothOfLink(link);
    if (link) event.preventDefault();
    if (tooth) pick(tooth);
    else elsewhere?.(event);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link inside is a click
    <nav ref={holder} aria-label={kind} onClick={click}>
      <Markup kind={kind} html={html} />
    </nav>
  );
}

export const Chart = () => <Picking kind="chart" html={listing.value?.chart ?? ""} />;

export const Summary = () => <Picking kind="summary" html={listing.value?.summary ?? ""} />;

async function goToPlace(event: MouseEvent) {
  const { target } = event;
  if (!(target instanceof SVGImageElement)) return;
  const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(target.getScreenCTM()?.inverse());
  const place = await attempt(() => post<number[]>(`${casePath}/panorama-point`, { pixel: [x, y] }));
  if (place) lookAt(vector(place));
}

export function Panorama() {
  const drawn = useSignal({ revision: "", html: "" });
  const asking = useSignal(false);
  const progress = state.value?.scan?.panorama;
  useSignalEffect(() => {
    const revision = listing.value?.revision ?? "";
    if (state.value?.scan?.panorama !== "ready" || asking.value || drawn.value.revision === revision) return;
    asking.value = true;
    get<string>(`${casePath}/panorama`)
      .catch(() => "")
      .then((html) => {
        drawn.value = { revision, html };
        asking.value = false;
      });
  });
  return (
    <figure class="pane wide">
      {progress === "ready" && drawn.value.html ? (
        <Picking kind="panorama" html={drawn.value.html} elsewhere={goToPlace} />
      ) : (
        <p class="empty">{progress === "none" ? "The scan shows no arch." : progress && "Drawing the panorama…"}</p>
      )}
      <figcaption title="Widths are stretched, so do not measure on it">Panorama, not to scale</figcaption>
    </figure>
  );
}
