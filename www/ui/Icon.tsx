import type { JSX } from "preact";

const PATHS = {
  good: "M4 12.5l5 5L20 6.5",
  warning: "M12 3.5L2.5 20h19zM12 10v4.5M12 17.3v.1",
  bad: "M6 6l12 12M18 6L6 18",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M8 5L3.5 9.5 8 14M4 9.5h10.5a5 5 0 010 10H10",
  redo: "M16 5l4.5 4.5L16 14M20 9.5H9.5a5 5 0 000 10H14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  places: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  more: "M5 9l7 7 7-7",
  menu: "M4 6h16M4 12h16M4 18h16",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  help: "M8.5 8.5a3.5 3.5 0 115.2 3c-1.2.8-1.7 1.5-1.7 3M12 19v.1",
  settings:
    "M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 100 6 3 3 0 000-6zM9 14a3 3 0 100 6 3 3 0 000-6z",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  skip: "M4 12h12M12 7.5l4.5 4.5-4.5 4.5M20 6v12",
  cage: "M12.5 4h3M19 4h1v2M20 10v4M20 18v2h-2M14 20h-4M6 20H4v-2M4 14v-1.5M4 5l2-1.5V9",
  picture: "M3.5 5h17v14h-17zM4 16.5l5-5 4 4 2.5-2.5 4.5 4.5M15.5 9v.1",
  corners: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M5 12h14M12 5v14",
  pause: "M9 6v12M15 6v12",
  colours: "M12 3.5c3.5 4 6 7 6 10.5a6 6 0 01-12 0c0-3.5 2.5-6.5 6-10.5z",
  pairs: "M4 4h16v16H4zM9 9v.1M15 15v.1",
  bookmark: "M6.5 4h11v16L12 16l-5.5 4z",
  minus: "M5 12h14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  folder: "M3 5.5h6.5l2 2.5H21v11H3z",
  share: "M12 15V3.5M8 7.5l4-4 4 4M8 11H5v9.5h14V11h-3",
  devices: "M13 16H2.5M4.5 16V5.5h14V8M15.5 11h6v9.5h-6z",
  cornerMark: "M4 4h16v16H4zM13 4l-9 9M10 4l-6 6M7 4L4 7",
  box: "M6 6h12v12H6zM12 6v12M6 12h12",
  row: "M2.5 9h19v6h-19zM9 9v6M15 9v6",
  column: "M9 2.5h6v19H9zM9 9h6M9 15h6",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
