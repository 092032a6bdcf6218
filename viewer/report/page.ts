// A tooth's page in the report or the letter: its pictures, and the controls that move them.
import type { Vector3 } from "three";
import { type Field, placeClicked } from "../data/field";
import type { ToothRecord } from "../data/records";
import type { Structure } from "../data/structures";
import { type Drawing, heartOf, type Tooth, toothOf, type View } from "../data/tooth";
import { unpackGrey } from "../data/unpack";
import { markInSlice } from "../draw/canals";
import { Cut, drawTooth, type Showing } from "../draw/cut";
import { COLOURS, line, type Pixel } from "../draw/marks";
import { plot } from "../draw/plot";
import { drawOrifices, drawSection, readingOf, type Walk } from "../draw/section";
import { drawStraightened, type Straightened } from "../draw/straightened";
import { drawStructures } from "../draw/surroundings";
import { Model, pulpOf } from "../solid/model";
import { has3d } from "../solid/stage";

interface Slice extends View {
  name: string;
  wideMm: number;
  highMm: number;
  cut?: Cut;
}

const TICK_MM = [1.5, 2.5]; // from where the slices cross, so that they hide no canal
const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function pixelOf(canvas: HTMLCanvasElement, event: MouseEvent): Pixel {
  const scale = canvas.width / canvas.clientWidth;
  return [event.offsetX * scale, event.offsetY * scale];
}

export class ToothPage {
  private grey: Field | null = null;
  private model?: Model;
  private straightened?: Straightened;
  private drawn?: Promise<void>;
  private readonly slices: Slice[];

  static async of(section: HTMLElement, structures: Structure[]): Promise<ToothPage> {
    const data: ToothRecord & Drawing = JSON.parse(section.querySelector("script")?.textContent ?? "");
    return new ToothPage(section, await toothOf(data, data), data, structures);
  }

  private constructor(
    readonly section: HTMLElement,
    readonly tooth: Tooth,
    private readonly drawing: Drawing,
    private readonly structures: Structure[],
  ) {
    const [wide, deep, long] = tooth.size;
    this.slices = [
      { name: "cheek", eye: tooth.buccal, up: tooth.up, wideMm: wide, highMm: long },
      { name: "front", eye: tooth.mesial, up: tooth.up, wideMm: deep, highMm: long },
      { name: "crown", eye: tooth.axis, up: tooth.buccal, wideMm: wide, highMm: deep },
    ];
  }

  // Unpacks and draws it, once.
  ready(): Promise<void> {
    this.drawn ??= this.start();
    return this.drawn;
  }

  private part<T extends Element = HTMLCanvasElement>(name: string): T {
    return this.section.querySelector(`[data-part="${name}"]`) as T;
  }

  private control(name: string): HTMLInputElement {
    return this.section.querySelector(`[name="${name}"]`) as HTMLInputElement;
  }

  private number(name: string): number {
    return Number(this.control(name).value);
  }

  private async start() {
    const { tooth } = this;
    this.grey = this.drawing.grey && (await unpackGrey(this.drawing.grey));
    if (has3d) this.model = new Model(this.part("model"), tooth, await pulpOf(tooth), this.structures);
    this.model?.stage.letPageScroll();
    for (const slice of this.slices) {
      this.part(slice.name).addEventListener("click", (event) => {
        if (slice.cut) this.moveTo(slice.cut.toPoint(pixelOf(slice.cut.canvas, event)));
      });
    }
    this.section.addEventListener("click", (event) => {
      const place = placeClicked(event);
      if (!place) return;
      this.moveTo(place);
      this.part("cheek").scrollIntoView({ block: "center" });
    });
    this.section.addEventListener("input", (event) => {
      const { name } = event.target as HTMLInputElement;
      if (name === "canal") this.enterCanal();
      if (name === "canal" || name === "along") this.follow();
      else this.draw();
    });
    if (tooth.canals.length) {
      this.enterCanal();
      this.part("straightened").addEventListener("click", (event) => {
        const [, y] = pixelOf(this.part("straightened"), event);
        this.control("along").value = String(this.straightened?.pointAt(y));
        this.follow();
      });
    }
    this.moveTo(heartOf(tooth));
    this.section.classList.add("drawn");
  }

  private get showing(): Showing {
    const [tooth, pulp] = ["tooth", "pulp"].map((name) => this.control(name).checked);
    return { tooth, pulp, level: this.number("level"), window: this.number("window") };
  }

  private get walk(): Walk {
    const { tooth, grey, showing } = this;
    return { tooth, grey, showing, canal: tooth.canals[this.number("canal")], along: this.number("along") };
  }

  private enterCanal() {
    const last = this.walk.canal.points.length - 1;
    Object.assign(this.control("along"), { max: last, value: Math.round(last / 4) });
  }

  private follow() {
    const { canal, along } = this.walk;
    this.moveTo(canal.points[along]);
  }

  private moveTo(point: Vector3) {
    const offset = point.clone().sub(this.tooth.centre);
    for (const { name, eye } of this.slices) this.control(name).value = String(offset.dot(eye));
    this.draw();
  }

  private draw() {
    const crossing = this.tooth.centre.clone();
    for (const { name, eye } of this.slices) crossing.addScaledVector(eye, this.number(name));
    for (const slice of this.slices) this.drawSlice(slice, crossing);
    const walk = this.tooth.canals.length ? this.walk : undefined;
    if (walk) {
      drawOrifices(this.part("orifices"), walk);
      drawSection(this.part("section"), walk);
      this.straightened = drawStraightened(this.part("straightened"), walk, 0);
      plot(this.part<SVGSVGElement>("plot"), walk.canal, walk.along);
      this.part("reading").textContent = readingOf(walk);
    }
    const walls = this.control("walls").checked;
    this.section.classList.toggle("walls", walls);
    const canal = this.section.matches(".letter") ? undefined : walk?.canal; // a letter shows no walk
    this.model?.show({ walls, access: this.control("access").value, canal, along: walk?.along ?? 0 });
  }

  private drawSlice(slice: Slice, crossing: Vector3) {
    const { tooth } = this;
    const canvas = this.part(slice.name);
    const centre = tooth.centre.clone().addScaledVector(slice.eye, this.number(slice.name));
    const cut = new Cut(canvas, centre, slice, Math.min(canvas.width / slice.wideMm, canvas.height / slice.highMm));
    slice.cut = cut;
    drawTooth(cut, tooth, this.grey, this.showing);
    if (this.showing.tooth) drawStructures(cut, this.structures);
    if (this.control("lines").checked) markInSlice(cut, tooth);
    cut.markFrame(tooth.sides);
    const [x, y] = cut.toPixel(crossing);
    for (const [dx, dy] of WAYS) {
      const ends = TICK_MM.map((mm): Pixel => [x + dx * mm * cut.scale, y + dy * mm * cut.scale]);
      line(canvas, ends, COLOURS.text);
    }
  }
}
