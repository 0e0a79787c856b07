// Types shared by the board's modules. Only the type checker reads this file.

/**
 * @typedef {object} Position
 * @property {string[][]} columns Card codes such as "6D", exposed card last.
 * @property {(string | null)[]} cells
 * @property {Record<string, number>} foundations The top rank of each suit, 0 when empty.
 */

/**
 * Every legal move in notation, mapped to the card that leads it.
 * @typedef {Record<string, string>} Legal
 */

/** @typedef {{x: number, y: number}} Point */

/** @typedef {Point & {width: number, height: number}} Box */

/**
 * Where a card lies, and the strip of it that shows if it is covered. A pile's key is its
 * notation name, with the suit added for a foundation: "hS".
 * @typedef {Point & {pile: string, index: number, strip: number | null}} Spot
 */

/**
 * @typedef {object} Layout
 * @property {"stacked" | "beside" | "flanked"} arrangement
 * @property {number} width A card's width.
 * @property {number} height A card's height.
 * @property {number} step The most that shows of a covered card.
 * @property {number} leastStep What a covered card keeps, even if its column then has no room.
 * @property {boolean} roomy Stacked, with a band to spare above the foundations.
 * @property {number} lane The room at the foot that columns leave clear if they can.
 * @property {Record<string, number>} reserved The room that a column must leave clear, if any.
 * @property {Map<string, Box>} piles
 * @property {Box} corner The room beside or above the foundations in the stacked arrangement.
 * @property {Box} tray What the cells stand on.
 */

/**
 * One part of a card's journey, timed in milliseconds from the start of the animation.
 * @typedef {{to: Point, start: number, duration: number}} Leg
 */

/**
 * What the caller lets the player do.
 * @typedef {object} Offer
 * @property {Legal} legal
 * @property {"auto" | "choose"} tap Whether a tap plays a card or only picks it up.
 * @property {boolean} [steady] Whether a long press and a longer slide count as taps.
 * @property {(move: string, card: string, guessed: boolean) => void} onMove It is `guessed` if the
 *   player chose only the card, and the board chose its place.
 * @property {(card: string, pile: string | null, why?: string) => void} onRefuse The card cannot
 *   go to that pile, or, with null, anywhere. `why` is given if the rules are not the reason.
 */

export {};
