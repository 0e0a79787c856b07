/** A download or a stopped load leaves the page where it is, so a button must come back. */
const REST_MS = 4000;

/** @type {Map<HTMLElement, number>} */
const resting = new Map();

/** @param {HTMLElement} button */
function wake(button) {
  clearTimeout(resting.get(button));
  resting.delete(button);
  button.removeAttribute("aria-disabled");
}

function wakeAll() {
  for (const button of resting.keys()) wake(button);
}

/** @param {SubmitEvent} event */
function guard(event) {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented || !button || !(form instanceof HTMLFormElement)) return;
  if ((button.getAttribute("formmethod") ?? form.getAttribute("method")) === "dialog") return;
  if (resting.has(button)) return event.preventDefault();
  // A `disabled` button would lose the focus, and its value would not be sent.
  button.setAttribute("aria-disabled", "true");
  resting.set(button, setTimeout(wake, REST_MS, button));
}

/** A double click sends a form once. Forms that a script or a dialog handles are left to it. */
export function submitFormsOnce() {
  addEventListener("submit", guard);
  addEventListener("input", wakeAll);
  addEventListener("pagehide", wakeAll); // the back button may bring this very page back
}
