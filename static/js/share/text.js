import { copy } from "../clipboard.js";

/**
 * Hands text to the device's share sheet, or else copies it.
 * @param {string} text
 * @param {string} copied What to say then.
 */
export async function shareText(text, copied) {
  if (!(await sharedBySheet(text))) await copy(text, copied);
}

/**
 * Only on a touch screen: at a desk, people expect to paste.
 * @param {string} text
 */
async function sharedBySheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError"; // the player said no
  }
}
