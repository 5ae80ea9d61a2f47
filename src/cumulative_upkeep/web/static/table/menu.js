// The table's menu, and its small sheets.
import { api } from "../common/api.js";
import { button, field, toggle } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { forgetTable } from "../common/memory.js";
import { preferences } from "../common/preferences.js";
import { closeSheet, openSheet, report } from "../common/sheet.js";
import { lang, t } from "../common/words.js";
import { act } from "./act.js";
import { send, table, takeSeat } from "./live.js";
import { openForgotten, openHistory, openRules } from "./reading.js";

const item = (name, key, onclick) => button([icon(name), h("span", t(key))], onclick, { look: ".listed", key });

export function openMenu() {
  const { advice, turn, stack, question, over } = table.view;
  const early = ["upkeep", "draw"].includes(turn.step) && !stack.length && !question && !over;
  const noAdvice = toggle(t("no-advice"), {
    checked: !advice,
    hint: t("no-advice-hint"),
    onchange: (on) => send({ do: "advice", allowed: !on }).then(() => (noAdvice.checked = !table.view.advice)),
  });
  openSheet(
    t("menu"),
    h(
      ".list",
      item("invite", "invite", openInvitation),
      item("history", "history", openHistory),
      item("forgot", "forgot", openForgotten),
      early && item("next", "main-phase", () => act({ do: "main-phase" })),
      item("seat", "change-seat", chooseSeat),
      item("book", "the-rule", openRules),
      h("a.button.listed", { href: `/api${table.path}/export?lang=${lang}`, download: true }, icon("export"), h("span", t("export"))),
      item("delete", "delete", openDeletion),
    ),
    table.serverAdvises && noAdvice,
    preferences(),
  );
}

export function chooseSeat() {
  const take = (seat) => () => {
    closeSheet();
    takeSeat(seat);
  };
  openSheet(
    t("who"),
    h(".grid", table.view.players.map(({ name }) => button(name, take(name), { look: ".large" }))),
    button(t("everyone"), take(null), { look: ".quiet" }),
    table.onLan && invitation(),
  );
}

const openInvitation = () => openSheet(t("invite"), invitation());

const invitation = () => [
  table.onLan && h("img.qr", { src: `/t/${table.id}/qr.svg`, alt: t("qr") }),
  field(t("link"), h("input", { readonly: true, value: table.link, onfocus: (event) => event.target.select() })),
  h("p.hint", t(table.onLan ? "invite-hint" : "invite-local")),
];

function openDeletion() {
  const leave = () => {
    forgetTable(table.id);
    location.assign("/");
  };
  const erase = () => api(table.path, { method: "DELETE" }).then(leave, report);
  openSheet(
    t("delete"),
    h("p", t("delete-hint")),
    h(".row.even", button(t("cancel"), closeSheet), button(t("delete"), erase, { look: ".danger" })),
  );
}
