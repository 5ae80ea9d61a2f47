// The sheets that are there to be read: the history, the rule, and a forgotten trigger.
import { log } from "../common/account.js";
import { api } from "../common/api.js";
import { button, fold } from "../common/controls.js";
import { h } from "../common/dom.js";
import { rich } from "../common/mana.js";
import { openSheet, report } from "../common/sheet.js";
import { lang, t } from "../common/words.js";
import { actButton } from "./act.js";
import { table } from "./live.js";

const clock = new Intl.DateTimeFormat(lang, { timeStyle: "short" });

export function openHistory() {
  const body = openSheet(t("history"));
  body.classList.add("tall");

  async function load(before) {
    const page = await api(`${table.path}/history`, { query: { before } });
    const older = button(t("older"), () => load(page.before).then(() => older.remove(), report));
    body.append(...page.entries.map(entry), ...(page.before === null ? [] : [older]));
  }
  load().catch(report);
}

const entry = ({ title, time, log: lines, undone }) =>
  h(
    undone ? "article.past.away" : "article.past",
    h("h3", h("span", rich(title), " ", undone && h("span.tag", t("undone"))), h("time", clock.format(time * 1000))),
    lines.length > 0 && !undone && log(lines),
  );

const sections = (page) =>
  page.sections.map(({ title, paragraphs }) => fold(title, paragraphs.map((text) => h("p", rich(text)))));

export async function openRules() {
  const page = await api("/rules").catch(report);
  if (page) openSheet(page.title, h("div", sections(page))).querySelector("details").open = true;
}

export function openForgotten() {
  const { stack, missed } = table.view;
  const row = (verb) => (item) =>
    h(".row", h("span.grow", h("strong", item.name), h("small", item.player)), actButton(t(verb), { do: verb, item: item.id }));
  const body = openSheet(t("forgot"), h("p.hint", t("forgot-hint")), stack.map(row("miss")), missed.map(row("late")));
  api("/missed").then((page) => body.append(h("div", sections(page))), report);
}
