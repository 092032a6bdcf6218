// Values on a lattice over a picture, painted as grey or traced as an outline.
import { type Pixel, penOf, pixelOf } from "./marks";

export interface Raster {
  values: Float32Array;
  width: number;
  height: number;
  left: number; // the pixel at which its first cell starts
  top: number;
  step: number; // pixels to a cell
}

export interface Look {
  level: number;
  window: number;
}

const HALF = 127.5; // the surface, in a field of probabilities
const OUTLINE_PX = 1.3;
const DOT_PX = 4;
const scratch = document.createElement("canvas");

export function paintGrey(canvas: HTMLCanvasElement, raster: Raster, look: Look) {
  const { values, width, height, left, top, step } = raster;
  const image = new ImageData(width, height);
  const { data } = image;
  const black = look.level - look.window / 2;
  const gain = 255 / look.window;
  for (let n = 0; n < values.length; n++) {
    data[4 * n] = data[4 * n + 1] = data[4 * n + 2] = (values[n] - black) * gain; // NaN, beyond the scan, is black
    data[4 * n + 3] = 255;
  }
  penOf(Object.assign(scratch, { width, height })).putImageData(image, 0, 0);
  penOf(canvas).drawImage(scratch, left, top, width * step, height * step);
}

export function paintBlack(canvas: HTMLCanvasElement) {
  const pen = penOf(canvas);
  pen.fillStyle = "black";
  pen.fillRect(0, 0, canvas.width, canvas.height);
}

// By marching squares. Gives its lowest point, if it has any.
export function paintOutline(canvas: HTMLCanvasElement, raster: Raster, colour: string, dotted = false) {
  const { values, width, height, left, top, step } = raster;
  const pen = penOf(canvas);
  const dot = DOT_PX * pixelOf(canvas);
  let crossings = 0;
  let lowest: Pixel | undefined;
  const cross = (from: number, to: number, x: number, y: number, dx: number, dy: number) => {
    if (from > HALF === to > HALF) return;
    const share = (HALF - from) / (to - from);
    const px = left + (x + 0.5 + share * dx) * step;
    const py = top + (y + 0.5 + share * dy) * step;
    const skipped = dotted && (Math.floor(px / dot) + Math.floor(py / dot)) % 2;
    if (crossings++ % 2 && !skipped) pen.lineTo(px, py);
    else pen.moveTo(px, py);
    lowest = [px, py];
  };
  pen.beginPath();
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const n = y * width + x;
      const inside = values[n] > HALF;
      const below = n + width;
      if (inside === values[n + 1] > HALF && inside === values[below] > HALF && inside === values[below + 1] > HALF) {
        continue;
      }
      cross(values[n], values[n + 1], x, y, 1, 0);
      cross(values[n + 1], values[below + 1], x + 1, y, 0, 1);
      cross(values[below], values[below + 1], x, y + 1, 1, 0);
      cross(values[n], values[below], x, y, 0, 1);
    }
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: OUTLINE_PX * pixelOf(canvas), lineCap: "round" });
  pen.stroke();
  pen.lineCap = "butt";
  return lowest;
}
