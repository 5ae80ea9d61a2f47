// The first page: open a table, or return to one.
import { api } from "./common/api.js";
import { roundButton, stepper, toggle } from "./common/controls.js";
import { byId, fill, h } from "./common/dom.js";
import { rich } from "./common/mana.js";
import { knownTables } from "./common/memory.js";
import { showPreferences } from "./common/preferences.js";
import { report } from "./common/sheet.js";
import { lang, t } from "./common/words.js";

const USUAL_NAMES = t("seat-names").split(", ");
const FEWEST = 2;

const life = stepper(t("starting-life"), { value: 20, min: 1 });
const noAdvice = toggle(t("no-advice"), { hint: t("no-advice-hint") });
const inputs = () => [...byId("players").querySelectorAll("input")];
const typed = () => inputs().map((input) => input.value);
const enter = (table) => location.assign(`/t/${table.id}${location.search}`);

function showPlayers(names) {
  const rows = names.map((name, at) => {
    const label = t("player-nth", { nth: at + 1 });
    const remove = () => showPlayers(typed().filter((_, other) => other !== at));
    return h(
      ".row",
      h("input", { value: name, placeholder: USUAL_NAMES[at], "aria-label": label, maxlength: 40, autocomplete: "off" }),
      names.length > FEWEST && roundButton("close", t("remove-of", { what: label }), remove),
    );
  });
  fill(byId("players"), rows);
  byId("add-player").hidden = names.length === USUAL_NAMES.length;
}

function showKnownTables() {
  const day = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  const links = knownTables().map(({ id, players, time }) =>
    h("a.button.listed", { href: `/t/${id}` }, h("span", players.join(", "), h("small", day.format(time)))),
  );
  byId("recent").append(h(".list", links));
  byId("recent").hidden = !links.length;
}

byId("add-player").addEventListener("click", () => {
  showPlayers([...typed(), ""]);
  inputs().at(-1).focus();
});
byId("new").addEventListener("submit", (event) => {
  event.preventDefault();
  const players = typed().map((name, at) => name.trim() || USUAL_NAMES[at]);
  api("/tables", { json: { players, life: life.value, advice: !noAdvice.checked } }).then(enter, report);
});
byId("import").addEventListener("change", async ({ target }) => {
  const request = { body: target.files[0], query: { advice: !noAdvice.checked } };
  await api("/tables/import", request).then(enter, report);
  target.value = "";
});

fill(byId("ladder"), rich("{U} › {U}{U} › {U}{U}{U}"));
fill(byId("settings"), life, noAdvice);
showPlayers(["", ""]);
showKnownTables();
showPreferences();
