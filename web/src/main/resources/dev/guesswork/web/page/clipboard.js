/** @file Copies text. The newer clipboard API needs HTTPS, which a disk and a classroom's network do not have. */

/**
 * @param {HTMLElement} shown the text, which is left selected so that it can be copied by hand if the browser refuses
 * @returns {string} what to tell the player
 */
export function copy(shown) {
  if (shown instanceof HTMLTextAreaElement) {
    shown.select();
  } else {
    getSelection()?.selectAllChildren(shown);
  }
  /** @param {ClipboardEvent} event */
  const asPlainText = (event) => {
    event.clipboardData?.setData("text/plain", shown.textContent);
    event.preventDefault();
  };
  addEventListener("copy", asPlainText);
  const copied = document.execCommand("copy");
  removeEventListener("copy", asPlainText);
  return copied ? "Copied." : "Copy the selected text.";
}
