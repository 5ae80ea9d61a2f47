// Deck: paste or upload a list, and see how long its cards last.
import { chart } from "./chart.js";
import { doubts, notes } from "./common/account.js";
import { api } from "./common/api.js";
import { fold } from "./common/controls.js";
import { byId, fill, h } from "./common/dom.js";
import { rich } from "./common/mana.js";
import { showPreferences } from "./common/preferences.js";
import { showResult } from "./common/result.js";
import { report } from "./common/sheet.js";
import { percent, t } from "./common/words.js";

let file = null;

function figures(card, name) {
  const heads = ["upkeep", "cost", "paid"].map((key) => h("th", { scope: "col" }, t(`column-${key}`)));
  const rows = card.survival.map((share, at) =>
    h("tr", h("th", { scope: "row" }, at + 1), h("td", rich(card.costs[at])), h("td", percent(share))),
  );
  return h(
    "section.stack.tight",
    h("p", rich(card.summary)),
    card.cast > 0 && fold(t("figures", { card: name }), h("table", h("thead", h("tr", heads)), h("tbody", rows)), notes(card.assumptions)),
  );
}

async function forecast() {
  const query = Object.fromEntries(new FormData(byId("deck")));
  const result = await api("/forecast", { query, body: file ?? byId("list").value });
  const { cards, names, warnings } = result;
  const cast = cards.filter((card) => card.cast > 0);
  return h(
    "section.panel.stack",
    cast.length > 0 && chart(cast, names),
    !cards.length && h("p.summary", result.summary),
    doubts(result),
    notes(warnings),
    cards.map((card) => figures(card, names[card.card])),
    fold(t("assumptions"), notes(result.assumptions)),
  );
}

byId("deck").addEventListener("submit", (event) => {
  event.preventDefault();
  showResult(byId("result"), () => forecast());
});
byId("list").addEventListener("input", () => (file = null));
byId("file").addEventListener("change", ({ target }) => {
  file = target.files[0]; // It goes as bytes, since the server tells its encoding better.
  target.value = "";
  Object.assign(byId("list"), { value: "", placeholder: file.name });
  byId("deck").requestSubmit();
});

showPreferences();
api("/cards").then(({ cards }) => fill(byId("cards"), cards.map(({ name }) => h("option", { value: name }))), report);
