// What happened, line by line, each with its rule.
import { fold } from "./controls.js";
import { h } from "./dom.js";
import { rich } from "./mana.js";
import { t } from "./words.js";

export const log = (lines) =>
  h(
    "ol.log",
    lines.map(({ kind, text, rule }) =>
      h(`li.${kind}`, h("span", rich(text)), h("cite", { title: t("rule", { rule }) }, rule)),
    ),
  );

export const notes = (texts) => texts.length > 0 && h("ul.notes", texts.map((text) => h("li", rich(text))));

const ignored = (result) =>
  result.ignored.length > 0 &&
  fold(t("not-executed"), notes(result.ignored.map(({ card, text }) => `${card}: ${text}`)));

const opening = (result) => [
  result.title && h("h2", result.title),
  h("p.summary", rich(result.summary)),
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
