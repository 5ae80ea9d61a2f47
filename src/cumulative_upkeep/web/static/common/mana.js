// Mana symbols, drawn for this project, in the place of `{U}` and its like.
import { h, svg } from "./dom.js";
import { t } from "./words.js";

const SYMBOL = /\{(\d+|[WUBRGCSTX2](?:\/[WUBRGP]){0,2})\}/;
const CLUSTER = /(\(?(?:\{[^{}]{1,10}\}){1,6}[).,]*)/;

// Each fits a circle in a square of 24.
const SHAPES = {
  W: "M12 3l1.9 4.4 4.5-1.8-1.8 4.5L21 12l-4.4 1.9 1.8 4.5-4.5-1.8L12 21l-1.9-4.4-4.5 1.8 1.8-4.5L3 12l4.4-1.9-1.8-4.5 4.5 1.8zm0 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  U: "M12 3.5c2.5 3.7 5.5 7 5.5 10.7a5.5 5.5 0 0 1-11 0C6.5 10.5 9.5 7.2 12 3.5z",
  B: "M14.5 4.4a8 8 0 1 0 4.8 11A6.6 6.6 0 0 1 14.5 4.4z",
  R: "M12.5 3c.5 4 5.5 6 5.5 11a6 6 0 0 1-12 0c0-2 .8-3.7 2.2-5 .2 1.3.7 2.2 1.6 2.6C9.3 8 10.3 5.2 12.5 3z",
  G: "M18.5 5.5c.6 7.5-2.5 13-9.3 12l5-7.7-7.7 9.4-1.2-1 1.5-2C4.5 10 9.5 5 18.5 5.5z",
  C: "M12 4l6.9 4v8L12 20l-6.9-4V8zm0 3.5L8.1 9.8v4.4l3.9 2.3 3.9-2.3V9.8z",
  S: "M11 4h2v6.3l5.4-3.2 1 1.8L14 12l5.4 3.1-1 1.8-5.4-3.2V20h-2v-6.3l-5.4 3.2-1-1.8L10 12 4.6 8.9l1-1.8 5.4 3.2z",
  T: "M6 18v-5a5 5 0 0 1 5-5h3V4.5l6 5-6 5V11h-3a2 2 0 0 0-2 2v5z",
  P: "M12 19.5C8 16.5 5 14 5 10.5A3.8 3.8 0 0 1 12 8.5a3.8 3.8 0 0 1 7 2c0 3.5-3 6-7 9z",
};
const HALVES = ["M3.5 20.5a12 12 0 0 1 17-17z", "M20.5 3.5a12 12 0 0 1-17 17z"];

const spoken = (part) =>
  /\d/.test(part) ? t("mana-generic", { amount: part }) : part === "X" ? part : t(`mana-${part}`);

const mark = (part, transform) =>
  part in SHAPES
    ? svg("path", { d: SHAPES[part], transform })
    : svg("text", { x: 12, y: 17.5, transform }, part);

function drawing(parts) {
  const colors = parts.filter((part) => part !== "P");
  const marks = parts.includes("P") ? colors.map(() => "P") : colors;
  if (colors.length === 1) return [svg(`circle.of-${colors[0]}`, { cx: 12, cy: 12, r: 12 }), mark(marks[0])];
  return [
    colors.map((color, at) => svg(`path.of-${color}`, { d: HALVES[at] })),
    marks.map((part, at) => mark(part, `translate(${at ? "10 10" : "1.5 1.5"}) scale(.52)`)),
  ];
}

function symbol(code) {
  const parts = code.split("/");
  const label = { role: "img", "aria-label": parts.map(spoken).join(` ${t("mana-or")} `) };
  if (/^\d+$/.test(code)) return h("span.mana.number", label, h("span", code));
  return svg("svg.mana", { ...label, viewBox: "0 0 24 24" }, drawing(parts));
}

const drawn = (text) => text.split(SYMBOL).map((part, at) => (at % 2 ? symbol(part) : part));

/** Text, with its mana symbols drawn. No line breaks between a symbol and its punctuation. */
export const rich = (text) => text.split(CLUSTER).map((part, at) => (at % 2 ? h("span.cluster", drawn(part)) : part));

/** `5 × {R}`, where there are more in a row than anyone takes in at a glance. */
export const counted = (text, most) =>
  text.replace(/(\{[^{}]+\})\1+/g, (run, one, at) => {
    const times = run.length / one.length;
    return times > most ? `${text[at - 1] === "}" ? " + " : ""}${times}\u00a0×\u00a0${one}` : run;
  });

/** Roughly how many letters wide a text is. */
export const width = (text) => text.replace(new RegExp(SYMBOL, "g"), "MM").length;

/** A price, which is set large if it is short. */
export function price(given) {
  const text = counted(given, 4);
  return h(width(text) > 18 ? "span.price.long" : width(text) > 9 ? "span.price.worded" : "span.price", rich(text));
}
