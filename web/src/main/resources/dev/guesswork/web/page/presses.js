/** @file Makes one gesture one action, for every control. Whatever follows the first press meets a page that has moved on. */

export function ignoreEchoes() {
  swallow("click", ({ detail, target }) => detail > 1 && target instanceof Element && !target.closest("label, input"));
  swallow("keydown", ({ repeat, key }) => repeat && key === "Enter");
}

/**
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(event: WindowEventMap[K]) => boolean} isEcho
 */
function swallow(type, isEcho) {
  /** @param {WindowEventMap[K]} event */
  const filter = (event) => {
    if (isEcho(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener(type, filter, { capture: true });
}
