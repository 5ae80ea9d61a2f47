// Ask: build or paste a scenario, and read its explanation or a plan.
import { planned, played } from "./common/account.js";
import { api } from "./common/api.js";
import { field, roundButton, segments, stepper } from "./common/controls.js";
import { byId, fill, h } from "./common/dom.js";
import { picker } from "./common/picker.js";
import { showPreferences } from "./common/preferences.js";
import { showResult } from "./common/result.js";
import { report } from "./common/sheet.js";
import { t } from "./common/words.js";

const board = new Map();
const rows = h(".stack.tight");
const life = stepper(t("life"), { value: 20, min: 1 });
const minLife = stepper(t("min-life"), { value: 1 });
const turns = stepper(t("turns"), { value: 1, min: 1, max: 10 });
const reserve = h("input", { placeholder: "{U}{U}", autocomplete: "off" });
const mode = segments("mode", [["build", t("build")], ["paste", t("paste")]], (chosen) => {
  byId("build").hidden = chosen !== "build";
  byId("paste").hidden = chosen !== "paste";
});

function addRow(card) {
  const ages = card.cumulative_upkeep.length > 0;
  const [copies, age, worth] = [["copies", 1, 1], ["age-counters", 0, 0], ["worth", 1, 0]].map(
    ([key, value, min]) => stepper(`${t(key)}, ${card.name}`, { value, min, shown: t(key) }),
  );
  const remove = () => {
    board.delete(row);
    row.remove();
  };
  const row = h(
    ".entry",
    h(".row", h("strong", card.name), roundButton("close", t("remove-of", { what: card.name }), remove)),
    ages ? [age, worth] : copies,
  );
  board.set(row, () => (ages ? `${card.card} age ${age.value} value ${worth.value}` : `${copies.value} ${card.card}`));
  rows.append(row);
}

async function answer(route) {
  const built = mode.value === "build";
  const query = {
    ...(built && { board: [...board.values()].map((entry) => entry()).join("; "), life: life.value }),
    ...(route === "plan" && { min_life: minLife.value > 1 ? minLife.value : null, turns: turns.value, reserve: reserve.value }),
  };
  const results = await api(`/${route}`, { query, body: built ? "" : byId("scenario").value });
  return [results].flat().map((result) => h("section.panel.stack", (route === "plan" ? planned : played)(result)));
}

byId("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  showResult(byId("result"), () => answer(event.submitter.value));
});
byId("example").addEventListener("change", ({ target }) => {
  if (target.value) api(`/examples/${target.value}`).then(({ text }) => (byId("scenario").value = text), report);
});
byId("file").addEventListener("change", async ({ target }) => {
  byId("scenario").value = await textOf(target.files[0]);
  target.value = "";
});

/** Editors on Windows still save UTF-16 and Windows-1252. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]], { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

fill(byId("mode"), mode);
fill(byId("build"), picker(addRow), rows, life);
byId("limits")?.append(minLife, turns, field(t("reserve"), reserve, ".inline"));
showPreferences();
api("/examples").then(
  ({ examples }) => byId("example").append(...examples.map(({ name, title }) => h("option", { value: name }, title))),
  report,
);
