/**
 * @typedef {object} Choice A legal order, or a family of them that differ only in their hex.
 * @property {string} kind
 * @property {string} label
 * @property {string} before
 * @property {string} after
 * @property {number} hexes An index into `hexLists`.
 * @property {string} at
 * @property {string[]} slots
 * @property {boolean} acts
 * @property {number} least
 * @property {number} most
 * @property {string} caution
 * @property {string} odds
 *
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} name
 * @property {string} player
 * @property {string} colour
 * @property {boolean} own
 * @property {boolean} listed Whether it has a button of its own.
 * @property {string} hex
 * @property {string} facts
 * @property {string} upgrade
 * @property {string} effect
 * @property {number} sight An index into `hexLists`.
 * @property {Choice[]} choices
 *
 * @typedef {{purpose: string, roller: string, target: string, faces: number[]}} Roll
 *
 * @typedef {object} Data All that Flagplot worked out for this page.
 * @property {Record<string, string>} words
 * @property {string} key
 * @property {number[]} area
 * @property {boolean} takesOrders
 * @property {number} unitLimit
 * @property {number} credits
 * @property {string} heading
 * @property {Unit[]} units
 * @property {Choice[]} fleetChoices
 * @property {string[][]} hexLists
 * @property {Record<string, number[]>} centres
 * @property {boolean} squares
 * @property {{turn: number, secret?: string, commitment: string, salt: string, rolls: Roll[], entered_rolls: number[]}} dice
 */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Data} */
export const data = JSON.parse(byId("data").textContent ?? "");

/**
 * One of the page's phrases, with %1, %2… filled in.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return data.words[key].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {boolean} [pressed]
 */
export function button(label, act, pressed) {
  const made = element("button", "", label);
  made.addEventListener("click", act);
  if (pressed !== undefined) made.setAttribute("aria-pressed", String(pressed));
  return made;
}
