// What a player can do with what is theirs: add or remove a device, export it all, or delete it all.

import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { forgetAll } from "../lib/storage.js";
import { confirmed } from "../parts/confirm.js";
import { button, problemLine } from "../parts/forms.js";
import { isLoopback, linkToCopy } from "../parts/link.js";

/** @param {() => Promise<void>} onDeleted */
export async function playerPanel(onDeleted) {
  const summary = h("p", { tabindex: "-1" });
  const list = h("div.stack");
  const problem = problemLine();
  const linkPlace = h("div.stack", { "aria-live": "polite" });

  async function showDevices() {
    const [player, own] = await Promise.all([ask("/page/player"), ask("/page/player/devices")]);
    summary.textContent = whereKept(player);
    const shown = own.devices.length > 1 ? own.devices : [];
    fill(list, ...shown.map((device) => deviceRow(device, device.id === own.this)));
  }

  /**
   * @param {Store.Device} device
   * @param {boolean} isThis
   */
  function deviceRow(device, isThis) {
    const remove = button("Remove", () => problem.guard(() => removeDevice(device)), "small");
    remove.setAttribute("aria-label", `Remove ${described(device)}`);
    const end = isThis ? h("span.muted", {}, "This browser") : remove;
    return h("div.row.apart", {}, h("span", {}, described(device)), end);
  }

  /** @param {Store.Device} device */
  async function removeDevice(device) {
    const cost = `${described(device)}, will no longer play as you. What it played stays yours.`;
    if (!(await confirmed("Remove the device", cost, "Keep it"))) return;
    await ask("/page/player/devices/remove", { id: device.id });
    fill(linkPlace); // Removing a device cancels any link that is waiting.
    await showDevices();
    summary.focus();
  }

  async function addDevice() {
    const made = await ask("/page/player/links", {});
    fill(linkPlace, ...(isLoopback(made.link) ? [howToShare(), ...offer(made)] : offer(made)));
    linkPlace.querySelector("input")?.focus();
  }

  async function deleteAll() {
    const cost =
      "Your games, progress and drills go from all of your devices, and this cannot be undone. " +
      "You leave any game in play. Others keep the games that they played with you.";
    if (!(await confirmed("Delete everything", cost, "Keep it"))) return;
    await ask("/page/player/delete", { sure: true });
    forgetAll();
    await onDeleted();
  }

  await showDevices();
  return h(
    "section.panel",
    {},
    h("h2", {}, "Your devices and your data"),
    summary,
    list,
    h(
      "div.row",
      {},
      button("Add a device", () => problem.guard(addDevice)),
      h("a.button", { href: "/page/player/export" }, "Export everything"),
      button("Delete my data", () => problem.guard(deleteAll)),
    ),
    linkPlace,
    problem.element,
  );
}

/** @param {Server.OwnPlayer} player */
function whereKept({ is_local, browsers }) {
  const where = browsers > 1 ? counted(browsers, "browser") : "this browser";
  const terminal = is_local ? " and at the terminal where cutcard runs" : "";
  return `There is no account. You are one player in ${where}${terminal}.`;
}

/** @param {Store.Device} device */
function described({ id, name, added }) {
  if (added === null) return `A browser, known as ${id}`;
  const when = new Date(1000 * added);
  return `${name}, added ${when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
}

/** @param {Server.NewLink} made */
function offer({ link, minutes }) {
  const terms =
    `Open it on the other device. It works once, within ${counted(minutes, "minute")}. ` +
    "Whoever uses it becomes you, so do not give it to anyone else.";
  return [...linkToCopy("Link for your other device", link), h("p.muted", {}, terms)];
}

function howToShare() {
  return h(
    "p",
    {},
    "Only this computer can reach this server. To add a phone, stop cutcard, run ",
    h("code", {}, "cutcard serve --share"),
    ", and press “Add a device” here again.",
  );
}
