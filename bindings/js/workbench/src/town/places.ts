// The plan of the workbench's town, in metres.

export interface Point {
  x: number;
  z: number;
}

export interface Place extends Point {
  name: string;
  radius: number;
}

export const MARKET: Place = { name: "Market", x: 0, z: 0, radius: 10 };
export const TAVERN: Place = { name: "Tavern", x: 26, z: 11, radius: 6 };
export const WORKPLACES: readonly Place[] = [
  MARKET,
  { name: "Fields", x: -40, z: -8, radius: 11 },
  { name: "Mill", x: -24, z: 13, radius: 5 },
  { name: "Forge", x: 24, z: -12, radius: 5 },
  { name: "Docks", x: 45, z: -2, radius: 7 },
];

/** Two streets, at the top and the bottom of the map. */
export const HOMES: readonly Place[] = [-28, 28].flatMap((z) =>
  Array.from({ length: 8 }, (_, house) => ({ name: "", x: 13 * house - 45.5, z, radius: 2.4 })),
);

/** Three live in each home. */
export const NAMES = (
  "Mara Tom Nell Hilda Osric Wren Ada Bram Cora Dunstan Edda Finn Greta Hob Isla Jory Kit Lark Milo Nora Odo Petra Quill Rhea " +
  "Sten Tilda Ulric Vera Wat Yara Zane Alys Bede Clem Dara Emmet Fay Gil Hana Ivo June Kester Lena Moss Nia Orla Pip Rolf"
).split(" ");
