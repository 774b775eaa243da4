/** @import {Game} from "./game.js" */
import { guessesLeft } from "../words.js";
import { MARKS, RANGE, SECRET } from "./game.js";
import { cost, ending, lost, score } from "./solo.js";

const REPLIES = { higher: "too small", lower: "too big", correct: "correct" };

/** @type {Game<number, keyof typeof MARKS>} */
export const classic = {
  title: "Classic",
  modes: {
    normal: {
      label: "You guess",
      rules: ({ min, max }) =>
        `I am thinking of a whole number from ${min} to ${max}. Guess it, and I will tell you if your guess is too small or too big.`,
      example: "If mine is 67 and you guess 50, I say “too small”, so 1 to 50 are out.",
    },
    adversary: {
      label: "Adversary",
      rules: ({ min, max }) =>
        `Find my number from ${min} to ${max}, but beware: I have not picked it yet. I never lie, but I always give the answer that is worst for you.`,
      example: "From 1 to 100, if you guess 20, I say “too small”, because that leaves you 80 numbers and not 19.",
    },
    reverse: {
      label: "Reverse",
      rules: ({ min, max }) =>
        `Think of a whole number from ${min} to ${max}, and keep it to yourself. I will guess, and you tell me if your number is higher or lower.`,
      example: "If your number is 67 and I ask “Is it 50?”, you answer “Higher”.",
    },
  },
  options: [
    ...RANGE,
    { name: "guesses", label: "Guesses allowed", blank: "No limit" },
    { ...SECRET, modes: ["normal"] },
  ],

  speak(view) {
    const last = view.turns.at(-1);
    if (view.over) {
      return ending(view);
    }
    if (view.question !== undefined) {
      return { headline: `Is it ${view.question}?`, detail: `Or is your number higher or lower?${guessesLeft(view)}` };
    }
    if (!last) {
      return { headline: "What is your guess?", detail: `Pick a number, or type it.${guessesLeft(view)}` };
    }
    return {
      headline: `${last.move} is ${REPLIES[last.reply]}.`,
      detail: `Try a ${last.reply === "higher" ? "larger" : "smaller"} number.${guessesLeft(view)}`,
    };
  },
  move: (guess) => ({ words: String(guess), guess }),
  reply: ({ reply }) => ({ words: REPLIES[reply], mark: MARKS[reply] }),
  cost,
  lost,
  score,
  answers: () => [
    { label: "Lower", value: "lower" },
    { label: "Higher", value: "higher" },
    { label: "That’s it!", value: "correct" },
  ],
};
