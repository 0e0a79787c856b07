/** The courts' heads and collars, about a face centred on (0, -33). */
import { discs, group, pair, shape } from "./glyphs.js";

/** @type {Record<string, string>} */
const CROWNS = {
  S: "M0,-58L4,-50L8,-56L10,-49L15.5,-55L11.5,-44L0,-44",
  H: "M0,-57Q1.5,-50 4.5,-50Q7,-50 7.5,-55Q8.5,-49 11,-49.5Q13.5,-50 15,-54L11.5,-44L0,-44",
  D: "M0,-58L3.5,-53.5L2,-50.5Q6,-47 9,-50.5L8.5,-54L14.5,-56L11.5,-44L0,-44",
  C: "M0,-56L3,-56L2.5,-51L6.5,-51L7.5,-55.5L14.5,-54.5L11.5,-44L0,-44",
};

const FACE = pair("skin", "M0,-45L10,-45L10.3,-33C10,-25 4.5,-20 0,-20");
const FEATURES =
  discs("blush", 2.3, -6.2, -29.6, 6.2, -29.6) +
  pair("white fine", "M2.4,-34.6Q5,-37.2 8,-34.8Q5,-33 2.4,-34.6") +
  discs("dark", 1.15, -5.6, -35, 4.5, -35) +
  pair("line", "M2.4,-34.7Q5,-37.3 8.3,-34.7") +
  shape(
    "line fine",
    "M8.2,-38Q5,-40.2 2.2,-38.4M-8.2,-38C-5,-40 -1.2,-39.5 -1.2,-35.5L-2,-29.8Q-.6,-28.6 1.4,-29.4",
  );
const LIPS = pair("lips", "M0,-26.2L1.1,-26.8L3.2,-25.6Q1.6,-23.7 0,-23.8");
const NECK = pair("skin", "M0,-24L4.5,-24Q4.5,-19 9,-17.5Q6,-10 0,-9.5");

/** @param {string} suit */
function crown(suit) {
  return [
    pair("robe", "M0,-55Q10,-55 11,-45L0,-45"),
    pair("gold", CROWNS[suit]),
    pair("gold", "M0,-46.5Q7,-46.5 12.2,-45.5L11.5,-41.3Q7,-42.3 0,-42.3"),
    discs("robe bare", 1.2, -7.5, -44, 0, -44.4, 7.5, -44),
  ].join("");
}

/** @param {string} suit */
function coronet(suit) {
  return [
    group("translate(0 -9.5)scale(.8)", pair("gold", CROWNS[suit])),
    pair("gold", "M0,-47.8Q6,-47.8 10.5,-46L10,-43.3Q6,-45 0,-45"),
    discs("white", 1.5, 0, -56.2, -12, -53.6, 12, -53.6),
    discs("robe bare", 1.2, 0, -50.3),
  ].join("");
}

function cap() {
  return [
    shape("white", "M4,-47C5,-58 17,-60 24,-54Q20,-54.5 19,-53L20.5,-51Q16,-52 14.5,-50L15,-48z"),
    shape("robe", "M-11.5,-42C-22,-44 -19,-53 -7,-55C3,-56.5 14,-53 13,-45z"),
    shape("gold", "M-12.3,-45.2Q0,-49.5 12.8,-47L12,-42.8Q0,-45.5 -11.3,-41.2z"),
    discs("gold", 2.8, 8, -47),
    discs("robe bare", 1.2, 8, -47),
  ].join("");
}

/** @param {string} suit */
function king(suit) {
  const forked = "SD".includes(suit);
  return [
    pair("white", "M0,-22L12,-23Q21,-22 27,-17.5Q20,-6 0,-4"),
    pair("dark", "M21,-19l1.2,3.4l-2.4,0zM15,-15.5l1.2,3.4l-2.4,0zM8.5,-11.5l1.2,3.4l-2.4,0z"),
    pair("hair", "M9,-45Q15,-43 14.5,-35Q14.5,-31 17,-28C20,-22 12,-18 9,-23"),
    pair("line fine", "M12,-41Q11.5,-32 14.5,-27Q15.5,-23.5 12.5,-23.5"),
    FACE,
    FEATURES,
    pair(
      "hair",
      `M0,-27.5Q8,-25 10.3,-33${forked ? "C13,-22 8,-14 3.5,-9L0,-12.5" : "C14,-20 7,-11 0,-10.5"}`,
    ),
    pair("line fine", "M8,-23Q7.5,-18 5,-14.5M3.6,-21Q3.4,-17 2,-14.8"),
    pair("lips", "M0,-26L3,-25.5Q1.6,-23 0,-23"),
    pair("hair", "M0,-27.8Q2.5,-29.2 5,-27Q7,-25.5 9,-26.8Q7,-21.5 0,-25.8"),
    crown(suit),
  ].join("");
}

/** @param {string} suit */
function queen(suit) {
  return [
    pair(
      "white",
      "M0,-14L13,-33Q17,-36 19,-32Q24,-33 24,-28Q28.5,-27 26.5,-22.5Q29,-19.5 25,-17L9,-9",
    ),
    pair("line fine", "M19,-32L12,-21M24,-28L13,-19M26.5,-22.5L14,-16.5"),
    pair("hair", "M0,-49C11,-49 15,-42 14.5,-35C14,-30 17,-27 16.5,-22Q15.5,-15 8,-15L0,-18"),
    pair("gold", "M0,-20L13,-19Q11,-7 0,-4.5"),
    NECK,
    shape("pearls", "M-5.6,-18Q0,-10 5.6,-18"),
    pair("skin", "M0,-45L9.6,-45L9.8,-33C9.5,-26 4,-20.5 0,-20.5"),
    FEATURES,
    LIPS,
    pair("hair", "M0,-44Q4,-39.5 9,-39Q10.5,-35 10.3,-31Q15,-38 11,-45Q7,-49 0,-49"),
    pair("strand", "M3,-45.5Q7,-42 11,-41.5M12.5,-30Q15,-22 11,-18.5"),
    coronet(suit),
  ].join("");
}

/** @param {string} suit */
function jack(suit) {
  const moustached = "SH".includes(suit);
  return [
    pair("hair", "M0,-46L11,-45Q14.5,-39 14,-31C18,-27 15,-21 10,-22.5L0,-24"),
    pair("strand", "M12,-39Q11.5,-32 12.5,-29Q14.5,-26 12,-25"),
    NECK,
    pair("gold", "M0,-17L14,-21L21,-18Q14,-6 0,-4.5"),
    pair("white", "M0,-15L5.5,-22.5L14,-20.5L8,-10z"),
    FACE,
    FEATURES,
    LIPS,
    moustached ? pair("line", "M.8,-27.5Q4,-26 6,-27.8") : "",
    shape("hair", "M-11,-45L11,-45L10.6,-36Q8.5,-39 8,-42Q-1,-39 -8.5,-41.5L-10.6,-36z"),
    cap(),
  ].join("");
}

/** @type {Record<string, (suit: string) => string>} */
export const HEADS = { J: jack, Q: queen, K: king };
