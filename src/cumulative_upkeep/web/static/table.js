// A table's page.
import { byId, refill } from "./common/dom.js";
import { noteTable } from "./common/memory.js";
import { t } from "./common/words.js";
import { dock } from "./table/dock.js";
import { follow, onChange, send, table } from "./table/live.js";
import { chooseSeat, openMenu } from "./table/menu.js";
import { seats } from "./table/seats.js";

onChange((view) => {
  document.title = `${view.turn.text} · ${t("product")}`;
  byId("turn").textContent = view.turn.text;
  byId("no-advice").hidden = view.advice;
  byId("undo").disabled = !view.can_undo;
  byId("redo").disabled = !view.can_redo;
  byId("menu").disabled = false;
  byId("spoken").textContent = [view.last.title, view.question?.text ?? view.total].filter(Boolean).join(". ");
  byId("table").dataset.version = view.version;
  refill(byId("dock"), dock(view));
  refill(byId("seats"), seats(view));
});

byId("undo").addEventListener("click", () => send({ do: "undo" }));
byId("redo").addEventListener("click", () => send({ do: "redo" }));
byId("menu").addEventListener("click", openMenu);

await follow();
noteTable(table.id, { players: table.view.players.map((player) => player.name) });
if (table.seat === undefined) chooseSeat();
