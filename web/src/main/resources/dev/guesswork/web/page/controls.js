/** @file The ways to move: a guess, with its choice where the game has one, or an answer in reverse play. */

/** @import {View} from "./api.js" */
/** @import {Session} from "./session.js" */
import { byId, make } from "./dom.js";

const form = byId("guess-form", HTMLFormElement);
const choices = byId("choices");

/**
 * @param {Session} session
 * @param {(move: string) => void} move
 */
export function showControls({ game, view, saved }, move) {
  const focused = document.activeElement;
  form.hidden = view.hint === undefined;
  // Everyone plays a day's game on equal terms.
  byId("hint").hidden = saved.day !== undefined;
  // A phone's numeric keypad has no minus sign.
  byId("guess").inputMode = view.settings.min < 0 ? "text" : "numeric";
  showChoices(game.choices?.(view));
  const answers = view.question === undefined ? [] : (game.answers?.(view.question) ?? []);
  byId("answers").replaceChildren(
    ...answers.map(({ label, value, disabled = false }) =>
      make("button", { type: "button", value, disabled, onclick: () => move(value) }, label),
    ),
  );
  byId("again").hidden = !view.over;
  byId("again").textContent = saved.day ? "Practise these rules" : "Play again";
  // Only answers can be taken back. A guess cannot, because its reply has been seen.
  byId("undo").hidden = view.settings.mode !== "reverse";
  byId("undo").ariaDisabled = saved.moves.length === 0 ? "true" : null;
  keepFocus(focused, view);
}

/** A number that is typed anywhere on the page goes to the box. */
export function catchTyping() {
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const box = byId("guess", HTMLInputElement);
    const free = document.activeElement !== box && !form.hidden && !document.querySelector("dialog[open]");
    if (free && /^[\d−-]$/.test(key) && !ctrlKey && !metaKey) {
      box.focus();
      box.select();
    }
  });
}

/**
 * @param {string | number} guess
 * @returns {string} the move that the guess makes with the current choice
 */
export function withChoice(guess) {
  const choice = new FormData(form).get("choice");
  return choice === null ? String(guess) : `${choice}:${guess}`;
}

/** @param {unknown} choice */
export function choose(choice) {
  for (const radio of choices.querySelectorAll("input")) {
    radio.checked ||= radio.value === String(choice);
  }
}

/** @param {{legend: string, values: number[]} | undefined} offered */
function showChoices({ legend, values } = { legend: "", values: [] }) {
  choices.hidden = values.length === 0;
  if (choices.dataset.values === String(values)) {
    return;
  }
  choices.dataset.values = String(values);
  choices.replaceChildren(
    make("legend", {}, legend),
    ...values.map((value, index) => {
      const radio = make("input", { type: "radio", name: "choice", value: String(value), checked: index === 0 });
      return make("label", {}, radio, String(value));
    }),
  );
}

/**
 * When the control in use goes away, the keyboard moves on to the one that follows from it.
 *
 * @param {Element | null} focused
 * @param {View} view
 */
function keepFocus(focused, view) {
  const lost = focused !== null && focused.getClientRects().length === 0;
  if (lost && view.question !== undefined) {
    const answers = [...byId("answers").querySelectorAll("button")].filter((answer) => !answer.disabled);
    (answers.find((answer) => answer.value === focused.getAttribute("value")) ?? answers[0])?.focus();
  } else if (lost && matchMedia("not (pointer: coarse)").matches) {
    // On a touch screen this would raise a keyboard over the board.
    byId("guess").focus();
  }
}
