// What is written over a picture. Letters have one size on the screen, however the picture is scaled.
export const COLOURS = {
  night: "#11161d",
  tooth: "#5fd4c8",
  pulp: "#ff6b62",
  seen: "#ffe066",
  inferred: "#c3a6ff",
  access: "#5aa9ff",
  text: "#f2f5f8",
};

const letterOf = (canvas) => (11.5 * canvas.width) / (canvas.clientWidth || Number(canvas.dataset.usual));

export function write(canvas, text, x, y, { align = "center", colour = COLOURS.text } = {}) {
  const pen = canvas.getContext("2d");
  const size = letterOf(canvas);
  Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, textAlign: align, textBaseline: "middle" });
  Object.assign(pen, { lineWidth: size / 3.5, lineJoin: "round", strokeStyle: COLOURS.night, fillStyle: colour });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

export function line(canvas, points, colour, weight = 1) {
  const pen = canvas.getContext("2d");
  Object.assign(pen, { lineWidth: (weight * letterOf(canvas)) / 11, strokeStyle: colour });
  pen.beginPath();
  points.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}

export function dot(canvas, [x, y], colour, radius = 3) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, (radius * letterOf(canvas)) / 11, 0, 2 * Math.PI);
  pen.fill();
}

// Each edge gets the name of the side that it faces most nearly.
export function markSides(canvas, sides, right, up) {
  const facing = (way) => sides.reduce((a, b) => (b.way.dot(way) > a.way.dot(way) ? b : a)).name;
  const [left_, right_, top, bottom] = [right.clone().negate(), right, up, up.clone().negate()].map(facing);
  const [{ width, height }, gap] = [canvas, letterOf(canvas)];
  write(canvas, left_, gap / 2, height / 2, { align: "left" });
  write(canvas, right_, width - gap / 2, height / 2, { align: "right" });
  write(canvas, top, width / 2, gap);
  write(canvas, bottom, width / 2, height - gap);
  canvas.setAttribute("aria-label", `Left: ${left_}. Right: ${right_}. Top: ${top}. Bottom: ${bottom}.`);
}

export function markScale(canvas, pixelsPerMm, mm) {
  const gap = letterOf(canvas);
  const y = canvas.height - 0.7 * gap;
  line(canvas, [gap / 2, gap / 2 + mm * pixelsPerMm].map((x) => [x, y]), COLOURS.text, 2);
  write(canvas, `${mm} mm`, gap / 2, y - 0.8 * gap, { align: "left" });
}
