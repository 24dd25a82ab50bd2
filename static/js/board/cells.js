// Where cells and areas lie. Geometry only: the rules stay on the server.
export const COLUMNS = "abcdefghi";
export const SHAPES = ["T", "S", "P"];
export const SIZE = 40;
export const AREAS = SHAPES.flatMap((shape) => [1, 2, 3].map((notches) => shape + notches));
export const CELLS = [...COLUMNS].flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => column + row));

const columnOf = (cell) => COLUMNS.indexOf(cell[0]);

export const areaOf = (cell) => SHAPES[Math.floor(columnOf(cell) / 3)] + Math.ceil(cell[1] / 3);

/** The cells that a list of cell and area names covers. */
export const cellsOf = (names) => CELLS.filter((cell) => names.includes(cell) || names.includes(areaOf(cell)));

export const centre = (cell) => ({ x: (columnOf(cell) + 0.5) * SIZE, y: (9.5 - cell[1]) * SIZE });

export const areaCorner = (area) => ({ x: SHAPES.indexOf(area[0]) * 3 * SIZE, y: (3 - area[1]) * 3 * SIZE });

export function neighbour(cell, right, up) {
  const name = `${COLUMNS[columnOf(cell) + right]}${Number(cell[1]) + up}`;
  return CELLS.includes(name) ? name : null;
}

/** The cells that an action names, such as ["e6", "e5"] for "move e6 e5". */
export const cellsIn = (action) => action.split(" ").filter((word) => CELLS.includes(word));

/** SVG paths for a set of cells: their surface, and the edge around them. */
export function outline(cells) {
  let surface = "";
  let edge = "";
  for (const cell of cells) {
    const x = centre(cell).x - SIZE / 2;
    const y = centre(cell).y - SIZE / 2;
    const open = (right, up) => !cells.includes(neighbour(cell, right, up));
    surface += `M${x} ${y}h${SIZE}v${SIZE}h${-SIZE}z`;
    if (open(0, 1)) edge += `M${x} ${y}h${SIZE}`;
    if (open(0, -1)) edge += `M${x} ${y + SIZE}h${SIZE}`;
    if (open(-1, 0)) edge += `M${x} ${y}v${SIZE}`;
    if (open(1, 0)) edge += `M${x + SIZE} ${y}v${SIZE}`;
  }
  return { surface, edge };
}
