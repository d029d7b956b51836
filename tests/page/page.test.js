// Drives a player's page in headless Chromium. FLAGPLOT_CLI names the program; FLAGPLOT_SCREENSHOTS may name a folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const player = "<b>R&D</b>";
const position = {
  rules: "close-quarters",
  turn: 2,
  settings: { order_limit: 3 },
  map: { rows: 9, columns: 14, debris: ["E6"], asteroids: ["C10"] },
  players: [
    { name: player, faction: "empire", edge: "south", territory: ["H1:I14"] },
    { name: "Zoë 艦隊", faction: "rebel", edge: "north", territory: ["A1:B14"] },
  ],
  units: [
    { player, name: "[url]", class: "isd-2", hex: "F4" },
    { player, name: "</script>", class: "gsd-1", hex: "F7" },
    { player, name: "TIE/F A", class: "tie-fighters", hex: "G9" },
    { player, name: "TIE/F B", class: "tie-fighters", hex: "G2" },
    { player, name: "Picket", class: "isd-1", hex: "F13" },
    { player: "Zoë 艦隊", name: "@everyone", class: "mc80", hex: "D4" },
    { player: "Zoë 艦隊", name: "Scout", class: "mc75", hex: "E13" },
  ],
};

const folder = mkdtempSync(join(tmpdir(), "flagplot-page-"));
const campaign = join(folder, "test.flagplot");
const pagePath = join(folder, "pack", "players", "_b_R&D__b_", "index.html");
const cli = (args, input) => execFileSync(process.env.FLAGPLOT_CLI, args, { input, encoding: "utf8" });
let browser;
let commitment;

before(async () => {
  commitment = cli(["new", campaign, "--from", "-"], JSON.stringify(position)).match(/[0-9a-f]{64}/)[0];
  cli(["orders", "add", campaign, "--player", player, "-"], "Picket: Shoot E13.");
  cli(["resolve", campaign, "--salt", "sel de Guérande"]);
  cli(["export", campaign, "--out", join(folder, "pack")]);
  const onPath = process.env.PATH.split(delimiter).flatMap((dir) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)));
  browser = await chromium.launch({ executablePath: onPath.find(existsSync) });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function open(options, path = pagePath) {
  const context = await browser.newContext({ ...options, offline: true, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  const faults = [];
  const url = pathToFileURL(path).href;
  page.on("request", (request) => request.url() === url || request.url().startsWith("data:") || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(url);
  return { page, faults };
}

async function pointOf(page, hex) {
  return page.evaluate((name) => {
    const [x, y] = JSON.parse(document.getElementById("data").textContent).centres[name];
    const point = new DOMPoint(x, y).matrixTransform(document.getElementById("board").getScreenCTM());
    return [point.x, point.y];
  }, hex);
}

const devices = {
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 720 } },
};

for (const [name, device] of Object.entries(devices)) {
  test(`orders given on a ${name} are accepted with no problems`, async () => {
    const { page, faults } = await open(device);
    const tap = async (hex) => (device.hasTouch ? page.touchscreen.tap(...(await pointOf(page, hex))) : page.mouse.click(...(await pointOf(page, hex))));
    const press = (label) => page.getByRole("button", { name: label }).first().click();

    await tap("F4");
    await page.getByText("Imperial II-class Star Destroyer · Hex F4 · HP 6 of 6 · Speed 1").waitFor();
    await tap("D4");
    await tap("E4");
    await tap("E5");
    await press("Equip Ruthless Strategists");
    if (process.env.FLAGPLOT_SCREENSHOTS) await page.screenshot({ path: join(process.env.FLAGPLOT_SCREENSHOTS, `page-${name}.png`) });
    await press("If beaten, retreat to");
    await tap("G5");
    await press("Sight");
    assert.equal(await page.locator('#marks [data-hex="D4"].seen').count(), 1);
    assert.equal(await page.locator('#marks [data-hex="B4"].seen').count(), 0);
    for (const [unit, hex] of [["</script>", "E6"], ["TIE/F A", "F10"], ["TIE/F B", "F2"]]) {
      await press("Done");
      await press(unit);
      await tap(hex);
    }
    await page.getByText("more than this turn allows").waitFor();
    await press("Done");
    await page.getByText("Other orders").click();
    await press("Hold fire against Zoë 艦隊");
    await press("Build TIE/F");
    await press("Whole map");
    await tap("I3");

    await page.reload();
    await press("Copy the sheet");
    await page.getByText("Copied.").waitFor();
    const sheet = await page.evaluate(() => navigator.clipboard.readText());
    const read = JSON.parse(cli(["orders", "add", campaign, "--player", player, "-", "--json"], sheet));
    assert.deepEqual(read.problems, []);
    assert.deepEqual(read.orders.map((order) => `${order.unit} ${order.kind} ${order.hex} ${order.void}`), [
      "[url] shoot D4 false",
      "[url] jump E5 false",
      "[url] upgrade null false",
      "[url] retreat G5 false",
      "</script> jump E6 false",
      "TIE/F A jump F10 false",
      "null no-shoot null false",
      "null build I3 false",
    ]);
    assert.ok((await page.locator("h1").textContent()).endsWith(player));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
    assert.deepEqual(faults, []);
  });
}

/** The page of a player who is to give orders in that game's demo, with the data that it holds. */
async function openDemo(game) {
  const [file, pack] = [join(folder, `${game}.flagplot`), join(folder, game)];
  cli(["demo", file, "--game", game]);
  cli(["export", file, "--out", pack]);
  for (const name of readdirSync(join(pack, "players"))) {
    const { page, faults } = await open(devices.phone, join(pack, "players", name, "index.html"));
    const data = JSON.parse(await page.locator("#data").textContent());
    if (data.takesOrders) return { page, faults, data, file, name };
  }
  assert.fail("nobody is to give orders");
}

for (const game of ["close-quarters", "card-fleets", "league", "station-defense"]) {
  test(`an attack tapped on a page of ${game} shows its odds and is accepted`, async () => {
    const { page, faults, data, file, name } = await openDemo(game);
    const isAttack = (choice) => choice.kind === "shot" && choice.least <= data.credits;
    const unit = data.units.find((it) => it.own && it.choices.some(isAttack));
    const attack = unit.choices.find(isAttack);
    await page.getByRole("button", { name: unit.name }).first().click();
    await page.getByRole("button", { name: "Whole map" }).click();
    assert.equal(await page.locator(`#marks [data-hex="${attack.at}"]`).first().evaluate((lit) => lit.points.length), data.squares ? 4 : 6);
    await page.touchscreen.tap(...(await pointOf(page, attack.at)));
    // A module's fire needs no dice, so it has no odds.
    if (game !== "station-defense") await page.locator("#sheet .odds").getByText(attack.odds).waitFor();
    if (process.env.FLAGPLOT_SCREENSHOTS) await page.screenshot({ path: join(process.env.FLAGPLOT_SCREENSHOTS, `page-${game}.png`) });

    const sheet = await page.locator("#sheet textarea").inputValue();
    assert.ok(sheet.includes(attack.before));
    const read = JSON.parse(cli(["orders", "add", file, "--player", name, "-", "--json"], sheet));
    assert.deepEqual(read.problems.filter((problem) => problem.severity !== "note"), []);
    assert.deepEqual(read.orders.map((order) => order.void), [false]);
    if (game !== "close-quarters") assert.doesNotMatch(await page.locator("main").innerText(), /HP|medal|credit|Dice by distance|shoot/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
    assert.deepEqual(faults, []);
  });
}

test("the map pans and zooms", async () => {
  const { page } = await open(devices.desktop);
  const width = async () => (await pointOf(page, "F7"))[0] - (await pointOf(page, "F4"))[0];
  const [before, start] = [await width(), await pointOf(page, "F4")];
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(460, 200, { steps: 3 });
  await page.mouse.up();
  assert.equal(Math.round((await pointOf(page, "F4"))[0] - start[0]), 60);
  await page.getByRole("button", { name: "Zoom in" }).click();
  assert.ok((await width()) > before * 1.3);
});

test("the page checks the dice", async () => {
  const { page } = await open(devices.desktop);
  await page.getByRole("button", { name: "Dice" }).click();
  await page.getByText("Every die of the turn comes from that secret: 8 checked").waitFor();
  await page.locator("#dice input").fill(commitment);
  await page.getByText("It is the same").waitFor();

  const forged = join(folder, "forged.html");
  writeFileSync(forged, readFileSync(pagePath, "utf8").replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`));
  const other = await open(devices.desktop, forged);
  assert.match(await other.page.locator("#dice").textContent(), /These rolls do not come from the secret/);

  writeFileSync(forged, readFileSync(forged, "utf8").replace('"entered_rolls":[]', '"entered_rolls":[0]'));
  const mixed = await open(devices.desktop, forged);
  assert.match(await mixed.page.locator("#dice").textContent(), /GM entered the dice of these rolls.*Every other die comes/);
});
