// One player: how much of their board is tracked, and what can happen to them.
import { api } from "../common/api.js";
import { button, field, fold, form, stepper, toggle } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { openSheet, report } from "../common/sheet.js";
import { t } from "../common/words.js";
import { act, actButton } from "./act.js";
import { openAdvice } from "./advice.js";
import { send, table } from "./live.js";
import { damage } from "./permanent.js";

const seated = (player) => table.view.players.find(({ name }) => name === player);

export function openSeat(player) {
  const life = stepper(t("life"), { value: seated(player).life, min: -1e9 });
  const setLife = () => act({ do: "life", player, change: life.value - seated(player).life });
  const mana = h("input", { placeholder: "BBB", maxlength: 200, autocapitalize: "characters", autocomplete: "off" });
  const manaButton = (verb) => button(t(verb), () => mana.value && act({ do: verb, player, mana: mana.value }));
  openSheet(
    player,
    h(".row", life, button(t("set-life"), setLife)),
    tracking(player, "lands", ["lands", "mana"]),
    tracking(player, "creatures", ["creatures"]),
    h(
      ".grid",
      actButton(t("upkeep-of", { player }), { do: "upkeep", player }),
      table.view.advice && button(t("advice"), () => openAdvice(player)),
      button(t("proliferate"), () => openProliferate(player)),
      actButton(t("extra-turn"), { do: "extra-turn", player }),
      button(t("owe"), () => openDebt(player)),
      table.view.turn.player === player && table.view.turn.step !== "before" && actButton(t("extra-upkeep"), { do: "extra-upkeep", player }),
    ),
    fold(
      t("more"),
      damage(player),
      h(".row.ends", field(t("mana"), mana), manaButton("add-mana"), manaButton("spend")),
      h(
        ".grid",
        ["draw", "discard", "mill"].map((verb) => actButton(t(verb), { do: verb, player })),
        actButton(t("concede"), { do: "concede", player }, { look: ".danger" }),
      ),
    ),
  );
}

function tracking(player, what, kinds) {
  const tracked = () => !kinds.some((kind) => seated(player).untracked.includes(kind));
  const onchange = async (on) => {
    const rest = seated(player).untracked.filter((kind) => !kinds.includes(kind));
    await send({ do: "seat", player, untracked: on ? rest : [...rest, ...kinds] });
    element.checked = tracked();
  };
  const element = toggle(t(`track-${what}`), { checked: tracked(), hint: t(`track-${what}-hint`), onchange });
  return element;
}

function openDebt(player) {
  const name = h("input", { required: true, maxlength: 200, autofocus: true, list: "pacts", autocomplete: "off" });
  const pacts = h("datalist", { id: "pacts" });
  const offer = ({ cards }) => fill(pacts, cards.map((card) => card.asks.includes("owe") && h("option", { value: card.name })));
  api("/cards", { query: { q: "Pact", most: 50 } }).then(offer, report);
  const cost = h("input", { placeholder: "2B", maxlength: 200, autocapitalize: "characters", autocomplete: "off" });
  const life = stepper(t("owe-life"));
  const owe = () => act({ do: "owe", player, card: name.value, cost: cost.value || null, life: life.value || null });
  openSheet(
    t("owe"),
    form(owe, field(t("search"), name), pacts, fold(t("owe-other"), field(t("mana"), cost), life), h("button.primary.large", t("add-it"))),
  );
}

function openProliferate(player) {
  const switches = table.view.players.flatMap(({ name, permanents }) =>
    permanents
      .filter((permanent) => Object.keys(permanent.counters).length && !permanent.phased_out)
      .map((permanent) => [permanent.id, toggle(permanent.name, { hint: name })]),
  );
  const chosen = () => switches.filter(([, element]) => element.checked).map(([id]) => id);
  openSheet(
    t("proliferate"),
    form(
      () => act({ do: "proliferate", player, permanents: chosen() }),
      switches.map(([, element]) => element),
      h("button.primary.large", t("confirm")),
    ),
  );
}
