// Line icons on a 24-unit grid. They decorate; the control around one carries its name.
import { steady } from "./steady.ts";
import "./Icon.css";

const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  hint: "M10 21h4M9 17c0-3-3-3-3-8a6 6 0 0 1 12 0c0 5-3 5-3 8z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  flag: "M6 21V4h13l-3 5 3 5H6",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3l3 3-3 3m0 4l3 3-3 3",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  skip: "M5 6l8 6-8 6zM18 6v12",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6",
  space: "M4 11v6h16v-6",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .1 0",
  file: "M6 3h8l5 5v13H6zM13 3v6h6",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  player: "M12 4a4 4 0 1 0 .1 0M4 21c1-7 15-7 16 0",
  teams: "M9 5a3.5 3.5 0 1 0 .1 0M2 20c1-7 13-7 14 0M16 5c4 1 4 6 0 7m2 3q3 1 4 5",
  speaker: "M4 9h4l5-4v14l-5-4H4zM17 9q2 3 0 6m3-9q4 6 0 12",
  mute: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6m0-6l-5 6",
  cover: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 .1 0M4 20L20 4",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  pause: "M8 5v14M16 5v14",
  resume: "M7 5l12 7-12 7z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
};

export type IconName = keyof typeof paths;

export const Icon = steady(({ name }: { name: IconName }) => (
  <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
));
