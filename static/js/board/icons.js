// The icons that a skin may choose: strokes within 20 by 20 around the origin. scenarios/document.py lists their names.
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const wheels = (x) => ring(-x, 4.5, 1.8) + ring(x, 4.5, 1.8);

export const ICONS = {
  bike: `${ring(-6, 3.5, 3.6)}${ring(6, 3.5, 3.6)}M-6 3.5-2-2.5h6M6 3.5 3.2-6h-2.4M-3.5-4.5h2.5L0 3.5z`,
  car: `M-7.5 4H-10V0l3.5-1L-4-5h7l3 4 4 1v4H7.5M-3 4h6M-6.5-1H6${wheels(5.2)}`,
  "small-car": `M-6.5 4H-8.5V1C-8-8 5-8 6-1l2.5 1.5V4h-2M-2 4h4M-8-1H6${wheels(4.2)}`,
  van: `M-7.5 4H-10V-6H4l3 5 3 1v4H7.5M-3 4h6M-10-1H7M-2-6v5${wheels(5.2)}`,
  plane: "M0-9V8M0-3-9 3M0-3 9 3M0-1-9 3M0-1 9 3M-3.5 9 0 7l3.5 2",
  wheat: "M0 9V-9M0-2-4.5-6.5M0-2l4.5-4.5M0 2.5-5.5-2M0 2.5 5.5-2M0 7-6 2.5M0 7l6-4.5",
  factory: "M-8 8V-2l5.5 3.5V-2L3 1.5V-8h5V8z",
  chip: "M-5-5H5V5H-5zM-2-5v-4M2-5v-4M-2 5v4M2 5v4M-5-2h-4M-5 2h-4M5-2h4M5 2h4",
  box: "M0-9l8 4.5v9L0 9l-8-4.5v-9zM-8-4.5 0 0l8-4.5M0 0v9",
  bolt: "M2-9-6 2h5l-1 7L6-2H1z",
  battery: "M-9-5H6V5H-9zM9-2v4M-5-1.5v3M-1.5-1.5v3",
  drop: "M0-9C4-4 6.5-1 6.5 2.5a6.5 6.5 0 0 1-13 0C-6.5-1-4-4 0-9z",
  flask: "M-4-8.5h8M-2.5-8.5v6L-8 8H8L2.5-2.5v-6M-5 3H5",
  cloud: "M-5 6a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.5-.5A4.3 4.3 0 0 1 5 6z",
  house: "M-7-1V8H7V-1L0-8zM0 8V3",
  tower: "M-6 9V-9H6V9zM-2-5h4M-2-1h4M0 9V4",
};
