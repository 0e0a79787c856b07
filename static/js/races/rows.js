/**
 * Keeps one element for each racer, in their order, so that a bar can grow and focus can stay.
 * @template {{seat: number, home?: number}} Racer
 * @param {HTMLElement} list
 * @param {Racer[]} racers
 * @param {() => HTMLElement} make
 * @param {(row: HTMLElement, racer: Racer) => void} fill
 */
export function showRows(list, racers, make, fill) {
  const focused = document.activeElement;
  const old = new Map([...list.children].map((row) => [row.getAttribute("data-seat"), row]));
  for (const [index, racer] of racers.entries()) {
    const seat = String(racer.seat);
    const row = /** @type {HTMLElement} */ (old.get(seat) ?? make());
    old.delete(seat);
    row.dataset.seat = seat;
    row.style.setProperty("--home", String(racer.home ?? 0));
    fill(row, racer);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
  for (const row of old.values()) row.remove();
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * @param {Element} element
 * @param {string | number} words
 */
export function write(element, words) {
  if (element.textContent !== String(words)) element.textContent = String(words);
}
