/** @file The dialog that hands out a challenge link. */

/** @import {Settings} from "./api.js" */
import { byId } from "./dom.js";
import { toFragment } from "./link.js";

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {Settings} settings */
export function openShare(settings) {
  const dialog = byId("share", HTMLDialogElement);
  const link = byId("link", HTMLTextAreaElement);
  link.value = location.origin + location.pathname + toFragment({ settings, moves: [] });
  byId("loopback").hidden = !THIS_COMPUTER.test(location.hostname);
  byId("copied").textContent = "";
  byId("copy").onclick = () => {
    link.select();
    // The newer clipboard API needs HTTPS, which a classroom's network does not have.
    byId("copied").textContent = document.execCommand("copy") ? "Copied." : "Copy the selected link.";
  };
  byId("close-share").onclick = () => dialog.close();
  dialog.showModal();
}
