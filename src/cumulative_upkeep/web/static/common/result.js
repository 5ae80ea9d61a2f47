// The place where the answer to a form appears.
import { Refusal } from "./api.js";
import { fill, h } from "./dom.js";
import { t } from "./words.js";

const latest = new WeakMap();

/** Show what `work` resolves to, or why it was refused, unless a later request has taken over. */
export async function showResult(place, work) {
  latest.set(place, work);
  fill(place, h("p.working", { role: "status" }, t("working")));
  const shown = await work().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return h("p.refusal", { role: "alert" }, error.message);
  });
  if (latest.get(place) !== work) return;
  fill(place, shown).focus({ preventScroll: true });
  const { top } = place.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) place.scrollIntoView();
}
