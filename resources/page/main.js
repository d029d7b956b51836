import { checkDice } from "./dice.js";
import { button, byId, say } from "./dom.js";
import { startMap } from "./map.js";
import { showOrders, tapHex } from "./orders.js";

const panes = ["orders", "report", "dice"];

/** @param {string} shown */
function showPane(shown) {
  panes.forEach((name) => (byId(name).hidden = name !== shown));
  byId("tabs").replaceChildren(...panes.map((name) => button(say(name), () => showPane(name), name === shown)));
}

startMap((hex) => {
  showPane("orders");
  tapHex(hex);
});
showPane("orders");
showOrders();
checkDice();
