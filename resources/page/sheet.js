import { data } from "./dom.js";

/**
 * @typedef {object} Order
 * @property {string} text
 * @property {string} unit The id of the unit that it is given to, or empty.
 * @property {string} from
 * @property {string} to
 * @property {string[]} slots
 * @property {import("./dom.js").Choice} choice
 */

/**
 * @param {import("./dom.js").Choice} choice
 * @param {import("./dom.js").Unit | undefined} unit
 * @param {string} [hex] for a choice among hexes
 * @returns {Order}
 */
export function orderFor(choice, unit, hex = "") {
  const slots = choice.slots.map((slot) => (slot.endsWith(":") ? slot + hex : slot));
  return { text: choice.before + hex + choice.after, unit: unit?.id ?? "", from: unit?.hex ?? "", to: hex || choice.at, slots, choice };
}

/** @param {Order[]} list */
export function usageOf(list) {
  let credits = 0;
  let affordable = true;
  for (const { choice } of list) {
    affordable &&= credits + choice.least <= data.credits;
    credits = Math.min(data.credits, credits + choice.most);
  }
  const units = new Set(list.filter((order) => order.choice.acts).map((order) => order.unit)).size;
  return { credits, units, fits: affordable && units <= data.unitLimit };
}

/** The draft outlasts a closed tab, where the browser allows. An order that this page does not offer is dropped. */
function savedOrders() {
  try {
    const offered = new Set([...data.units.flatMap((unit) => unit.choices), ...data.fleetChoices].map((choice) => JSON.stringify(choice)));
    const saved = /** @type {Order[]} */ (JSON.parse(localStorage.getItem(data.key) ?? "[]"));
    return saved.filter((order) => offered.has(JSON.stringify(order.choice)));
  } catch {
    return [];
  }
}

export let orders = savedOrders();

/** @param {Order[]} list */
function keep(list) {
  orders = list;
  try {
    localStorage.setItem(data.key, JSON.stringify(orders));
  } catch {
    // The draft then lasts as long as the page.
  }
}

/** @param {Order} order */
export function isGiven(order) {
  return orders.some((other) => other.text === order.text);
}

/** @param {Order} order */
export function takeBack(order) {
  keep(orders.filter((other) => other.text !== order.text));
}

/**
 * Gives an order, or takes it back if it was given. Says whether the turn's allowance had room.
 * @param {Order} order
 */
export function toggle(order) {
  if (isGiven(order)) {
    takeBack(order);
    return true;
  }
  const others = orders.filter((other) => !other.slots.some((slot) => order.slots.includes(slot)));
  // What takes all the credits that are left has to come last.
  const isOpenEnded = (/** @type {Order} */ it) => Number(it.choice.most > it.choice.least);
  const list = [...others, order].sort((a, b) => isOpenEnded(a) - isOpenEnded(b));
  const { fits } = usageOf(list);
  if (fits) keep(list);
  return fits;
}

export function sheetText() {
  return [data.heading, ...orders.map((order) => order.text), ""].join("\n");
}
