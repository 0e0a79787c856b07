/** A court is one half figure drawn twice, with a sash over the slanting seam. */
import { discs, group, pair, pip, shape } from "./glyphs.js";
import { HEADS } from "./heads.js";

const STAFF = pair("gold", "M0,-50L1.2,-50L1.2,4L0,4");
const STEM =
  shape("line", "M0,-38L0,-3") +
  shape("leaf", "M0,-20Q-8,-21 -8,-30Q-1,-28 0,-20M0,-25Q7,-26 7,-33Q1,-32 0,-25");

const sword =
  pair("steel", "M0,-57L2.8,-51L2.4,-17L0,-17") +
  shape("line fine", "M0,-50L0,-17") +
  pair("gold", "M0,-18L5,-18L7.5,-20.5L8.5,-17L6,-14.8L1.4,-14.8L1.4,-3L0,-3") +
  discs("gold", 2.3, 0, -2.5);

const sceptre =
  STAFF +
  pair("gold", "M0,-57Q3.5,-53 1.5,-48.5Q6,-53 7,-48Q7,-45 4,-45L2,-42L3.5,-40L0,-38.5") +
  discs("robe", 2, 0, -44.5) +
  discs("gold", 2.2, 0, -28);

const axe =
  STAFF +
  shape("steel", "M-1,-48Q-5,-48 -7,-53Q-14,-44 -7,-35Q-5,-41 -1,-41L2,-41L8,-44.5L2,-48z") +
  pair("steel", "M0,-57L2.2,-51L0,-48") +
  discs("gold", 1.8, 0, -44.5);

const orb =
  STAFF +
  pair("gold", "M0,-56.5L1.5,-56.5L1,-54L3.6,-54.5L3.6,-51.5L1,-52L1.5,-48L0,-48") +
  discs("robe", 6, 0, -43) +
  pair("gold", "M0,-49L1,-49L1,-44L6,-44L5.8,-41.7L0,-41.7");

const spear =
  STAFF +
  pair("steel", "M0,-57Q5,-48 3.5,-44L0,-39") +
  shape("line fine", "M0,-52L0,-40") +
  pair("robe", "M0,-39L2,-39Q4.5,-35 4.5,-30L1.5,-32L0,-29");

const pennant =
  shape("robe", "M1,-52Q7,-54 14,-49L9,-46L13,-41Q7,-44 1,-41z") +
  STAFF +
  discs("gold", 2.2, 0, -53.5);

const arrow =
  pair("white", "M0,-22L4,-18L4,-27L0,-31") + STAFF + pair("steel", "M0,-57L5,-44L0,-47");

const tulip =
  STEM +
  pair("gold", "M0,-52Q5,-47 3,-40L0,-38") +
  pair("robe", "M0,-36C8,-37 6,-45 7,-50Q0,-47 0,-40z");

const lily =
  STEM +
  pair("white", "M0,-35Q1,-47 9,-46Q10,-42 7.5,-40Q5,-44 1.5,-35z") +
  pair("white", "M0,-54Q6,-47 0,-36") +
  pair("gold", "M0,-38L3,-38L3,-35L0,-35");

/**
 * @param {number} petals
 * @param {string} petal
 */
function flower(petals, petal) {
  const ring = Array.from({ length: petals }, (_, at) =>
    group(`rotate(${(360 * at) / petals})`, petal),
  );
  return STEM + group("translate(0 -44)", ...ring, discs("gold", 2.6, 0, 0));
}

/**
 * What each court holds: upright on x = 0, and gripped at y = -9.
 * @type {Record<string, string>}
 */
const EMBLEMS = {
  KS: sword,
  KH: sceptre,
  KD: axe,
  KC: orb,
  QS: lily,
  QH: flower(5, pair("robe", "M0,-7.5C5,-10 7,-3 0,0")),
  QD: tulip,
  QC: flower(8, pair("white", "M0,-9Q4.5,-6 0,0")),
  JS: spear,
  JH: pennant,
  JD: arrow,
  JC: axe,
};

/** @type {Record<string, string>} */
const HAIR = {
  KS: "silver",
  KH: "fair",
  KD: "silver",
  KC: "auburn",
  QS: "raven",
  QH: "fair",
  QD: "auburn",
  QC: "fair",
  JS: "auburn",
  JH: "auburn",
  JD: "fair",
  JC: "raven",
};

const SLEEVES = "M-39,10Q-39,-8 -27,-15M39,-10Q34,-14 27,-15";
const ROBE =
  shape("robe", "M-46,12C-47,-9 -36,-19 -12,-21L12,-21C26,-21 39,-18 46,-12z") +
  shape("braid", SLEEVES) +
  shape("gold", "M-21,-19L-14,-20L-14,3.6L-21,5.5Q-24,-8 -21,-19M21,-19L14,-20L14,-3.6L22,-5.7z") +
  shape("deep", "M-15,-20L15,-20L15,-4L-15,4z") +
  shape("stitch", "M-18.5,-16L-18.5,3");
const HAND =
  shape("white", "M-9,-10L-4,-12L-3,-4L-7,-2z") +
  shape("skin", "M-4.5,-11.5Q-2,-14 2.5,-13Q4.5,-12 4,-9Q4.5,-5 2,-4.5L-3.5,-5z") +
  shape("line fine", "M0,-10.3L4,-10.3M0,-7.6L4,-7.6");
const SASH = group(
  "rotate(-14.6)",
  pair("gold", "M0,-3L46,-3Q49,0 46,3L0,3"),
  shape("stitch", "M-44,0L44,0"),
  discs("gold", 4.6, 0, 0),
  discs("robe", 2.4, 0, 0),
);

/** @param {string} marks */
function largeOnly(marks) {
  return `<g class="face-large">${marks}</g>`;
}

/** @param {string} code */
export function court(code) {
  const [rank, suit] = code;
  const half = [
    discs("halo", 23, 0, -34),
    ROBE,
    HEADS[rank](suit),
    largeOnly(group("translate(-34 0)", EMBLEMS[code], HAND)),
  ].join("");
  const facing = "SD".includes(suit) ? -1 : 1;
  const pips = pip(suit, 35 * facing, -44, 0.95) + pip(suit, -35 * facing, 44, -0.95);
  const figure = group(`scale(${facing} 1)`, half, largeOnly(group("scale(-1)", half) + SASH));
  return `<g class="figure ${HAIR[code]}">${figure}</g>${largeOnly(pips)}`;
}

/**
 * One large suit in a wreath of rays.
 * @param {string} suit
 */
export function ace(suit) {
  const finial =
    pair("gold bare", "M0,-56L3,-50L0,-45") + pair("ring", "M4,-46Q10,-52 15,-47Q17,-43 13,-43");
  return (
    discs("halo", 37, 0, 0) +
    discs("ring", 37, 0, 0) +
    `<circle class="rays" r="41" pathLength="144"/>` +
    finial +
    group("scale(-1)", finial) +
    pip(suit, 0, suit === "H" ? 2 : -1, 2.6)
  );
}
