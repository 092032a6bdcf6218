// Small parts that every screen uses.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export const CAUTION = "Research software, not a medical device. Not clinically validated.";
const MOST_DENSITY = 2; // canvas pixels to one of the page's

const ICONS = {
  tooth:
    "M4 5q2-3 5.5-1.5h5Q18 2 20 5q.8 3.5-1.2 7 .4 5-2.3 9.5-2.2-2.5-2.7-7-1.8-2-3.6 0-.5 4.5-2.7 7Q4.8 17 5.2 12 3.2 8.5 4 5z",
  point: "M12 3v6M12 15v6M3 12h6M15 12h6",
  window: "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18v18M15 5v14M18 7v10",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  zoom: "M10 4a6 6 0 1 0 0 12 6 6 0 1 0 0-12M15 15l6 6M10 7.5v5M7.5 10h5",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  ruler: "M3 16 16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  angle: "M21 20H3L15 4M12 20q0-5-3.5-7.5",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h4",
  enlarge: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
  folder: "M3 6h6l2 2h10v11H3z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  up: "M12 20V5M6 11l6-6 6 6",
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  run: () => unknown;
  children?: ComponentChildren;
  icon?: IconName;
  title?: string;
  kind?: "main" | "plain" | "warning";
  pressed?: boolean;
  disabled?: boolean;
}

export function Button({ run, children, icon, title, kind, pressed, disabled }: ButtonProps) {
  return (
    <button type="button" class={kind} title={title} aria-pressed={pressed} disabled={disabled} onClick={() => run()}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

// A part of the report, as the server's templates wrote it. They escape every text.
export function Markup({ html, kind }: { html: string; kind?: string }) {
  return <div class={kind} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Dialog({ title, close, children }: { title: string; close: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} onClose={close} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button kind="plain" run={close}>
          Close
        </Button>
      </header>
      {children}
    </dialog>
  );
}

// Calls `draw` whenever the canvas's place changes size, or a signal that it reads changes. It is given that size.
export function useCanvas(draw: (canvas: HTMLCanvasElement, size: { width: number; height: number }) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const density = Math.min(devicePixelRatio, MOST_DENSITY);
      size.value = { width: Math.round(contentRect.width * density), height: Math.round(contentRect.height * density) };
    });
    observer.observe(canvas.current as Element);
    return () => observer.disconnect();
  }, []);
  useSignalEffect(() => {
    if (size.value.width && size.value.height && canvas.current) draw(canvas.current, size.value);
  });
  return canvas;
}
