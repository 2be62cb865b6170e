// The rules card.

import { dialog } from "../../../ui/controls.js";
import { smallDice } from "../../../ui/dice.js";
import { h } from "../../../ui/dom.js";

/**
 * @typedef {object} Help
 * @property {string[]} steps
 * @property {string[]} extras
 * @property {{ name: string, dice: number[], points: string }[]} scores
 * @property {string} many
 */

/** @param {string} text */
const item = (text) => h("li", {}, text);

/** @param {Help} help */
export function threeSteps(help) {
  return h("ol.hd-steps", {}, help.steps.map(item));
}

/**
 * @param {Help} help
 * @param {import("../../../ui/component.js").Page} page
 */
export function howToPlay(help, page) {
  const content = () => [
    threeSteps(help),
    h("h3", {}, "What scores"),
    h(
      "ul.hd-score-card",
      {},
      help.scores.map(({ name, dice, points }) =>
        h("li", {}, smallDice(dice), h("span", {}, name), h("b", {}, points)),
      ),
    ),
    help.many && h("p", {}, help.many),
    h("h3", {}, "Also"),
    h("ul.hd-extras", {}, help.extras.map(item)),
  ];
  return dialog("How to play", page.local.help ? content() : null, () => page.set({ help: false }));
}
