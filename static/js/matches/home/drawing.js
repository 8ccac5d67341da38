// Makes the start form show what its fields now say.
/** @import { Rules } from "../../scoring/types.js" */
import { money, number, plural, word } from "../../scoring/words.js";
import { byId, morph } from "../../ui/dom.js";
import { badgeOf } from "./badges.js";
import { changedRules } from "./changes.js";
import { all, control, offer, seatInputs, usual } from "./form.js";

export function draw() {
  drawSeats();
  drawRules();
}

function drawSeats() {
  const { rules } = offer();
  const { players, sides } = rules.table;
  const names = seatInputs().map((input) => input.value.trim() || input.placeholder);
  const dealer = control("dealer");
  if (Number(dealer.value) >= players) dealer.value = "";
  control("count").value = String(players);
  all(".ring")[0].dataset.count = String(players);
  for (const [seat, element] of all(".seat").entries()) {
    element.hidden = seat >= players;
    element.className = `seat paper side-${seat % sides}`;
    all(".dealer")[seat].hidden = seat !== Number(dealer.value || players - 1);
    const option = all("#dealer option")[seat + 1];
    Object.assign(option, {
      hidden: seat >= players,
      disabled: seat >= players,
      textContent: names[seat],
    });
  }
  for (const [seat, input] of seatInputs().entries()) {
    all(".seat")[seat].dataset.long = input.scrollWidth > input.clientWidth ? input.value : "";
    morph(all(".sitter")[seat], [badgeOf(input.value)]);
  }
  for (const [side, element] of all(".side-start").entries()) {
    element.hidden = side >= sides;
    all(".side-start legend")[side].textContent = names
      .filter((_, seat) => seat % sides === side)
      .join(" & ");
    all(".team")[side].hidden = players === sides;
    all(`[for=bags-${side}]`)[0].textContent = `Starting ${word(rules, "bag")}s`;
  }
  byId("seating").textContent = players === sides ? "Each plays alone." : "Partners sit across.";
  byId("bidders").hidden = players === sides;
}

function drawRules() {
  const { rules, asking, who, blindNil, hasFirstHandRule } = offer();
  const { end, stakes } = rules;
  byId("asking")?.setAttribute("href", asking);
  byId("who").textContent = who;
  byId("who").hidden &&= control("rules").value === usual;
  byId("blind-nil").hidden = blindNil === null;
  byId("handicap-switch").hidden = !hasFirstHandRule;
  byId("turning-off").hidden = !(end.minutes || end.hands || stakes.cents);
  const own = {
    target: end.target ?? "No target",
    minutes: end.minutes ?? "No clock",
    hands: end.hands ?? "No limit",
    stake: stakes.cents ? money(stakes.cents, stakes.symbol) : "None",
    per_points: stakes.per_points,
  };
  for (const [name, value] of Object.entries(own)) control(name).placeholder = String(value);
  const summary = summarise(changedRules());
  if (byId("summary").textContent !== summary) byId("summary").textContent = summary;
}

/** Twin of scoring/rulebook/summary.py, for what the form can change. @param {Rules} rules */
function summarise({ end, bidding, nil, stakes }) {
  const { play, blindNil } = offer();
  const limits = [
    end.target && `To ${number(end.target)}`,
    end.lead && `${end.target ? "a" : "To a"} lead of ${number(end.lead)}`,
    end.hands && plural(end.hands, "hand"),
    end.minutes && plural(end.minutes, "minute"),
  ];
  const blind =
    nil.blind_points === null ? "no blind nil" : `blind nil ${number(nil.blind_points)}`;
  const phrases = [
    limits.filter(Boolean).join(" or ") || "No target",
    play[bidding.by],
    stakes.cents &&
      `${money(stakes.cents, stakes.symbol)} per ${plural(stakes.per_points, "point")}`,
    blindNil !== null && blind,
  ];
  return phrases.filter(Boolean).join(" · ");
}
