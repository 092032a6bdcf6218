// One plane through a tooth: the scan, with the outlines over it. It is never mirrored.
import { sample } from "./data.js";
import { COLOURS, markScale, markSides } from "./marks.js";

const HALF = 127.5;
const rgb = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

export class Cut {
  constructor(canvas, centre, eye, up, widthMm) {
    Object.assign(this, { canvas, centre, scale: canvas.width / widthMm });
    this.right = up.clone().cross(eye).normalize();
    this.up = eye.clone().cross(this.right).normalize();
  }

  toPixel(point) {
    const offset = point.clone().sub(this.centre).multiplyScalar(this.scale);
    return [this.canvas.width / 2 + offset.dot(this.right), this.canvas.height / 2 - offset.dot(this.up)];
  }

  toPoint(x, y) {
    return this.centre
      .clone()
      .addScaledVector(this.right, (x - this.canvas.width / 2) / this.scale)
      .addScaledVector(this.up, (this.canvas.height / 2 - y) / this.scale);
  }

  draw({ grey, tooth, pulp, sides }, look, scaleMm) {
    const { width, height } = this.canvas;
    const steps = [this.right.clone().divideScalar(this.scale), this.up.clone().divideScalar(-this.scale)];
    const values = (field) => sample(field, this.toPoint(0.5, 0.5), ...steps, width, height);
    const image = new ImageData(width, height);
    values(grey).forEach((value, n) => {
      image.data[4 * n] = image.data[4 * n + 1] = image.data[4 * n + 2] =
        grey ? 255 * ((value - look.level) / look.window + 0.5) : 0;
      image.data[4 * n + 3] = 255;
    });
    if (look.tooth) outline(image, values(tooth), rgb(COLOURS.tooth));
    if (look.pulp) outline(image, values(pulp), rgb(COLOURS.pulp));
    this.canvas.getContext("2d").putImageData(image, 0, 0);
    markSides(this.canvas, sides, this.right, this.up);
    markScale(this.canvas, this.scale, scaleMm);
    return this;
  }
}

function outline({ data, width }, field, colour) {
  for (let n = width; n < field.length - width; n++) {
    if (field[n] < 16 || field[n] > 239 || n % width === 0 || n % width === width - 1) continue;
    const slope = Math.hypot(field[n + 1] - field[n - 1], field[n + width] - field[n - width]) / 2;
    const cover = Math.min(1.4 - Math.abs(field[n] - HALF) / slope, 1);
    if (cover > 0) colour.forEach((part, c) => (data[4 * n + c] += cover * (part - data[4 * n + c])));
  }
}
