// Draws a town from above: its places, its people coloured by their attitude, and the news passing between them.

import type { Id } from "demeanor";

import { attitudeColor, COLORS } from "../colors.js";
import { HOMES, type Point, TAVERN, WORKPLACES } from "./places.js";
import type { Person, Town } from "./town.js";

const TELLING_MILLISECONDS = 2500;
const PICK_PIXELS = 22;
/** With more people than this, their names would cover each other. */
const MAX_NAMED = 20;
const OWN_TOWN = [
  { x: -54, z: -33 },
  { x: 54, z: 33 },
];

export interface MapView {
  town: Town;
  subject: Id;
  selected: Person | null;
}

export class TownMap {
  readonly canvas = document.createElement("canvas");
  readonly #context = this.canvas.getContext("2d");
  #scale = 1;
  #origin = { x: 0, y: 0 };

  constructor() {
    this.canvas.role = "img";
    this.canvas.ariaLabel = "A map of the people. The list under it has the same people.";
  }

  /** The person nearest to a point of the canvas, if any is near. */
  pick({ people }: Town, x: number, y: number): Person | undefined {
    const distance = (person: Person): number => Math.hypot(this.#at(person)[0] - x, this.#at(person)[1] - y);
    return people.filter((person) => distance(person) < PICK_PIXELS).sort((a, b) => distance(a) - distance(b))[0];
  }

  draw(view: MapView): void {
    const [pen, { town }] = [this.#context, view];
    if (!pen) {
      return;
    }
    this.#fit(pen, town.saveName === null ? OWN_TOWN : town.people);
    pen.font = "12px system-ui, sans-serif";
    pen.textAlign = "center";
    if (town.saveName === null) {
      this.#drawPlaces(pen, town.hours);
    }
    this.#drawTellings(pen, view);
    this.#drawPeople(pen, view);
  }

  #at({ x, z }: Point): [number, number] {
    return [this.#origin.x + this.#scale * x, this.#origin.y + this.#scale * z];
  }

  /** Clears the canvas, and scales it to hold these points. */
  #fit(pen: CanvasRenderingContext2D, points: readonly Point[]): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    [this.canvas.width, this.canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    const [xs, zs] = [points.map(({ x }) => x), points.map(({ z }) => z)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
    const margin = points === OWN_TOWN ? 8 : 90;
    this.#scale = Math.min((width - margin) / (right - left + 1), (height - margin) / (bottom - top + 1));
    this.#origin = { x: (width - this.#scale * (left + right)) / 2, y: (height - this.#scale * (top + bottom)) / 2 };
  }

  #drawPlaces(pen: CanvasRenderingContext2D, hours: number): void {
    const isNight = hours % 24 < 6 || hours % 24 >= 21;
    const places = [...WORKPLACES, TAVERN];
    pen.strokeStyle = "#20242d";
    pen.lineWidth = 2.4 * this.#scale;
    pen.lineCap = "round";
    const streets = [-22.5, 22.5].flatMap((z) => [
      [
        { x: -48, z },
        { x: 48, z },
      ],
      [
        { x: 0, z },
        { x: 0, z: 0 },
      ],
    ]);
    for (const road of [...streets, ...places.map((place) => [place, { x: 0, z: 0 }])]) {
      pen.beginPath();
      road.forEach((point) => {
        pen.lineTo(...this.#at(point));
      });
      pen.stroke();
    }
    for (const place of places) {
      const [[x, y], radius] = [this.#at(place), place.radius * this.#scale];
      disc(pen, x, y, radius, "#272c37");
      pen.fillStyle = COLORS.muted;
      pen.fillText(place.name, x, y - radius - 5);
    }
    pen.fillStyle = isNight ? "#453c2c" : "#272c37";
    for (const home of HOMES) {
      const [[x, y], half] = [this.#at(home), 1.3 * home.radius * this.#scale];
      pen.beginPath();
      for (const [across = 0, down = 0] of [
        [-1, 1],
        [-1, -0.7],
        [0, -1.45],
        [1, -0.7],
        [1, 1],
      ]) {
        pen.lineTo(x + across * half, y + down * half);
      }
      pen.fill();
    }
  }

  /** A line for each fresh telling, and a lasting one for each telling on the news's way to the selected person. */
  #drawTellings(pen: CanvasRenderingContext2D, { town, selected }: MapView): void {
    const { rumour, people } = town;
    const chain = selected && rumour ? [selected.id, ...rumour.tellersOf(selected.id)] : [];
    pen.strokeStyle = COLORS.accent;
    for (const [id, { teller, shownAt }] of rumour?.learnings ?? []) {
      const freshness = Math.max(0, 1 - (performance.now() - shownAt) / TELLING_MILLISECONDS);
      const [from, to] = [teller, id].map((wanted) => people.find((person) => person.id === wanted));
      if (from && to) {
        const [[fromX, fromY], [toX, toY]] = [this.#at(from), this.#at(to)];
        pen.globalAlpha = chain.includes(id) ? 1 : 0.16 + 0.84 * freshness;
        pen.lineWidth = chain.includes(id) ? 2 : 1 + 1.5 * freshness;
        pen.beginPath();
        pen.moveTo(fromX, fromY);
        pen.quadraticCurveTo((fromX + toX) / 2 + (toY - fromY) / 6, (fromY + toY) / 2 - (toX - fromX) / 6, toX, toY);
        pen.stroke();
        if (freshness > 0) {
          pen.globalAlpha = 0.5 * freshness;
          disc(pen, toX, toY, 8 + 14 * (1 - freshness), COLORS.accent);
        }
      }
    }
    pen.globalAlpha = 1;
  }

  #drawPeople(pen: CanvasRenderingContext2D, { town, subject, selected }: MapView): void {
    const radius = town.people.length > 300 ? 2.5 : Math.min(6, Math.max(3, 0.8 * this.#scale));
    const label = (text: string, [x, y]: [number, number]): void => {
      pen.font = "600 12px system-ui, sans-serif";
      [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = [COLORS.ground, 4, COLORS.text];
      pen.lineJoin = "round";
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    };
    for (const person of town.people) {
      const [x, y] = this.#at(person);
      if (town.rumour?.learnings.has(person.id) && town.rumour.memoryOf(person.npc)) {
        disc(pen, x, y, radius + 3, COLORS.accent);
      }
      if (town.people.length <= MAX_NAMED && person !== selected) {
        label(person.name, [x, y - radius - 11]);
      }
      disc(pen, x, y, radius + 1.5, COLORS.ground);
      disc(pen, x, y, radius, person.id === subject ? COLORS.text : attitudeColor(person.npc.getAttitude(subject)));
    }
    if (town.visit && town.rumour) {
      const [x, y] = this.#at(town.visit);
      disc(pen, x, y, radius, COLORS.text);
      label(town.nameOf(town.rumour.suspect), [x, y + radius + 16]);
    }
    if (selected) {
      const [x, y] = this.#at(selected);
      [pen.strokeStyle, pen.lineWidth] = [COLORS.text, 1.5];
      pen.beginPath();
      pen.arc(x, y, radius + 6, 0, 2 * Math.PI);
      pen.stroke();
      label(selected.name, [x, y - radius - 11]);
    }
  }
}

function disc(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}
