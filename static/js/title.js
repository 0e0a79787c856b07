import { find } from "./dom.js";

/** @param {string} name What the page now shows. The site's name follows it. */
export function setTitle(name) {
  document.title = `${name} · ${find("meta[name=application-name]", HTMLMetaElement).content}`;
}
