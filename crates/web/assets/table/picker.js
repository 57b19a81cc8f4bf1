// A dialogue in which to choose any game.

import { fitMiniatures, miniature } from '../boards/miniature.js';
import { link } from '../lib/address.js';
import { ask } from '../lib/ask.js';
import { button, entry, segmented } from '../lib/controls.js';
import { dialogue } from '../lib/dialogue.js';
import { icon } from '../lib/icons.js';
import { t, tc } from '../lib/messages.js';
import { messageOf } from '../lib/page.js';
import { html, nothing } from '../vendor/lit-html.js';
import { pasteForm } from './paste.js';

/** @import { Given, Section } from '../lib/api.js' */

/**
 * @param {Section} section
 * @param {(position: string) => unknown} choose
 */
const tiles = ({ games }, choose) =>
  html`<div class="tiles">
    ${games.map(
      ({ position, title, view, line }) =>
        html`<button class="card game-tile" @click=${() => choose(position)}>
          ${miniature(view)}
          <strong>${title}</strong>
          <span class="faint">${line}</span>
        </button>`,
    )}
  </div>`;

/**
 * @param {HTMLElement} root
 * @param {(game: Given) => Promise<unknown>} onChoose What it throws is shown in the dialogue.
 */
export async function chooseGame(root, onChoose) {
  const [{ games, sum }, [first, ...sections]] = await Promise.all([
    ask('games', null),
    ask('sections', null),
  ]);
  /** @type {'usual' | 'normal' | 'misere'} */
  let ending = 'usual';
  let fault = '';
  const { box } = dialogue(root, t('Choose a game'), (close, redraw) => {
    /** @param {string | Promise<string>} position */
    const choose = async (position) => {
      try {
        await onChoose({
          position: await position,
          convention: ending === 'usual' ? null : ending,
        });
        close();
      } catch (error) {
        fault = messageOf(error);
        redraw();
        box.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
      }
    };
    /** @type {(section: Section, nth: number) => unknown} */
    const jump = ({ title }, nth) =>
      button(title, () => box.querySelectorAll('h3')[nth].scrollIntoView(), { kind: 'small' });
    const words = { label: t('Any position'), placeholder: sum, action: tc('button', 'Play') };
    const endings = /** @type {const} */ ([
      ['usual', tc('the last to move', 'As usual')],
      ['normal', tc('the last to move', 'Wins')],
      ['misere', tc('the last to move', 'Loses')],
    ]);
    return html`
      <div class="first-games">${tiles(first, choose)}</div>
      <div class="cluster apart">
        <div class="cluster" role="group" aria-label=${t('Kinds of game')}>
          ${sections.map(jump)}
        </div>
        <div class="cluster">
          ${t('The last to move')}
          ${segmented(t('The last to move'), endings, ending, (value) => {
            ending = value;
            redraw();
          })}
        </div>
      </div>
      ${sections.map(
        (section) =>
          html`<h3 class="section">${section.title}</h3>
            ${tiles(section, choose)}`,
      )}
      <div class="cluster apart">
        ${entry(words, choose)}
        <a class="button" href=${link('analyse', { write: 'on' })}
          >${icon('pen')}<span>${t('Write your own game')}</span></a
        >
      </div>
      ${games.map(({ paste }) => paste && pasteForm(paste, choose))}
      ${fault ? html`<p class="notice bad" role="alert">${fault}</p>` : nothing}
    `;
  });
  fitMiniatures(box);
}
