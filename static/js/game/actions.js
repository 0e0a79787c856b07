import { find, findAll } from "../dom.js";
import { toast } from "../toast.js";

/**
 * Makes each `data-action` button do its action. Returns a function that makes a keyboard shortcut,
 * which presses one of those buttons.
 * @param {Record<string, () => unknown>} actions
 * @param {(action: string, enabled: boolean) => string | false | undefined} [whyNot] Told in its place.
 */
export function connectActions(actions, whyNot) {
  /** @param {Element | null} button */
  function press(button) {
    if (!button) return;
    const action = button.getAttribute("data-action") ?? "";
    const enabled = !button.matches("[aria-disabled=true]");
    const refusal = whyNot?.(action, enabled);
    if (refusal) toast(refusal);
    else if (enabled) actions[action]?.();
  }
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element) press(target.closest("[data-action]"));
  });
  return (/** @type {string} */ action) => () => press(find(`[data-action=${action}]`));
}

/** @param {Record<string, boolean>} able Whether the buttons of each `data-action` apply. */
export function enableActions(able) {
  for (const [action, enabled] of Object.entries(able)) {
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of findAll(`[data-action=${action}]`))
      button.setAttribute("aria-disabled", `${!enabled}`);
  }
}
