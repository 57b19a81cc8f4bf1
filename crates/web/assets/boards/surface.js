// What lies on the table, and the caption under it.

import { given } from '../lib/ask.js';
import { button, entry } from '../lib/controls.js';
import { anyOf, t, tc } from '../lib/messages.js';
import { html, nothing } from '../vendor/lit-html.js';
import { grid, strip } from './cells.js';
import { heaps, line } from './heaps.js';
import { paper } from './paper.js';
import { covers, spot } from './picks.js';
import { plane } from './plane.js';
import { stairs } from './stairs.js';
import { legend, regroup, worth } from './xray.js';

/** @import { MoveView, Moved, PartView, View } from '../lib/api.js' */
/** @import { Drawing, Picked, Showing } from './picks.js' */

/**
 * @typedef {object} BoardOptions
 * @property {View} view
 * @property {View} [start] Where the game began: it fixes the scale, and an abacus's beads.
 * @property {MoveView[]} [past] The moves since then, which say how dominoes lie.
 * @property {(moved: Moved) => unknown} [onMove] Gets legal moves. Without it, this is a picture.
 * @property {boolean} [locked] Refuses moves for now.
 * @property {Picked[]} [marks] Moves or objects to draw the eye to.
 * @property {number | null} [markedPart] A whole part to draw the eye to.
 * @property {import('../lib/api.js').Xray | null} [xray] The x-ray of `view`, to show.
 * @property {unknown} [prompt] Stands under the objects while nothing is pointed at.
 * @property {'small' | 'normal' | 'large'} [size]
 */

/**
 * @typedef {object} Pointing What the player is doing.
 * @property {boolean} locked
 * @property {Picked | null} held What is pointed at, selected or being played.
 * @property {Picked | null} selected
 * @property {Showing['phase']} phase
 */

/** @typedef {{text: string, isLegal?: boolean, stroke?: Moved['stroke']}} Verdict What is said of the picked objects. Half a move is neither legal nor illegal. */

/** @type {Partial<Record<PartView['shape']['kind'], Drawing>>} */
const DRAWINGS = { heaps, line, stairs, strip, grid, plane, paper };

/** @param {PartView} part */
const drawingOf = (part) => (part.is_vast ? undefined : DRAWINGS[part.shape.kind]);

/**
 * What a part began as, unless a move has split something in its term.
 * @param {PartView} part
 * @param {PartView[]} parts
 * @param {PartView[]} began
 */
function originOf(part, parts, began) {
  const [now, then] = [parts, began].map((all) => all.filter((each) => each.term === part.term));
  return now.length === then.length ? then[now.indexOf(part)] : undefined;
}

/** @type {Drawing} */
const written = (part, showing) => html`
  <div class="heap">
    <span class="tag">${[...new Set(part.rows.map((row) => row.name))].join(' ')}</span>
    <span
      class="written ${showing.picks.length > 0 ? showing.phase : showing.marks.flat().length > 0 ? 'marked' : ''}"
      >${part.text}</span
    >
  </div>
`;

/**
 * The moves of a part that has no gesture for them.
 * @type {(part: PartView, showing: Showing, marks: Picked[]) => unknown}
 */
const listed = ({ name, spots }, { locked }, marks) =>
  html`<div class="listed" role="group" aria-label=${t('The moves in {name}', { name })}>
    ${spots.map(
      ({ label, picks, code }) =>
        html`<button
          class=${marks.some((mark) => mark.code === code) ? 'marked' : nothing}
          data-spot=${spot(...picks)}
          data-move=${code ?? nothing}
          aria-disabled=${locked}
        >
          ${label}
        </button>`,
    )}
  </div>`;

/**
 * @param {BoardOptions} options
 * @param {Pointing} pointing
 * @param {import('./measure.js').Measure} measure
 */
export function surface(options, { locked, held, selected, phase }, measure) {
  const { view, start = view, past = [], marks = [], markedPart, xray } = options;
  const { parts } = view;
  const layout = xray && parts.every(drawingOf) ? regroup(view, xray, measure) : null;
  const isSum = parts.some((part) => part.term > 0);

  /**
   * @param {number} index
   * @returns {Showing}
   */
  const showingOf = (index) => {
    /** @param {Picked | null} picked */
    const own = (picked) => (picked?.part === index ? picked.picks : []);
    const [picks, marked] = [own(held), marks.map(own)];
    return {
      index,
      locked,
      picks,
      selected: own(selected),
      marks: marked,
      codes: marks.flatMap(({ part, code }) => (part === index && code) || []),
      stroke: (held?.part === index && held.stroke) || null,
      given: given(view),
      past: past.filter(({ place }) => place === parts[index].place).map(({ picks }) => picks),
      phase,
      classOf: (row, at) =>
        covers(picks, row, at) ? phase : covers(marked.flat(), row, at) ? 'marked' : '',
      start: originOf(parts[index], parts, start.parts),
      term: () =>
        parts.flatMap((part, nth) =>
          part.term === parts[index].term ? [[part, showingOf(nth)]] : [],
        ),
      measure,
      regrouping: layout?.heaps[index],
    };
  };

  const drawn = parts.map((part, index) => {
    const isHead = isSum && parts[index - 1]?.term !== part.term;
    const { kind, style = 'none' } = part.shape;
    const flags = { marked: index === markedPart, abreast: part.is_abreast, dead: part.is_dead };
    const raised = Object.entries(flags).flatMap(([name, isOn]) => (isOn ? name : []));
    const classes = `part shape-${kind} style-${style} ${raised.join(' ')}`;
    return html`${isHead ? html`<p class="term">${part.game}</p>` : nothing}
      <div
        class=${classes}
        data-part=${index}
        ?hidden=${kind === 'line' && part.rows[0].len === '0'}
      >
        ${(drawingOf(part) ?? written)(part, showingOf(index))}
        ${part.gesture === 'list' && options.onMove ? listed(part, showingOf(index), marks) : nothing}
        ${xray && !layout ? worth(xray, index, kind === 'plane' ? part.name : '') : nothing}
      </div>`;
  });
  return html`<div
    class="surface"
    role="group"
    aria-label=${t('The position: {position}', { position: view.short })}
  >
    <div class="parts">${drawn}</div>
    ${xray ? html`<div class="parts">${legend(xray, layout)}</div>` : nothing}
  </div>`;
}

/**
 * The verdict lies over the prompt, so that the objects never shift under the pointer.
 * @param {BoardOptions} options
 * @param {Verdict | null} verdict
 * @param {Picked | null} selected
 * @param {{play: (choice: string | Picked) => unknown, clear: () => unknown, vary: () => unknown}} actions
 */
export function caption({ view, prompt, onMove }, verdict, selected, { play, clear, vary }) {
  if (!onMove && !prompt) return nothing;
  const isTyped =
    onMove && !view.over && view.parts.some((part) => part.is_vast || part.gesture === 'list');
  const listedMove = view.parts.flatMap(({ spots }) => spots).find(({ code }) => code)?.code;
  const words = {
    label: t('Your move'),
    placeholder: listedMove ?? anyOf(['A 3', 'A = 4 5']),
    action: tc('button', 'Move'),
  };
  /** @param {Verdict} verdict */
  const said = ({ text, isLegal, stroke }) =>
    html`<div class="said">
      ${
        selected && isLegal
          ? button(text, () => play(selected), { kind: 'primary', icon: 'check' })
          : html`<p class=${isLegal === false ? 'refusal' : ''}>${text}</p>`
      }
      ${selected && (stroke?.ways ?? 0) > 1 ? button(t('Another way'), vary, { kind: 'round', icon: 'again' }) : nothing}
      ${selected ? button(t('Put back'), clear, { kind: 'round', icon: 'cross' }) : nothing}
    </div>`;
  return html`${isTyped ? entry(words, play) : nothing}
    <div class="caption">
      ${prompt ? html`<p>${prompt}</p>` : nothing} ${verdict ? said(verdict) : nothing}
    </div>`;
}
