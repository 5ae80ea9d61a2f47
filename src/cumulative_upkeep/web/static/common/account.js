// What happened, line by line, each with its rule.
import { api } from "./api.js";
import { fold } from "./controls.js";
import { fill, h } from "./dom.js";
import { rich } from "./mana.js";
import { report } from "./sheet.js";
import { lang, t } from "./words.js";

const MOST_NAMES = 100;

export const log = (lines) =>
  h(
    "ol.log",
    lines.map(({ kind, text, rule }) =>
      h(`li.${kind}`, h("span", rich(text)), h("cite", { title: t("rule", { rule }) }, rule)),
    ),
  );

export const notes = (texts) => texts.length > 0 && h("ul.notes", texts.map((text) => h("li", rich(text))));

/** From pairs of a name and a text. Cards of which the same is said share a line. */
export function sentences(pairs) {
  const names = new Map();
  for (const [name, text] of pairs) names.set(text, new Set(names.get(text)).add(name));
  return [...names].map(([text, cards]) => `${[...cards].join("; ")}${lang === "fr" ? "\u00a0" : ""}: ${text}`);
}

/** Results name cards in English, so the reader's names for them are fetched. */
function byCard(rows, show = notes) {
  if (!rows.length) return null;
  const listed = (names) => show(sentences(rows.map(({ card, text }) => [names.get(card) ?? card, text])));
  const place = h(".stack.tight", listed(new Map()));
  if (lang !== "en") {
    const card = [...new Set(rows.map((row) => row.card))].slice(0, MOST_NAMES);
    api("/names", { query: { card } }).then(({ names }) => fill(place, listed(new Map(Object.entries(names)))), report);
  }
  return place;
}

export const doubts = (result) => byCard(result.doubts, (texts) => texts.map((text) => h("p.caution", rich(text))));

const ignored = ({ ignored: rows }) => rows.length > 0 && fold(t("not-executed"), byCard(rows));

const opening = (result) => [
  result.title && h("h2", result.title),
  h("p.summary", rich(result.summary)),
  doubts(result),
  byCard(result.assumptions),
  result.warnings.map((text) => h("p.caution", rich(text))),
];

export const played = (result) => [opening(result), log(result.log), ignored(result)];

export function planned(result) {
  const turns = result.timeline.length > 1 ? result.timeline : [result];
  return [
    opening(result),
    turns.map(({ turn, advice }) => [
      turn && h("h3", t("turn-nth", { nth: turn })),
      h("ol.steps", advice.map((step) => h("li", rich(step)))),
    ]),
    notes([result.certainty, result.worst_case].flat().filter(Boolean)),
    ignored(result),
  ];
}
